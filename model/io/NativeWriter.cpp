#include "model/JsonValues.h"
#include "model/io/NativeFormat.h"

#include <QJsonDocument>

#include <bit>
#include <unordered_set>

namespace scriber {
namespace {

static_assert(std::endian::native == std::endian::little, "Meshes are stored as they lie in memory.");

template <class T>
QByteArrayView bytesOf(const std::vector<T>& elements)
{
    return {reinterpret_cast<const char*>(elements.data()), qsizetype(elements.size() * sizeof(T))};
}

QJsonObject toJson(const SavedView& view)
{
    return {{"eye", scriber::toJson(view.pose.eye)},
            {"target", scriber::toJson(view.pose.target)},
            {"up", scriber::toJson(view.pose.up)},
            {"orthographic", view.lens.projection == Projection::Orthographic},
            {"fovY", view.lens.fovY},
            {"orthoHeight", view.lens.orthoHeight}};
}

/// What has its default value is left out.
QJsonObject toJson(const Object& object)
{
    QJsonObject json{{"id", object.id.text()}, {"name", object.name}, {"serial", qint64(object.serial)}};
    const auto put = [&](bool isSet, const char* key, const QJsonValue& value) {
        if (isSet)
            json[key] = value;
    };
    QJsonArray placement;
    for (const double number : object.placement.matrix().reshaped<Eigen::RowMajor>())
        placement.append(number);
    put(object.placement.matrix() != Transform::Identity().matrix(), "placement", placement);
    put(bool(object.parent), "parent", object.parent.text());
    put(!object.isGroup(), "definition", object.definition.text());
    put(object.color.has_value(), "color", object.color.value_or(Color()).text());
    put(object.opacity != 1, "opacity", object.opacity);
    put(!object.visible, "visible", false);
    put(!object.pickable, "pickable", false);
    put(object.highlight != Highlight(), "highlight", scriber::toJson(object.highlight));
    if (const auto& pattern = object.pattern) {
        QJsonObject fields{
            {"id", pattern->id.text()}, {"count", pattern->count}, {"direction", scriber::toJson(pattern->direction)}};
        if (pattern->centre)
            fields["center"] = scriber::toJson(*pattern->centre);
        json["pattern"] = fields;
    }
    return json;
}

class Writer {
public:
    ZipEntries write(const Document& document, const SavedView& view)
    {
        QJsonArray objects;
        QJsonArray definitions;
        std::unordered_set<DefinitionId> written;
        document.forEachBelow({}, [&](const Object& object) {
            objects.append(toJson(object));
            if (!object.isGroup() && written.insert(object.definition).second)
                definitions.append(add(document.definitionOf(object)));
        });
        const QJsonObject index{{"format", "scriber"},    {"version", formatVersion},
                                {"camera", toJson(view)}, {"highlight", scriber::toJson(document.object({}).highlight)},
                                {"objects", objects},     {"definitions", definitions},
                                {"bodies", bodies_}};
        entries_[indexEntry] = QJsonDocument(index).toJson();
        return entries_;
    }

private:
    QJsonObject add(const Definition& definition)
    {
        QJsonArray features;
        for (const Feature& feature : definition.features)
            features.append(QJsonObject{{"id", feature.id.text()},
                                        {"kind", feature.kind},
                                        {"params", feature.params},
                                        {"body", add(*feature.result)}});
        return {{"id", definition.id.text()}, {"features", features}};
    }

    int add(const Body& body)
    {
        const auto [known, isNew] = numbers_.try_emplace(&body, int(bodies_.size()));
        if (!isNew)
            return known->second;
        const BodyShape& shape = body.shape();
        const QString stem = QStringLiteral("shapes/%1").arg(known->second);
        if (!shape.brep.isEmpty())
            entries_[stem + ".brep"] = shape.brep;
        entries_[stem + ".mesh"]
            .append(bytesOf(body.mesh().vertices()))
            .append(bytesOf(shape.normals))
            .append(bytesOf(body.mesh().triangles()))
            .append(bytesOf(shape.edges));

        QJsonArray faces;
        for (const Face& face : shape.faces) {
            QJsonObject json{{"name", face.name}, {"firstTriangle", qint64(face.firstTriangle)}};
            if (face.color)
                json["color"] = face.color->text();
            faces.append(json);
        }
        QJsonObject json{{"vertices", qint64(body.mesh().vertices().size())},
                         {"triangles", qint64(body.mesh().triangles().size())},
                         {"segments", qint64(shape.edges.size())},
                         {"solids", qint64(shape.solids)},
                         {"deflection", shape.deflection},
                         {"bounds", scriber::toJson(shape.bounds)},
                         {"faces", faces}};
        if (shape.color)
            json["color"] = shape.color->text();
        bodies_.append(json);
        return known->second;
    }

    ZipEntries entries_;
    QJsonArray bodies_;
    std::unordered_map<const Body*, int> numbers_;
};

} // namespace

ZipEntries entriesFor(const Document& document, const SavedView& view)
{
    return Writer().write(document, view);
}

} // namespace scriber
