#include "model/features/Blending.h"

#include "model/features/KernelBlends.h"
#include "model/features/MeetingFillets.h"
#include "model/features/Notes.h"
#include "model/features/Offering.h"
#include "model/features/SweptBlends.h"
#include "model/occt/Measurement.h"

#include <QMap>
#include <QSet>

namespace scriber {
namespace {

/// The edges that have vanished since the faces were picked, each named by its two faces.
QStringList missingEdges(const Build& build, const Topology& topology, bool onlyBetweenChosen)
{
    QMap<QString, QStringList> present;
    for (std::size_t index = 0; index < build.faces.size(); ++index)
        for (const TopoDS_Face& face :
             topology.flood({build.faces[index]}, [&](const TopoDS_Face& from, const TopoDS_Edge&, const TopoDS_Face&) {
                 return from.IsSame(build.faces[index]);
             }))
            for (const QString& name : build.body.labels.at(face).aliases + QStringList(build.body.nameOf(face)))
                present[stemOf(build.references[index].element.name)].append(stemOf(name));
    QStringList missing;
    for (const Reference& reference : build.references)
        for (const QString& other : reference.landmarks.neighbours)
            if (const QString own = stemOf(reference.element.name);
                !present[own].contains(other) && (present.contains(other) ? own < other : !onlyBetweenChosen))
                missing.append(Text::tr("%1 and %2").arg(own, other));
    missing.removeDuplicates();
    return missing;
}

/// As in "A and B, and between B and C".
QString facesBeside(const EdgeList& edges, const NamedShape& body)
{
    const Topology topology(body.shape);
    QStringList pairs;
    for (const TopoDS_Edge& edge : edges) {
        const QStringList names = sortedNames(body, topology.facesAt(edge));
        pairs.append(Text::tr("%1 and %2").arg(names.front(), names.back()));
    }
    pairs.removeDuplicates();
    return pairs.join(Text::tr(", and between "));
}

/// Notes the chosen edges that are smooth, and the faces beside chosen edges that add none of their own.
void noteIdleChoices(Build& build, const EdgeList& edges, const Topology& topology)
{
    if (build.edges.empty())
        return;
    const ShapeSet taken(edges.begin(), edges.end());
    const auto isTaken = [&](const TopoDS_Edge& edge) { return taken.contains(edge); };
    EdgeList smooth = build.edges;
    std::erase_if(smooth, isTaken);
    if (!smooth.empty())
        addToNote(build, Text::tr("A smooth edge is left as it is, between %1.").arg(facesBeside(smooth, build.body)));

    Faces idle = build.faces;
    std::erase_if(idle, [&](const TopoDS_Face& face) {
        const Faces wall = topology.wholeWalls({face});
        return std::ranges::any_of(edgesOf(compoundOf({wall.begin(), wall.end()})), isTaken);
    });
    if (!idle.empty())
        addToNote(build, Text::tr("No edge of %1 is blended.").arg(build.body.namesOf(idle).join(Text::tr(" or "))));
}

/// The kernel passes over an edge whose faces meet at only a few degrees. And once an inner edge is rounded, the blend
/// of an outer one runs smoothly on to the next.
void noteOtherEdges(Build& build, const BlendJob& job, const NamedShape& result)
{
    if (const EdgeList left = sharpEdgesAlong(job.edges, result.shape); !left.empty())
        addToNote(build, Text::tr("An edge could not be blended, between %1.").arg(facesBeside(left, result)));

    const Topology topology(build.body.shape);
    const EdgeList chains = edgesOfChains(chainsOf(job, build.body, topology));
    const ShapeSet meant(chains.begin(), chains.end());
    const QStringList names = result.namesOf(facesOf(result.shape));
    const QSet<QString> made(names.begin(), names.end());
    EdgeList more = edgesOf(build.body.shape);
    std::erase_if(more, [&](const TopoDS_Edge& edge) {
        return meant.contains(edge) ||
               !made.contains(build.name("blend", build.body.namesOf(topology.facesAt(edge)))) ||
               !topology.isSharp(edge);
    });
    for (const TopoDS_Edge& piece : sharpEdgesAlong(more, result.shape))
        std::erase_if(more, [&](const TopoDS_Edge& edge) { return isPieceOf(edge, piece); });
    if (!more.empty())
        addToNote(build, Text::tr("The blend runs on along an edge that was not chosen, between %1.")
                             .arg(facesBeside(more, build.body)));
}

Result<EdgeList> edgesToBlend(Build& build)
{
    const Topology topology(build.body.shape);
    const Faces whole = topology.wholeWalls(build.faces);
    const ShapeSet chosen(whole.begin(), whole.end());
    const bool isOneFace =
        !build.faces.empty() && (topology.wholeWalls({build.faces[0]}).size() == whole.size() ||
                                 build.references.front().element.name == build.references.back().element.name);
    const bool isWholeBody = build.faces.empty() && build.edges.empty();
    const int needed = isWholeBody ? 0 : isOneFace || build.values.contains("edges") ? 1 : 2;
    if (const QStringList missing = missingEdges(build, topology, needed == 2); !missing.empty()) {
        build.note = Text::tr("There is no longer an edge between %1.").arg(missing.join(u", or between "));
        if (needed == 2)
            return failure(build.note);
    }

    const ShapeSet picked(build.edges.begin(), build.edges.end());
    EdgeList edges = edgesOf(build.body.shape);
    std::erase_if(edges, [&](const TopoDS_Edge& edge) {
        const auto isChosen = [&](const TopoDS_Face& face) { return chosen.contains(face); };
        return (!picked.contains(edge) && std::ranges::count_if(topology.facesAt(edge), isChosen) < needed) ||
               !topology.isSharp(edge);
    });
    noteIdleChoices(build, edges, topology);
    if (!edges.empty())
        return edges;
    return failure(needed == 2 && picked.empty()
                       ? Text::tr("These faces share no sharp edge. Choose all their edges instead.")
                       : Text::tr("There is no sharp edge here."));
}

/// The face with the most of the edges leads, so that a loop is alike all round. Names settle ties, since they outlast
/// changes of size.
void chooseSides(BlendJob& job, const Build& build)
{
    const Topology topology(build.body.shape);
    QMap<QString, QSet<QString>> across;
    for (const TopoDS_Edge& edge : job.edges) {
        const QStringList names = build.body.namesOf(topology.facesAt(edge));
        for (const QString& name : names)
            across[name].unite({stemOf(names.front()), stemOf(names.back())});
    }
    job.leaders = across.keys();
    std::ranges::stable_sort(job.leaders, std::greater(), [&](const QString& name) { return across[name].size(); });
    // A chain takes its sides from the first of its edges.
    std::ranges::stable_sort(job.edges, {}, [&](const TopoDS_Edge& edge) {
        return job.leaders.indexOf(build.body.nameOf(job.sidesOf(edge, build.body, topology)[0]));
    });
    if (build.values["flip"].toBool())
        std::ranges::reverse(job.leaders);
}

/// The kernel goes first, so that saved documents rebuild as they were made. The other methods need a valid body.
Result<Checked> blendSomehow(const Build& build, const BlendJob& job, QString& note)
{
    const auto byOtherMeans = [&]() -> Result<Checked> {
        if (!isValid(build.body.shape))
            return failure(build.misfit);
        return build.firstOf({[&] { return blendWithEarlier(build, job); },
                              [&] { return blendBySweeping(build, job, note); },
                              [&] { return blendToTheLimit(build, job); }});
    };
    return build.firstOf({[&] { return blendByKernel(build, job); }, byOtherMeans});
}

/// A size that breaks through a wall does not fit. If none fits, stopping at the chosen edges may help.
Result<Checked> refusalOf(Build& build, const BlendJob& job)
{
    const auto builds = [&](const BlendJob& trial) {
        QString note;
        return blendSomehow(build, trial, note) && note != noteOnBreakingThrough();
    };
    BlendJob trial = job;
    const std::optional<double> size = largestFitting(build, job.size.first, [&](double first) {
        trial.size = job.size.withFirst(first);
        return builds(trial);
    });
    if (size && job.size.second > 0)
        build.offer["distance2"] = job.size.withFirst(*size).second;
    if (size)
        return refusalOffering(build, *size);

    trial.size = job.size;
    trial.followsTangents = false;
    const bool goesOn = edgesOfChains(chainsOf(job, build.body, Topology(build.body.shape))).size() > job.edges.size();
    if (!goesOn || !builds(trial))
        return failure(build.misfit);
    build.offer["tangent"] = false;
    return failure(build.misfit + u' ' + Text::tr("It would fit if it did not follow the tangent edges."));
}

} // namespace

Result<Checked> blend(Build& build, const BlendSize& size)
{
    return edgesToBlend(build).and_then([&](const EdgeList& edges) {
        BlendJob job{edges, size, build.values["tangent"].toBool(true)};
        if (!size.isEven())
            chooseSides(job, build);
        QString note;
        Result<Checked> result = blendSomehow(build, job, note);
        if (!result)
            return isValid(build.body.shape) ? refusalOf(build, job) : result;
        addToNote(build, note);
        noteOtherEdges(build, job, result->named);
        return result;
    });
}

FeatureKind withChoiceOfEdges(FeatureKind kind)
{
    kind.subject = FeatureKind::Subject::EdgesFacesOrBody;
    kind.wanted = Text::tr("edges, a face for its edges, faces for the edges between them, or a body");
    kind.fields.push_back({"edges", Text::tr("Edges"), Field::Word, "all"});
    kind.fields.push_back({"tangent", Text::tr("Follow tangent edges"), Field::Flag, true, Field::Any, true});
    kind.choices.push_back({{{Text::tr("Shared edges")}, {Text::tr("All edges"), {"edges"}}}});
    return kind;
}

} // namespace scriber
