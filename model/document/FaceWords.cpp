// What people call a face, worked out from the name that it is stored under (`FaceName.h`).

#include "model/document/Definition.h"
#include "model/document/Omitting.h"

#include <set>

namespace scriber {
namespace {

/// The parts of a stem, TAG.ROLE(SOURCES). A face of a first feature has only a role.
struct StemParts {
    QStringView role;
    QStringView sources;
    bool isBorn = false; ///< By a later feature.

    explicit StemParts(QStringView stem)
    {
        const qsizetype bracket = stem.indexOf(u'(');
        const QStringView head = bracket < 0 ? stem : stem.left(bracket);
        role = head.mid(head.indexOf(u'.') + 1);
        isBorn = role.size() < head.size();
        sources = bracket < 0 || !stem.endsWith(u')') ? QStringView() : stem.mid(bracket + 1).chopped(1);
    }

    /// Whether it is its one source over again: a copy, a mirror image, or the inside of a shell.
    [[nodiscard]] bool isEcho() const { return role.startsWith(u"copy") || role == u"image" || role == u"inner"; }
};

/// The word for what a face is, whatever made it. A boolean's faces are called as they are on its tool.
QString nounFor(QStringView stem)
{
    static const std::vector<std::pair<QString, QString>> nouns{{"+z", Text::tr("top")},
                                                                {"-z", Text::tr("bottom")},
                                                                {"-y", Text::tr("front")},
                                                                {"+y", Text::tr("back")},
                                                                {"-x", Text::tr("left side")},
                                                                {"+x", Text::tr("right side")},
                                                                {"wall", Text::tr("wall")},
                                                                {"surface", Text::tr("surface")},
                                                                {"top", Text::tr("top")},
                                                                {"base", Text::tr("base")},
                                                                {"floor", Text::tr("floor")},
                                                                {"side", Text::tr("side")},
                                                                {"rim", Text::tr("rim")},
                                                                {"corner", Text::tr("corner")},
                                                                {"start", Text::tr("start")},
                                                                {"end", Text::tr("end")},
                                                                {"mouth", Text::tr("mouth")},
                                                                {"shoulder", Text::tr("shoulder")},
                                                                {"counterbore", Text::tr("counterbore")},
                                                                {"countersink", Text::tr("countersink")}};
    static const QString anyFace = Text::tr("face");
    StemParts parts(stem);
    while (parts.isEcho() || parts.role.startsWith(u"tool"))
        parts = StemParts(parts.sources);
    // The axes of a pad or a pocket are those of the face that it stands on, so it has no left or front.
    const bool isSide = parts.role.startsWith(u"side") || (parts.isBorn && parts.role.size() == 2);
    const QStringView role = isSide ? QStringView(u"side") : parts.role;
    const auto found = std::ranges::find_if(nouns, [&](const auto& noun) { return noun.first == role; });
    return found == nouns.end() ? anyFace : found->second;
}

/// Its place among the faces that `maker` left under the same noun, from 1. It is 0 if no number is needed, or if it
/// is no longer one of them. Later features do not change it.
std::size_t numberAmongItsLike(const Feature& maker, const QString& stem, const QString& noun)
{
    if (!maker.result)
        return 0;
    std::set<QString> stems;
    for (const Face& face : maker.result->faces())
        if (tagOf(face.name) == maker.tag)
            if (const QString other = stemOf(face.name); nounFor(other) == noun)
                stems.insert(other);
    const auto own = stems.find(stem);
    return stems.size() < 2 || own == stems.end() ? 0 : std::distance(stems.begin(), own) + 1;
}

/// The face that `maker` made this echo of. A long name holds only a hash of it, so it is looked for in the body that
/// `maker` was given. Empty if it is not there.
QString sourceOfEcho(const Definition& definition, const Feature* maker, const QString& stem)
{
    const StemParts parts(stem);
    constexpr qsizetype hashLength = 12;
    constexpr qsizetype longestSources = 64; // Only a damaged file has more, and they could nest without end.
    if (parts.sources.size() > longestSources)
        return {};
    if (parts.sources.size() != hashLength || parts.sources.contains(u'.') || parts.sources.contains(u'('))
        return parts.sources.toString();
    if (!maker || maker == definition.features.data() || !std::prev(maker)->result)
        return {};
    for (const Face& face : nextKeptBody(definition, maker - definition.features.data() - 1)->faces())
        if (bornName(maker->tag, parts.role.toString(), {face.name}) == stem)
            return stemOf(face.name);
    return {};
}

QString describeStem(const Definition& definition, const QString& stem)
{
    const StemParts parts(stem);
    const Feature* maker = definition.makerOf(stem);
    const QString feature = maker ? nameOf(*maker) : Text::tr("a deleted feature");
    const bool isBorn = parts.isBorn || (maker && maker->kind->has(FeatureKind::MayStartPart));
    if (!isBorn && (!maker || !maker->kind->primitive))
        return Text::tr("face %1").arg(stem);

    if (parts.role.startsWith(u"place") && !parts.sources.contains(u'('))
        return Text::tr("%1, place %2")
            .arg(describeStem(definition, parts.sources.toString()), parts.role.mid(5).toString());
    if (const QString source = parts.isEcho() ? sourceOfEcho(definition, maker, stem) : QString(); !source.isEmpty()) {
        const QString original = describeStem(definition, source);
        if (parts.role == u"image")
            return Text::tr("%1, mirrored by %2").arg(original, feature);
        if (parts.role == u"inner")
            return Text::tr("%1, inside %2").arg(original, feature);
        return Text::tr("%1, copy %2 in %3").arg(original, parts.role.mid(4), feature);
    }

    const QString noun = nounFor(stem);
    // A polygon's side has its number in its role, as in "side3of6".
    const bool isOfPolygon = parts.role.startsWith(u"side") && parts.role.contains(u"of");
    const std::size_t number = isOfPolygon       ? parts.role.left(parts.role.indexOf(u"of")).mid(4).toUInt()
                               : maker && isBorn ? numberAmongItsLike(*maker, stem, noun)
                                                 : 0;
    return number == 0 ? Text::tr("%1 of %2", "wall of Hole 1").arg(noun, feature)
                       : Text::tr("%1 %2 of %3", "side 2 of Pad 1").arg(noun, QString::number(number), feature);
}

} // namespace

QString describeFace(const Definition& definition, const QString& face)
{
    // A mesh's faces have the names that its file gave them.
    if (const BodyPtr& first = definition.features.front().result; first && first->isMesh())
        return Text::tr("face %1").arg(face);
    const QString stem = stemOf(face);
    QString whole = describeStem(definition, stem);
    if (stem == face)
        return whole;

    std::set<QString> pieces;
    if (const BodyPtr& body = definition.body())
        for (const Face& each : body->faces())
            if (each.name.startsWith(stem) && stemOf(each.name) == stem)
                pieces.insert(each.name);
    const auto own = pieces.find(face);
    if (own == pieces.end())
        return Text::tr("part of %1", "part of top of Box").arg(whole);
    if (pieces.size() == 1)
        return whole;
    return Text::tr("%1, piece %2").arg(whole, QString::number(std::distance(pieces.begin(), own) + 1));
}

QString labelOfFace(const Definition& definition, const QString& face)
{
    const QString words = describeFace(definition, face);
    return words.left(1).toUpper() + words.mid(1);
}

} // namespace scriber
