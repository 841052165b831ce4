#include "tests/support/StepDraft.h"

#include <map>

namespace scriber {
namespace {

QString stepReal(double value)
{
    return QString::number(value, 'E', 15);
}

QString stepTriple(const Vec3& values)
{
    return stepReal(values.x()) + ',' + stepReal(values.y()) + ',' + stepReal(values.z());
}

QString stepFlag(bool value)
{
    return value ? ".T." : ".F.";
}

} // namespace

QString StepDraft::add(const QString& record)
{
    QString reference = '#' + QString::number(records_.size() + 1);
    records_.append(reference + '=' + record + ";\n");
    return reference;
}

QByteArray StepDraft::text() const
{
    return "ISO-10303-21;\nHEADER;\nFILE_DESCRIPTION((''),'2;1');\nFILE_NAME('','',(''),(''),'','','');\n"
           "FILE_SCHEMA(('AUTOMOTIVE_DESIGN'));\nENDSEC;\nDATA;\n" +
           records_.join(QString()).toUtf8() + "ENDSEC;\nEND-ISO-10303-21;\n";
}

QString StepDraft::point(const Vec3& place)
{
    return add("CARTESIAN_POINT('',(" + stepTriple(place) + "))");
}

QString StepDraft::direction(const Vec3& axis)
{
    return axis.isZero() ? "$" : add("DIRECTION('',(" + stepTriple(axis) + "))");
}

QString StepDraft::axes(const Vec3& origin, const Vec3& z, const Vec3& x)
{
    return add(QString("AXIS2_PLACEMENT_3D('',%1,%2,%3)").arg(point(origin), direction(z), direction(x)));
}

QString StepDraft::transformation(const Vec3& origin, const Vec3& x, const Vec3& y, const Vec3& z, double scale)
{
    return add(QString("CARTESIAN_TRANSFORMATION_OPERATOR_3D('','','',%1,%2,%3,%4,%5)")
                   .arg(direction(x), direction(y), point(origin), stepReal(scale), direction(z)));
}

QString StepDraft::unit(const QString& name, double factor, const QString& of)
{
    return add(QString("(CONVERSION_BASED_UNIT('%1',%2) LENGTH_UNIT() NAMED_UNIT(%3))")
                   .arg(name, add("LENGTH_MEASURE_WITH_UNIT(LENGTH_MEASURE(" + stepReal(factor) + ")," + of + ')'),
                        add("DIMENSIONAL_EXPONENTS(1.,0.,0.,0.,0.,0.,0.)")));
}

QString StepDraft::vertex(const Vec3& place)
{
    return add("VERTEX_POINT(''," + point(place) + ')');
}

QString StepDraft::arc(const QString& from, const QString& to, const Vec3& centre, const Vec3& normal, double radius)
{
    const QString circle = add("CIRCLE(''," + axes(centre, normal, Vec3::Zero()) + ',' + stepReal(radius) + ')');
    return add(QString("EDGE_CURVE('',%1,%2,%3,.T.)").arg(from, to, circle));
}

QString StepDraft::bound(const std::vector<Step>& steps)
{
    QStringList edges;
    for (const auto& [edge, isAlong] : steps)
        edges.append(add("ORIENTED_EDGE('',*,*," + edge + ',' + stepFlag(isAlong) + ')'));
    return add("FACE_BOUND(''," + add("EDGE_LOOP('',(" + edges.join(',') + "))") + ",.T.)");
}

QString StepDraft::face(const QStringList& bounds, const QString& surface, bool isSameSense)
{
    return add("ADVANCED_FACE('',(" + bounds.join(',') + ")," + surface + ',' + stepFlag(isSameSense) + ')');
}

QString StepDraft::plane(const Vec3& origin, const Vec3& normal)
{
    return add("PLANE(''," + axes(origin, normal, Vec3::Zero()) + ')');
}

QString StepDraft::solid(const QStringList& faces, const QString& name)
{
    return add("MANIFOLD_SOLID_BREP('" + name + "'," + add("CLOSED_SHELL('',(" + faces.join(',') + "))") + ')');
}

QString StepDraft::cube(const QString& name, const Vec3& corner, bool sharesEdges)
{
    // A corner's bits say along which axes it is at the far end.
    const auto placeOf = [&](unsigned bits) {
        return Vec3(corner + 10 * Vec3(bits & 1U, bits >> 1U & 1U, bits >> 2U));
    };
    std::map<unsigned, QString> vertices;
    std::map<std::pair<unsigned, unsigned>, QString> edges;
    const auto stepBetween = [&](unsigned from, unsigned to) {
        for (const unsigned end : {from, to})
            if (!vertices.contains(end))
                vertices[end] = vertex(placeOf(end));
        const auto [low, high] = std::minmax(from, to);
        QString& edge = edges[{low, high}];
        if (edge.isEmpty()) {
            const QString along = add("VECTOR(''," + direction((placeOf(high) - placeOf(low)) / 10) + ",1.)");
            const QString line = add("LINE(''," + point(placeOf(low)) + ',' + along + ')');
            edge = add(QString("EDGE_CURVE('',%1,%2,%3,.T.)").arg(vertices[low], vertices[high], line));
        }
        return Step(edge, from < to);
    };
    cubeFaces.clear();
    for (unsigned side = 0; side < 6; ++side) {
        if (!sharesEdges) {
            vertices.clear();
            edges.clear();
        }
        const unsigned axis = side / 2;
        const unsigned isFar = side % 2;
        const unsigned a = isFar << axis;
        const unsigned u = 1U << (axis + 2 - isFar) % 3;
        const unsigned v = 1U << (axis + 1 + isFar) % 3;
        const QString loop = bound({stepBetween(a, a + u), stepBetween(a + u, a + u + v), stepBetween(a + u + v, a + v),
                                    stepBetween(a + v, a)});
        cubeFaces.append(face({loop}, plane(placeOf(a), Vec3::Unit(axis) * (isFar ? 1 : -1))));
    }
    return solid(cubeFaces, name);
}

QString StepDraft::representation(const QStringList& items)
{
    const QString context = add(QString("(GEOMETRIC_REPRESENTATION_CONTEXT(3) GLOBAL_UNIT_ASSIGNED_CONTEXT((%1,%2)) "
                                        "REPRESENTATION_CONTEXT('',''))")
                                    .arg(lengthUnit, add("(NAMED_UNIT(*) PLANE_ANGLE_UNIT() SI_UNIT($,.RADIAN.))")));
    return add("SHAPE_REPRESENTATION('',(" + items.join(',') + ")," + context + ')');
}

StepDraft::Product StepDraft::product(const QString& name, const QStringList& items)
{
    const QString application = add("APPLICATION_CONTEXT('')");
    const QString product =
        add(QString("PRODUCT('%1','%1','',(%2))").arg(name, add("PRODUCT_CONTEXT(''," + application + ",'')")));
    const QString definition = add(QString("PRODUCT_DEFINITION('','',%1,%2)")
                                       .arg(add("PRODUCT_DEFINITION_FORMATION('',''," + product + ')'),
                                            add("PRODUCT_DEFINITION_CONTEXT(''," + application + ",'')")));
    const QString origin = axes(Vec3::Zero());
    const QString shape = representation(QStringList{origin} + items);
    add("SHAPE_DEFINITION_REPRESENTATION(" + add("PRODUCT_DEFINITION_SHAPE('',''," + definition + ')') + ',' + shape +
        ')');
    return {definition, shape, origin};
}

StepDraft::Use StepDraft::use(const Product& holder, const Product& part, const QString& placement, const QString& name)
{
    return useThrough(holder, part, add("ITEM_DEFINED_TRANSFORMATION('',''," + part.origin + ',' + placement + ')'),
                      name);
}

StepDraft::Use StepDraft::useThrough(const Product& holder, const Product& part, const QString& transformation,
                                     const QString& name)
{
    const QString occurrence = add(
        QString("NEXT_ASSEMBLY_USAGE_OCCURRENCE('','%1','',%2,%3,$)").arg(name, holder.definition, part.definition));
    const QString relation = add(QString("(REPRESENTATION_RELATIONSHIP('','',%1,%2) "
                                         "REPRESENTATION_RELATIONSHIP_WITH_TRANSFORMATION(%3) "
                                         "SHAPE_REPRESENTATION_RELATIONSHIP())")
                                     .arg(part.representation, holder.representation, transformation));
    add("CONTEXT_DEPENDENT_SHAPE_REPRESENTATION(" + relation + ',' +
        add("PRODUCT_DEFINITION_SHAPE('',''," + occurrence + ')') + ')');
    return {occurrence, relation};
}

QString StepDraft::mapped(const QString& representation, const QString& origin, const QString& target)
{
    return add("MAPPED_ITEM(''," + add("REPRESENTATION_MAP(" + origin + ',' + representation + ')') + ',' + target +
               ')');
}

QString StepDraft::style(const Vec3& rgb, double transparency)
{
    const QString colour = add("COLOUR_RGB(''," + stepTriple(rgb) + ')');
    const QString fill = add("FILL_AREA_STYLE('',(" + add("FILL_AREA_STYLE_COLOUR(''," + colour + ')') + "))");
    QString elements = add("SURFACE_STYLE_FILL_AREA(" + fill + ')');
    if (transparency > 0)
        elements += ',' + add("SURFACE_STYLE_RENDERING_WITH_PROPERTIES(.NORMAL_SHADING.," + colour + ",(" +
                              add("SURFACE_STYLE_TRANSPARENT(" + stepReal(transparency) + ')') + "))");
    const QString usage = add("SURFACE_STYLE_USAGE(.BOTH.," + add("SURFACE_SIDE_STYLE('',(" + elements + "))") + ')');
    return add("PRESENTATION_STYLE_ASSIGNMENT((" + usage + "))");
}

QString StepDraft::styled(const QString& item, const QString& style)
{
    return add("STYLED_ITEM('',(" + style + ")," + item + ')');
}

QString StepDraft::styledWithin(const QStringList& relations, const QString& item, const QString& style)
{
    const QString overridden = styled(item, add("PRESENTATION_STYLE_ASSIGNMENT((NULL_STYLE(.NULL.)))"));
    return add(QString("CONTEXT_DEPENDENT_OVER_RIDING_STYLED_ITEM('',(%1),%2,%3,(%4))")
                   .arg(style, item, overridden, relations.join(',')));
}

QByteArray rowOfCubes(int count, const std::function<QString(StepDraft&)>& lastSolid)
{
    StepDraft draft;
    const StepDraft::Product row = draft.product("Row");
    const QString red = draft.style({1, 0, 0});
    for (int cube = 0; cube < count; ++cube) {
        const QString solid = lastSolid && cube + 1 == count ? lastSolid(draft) : draft.cube();
        draft.styled(draft.cubeFaces.back(), red);
        draft.use(row, draft.product(QStringLiteral("Cube %1").arg(cube), {solid}), draft.axes({20.0 * cube, 0, 0}));
    }
    return draft.text();
}

} // namespace scriber
