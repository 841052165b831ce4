#include "model/document/DocumentLimits.h"

namespace scriber {
namespace {

std::size_t levelsBelow(const Document& document, ObjectId id)
{
    std::size_t levels = 0;
    for (ObjectId child = document.object(id).firstChild; child; child = document.object(child).next)
        levels = std::max(levels, 1 + levelsBelow(document, child));
    return levels;
}

} // namespace

Result<> checkDepth(const Document& document, ObjectId id)
{
    std::size_t depth = levelsBelow(document, id);
    for (; id; id = document.object(id).parent)
        ++depth;
    if (depth > deepestInDocument)
        return failure(Text::tr("Objects can be nested at most 1,000 deep."));
    return {};
}

Result<> checkPartCount(const Document& document)
{
    if (document.placementCount() > mostPartsInDocument)
        return failure(Text::tr("A document can hold at most 10,000,000 parts."));
    return {};
}

} // namespace scriber
