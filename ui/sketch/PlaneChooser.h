#pragma once

#include "ui/tools/PointerTool.h"

namespace scriber::sketching {

/// Whether a sketch can lie on it: it is a flat face, or a construction plane.
bool canBearSketch(const Workspace& workspace, const Item& item);

/// While it is armed, it shows the three base planes at the origin, and waits for a click on one of those, on a flat
/// face or on a construction plane.
class PlaneChooser : public PointerTool {
    Q_OBJECT

public:
    explicit PlaneChooser(const ToolContext& context);

    void choose(const QString& plane);

    bool hover(std::optional<DevicePixel> at) override;
    void release(Qt::KeyboardModifiers modifiers) override;
    [[nodiscard]] bool mayPick(const Item& item) const override;
    [[nodiscard]] QString hint() const override;
    [[nodiscard]] Marks marks() const override;

signals:
    void planeChosen(const QString& plane);
    void itemChosen(const scriber::Item& item);

private:
    /// In device pixels, with its label's place last. Empty if it does not show.
    [[nodiscard]] std::vector<Vec2> outlineOf(const QString& plane) const;

    QString hovered_;
};

} // namespace scriber::sketching
