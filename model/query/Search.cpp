#include "model/query/Search.h"

#include "model/document/Operands.h"
#include "model/document/Totals.h"
#include "model/query/SameShape.h"
#include "model/shape/EdgeFacts.h"
#include "model/shape/Edges.h"
#include "model/shape/Transforms.h"

#include <QLocale>

#include <map>

namespace scriber {
namespace {

constexpr double sameLengthWithin = 0.001;

/// A part, one of its faces, edges or vertices, or a hole or fillet with its first face.
struct Candidate {
    const ScenePart& part;
    std::optional<std::uint32_t> face;
    const Wall* wall = nullptr;
    std::span<const std::uint32_t> meeting; ///< The faces at an edge or a vertex.
    const EdgeFacts* edge = nullptr;        ///< If the query needs them.
};

/// For each pattern of a `shape` field, the bodies that it stands for.
using Shapes = std::map<QString, std::unordered_set<const Body*>>;

class Matcher {
public:
    Matcher(const Document& document, const Query& query, const Shapes& shapes)
        : document_(document), query_(query), shapes_(shapes)
    {
    }

    [[nodiscard]] bool holds(const Condition& condition, const Candidate& candidate) const
    {
        const auto holdsToo = [&](const Condition& operand) { return holds(operand, candidate); };
        if (condition.kind == Condition::All)
            return std::ranges::all_of(condition.operands, holdsToo);
        if (condition.kind < Condition::Equal)
            return std::ranges::any_of(condition.operands, holdsToo) == (condition.kind == Condition::Any);

        // Every comparison is false for something that lacks the field, as a plane lacks a diameter.
        std::optional<bool> isEqual;
        if (const auto* pattern = std::get_if<QString>(&condition.value)) {
            isEqual = matchesText(condition.field, *pattern, candidate);
        } else if (const auto* wanted = std::get_if<Condition::Direction>(&condition.value)) {
            if (const auto way = directionOf(condition.field, candidate))
                isEqual = way->cross(wanted->way).norm() < 1e-4 && (wanted->isEitherWay || way->dot(wanted->way) > 0);
        } else if (const auto number = numberOf(condition.field, candidate)) {
            return compares(condition.kind, *number, std::get<double>(condition.value));
        }
        return isEqual && *isEqual == (condition.kind == Condition::Equal);
    }

private:
    static bool compares(Condition::Kind kind, double number, double wanted)
    {
        const bool isEqual = std::abs(number - wanted) <= std::max(sameLengthWithin, 1e-7 * std::abs(wanted));
        if (isEqual)
            return kind == Condition::Equal || kind == Condition::AtMost || kind == Condition::AtLeast;
        return kind == Condition::Unequal ||
               (number < wanted ? kind == Condition::Less || kind == Condition::AtMost
                                : kind == Condition::Greater || kind == Condition::AtLeast);
    }

    [[nodiscard]] bool matchesText(QueryField field, const QString& pattern, const Candidate& candidate) const
    {
        const ScenePart& part = candidate.part;
        const Face* face = candidate.face ? &part.body->faces()[*candidate.face] : nullptr;
        if (field == QueryField::Color)
            return matchesPattern(pattern, (face ? face->color.value_or(part.color) : part.color).text());
        if (field == QueryField::Shape)
            return shapes_.at(pattern).contains(part.body.get());
        const Object& object = document_.object(part.object);
        if (field == QueryField::Feature) {
            const Definition& definition = document_.definitionOf(object);
            const Feature* maker = face ? definition.makerOf(face->name) : nullptr;
            // An edge or a vertex comes about with the last of its faces.
            for (const std::uint32_t each : candidate.meeting)
                maker = std::max(maker, definition.makerOf(part.body->faces()[each].name), std::less());
            return maker && matchesPattern(pattern, nameOf(*maker));
        }
        for (ObjectId id = object.parent; field == QueryField::Group && id; id = document_.object(id).parent)
            if (matchesPattern(pattern, document_.object(id).name))
                return true;
        return field == QueryField::Name && matchesPattern(pattern, object.name);
    }

    static std::optional<Vec3> directionOf(QueryField field, const Candidate& candidate)
    {
        const FaceFacts* facts = candidate.edge ? nullptr : &candidate.part.body->facts()->faces[*candidate.face];
        std::optional<Vec3> way = !facts                        ? candidate.edge->axis
                                  : field == QueryField::Normal ? facts->normal
                                                                : facts->axis;
        if (field == QueryField::Axis && candidate.wall && candidate.wall->axis)
            way = candidate.wall->axis;
        return way ? std::optional<Vec3>((candidate.part.world.linear() * *way).normalized()) : std::nullopt;
    }

    [[nodiscard]] double areaOf(const Candidate& candidate) const
    {
        const BodyFacts& facts = *candidate.part.body->facts();
        if (query_.subject <= QuerySubject::Faces)
            return candidate.face ? facts.faces[*candidate.face].area : facts.area;
        double area = 0;
        for (const std::uint32_t face : candidate.wall->faces)
            area += facts.faces[face].area;
        return area;
    }

    [[nodiscard]] std::optional<double> diameterOf(const Candidate& candidate) const
    {
        if (candidate.edge)
            return candidate.edge->diameter;
        if (query_.subject != QuerySubject::Faces || (candidate.wall && candidate.wall->radius > 0))
            return 2 * candidate.wall->radius;
        return candidate.part.body->facts()->faces[*candidate.face].diameter;
    }

    [[nodiscard]] std::optional<double> numberOf(QueryField field, const Candidate& candidate) const
    {
        const Body& body = *candidate.part.body;
        const double scale = scaleOf(candidate.part.world);
        switch (field) {
        case QueryField::Size:
            return body.bounds().isEmpty() ? 0 : scale * body.bounds().sizes().maxCoeff();
        case QueryField::Uses:
            return double(document_.definitionOf(document_.object(candidate.part.object)).placements);
        case QueryField::Visible:
            return candidate.part.visible;
        case QueryField::Volume:
            return body.facts()->volume * scale * scale * scale;
        case QueryField::Area:
            return areaOf(candidate) * scale * scale;
        case QueryField::Type:
            return candidate.edge ? double(candidate.edge->type) : double(body.facts()->faces[*candidate.face].type);
        case QueryField::Length:
            return scale * candidate.edge->length;
        case QueryField::Convex:
            return candidate.edge->bend == Adjacency::Convex;
        case QueryField::Depth:
            return scale * candidate.wall->depth;
        case QueryField::Through:
            return candidate.wall->isThrough;
        case QueryField::Concave:
            return candidate.edge ? candidate.edge->bend == Adjacency::Concave
                                  : candidate.wall && candidate.wall->isConcave;
        default:
            const auto diameter = diameterOf(candidate);
            return diameter ? std::optional(*diameter * scale / (field == QueryField::Radius ? 2 : 1)) : std::nullopt;
        }
    }

    const Document& document_;
    const Query& query_;
    const Shapes& shapes_;
};

/// What matches in one part.
struct Matches {
    std::size_t count = 0;
    std::vector<std::uint32_t> indices; ///< Of faces, edges or vertices.
};

Element::Kind kindFoundBy(const Query& query)
{
    return query.subject == QuerySubject::Edges      ? Element::Edge
           : query.subject == QuerySubject::Vertices ? Element::Vertex
                                                     : Element::Face;
}

template <class EdgeOrVertex>
Matches matchesAmong(const std::vector<EdgeOrVertex>& all, const std::vector<EdgeFacts>* facts, const ScenePart& part,
                     const Query& query, const Matcher& matcher)
{
    Matches matches;
    for (std::uint32_t index = 0; index < all.size(); ++index)
        if (matcher.holds(query.condition, {part, {}, nullptr, all[index].faces, facts ? &(*facts)[index] : nullptr}))
            matches.indices.push_back(index);
    matches.count = matches.indices.size();
    return matches;
}

Matches matchesIn(const ScenePart& part, const Query& query, const Matcher& matcher)
{
    Matches matches;
    const Anatomy* anatomy = part.body->anatomy();
    if (query.subject == QuerySubject::Parts)
        return {matcher.holds(query.condition, {part}) ? 1U : 0U};
    if (query.subject == QuerySubject::Edges)
        return matchesAmong(part.body->edges(), part.body->edgeFacts(), part, query, matcher);
    if (query.subject == QuerySubject::Vertices)
        return matchesAmong(part.body->vertices(), nullptr, part, query, matcher);
    if (query.subject == QuerySubject::Faces) {
        for (std::uint32_t face = 0; face < part.body->faces().size(); ++face)
            if (matcher.holds(query.condition, {part, face, anatomy ? anatomy->wallOf(face) : nullptr}))
                matches.indices.push_back(face);
        matches.count = matches.indices.size();
        return matches;
    }
    for (const Wall& wall : anatomy->walls)
        if (wall.role == (query.subject == QuerySubject::Holes ? Wall::Hole : Wall::Fillet) &&
            matcher.holds(query.condition, {part, wall.faces[0], &wall})) {
            ++matches.count;
            matches.indices.insert(matches.indices.end(), wall.faces.begin(), wall.faces.end());
        }
    return matches;
}

Found run(const Workspace& workspace, const Query& query, const Shapes& shapes)
{
    using enum QueryField;
    const Document& document = workspace.document();
    const Matcher matcher(document, query, shapes);
    const auto uses = [&](QueryField field) { return query.condition.uses(field); };
    const bool usesTurn = uses(Normal) || uses(Axis);
    const bool usesName = uses(Name);
    const bool usesGroup = uses(Group);

    // Placements that agree in all that the query looks at have the same matches.
    using Likeness = std::tuple<std::size_t, std::size_t, QString, std::uint32_t, bool, std::array<double, 9>>;
    std::map<Likeness, Matches> known;
    Found found{query.subject};
    const std::unordered_set<ObjectId> tools = hiddenOperandsIn(document);
    for (const InstanceId slot : workspace.scene().slotsInOrder()) {
        const ScenePart& part = workspace.scene().parts()[slot];
        if (tools.contains(part.object) || part.body->shape().guide)
            continue;
        const Object& object = document.object(part.object);
        std::array<double, 9> turn{scaleOf(part.world)};
        if (usesTurn)
            std::ranges::copy(part.world.linear().reshaped(), turn.begin());
        const auto [entry, isNew] =
            known.try_emplace({object.definition.hash(), usesGroup ? object.parent.hash() : 0,
                               usesName ? object.name : QString(), part.color.rgb, part.visible, turn});
        if (isNew)
            entry->second = matchesIn(part, query, matcher);
        found.count += entry->second.count;
        if (query.subject == QuerySubject::Parts && entry->second.count > 0)
            found.items.push_back(part.item());
        for (const std::uint32_t index : entry->second.indices)
            found.items.push_back({part.object, elementAt(*part.body, kindFoundBy(query), index), part.instance});
    }
    return found;
}

void addShapePatterns(const Condition& condition, std::map<QString, std::vector<BodyPtr>>& models)
{
    if (condition.kind >= Condition::Equal && condition.field == QueryField::Shape)
        models[std::get<QString>(condition.value)];
    for (const Condition& operand : condition.operands)
        addShapePatterns(operand, models);
}

/// A `shape` pattern matches parts by name, or one by its UUID.
std::map<QString, std::vector<BodyPtr>> modelsFor(const Document& document, const Query& query)
{
    std::map<QString, std::vector<BodyPtr>> models;
    addShapePatterns(query.condition, models);
    for (auto& [pattern, bodies] : models)
        for (const ObjectId id : document.parts())
            if (const Object& part = document.object(id);
                (id == ObjectId::parse(pattern) || matchesPattern(pattern, part.name)) &&
                std::ranges::count(bodies, document.bodyOf(part)) == 0)
                bodies.push_back(document.bodyOf(part));
    return models;
}

Needs needsOf(const Document& document, const Query& query)
{
    using enum QueryField;
    const auto usesAny = [&](std::initializer_list<QueryField> fields) {
        return std::ranges::any_of(fields, [&](QueryField field) { return query.condition.uses(field); });
    };
    const bool isOfWalls = query.subject >= QuerySubject::Holes;
    const std::vector<BodyPtr> all = allBodies(document);
    Needs needs;
    if (kindFoundBy(query) == Element::Face) {
        if (usesAny({Volume, Area, Type, Normal, Axis}) || (!isOfWalls && usesAny({Diameter, Radius})))
            needs.facts = all;
        if (isOfWalls || usesAny({Diameter, Radius, Axis, Concave}))
            needs.anatomy = all;
    } else if (usesAny({Type, Length, Diameter, Radius, Axis, Convex, Concave})) {
        needs.edges = all;
    }
    for (const auto& [pattern, models] : modelsFor(document, query))
        needs.addBoth(couldHaveShapeOf(models, all));
    return needs;
}

} // namespace

QString Found::summary() const
{
    const QString one = std::array{Text::tr("part"),   Text::tr("face"), Text::tr("hole"),
                                   Text::tr("fillet"), Text::tr("edge"), Text::tr("vertex")}[std::size_t(subject)];
    const QString many = std::array{Text::tr("parts"),   Text::tr("faces"), Text::tr("holes"),
                                    Text::tr("fillets"), Text::tr("edges"), Text::tr("vertices")}[std::size_t(subject)];
    if (count == 0)
        return Text::tr("No %1 match").arg(many);
    return QLocale().toString(qulonglong(count)) + u' ' + (count == 1 ? one : many);
}

void findItems(Workspace& workspace, const QString& query, const Done<Found>& done)
{
    const Result<Query> parsed = parseQuery(query, workspace.document().parameters());
    if (!parsed) {
        done(failure(parsed.error()));
        return;
    }
    if (workspace.isArriving()) {
        const auto again = [&workspace, query, done, setAside = workspace.history().stamp()] {
            if (workspace.history().stamp() == setAside)
                done(failure(cancelledMessage()));
            else
                findItems(workspace, query, done);
        };
        QObject::connect(&workspace, &Workspace::arrivalChanged, &workspace, again,
                         Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
        return;
    }
    const auto search = [&workspace, query = *parsed] {
        Shapes shapes;
        for (const auto& [pattern, models] : modelsFor(workspace.document(), query))
            shapes[pattern] = withShapeOf(models, allBodies(workspace.document()));
        return run(workspace, query, shapes);
    };
    workspace.measurer().provide([&workspace, query = *parsed] { return needsOf(workspace.document(), query); },
                                 [search, done](const Result<>& provided) { done(provided.map(search)); });
}

} // namespace scriber
