#include "ui/commands/CommandTable.h"

namespace scriber {

CommandSpecs inspectorCommands(Workspace& workspace, Preferences& preferences, Reports& reports, ChosenFeature& chosen)
{
    using enum CommandSpec::Trait;
    const auto weigh = [&] {
        std::vector<Item> items = workspace.selection().list();
        std::ranges::transform(items, items.begin(), &Item::host);
        chosen.clear();
        workspace.selection().apply(Combine::Replace,
                                    items.empty() ? wholeItems(workspace.document().children({})) : items);
        preferences.set(&Preferences::showsInspector, true);
        reports.notice(Text::tr("The inspector has the volume and the centre of mass. The mass needs a material."));
    };
    const auto showParameters = [&] {
        chosen.clear();
        workspace.selection().clear();
        preferences.set(&Preferences::showsInspector, true);
        reports.notice(Text::tr("The parameters are in the inspector, whenever nothing is selected."));
    };
    return {
        {"modify.parameters", Text::tr("Parameters"), "", "", Selects | StartsSection, just(showParameters)},
        {"inspect.mass", Text::tr("Mass Properties"), "", "", Selects | NeedsObjects | NeedsWhole, just(weigh)},
    };
}

} // namespace scriber
