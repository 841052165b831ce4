#pragma once

#include "model/features/Build.h"
#include "model/occt/Tweak.h"

namespace scriber {

// For features that give faces new surfaces and keep their names.

/// Each of these faces, with each face of the result that has its name.
std::vector<Passage> passagesOf(const Build& build, const Faces& faces, const NamedShape& result);
Alteration alterationOf(const Build& build, const Faces& faces, const NamedShape& result);

/// For the user, if a fillet or a chamfer beside these faces has lost its shape in the result. Those in `exempt` are
/// not looked at.
QString noteOnBlendsLeft(const Build& build, const Faces& faces, const ShapeSet& exempt, const NamedShape& result);

using ClaimMaker = std::function<Claim(const Alteration& alteration, const NamedShape& result)>;
/// Tweaks the body, and checks the result against the claim.
Result<Checked> alterFaces(const Build& build, const FaceMoves& moves, const ClaimMaker& claimFor,
                           decltype(tweak)& way = tweak);
/// Likewise, with the blends that rest on those faces if they are to follow. It notes any that is left behind.
Result<Checked> alterFacesAndBlends(Build& build, const FaceMoves& moves, bool blendsFollow,
                                    const ClaimMaker& claimFor);

} // namespace scriber
