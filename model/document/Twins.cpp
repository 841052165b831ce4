#include "model/document/Twins.h"

#include "model/base/JsonValues.h"
#include "model/document/Pin.h"
#include "model/shape/Edges.h"

namespace scriber {
namespace {

/// All that a part's history has turned these faces by: as a tool's, or as those that were chosen to move.
Eigen::Matrix3d turnOfFaces(const Definition& definition, const QStringList& faces)
{
    const auto isAmong = [&](const Reference& face) { return faces.contains(face.element.name); };
    Eigen::Matrix3d turn = Eigen::Matrix3d::Identity();
    for (const Feature& feature : definition.features) {
        if (!feature.isInForce() || feature.hasFailed)
            continue;
        for (const Operand& operand : feature.operands) {
            const QString start = bornName(feature.tag, QStringLiteral("tool%1").arg(operand.number), {}) + u'(';
            const auto isOfTool = [&](const QString& face) { return face.startsWith(start); };
            if (operand.use == Operand::Tool && std::ranges::any_of(faces, isOfTool))
                turn = operand.placement.linear();
        }
        if (const auto axis = numbersIn<3>(feature.values["axis"]);
            axis && feature.kind->aid == FeatureKind::Aid::Motion && std::ranges::any_of(feature.faces, isAmong))
            turn = Eigen::AngleAxisd(radians(feature.values["angle"].toDouble()), axis->normalized()) * turn;
    }
    return turn;
}

Vec3 wayFromTwinOn(const Body& body, const Element& element)
{
    const std::optional<std::uint32_t> index = body.indexOf(element);
    return index ? body.wireframe().graph.wayFromTwin(element.kind, *index) : Vec3::Zero();
}

bool swapsTwins(const Definition& before, const Definition& after, const Element& twin)
{
    constexpr double inLine = 0.9;
    if (before.body() == after.body())
        return false;
    const Vec3 former = wayFromTwinOn(*before.body(), twin);
    const Vec3 way = wayFromTwinOn(*after.body(), twin);
    // If the turn of their faces accounts for where they lie now, it tells which is which, however far it goes.
    const QStringList faces = EdgeName(twin.name).faces;
    const Vec3 turned = (turnOfFaces(after, faces) * turnOfFaces(before, faces).inverse() * former).normalized();
    return haveSwapped(std::abs(turned.dot(way)) > inLine ? turned : former, way);
}

/// Nothing if none of their items changes.
template <class Holder>
std::optional<std::vector<Holder>> withTwinsFollowed(const std::vector<Holder>& holders, const Document& before,
                                                     const Document& after)
{
    std::optional<std::vector<Holder>> followed;
    for (std::size_t holder = 0; holder < holders.size(); ++holder) {
        const std::vector<Item>& items = holders[holder].items;
        for (std::size_t place = 0; place < items.size(); ++place) {
            if (!items[place].isEdgeOrVertex())
                continue;
            if (const Item item = followTwin(before, after, items[place]); item != items[place])
                (followed ? *followed : followed.emplace(holders))[holder].items[place] = item;
        }
    }
    return followed;
}

} // namespace

Item followTwin(const Document& before, const Document& after, Item item)
{
    const auto twin = item.isEdgeOrVertex() ? nameOfTwin(item.element.name) : std::nullopt;
    const Object* from = twin ? before.find(item.object) : nullptr;
    const Object* to = from ? after.find(item.object) : nullptr;
    if (to && !to->isGroup() && swapsTwins(before.definitionOf(*from), after.definitionOf(*to), item.element))
        item.element.name = *twin;
    return item;
}

void followTwins(const Document& before, Document& after)
{
    if (&before.sets() == &after.sets())
        if (auto sets = withTwinsFollowed(before.sets(), before, after))
            after.setSets(std::move(*sets));
    if (&before.pins() == &after.pins())
        if (auto pins = withTwinsFollowed(before.pins(), before, after))
            after.setPins(std::move(*pins));
}

} // namespace scriber
