#pragma once

#include "ui/sketch/ConstraintMarks.h"

namespace scriber::sketching {

/// Draws an open sketch. It is apart from what follows the pointer, so a mere move of the mouse does not repaint it.
class SketchPicture : public MarkSource {
public:
    SketchPicture(const OpenSketch& open, const View& view);

    [[nodiscard]] Marks marks() const override;
    [[nodiscard]] const ConstraintMarks& constraints() const;

    [[nodiscard]] bool showsSigns() const { return showsSigns_; }
    void setShowsSigns(bool shows);

private:
    void forget();

    const OpenSketch& open_;
    const View& view_;
    bool showsSigns_ = true;
    mutable std::optional<ConstraintMarks> constraints_;
    mutable std::optional<Marks> marks_;
};

} // namespace scriber::sketching
