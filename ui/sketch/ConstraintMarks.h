#pragma once

#include "ui/sketch/OpenSketch.h"

#include <set>

namespace scriber::sketching {

/// The signs and the dimensions of a sketch as they now show, and where each can be clicked.
class ConstraintMarks {
public:
    /// Where there are too many to read, it keeps those of the selection and those that need attention.
    ConstraintMarks(const OpenSketch& open, const DisplayUnit& unit, bool showsSigns);

    [[nodiscard]] const Marks& marks() const { return marks_; }
    [[nodiscard]] std::optional<int> constraintAt(DevicePixel pixel) const;
    /// Its signs or its label once more, lit.
    [[nodiscard]] Marks lit(int constraint) const;

private:
    struct Badge {
        int constraint = 0;
        Box2 pixels;
        Mark mark;
    };

    void addDimension(const OpenSketch& open, const SketchSight& sight, int place, const Mark& tag);
    /// One that would cover a curve or another badge is left out, unless it is asked for.
    void addSigns(const OpenSketch& open, const SketchSight& sight, int place, Mark::Ink ink, bool isAskedFor);

    std::vector<int> visible_;
    Marks marks_;
    std::vector<Badge> badges_;
    std::set<std::tuple<ConstraintKind, double, double>> posts_; ///< Where each kind has a sign.
};

} // namespace scriber::sketching
