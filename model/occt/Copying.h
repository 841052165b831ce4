#pragma once

#include "model/occt/NamedShape.h"

#include <BRepBuilderAPI_Copy.hxx>

namespace scriber {

/// For the kernel's algorithms that can spoil a body when they fail. It shares only curves and surfaces.
inline NamedShape copyToSpoil(const NamedShape& body)
{
    BRepBuilderAPI_Copy copier(body.shape, false);
    NamedShape copy{copier.Shape()};
    copy.inherit(body, copier);
    return copy;
}

/// The same edges or faces in a copy of their shape.
template <class Element>
std::vector<Element> counterparts(std::vector<Element> elements, const TopoDS_Shape& shape, const TopoDS_Shape& copy)
{
    constexpr TopAbs_ShapeEnum type = std::is_same_v<Element, TopoDS_Face> ? TopAbs_FACE : TopAbs_EDGE;
    const TopTools_IndexedMapOfShape numbers = subshapes(shape, type);
    const TopTools_IndexedMapOfShape all = subshapes(copy, type);
    for (TopoDS_Shape& element : elements)
        element = all.FindKey(numbers.FindIndex(element));
    return elements;
}

} // namespace scriber
