#include "model/features/Blending.h"

#include <BRepFilletAPI_LocalOperation.hxx>

namespace scriber {

namespace {

/// An edge is its pair of faces.
QStringList missingEdges(const Build& build, const Topology& topology, bool onlyBetweenChosen)
{
    QStringList chosen;
    for (const FaceReference& reference : build.references)
        chosen.append(stemOf(reference.name));
    QStringList missing;
    for (std::size_t index = 0; index < build.faces.size(); ++index) {
        QStringList present;
        for (const TopoDS_Face& neighbour : topology.neighboursOf(build.faces[index]))
            for (const QString& name :
                 build.body.labels.at(neighbour).aliases + QStringList(build.body.nameOf(neighbour)))
                present.append(stemOf(name));
        const QString own = chosen[qsizetype(index)];
        for (const QString& other : build.references[index].neighbours) {
            const bool isMerged = build.body.labels.at(build.faces[index]).aliases.contains(other);
            if (!present.contains(other) && !isMerged && (chosen.contains(other) ? own < other : !onlyBetweenChosen))
                missing.append(QStringLiteral("%1 and %2").arg(own, other));
        }
    }
    return missing;
}

} // namespace

Result<std::vector<TopoDS_Edge>> edgesToBlend(Build& build)
{
    const Topology topology(build.body.shape);
    const Faces whole = topology.wholeWalls(build.faces);
    const ShapeSet chosen(whole.begin(), whole.end());
    const bool isOneWall = !build.faces.empty() && topology.wholeWalls({build.faces[0]}).size() == whole.size();
    const int needed = build.faces.empty() ? 0 : isOneWall || build.values.contains("edges") ? 1 : 2;

    if (const QStringList missing = missingEdges(build, topology, needed == 2); !missing.empty()) {
        build.note = QStringLiteral("There is no longer an edge between %1.").arg(missing.join(u", or between "));
        if (needed == 2)
            return failure(build.note);
    }

    std::vector<TopoDS_Edge> edges = edgesOf(build.body.shape);
    std::erase_if(edges, [&](const TopoDS_Edge& edge) {
        const auto isChosen = [&](const TopoDS_Face& face) { return chosen.contains(face); };
        return std::ranges::count_if(topology.facesAt(edge), isChosen) < needed || !topology.isSharp(edge);
    });
    if (!edges.empty())
        return edges;
    return failure(needed == 2 ? QStringLiteral("These faces share no sharp edge. Choose all their edges instead.")
                               : QStringLiteral("There is no sharp edge here."));
}

Result<Checked> finishBlend(const Build& build, BRepFilletAPI_LocalOperation& maker, double size)
{
    maker.Build();
    if (!maker.IsDone())
        return failure(build.misfit);

    const Topology topology(build.body.shape);
    NamedShape result{maker.Shape()};
    result.inherit(build.body, maker);
    std::vector<TopoDS_Shape> edges;
    for (int contour = 1; contour <= maker.NbContours(); ++contour)
        for (int edge = 1; edge <= maker.NbEdges(contour); ++edge)
            edges.push_back(maker.Edge(contour, edge));
    const auto nameAfter = [&](const TopoDS_Shape& source, const char* role) {
        result.christen(maker.Generated(source), build.name(role, build.body.namesOf(topology.facesAt(source))));
    };
    for (const TopoDS_Shape& edge : edges)
        nameAfter(edge, "blend");
    for (const TopoDS_Vertex& vertex : verticesOf(compoundOf(edges)))
        nameAfter(vertex, "corner");

    // A blend that is too large can come out valid, but reaching through other faces.
    Faces made = facesOf(result.shape);
    std::erase_if(made, [&](const TopoDS_Face& face) { return tagOf(result.nameOf(face)) != build.tag; });
    if (made.empty() || crossOthers(made, result.shape, looseBox(result.shape)))
        return failure(build.misfit);
    const double most = 12 * size * size * (lengthOf(compoundOf(edges)) + size);
    return build.check(result, -most, most);
}

Operation withChoiceOfEdges(Operation operation)
{
    operation.subject = Operation::Subject::FacesOrBody;
    operation.wanted = QStringLiteral("a face for its edges, faces for the edges between them, or one body");
    operation.fields.push_back({"edges", "Edges", "all", Field::Word});
    operation.choices = {{{{"Shared edges"}, {"All edges", {"edges"}}}}};
    return operation;
}

} // namespace scriber
