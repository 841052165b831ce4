#include "model/edits/ParameterEdits.h"

#include "model/document/Operands.h"
#include "model/document/TypedPlacement.h"
#include "model/edits/Links.h"
#include "model/edits/PatternEdits.h"

namespace scriber {
namespace {

Result<Parameters> withParameter(const Document& document, const QString& name, const QString& expression)
{
    Parameters parameters = document.parameters();
    if (const QString user = expression.isEmpty() ? userOfParameter(document, name) : QString(); !user.isEmpty())
        return failure(Text::tr("\"%1\" is used by %2, so it cannot be removed.").arg(name, user));
    return parameters.set(name, expression).map([&] { return parameters; });
}

Result<> takeParameters(Document& document, const Parameters& parameters)
{
    const Document before = document;
    document.setParameters(parameters);
    return followTypedPlacements(before.parameters(), document)
        .and_then([&] { return reevaluatePatterns(document); })
        .map([&] { carryOperands(before, document); });
}

void keepPositions(const Document& unbuilt, Document& built)
{
    holdTypedPositions(unbuilt, built);
    carryOperands(unbuilt, built);
}

} // namespace

Result<Reshape> settingParameter(const QString& name, const QString& expression)
{
    const auto change = [name, expression](Kernel&, Document& edited) {
        return withParameter(edited, name, expression.trimmed()).and_then([&](const Parameters& parameters) {
            return takeParameters(edited, parameters);
        });
    };
    return checkParameterName(name).map(
        [&] { return Reshape{Text::tr("Set %1", "a parameter").arg(name), change, {}, keepPositions}; });
}

} // namespace scriber
