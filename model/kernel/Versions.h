#pragma once

// All that the source does differently for versions of OpenCASCADE (7.6 to 8.0). Qt's (6.4 to 6.10) need nothing. The
// build's differences are in cmake/Versions.cmake.

#include <NCollection_DataMap.hxx>
#include <STEPCAFControl_Writer.hxx>
#include <STEPConstruct_Styles.hxx>
#include <Standard_Failure.hxx>
#include <Standard_Version.hxx>
#include <StepVisual_Colour.hxx>
#include <TDF_Label.hxx>

#if OCC_VERSION_HEX < 0x070800
#include <TDF_LabelMapHasher.hxx>
#endif
#if OCC_VERSION_HEX >= 0x080000
#include <STEPConstruct_RenderingProperties.hxx>
#endif

namespace scriber {

#if OCC_VERSION_HEX < 0x070800
template <class Value>
using LabelMap = NCollection_DataMap<TDF_Label, Value, TDF_LabelMapHasher>;
#else
template <class Value>
using LabelMap = NCollection_DataMap<TDF_Label, Value>;
#endif

/// Its message, or else its type.
inline const char* causeOf(const Standard_Failure& failure)
{
#if OCC_VERSION_HEX < 0x080000
    return *failure.GetMessageString() ? failure.GetMessageString() : failure.DynamicType()->Name();
#else
    return *failure.what() ? failure.what() : failure.ExceptionType();
#endif
}

/// Null if it has none.
inline Handle(StepVisual_Colour) surfaceColourIn(const Handle(StepVisual_StyledItem) & item)
{
    Handle(StepVisual_Colour) surface;
    Handle(StepVisual_Colour) unused;
    bool isComponent = false;
#if OCC_VERSION_HEX < 0x080000
    double transparency = 0;
    STEPConstruct_Styles().GetColors(item, surface, unused, unused, unused, transparency, isComponent);
#else
    STEPConstruct_RenderingProperties rendering;
    STEPConstruct_Styles().GetColors(item, surface, unused, unused, rendering, isComponent);
#endif
    return surface;
}

/// Has the writer turn round the surfaces that STEP cannot state, such as a cone that narrows along its axis. Since 7.9
/// it does so only when told, and otherwise drops their faces without a word.
inline void conformSurfacesIn([[maybe_unused]] STEPCAFControl_Writer& writer)
{
#if OCC_VERSION_HEX >= 0x070900
    writer.SetShapeFixParameters(DESTEP_Parameters::GetDefaultShapeFixParameters());
    writer.SetShapeProcessFlags(
        ShapeProcess::OperationsFlags().set(ShapeProcess::SplitCommonVertex).set(ShapeProcess::DirectFaces));
#endif
}

} // namespace scriber
