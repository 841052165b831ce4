// The call of a script's `doc` that reads a DXF file.

#include "app/script/DocApi.h"

#include "model/base/Await.h"
#include "model/files/DxfImport.h"

namespace scriber {

QString DocApi::importSketch(const QJSValue& path, const QJSValue& options)
{
    return guarded([&] {
        const QString file = toText(path, "A path");
        QMap<QString, QJSValue> fields = toFields(options, "The options");
        const QJsonValue on = fields.contains("on") ? toParams({{"on", fields.take("on")}}).value("on") : "xy";
        DxfOptions chosen;
        if (fields.contains("unit"))
            chosen.unit = lengthUnits[toChoice(fields.take("unit"), lengthUnits, "\"unit\"")];
        if (fields.contains("encoding"))
            chosen.encoding = toText(fields.take("encoding"), "\"encoding\"");
        if (fields.contains("layers")) {
            chosen.layers.emplace();
            for (const QJSValue& layer : toList(fields.take("layers"), "\"layers\""))
                chosen.layers->append(toText(layer, "A layer"));
        }
        refuseRest(fields);
        const ObjectId id = ObjectId::create();
        valueOrThrow(await<OpenReport>([&](const Done<OpenReport>& done) {
            scriber::importSketch(workspace_, file, chosen, on, id, session_.showingInserted(file, done));
        }));
        return id.text();
    });
}

} // namespace scriber
