#pragma once

#include "model/jobs/Crew.h"

namespace scriber {

struct Imported {
    AssemblyData assembly; ///< Without its bodies, orders and excerpts.
    std::vector<BodyPtr> bodies;
};

struct ImportManner {
    /// Called once, if the tree is known before the bodies. Each body that is yet to come has only its rough bounds.
    std::function<void(const Imported&)> onOutline;
    /// Called from any thread, with a body's place in that outline.
    std::function<void(std::uint32_t, const BodyPtr&)> onBody;
    std::size_t workers = crewSize();
    /// After this, and as much again for each two megabytes of its text, a part's worker counts as hung.
    std::chrono::seconds patience = std::chrono::minutes(2);
};

/// Reads a foreign file, with the bodies of STEP files built side by side. One that crashes or hangs its worker is left
/// out and named. It fails if the file holds nothing that can be shown.
Result<Imported> importThrough(Kernel& kernel, ImportRequest request, const ImportManner& manner = {});

} // namespace scriber
