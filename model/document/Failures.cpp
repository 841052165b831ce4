#include "model/document/Failures.h"

namespace scriber {
namespace {

QString sentenceFor(const Object& part, const Feature& failed)
{
    if (failed.tag.isEmpty())
        return Text::tr("\"%1\" is out of date. %2").arg(part.name, failed.message);
    return Text::tr("\"%1\" lacks %2, which has failed. %3").arg(part.name, nameOf(failed), failed.message);
}

} // namespace

std::vector<FailedFeature> failuresIn(const Document& document, std::vector<ObjectId> parts)
{
    std::vector<FailedFeature> failures;
    std::unordered_set<DefinitionId> seen;
    for (std::size_t next = 0; next < parts.size(); ++next) {
        const Object* part = document.find(parts[next]);
        if (!part || part->isGroup() || !seen.insert(part->definition).second)
            continue;
        for (const Feature& feature : document.definitionOf(*part).features) {
            if (!feature.isInForce())
                continue;
            if (feature.hasFailed)
                failures.push_back({part->id, sentenceFor(*part, feature)});
            for (const Operand& operand : feature.operands)
                if (!operand.isElement())
                    parts.push_back(operand.source.object);
        }
    }
    return failures;
}

} // namespace scriber
