#include "app/script/SelectionApi.h"

namespace scriber {
namespace {

const QStringList modeNames{"auto", "object", "face"};

} // namespace

QJsonValue SelectionApi::items() const
{
    QJsonArray list;
    for (const Item& item : selection_.items())
        list.append(toJson(item));
    return list;
}

QJSValue SelectionApi::mode() const
{
    return modeNames[int(selection_.mode())];
}

void SelectionApi::setMode(const QJSValue& mode)
{
    guarded([&] { selection_.setMode(SelectionMode(toChoice(mode, modeNames, "The mode"))); });
}

void SelectionApi::apply(Combine combine, const QJSValue& items)
{
    guarded([&] { selection_.apply(combine, toItems(workspace_, items)); });
}

} // namespace scriber
