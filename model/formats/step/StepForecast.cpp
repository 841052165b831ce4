#include "model/formats/step/StepForecast.h"

namespace scriber {
namespace {

Yield yieldOfSetMember(const StepValue& member)
{
    const QByteArrayView type = member.type();
    if (type.contains("POINT") || type.contains("PLACEMENT"))
        return Yield::Nothing;
    const bool isSurface = type == "PLANE" || type.endsWith("FACE") || type.contains("SURFACE_OF") ||
                           type.contains("SURFACE_WITH") || member.isAnyOf({"SURFACE", "B_SPLINE_SURFACE"});
    return isSurface ? Yield::Faces : Yield::Curves;
}

/// These are the types that OpenCASCADE builds.
Yield promisedBy(const StepValue& item)
{
    if (item.isAnyOf({"MANIFOLD_SOLID_BREP", "BREP_WITH_VOIDS", "FACETED_BREP"}))
        return Yield::Solid;
    if (item.isAnyOf({"SHELL_BASED_SURFACE_MODEL", "FACE_BASED_SURFACE_MODEL", "ADVANCED_FACE", "FACE_SURFACE"}))
        return Yield::Faces;
    if (item.is("EDGE_BASED_WIREFRAME_MODEL"))
        return Yield::Curves;
    Yield most = Yield::Nothing;
    if (item.isAnyOf({"GEOMETRIC_SET", "GEOMETRIC_CURVE_SET"}))
        for (const StepValue& member : item.references())
            most = std::max(most, yieldOfSetMember(member));
    return most;
}

} // namespace

StepForecast::StepForecast(std::uint64_t source, std::span<const StepFinding> findings) : source_(source)
{
    for (const StepFinding& finding : findings)
        if (finding.source == source)
            findings_[{finding.kind, finding.record}] = &finding;
}

Yield StepForecast::yieldOf(const StepValue& item) const
{
    if (find(StepFinding::Stopped, item.id()))
        return Yield::Nothing;
    const StepFinding* other = find(StepFinding::OtherYield, item.id());
    return other ? other->yield : promisedBy(item);
}

bool StepForecast::hasAny(StepFinding::Kind kind) const
{
    const auto first = findings_.lower_bound({kind, 0});
    return first != findings_.end() && first->first.first == kind;
}

const StepFinding* StepForecast::find(StepFinding::Kind kind, StepId record) const
{
    const auto found = findings_.find({kind, record});
    return found == findings_.end() ? nullptr : found->second;
}

} // namespace scriber
