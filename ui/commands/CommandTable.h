#pragma once

#include "ui/editor/Editor.h"

namespace scriber {

using CommandSpecs = std::vector<CommandSpec>;

/// The commands that belong to neither a tool nor the window.
CommandSpecs commandTable(Editor& editor);

// Its parts.
CommandSpecs editCommands(Workspace& workspace, Reports& reports, const ChosenFeature& chosen, FeatureForm& form,
                          sketching::ToolInHand& hand);
CommandSpecs selectCommands(Workspace& workspace, Reports& reports, ChosenFeature& chosen, Gestures& gestures);
CommandSpecs insertCommands(Workspace& workspace, View& view, Reports& reports);
/// Align Faces and the patterns.
CommandSpecs arrangingCommands(Workspace& workspace, const Preferences& preferences, Reports& reports);
/// One for each kind of feature that changes a part, then Make Unique and Split into Bodies.
CommandSpecs modellingCommands(Workspace& workspace, Reports& reports, ChosenFeature& chosen, FeatureForm& form,
                               const Gestures& gestures);
/// They act on the feature that is selected in the outliner.
CommandSpecs featureCommands(Workspace& workspace, Reports& reports, const ChosenFeature& chosen, FeatureForm& form);
/// They bring up what the inspector has for measuring, mass and parameters.
CommandSpecs inspectorCommands(Workspace& workspace, Preferences& preferences, Reports& reports, ChosenFeature& chosen);
CommandSpecs inspectCommands(Workspace& workspace, View& view, Reports& reports, Player& player);
CommandSpecs viewCommands(View& view, Reports& reports);
CommandSpecs preferenceCommands(Preferences& preferences);

} // namespace scriber
