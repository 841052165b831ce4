#pragma once

#include "model/features/Contours.h"

// What the kinds that are made from sketches share.
namespace scriber {

/// Gives a kind that has `shapes` its subject, its mode and its building.
FeatureKind madeFromSketches(FeatureKind kind);

Field sketchField();
Field regionsField();

/// As `Build::name`, but the faces of a part's first feature have only their role.
QString nameInSolid(const Build& build, const QString& role, const QString& entity = {});

/// A build with the same referee and words, for work on a solid apart from the part.
Build withOtherBody(const Build& build, NamedShape body);

/// What the build's mode does with its solids.
Boolean booleanOfMode(const Build& build);

/// Passes a solid that is valid, does not cross itself, and has the volume that it must.
Result<NamedShape> soundSolid(const Build& build, const Formed& formed);
/// Likewise, with the walls that continue one another merged.
Result<NamedShape> soundSolid(const Build& build, const Skin& skin);

/// The stamps of the build's mode, one for each area of its sketch.
Result<std::vector<Stamp>> stampsOfAreas(Build& build, const std::vector<ProfileArea>& areas,
                                         const std::function<Result<NamedShape>(const ProfileArea&)>& solidOf);

} // namespace scriber
