#pragma once

#include <QString>

#include <Interface_InterfaceModel.hxx>
#include <TCollection_HAsciiString.hxx>

#include <vector>

namespace scriber {

template <class Entity>
std::vector<Handle(Entity)> entitiesOf(const Handle(Interface_InterfaceModel) & model)
{
    std::vector<Handle(Entity)> entities;
    for (int number = 1; model && number <= model->NbEntities(); ++number)
        if (const auto entity = Handle(Entity)::DownCast(model->Value(number)))
            entities.push_back(entity);
    return entities;
}

inline QString textOf(const Handle(TCollection_HAsciiString) & text)
{
    return text ? QString::fromUtf8(text->ToCString()).trimmed() : QString();
}

} // namespace scriber
