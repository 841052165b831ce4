#include "model/inspect/Pins.h"

#include "model/inspect/PinReading.h"

#include <QSet>

namespace scriber {
namespace {

bool hasPinCalled(const Document& document, const QString& name)
{
    return std::ranges::count(document.pins(), name, &Pin::name) > 0;
}

Result<> checkPinName(const Document& document, const QString& name)
{
    if (name.trimmed().isEmpty() || hasPinCalled(document, name))
        return failure(Text::tr("A pinned measurement needs a name of its own."));
    return {};
}

Result<> changePin(Workspace& workspace, const QString& label, const QString& name,
                   const std::function<void(std::vector<Pin>&, std::vector<Pin>::iterator)>& change)
{
    std::vector<Pin> pins = workspace.committed().pins();
    const auto found = std::ranges::find(pins, name, &Pin::name);
    if (found == pins.end())
        return failure(Text::tr("There is no pinned measurement called \"%1\".").arg(name));
    change(pins, found);
    workspace.edit(label, [&](Document& document) { document.setPins(pins); });
    return {};
}

} // namespace

Result<QString> addPin(Workspace& workspace, Pin pin, const QString& label)
{
    const Document& committed = workspace.committed();
    QSet<QString> taken;
    for (const Pin& other : committed.pins())
        taken.insert(other.name);
    for (int number = 1; pin.name.isEmpty(); ++number)
        if (const QString name = label + u' ' + QString::number(number); !taken.contains(name))
            pin.name = name;
    if (pin.figure != Figure::Thickness)
        pin.spot.reset();
    else
        *pin.spot -= anchorOfSpotsOn(workspace.document(), pin.items.front());
    return checkPinName(committed, pin.name).map([&] {
        std::vector<Pin> pins = committed.pins();
        pins.push_back(pin);
        workspace.edit(Text::tr("Pin Measurement"), [&](Document& document) { document.setPins(pins); });
        return pin.name;
    });
}

Result<> renamePin(Workspace& workspace, const QString& name, const QString& newName)
{
    if (name == newName)
        return {};
    return checkPinName(workspace.committed(), newName).and_then([&] {
        return changePin(workspace, Text::tr("Rename"), name, [&](auto&, auto pin) { pin->name = newName; });
    });
}

Result<> removePin(Workspace& workspace, const QString& name)
{
    return changePin(workspace, Text::tr("Delete Measurement"), name, [](auto& pins, auto pin) { pins.erase(pin); });
}

} // namespace scriber
