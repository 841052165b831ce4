#pragma once

#include "ui/sketch/OpenSketch.h"

// How the view shows an open sketch.
namespace scriber::sketching {

/// Cuts away what lies in front of its plane.
Section cutFor(const OpenSketch& open);
/// Face-on and orthographic, with the same size and middle.
void lookStraightAt(View& view, const OpenSketch& open);
/// Likewise, and with room around this much of the sketch.
void lookStraightAt(View& view, const OpenSketch& open, const Box2& box);
/// What is drawn, or else the face that it was started on, or else the parts around it.
Box2 subjectOf(const Workspace& workspace, const OpenSketch& open, const std::optional<Item>& face = {});

} // namespace scriber::sketching
