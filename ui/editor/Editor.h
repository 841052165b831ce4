#pragma once

#include "ui/editor/ChosenFeature.h"
#include "ui/editor/Player.h"
#include "ui/editor/Reframer.h"
#include "ui/editor/SelectionSummary.h"
#include "ui/editor/Session.h"
#include "ui/editor/Spotlight.h"
#include "ui/sketch/PlaneChooser.h"
#include "ui/sketch/Sketcher.h"
#include "ui/tools/FeatureForm.h"
#include "ui/tools/Gauge.h"
#include "ui/tools/Gestures.h"

namespace scriber {

/// A session with all that the pointer and the keys act on. It needs no window. It only builds these and holds them
/// together: other classes are handed the members that they use.
class Editor : public Session {
public:
    Editor()
    {
        QObject::connect(&gestures, &Gestures::clicked, &form, [this](const Item& item) {
            if (form.isPicking())
                form.takeClick(item, gestures.clickOn(item));
            else if (const auto click = item.isFace() ? gestures.clickOn(item) : std::nullopt;
                     click && gauge.items() == std::vector{item})
                gauge.aim({item}, click->point); // Its wall is measured there, even if it was selected already.
        });
    }

    FeatureForm form{workspace, preferences, reports};
    Gauge gauge{workspace};
    const ToolContext forTools{workspace, view, reports, mode, form, gauge, preferences};
    ToolStack tools{mode, pointerTools(forTools)};
    sketching::Sketcher& sketcher =
        tools.addOnTop<sketching::Sketcher>(forTools, tools.addOnTop<sketching::PlaneChooser>(forTools));
    Gestures gestures{workspace, view, reports, mode, tools};
    Reframer reframer{workspace, view, mode, gestures};
    ChosenFeature chosen{workspace, mode};
    Player player{workspace};
    Spotlight spotlight{workspace};
    SelectionSummary summary{workspace};
};

} // namespace scriber
