// 3MF, with the production extension. It goes through Qt's XML reader because Assimp knows neither that extension nor
// units, and lib3mf refuses a whole file for one collapsed triangle, a repeated UUID or an absent thumbnail.

#include "model/io/Codecs.h"
#include "model/io/MeshPieces.h"
#include "model/io/MeshTree.h"

#include <QRegularExpression>
#include <QUrl>
#include <QXmlStreamReader>

#include <map>
#include <unordered_map>

namespace scriber {
namespace {

const QMap<QString, QString> unitsOf3mf{{"micron", "µm"}, {"millimeter", "mm"}, {"centimeter", "cm"},
                                        {"inch", "inch"}, {"foot", "foot"},     {"meter", "m"}};
const QString usualModelPath = QStringLiteral("3D/3dmodel.model");

/// Calls `visit()` at the start of each element, however deep.
template <class Visit>
void forEachElement(QXmlStreamReader& xml, Visit visit)
{
    while (!xml.atEnd())
        if (xml.readNext() == QXmlStreamReader::StartElement)
            visit();
}

/// Whatever its prefix.
QStringView attributeOf(const QXmlStreamAttributes& attributes, QStringView name)
{
    // The last letters tell a vertex's and a triangle's apart, and are much quicker to compare.
    const auto found = std::ranges::find_if(attributes, [&](const QXmlStreamAttribute& each) {
        return !each.name().isEmpty() && each.name().back() == name.back() && each.name() == name;
    });
    return found == attributes.end() ? QStringView() : found->value();
}

double coordinateIn(QStringView text)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber ? number : std::numeric_limits<double>::quiet_NaN();
}

std::uint32_t indexIn(QStringView text)
{
    bool isNumber = false;
    const std::uint32_t number = text.toUInt(&isNumber);
    return isNumber ? number : std::numeric_limits<std::uint32_t>::max();
}

/// Reads the package's models into one tree, in millimetres.
class PackageReader {
public:
    explicit PackageReader(const SourceFile& file) : stem_(file.stem())
    {
        for (auto member = file.archive->begin(); member != file.archive->end(); ++member)
            members_[keyFor(member.key())] = *member;
    }

    Result<MeshTree> read()
    {
        QString root = keyFor(usualModelPath);
        QXmlStreamReader relations(members_.value("_rels/.rels"));
        forEachElement(relations, [&] {
            if (attributeOf(relations.attributes(), u"Type").endsWith(u"/3dmodel"))
                root = keyFor(attributeOf(relations.attributes(), u"Target").toString());
        });
        readSlicerSettings();
        models_.append(root);
        for (qsizetype index = 0; index < models_.size(); ++index) {
            const Result<> outcome = readModel(QString(models_[index]));
            if (!outcome && index == 0)
                return failure(outcome.error());
            if (!outcome)
                tree_.warnings.append(outcome.error());
        }
        for (const auto& [key, node] : nodes_)
            if (tree_.nodes[node].name.isEmpty())
                tree_.warnings.append(
                    QStringLiteral("It places object %1 of %2, which it does not have.").arg(key.second, key.first));
        tree_.warnings.removeDuplicates();
        return std::move(tree_);
    }

private:
    /// A package's names may be in any case, and escaped as in a URL.
    static QString keyFor(const QString& path)
    {
        const QString plain = QUrl::fromPercentEncoding(path.toUtf8()).replace(u'\\', u'/').toLower();
        return plain.mid(plain.startsWith(u'/') ? 1 : 0);
    }

    /// Slicers keep names in settings of their own. PrusaSlicer says only there which triangles are not printed.
    void readSlicerSettings()
    {
        for (const char* path : {"metadata/model_settings.config", "metadata/slic3r_pe_model.config"}) {
            QXmlStreamReader xml(members_.value(path));
            QString id;
            std::optional<std::pair<std::uint32_t, std::uint32_t>> volume;
            forEachElement(xml, [&] {
                const QXmlStreamAttributes own = xml.attributes();
                const QStringView key = attributeOf(own, u"key");
                const QStringView value = attributeOf(own, u"value");
                if (xml.name() == u"volume") {
                    volume = {indexIn(attributeOf(own, u"firstid")), indexIn(attributeOf(own, u"lastid"))};
                } else if (xml.name() != u"metadata") {
                    id = xml.name() == u"mesh" ? id : attributeOf(own, u"id").toString();
                    volume = xml.name() == u"mesh" ? volume : std::nullopt;
                } else if (key == u"name" && !volume) {
                    slicerNames_[id] = value.toString();
                } else if (volume && ((key == u"volume_type" && value != u"ModelPart") ||
                                      (key == u"modifier" && value == u"1"))) {
                    unprinted_[id].push_back(*volume);
                }
            });
        }
    }

    /// A node has no name until its object has been read.
    std::uint32_t nodeFor(const QString& model, QStringView id)
    {
        const auto [entry, isNew] = nodes_.try_emplace({model, id.toString()});
        return isNew ? entry->second = tree_.add({}) : entry->second;
    }

    Occurrence useIn(const QXmlStreamAttributes& attributes)
    {
        const QString model =
            attributeOf(attributes, u"path").isEmpty() ? model_ : keyFor(attributeOf(attributes, u"path").toString());
        if (!models_.contains(model))
            models_.append(model);
        Occurrence use{nodeFor(model, attributeOf(attributes, u"objectid"))};
        const QStringList numbers =
            attributeOf(attributes, u"transform").toString().simplified().split(u' ', Qt::SkipEmptyParts);
        for (qsizetype index = 0; !numbers.empty() && index < 12; ++index)
            use.placement(index % 3, index / 3) = coordinateIn(numbers.value(index));
        use.placement.translation() *= scale_;
        return use;
    }

    [[nodiscard]] std::optional<Color> colorAt(QStringView group, QStringView index) const
    {
        const auto colors = colors_.find(indexIn(group));
        return colors != colors_.end() && indexIn(index) < colors->second.size() ? colors->second[indexIn(index)]
                                                                                 : std::nullopt;
    }

    void readColors(QXmlStreamReader& xml)
    {
        std::vector<std::optional<Color>>& colors = colors_[indexIn(attributeOf(xml.attributes(), u"id"))];
        for (; xml.readNextStartElement(); xml.skipCurrentElement())
            colors.push_back(Color::parse(
                attributeOf(xml.attributes(), xml.name() == u"base" ? u"displaycolor" : u"color").left(7).toString()));
    }

    /// Each patch gets just the vertices that it uses.
    void addPatches(std::vector<Vec3> vertices, std::map<std::optional<Color>, std::vector<Triangle>> byColor,
                    MeshTree::Node& node)
    {
        for (auto& [color, triangles] : byColor) {
            MeshPatch patch{color ? color->text() : QString(), color, {}, std::move(triangles)};
            if (byColor.size() == 1)
                patch.vertices.swap(vertices);
            std::unordered_map<std::uint32_t, std::uint32_t> places;
            for (Triangle& triangle : byColor.size() == 1 ? std::span<Triangle>() : patch.triangles) {
                for (std::uint32_t& corner : triangle) {
                    if (corner < vertices.size() && places.try_emplace(corner, patch.vertices.size()).second)
                        patch.vertices.push_back(vertices[corner]);
                    corner = corner < vertices.size() ? places[corner] : std::numeric_limits<std::uint32_t>::max();
                }
            }
            node.patches.push_back(tree_.patches.size());
            tree_.patches.push_back(std::move(patch));
        }
    }

    void readObject(QXmlStreamReader& xml)
    {
        const QXmlStreamAttributes own = xml.attributes();
        MeshTree::Node node{stem_};
        for (const QString& name :
             {slicerNames_.value(attributeOf(own, u"id").toString()), attributeOf(own, u"name").toString()})
            node.name = name.isEmpty() ? node.name : name;
        const std::optional<Color> ownColor = colorAt(attributeOf(own, u"pid"), attributeOf(own, u"pindex"));
        std::vector<Vec3> vertices;
        std::map<std::optional<Color>, std::vector<Triangle>> byColor;
        const auto& unprinted = unprinted_[attributeOf(own, u"id").toString()];
        if (!unprinted.empty())
            tree_.warnings.append(
                QStringLiteral("The slicer's modifiers and negative volumes in \"%1\" are left out.").arg(node.name));
        std::uint32_t count = 0;
        while (!xml.atEnd() && (xml.readNext() != QXmlStreamReader::EndElement || xml.name() != u"object")) {
            if (!xml.isStartElement())
                continue;
            const QXmlStreamAttributes each = xml.attributes();
            if (xml.name() == u"vertex") {
                vertices.emplace_back(scale_ * Vec3(coordinateIn(attributeOf(each, u"x")),
                                                    coordinateIn(attributeOf(each, u"y")),
                                                    coordinateIn(attributeOf(each, u"z"))));
            } else if (xml.name() == u"triangle") {
                if (std::ranges::any_of(unprinted, [number = count++](const auto& run) {
                        return run.first <= number && number <= run.second;
                    }))
                    continue;
                const bool hasColor = each.size() > 3 && !attributeOf(each, u"p1").isEmpty();
                const auto color = hasColor ? colorAt(!attributeOf(each, u"pid").isEmpty() ? attributeOf(each, u"pid")
                                                                                           : attributeOf(own, u"pid"),
                                                      attributeOf(each, u"p1"))
                                            : ownColor;
                byColor[color].push_back({indexIn(attributeOf(each, u"v1")), indexIn(attributeOf(each, u"v2")),
                                          indexIn(attributeOf(each, u"v3"))});
            } else if (xml.name() == u"component") {
                node.children.push_back(useIn(each));
            } else if (xml.name() == u"beamlattice" || xml.name() == u"booleanshape" ||
                       xml.name() == u"displacementmesh") {
                tree_.warnings.append(QStringLiteral("The <%1> of \"%2\" is left out.").arg(xml.name(), node.name));
                xml.skipCurrentElement();
            }
        }
        if (attributeOf(own, u"type") == u"other") // Such as a slicer's modifier, which is not printed.
            tree_.warnings.append(
                QStringLiteral("\"%1\" is marked as no part of the model, so it is left out.").arg(node.name));
        else
            addPatches(std::move(vertices), std::move(byColor), node);
        const std::uint32_t index = nodeFor(model_, attributeOf(own, u"id"));
        tree_.nodes[index] = std::move(node);
    }

    Result<> readModel(const QString& path)
    {
        if (!members_.contains(path))
            return failure(QStringLiteral("Its model %1 is missing.").arg(path));
        model_ = path;
        colors_.clear();
        const bool isRoot = path == models_.front();
        QXmlStreamReader xml(members_.take(path));
        forEachElement(xml, [&] {
            if (xml.name() == u"model") {
                const QString unit = !attributeOf(xml.attributes(), u"unit").isEmpty()
                                         ? attributeOf(xml.attributes(), u"unit").toString()
                                         : QStringLiteral("millimeter");
                if (!unitsOf3mf.contains(unit))
                    xml.raiseError(QStringLiteral("\"%1\" is no unit").arg(unit));
                scale_ = millimetresPer(unitsOf3mf.value(unit));
                tree_.unit = isRoot ? unitsOf3mf.value(unit) : tree_.unit;
            } else if (xml.name() == u"basematerials" || xml.name() == u"colorgroup") {
                readColors(xml);
            } else if (xml.name() == u"texture2d") {
                tree_.warnings.append(QStringLiteral("Its textures are left out."));
            } else if (xml.name() == u"object") {
                readObject(xml);
            } else if (xml.name() == u"item" && isRoot) {
                tree_.roots.push_back(useIn(xml.attributes()));
            }
        });
        if (xml.hasError())
            return failure(QStringLiteral("Its model %1 is damaged at line %2 (%3).")
                               .arg(path, QString::number(xml.lineNumber()),
                                    xml.errorString().remove(QRegularExpression("\\.$"))));
        return {};
    }

    QString stem_;
    ZipEntries members_;
    QStringList models_; ///< The root first, and then those that it refers to.
    QMap<QString, QString> slicerNames_;
    std::map<QString, std::vector<std::pair<std::uint32_t, std::uint32_t>>>
        unprinted_;                                              ///< First and last triangles, by id.
    std::map<std::pair<QString, QString>, std::uint32_t> nodes_; ///< By model and id.
    MeshTree tree_;

    // Of the model that is being read.
    QString model_;
    double scale_ = 1;
    std::map<std::uint32_t, std::vector<std::optional<Color>>> colors_;
};

class ModelDraft {
public:
    explicit ModelDraft(const AssemblyData& assembly) : assembly_(assembly), scale_(1 / millimetresPer(assembly.unit))
    {
    }

    QByteArray text()
    {
        // A slicer moves each item as one, so the top assembly's parts are items of their own.
        QByteArray items;
        for (const Occurrence& root : assembly_.roots) {
            const Product& top = assembly_.products[root.product];
            for (Occurrence use : top.body ? std::vector{root} : top.children) {
                use.placement = top.body ? use.placement : root.placement * use.placement;
                items += "<item" + placing(use);
            }
        }
        QByteArray materials;
        for (const Color color : colors_)
            materials += "<base name=\"" + color.text().toLatin1() + "\" displaycolor=\"" +
                         color.text().toUpper().toLatin1() + "\"/>\n";
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<model unit=\"" +
               unitsOf3mf.key(assembly_.unit).toLatin1() +
               "\" xmlns=\"http://schemas.microsoft.com/3dmanufacturing/core/2015/02\">\n<metadata "
               "name=\"Application\">Scriber</metadata>\n<resources>\n" +
               (colors_.empty() ? QByteArray() : "<basematerials id=\"1\">\n" + materials + "</basematerials>\n") +
               objects_ + "</resources>\n<build>\n" + items + "</build>\n</model>\n";
    }

private:
    static QByteArray quoted(const char* name, std::size_t number)
    {
        return QByteArray(" ") + name + "=\"" + QByteArray::number(qulonglong(number)) + '"';
    }

    std::size_t indexOf(Color color)
    {
        if (std::ranges::count(colors_, color) == 0)
            colors_.push_back(color);
        return std::ranges::find(colors_, color) - colors_.begin();
    }

    QByteArray placing(const Occurrence& use)
    {
        QByteArrayList numbers;
        for (int index = 0; index < 12; ++index)
            numbers.append(decimalOf(use.placement(index % 3, index / 3) * (index < 9 ? 1 : scale_)));
        return quoted("objectid", objectFor(use)) + " transform=\"" + numbers.join(' ') + "\"/>\n";
    }

    /// From within the object's opening tag.
    QByteArray meshOf(const BodyData& body, std::optional<Color> color)
    {
        const MeshPieces mesh(body);
        if (!color && std::ranges::any_of(mesh.pieces, [](const MeshPiece& piece) { return piece.color.has_value(); }))
            color = defaultPartColor;
        QByteArray text =
            (color ? quoted("pid", 1) + quoted("pindex", indexOf(*color)) : QByteArray()) + "><mesh>\n<vertices>\n";
        for (const Vec3& place : mesh.places)
            text += "<vertex x=\"" + decimalOf(scale_ * place.x()) + "\" y=\"" + decimalOf(scale_ * place.y()) +
                    "\" z=\"" + decimalOf(scale_ * place.z()) + "\"/>\n";
        text += "</vertices>\n<triangles>\n";
        for (const MeshPiece& piece : mesh.pieces) {
            const QByteArray end =
                (piece.color ? quoted("pid", 1) + quoted("p1", indexOf(*piece.color)) : QByteArray()) + "/>\n";
            for (const auto& [a, b, c] : piece.triangles)
                text += "<triangle" + quoted("v1", mesh.placeOfVertex[a]) + quoted("v2", mesh.placeOfVertex[b]) +
                        quoted("v3", mesh.placeOfVertex[c]) + end;
        }
        return text + "</triangles>\n</mesh>";
    }

    std::size_t objectFor(const Occurrence& use)
    {
        if (const auto known = ids_.find({use.product, use.color}); known != ids_.end())
            return known->second;
        const Product& product = assembly_.products[use.product];
        QByteArray content = "><components>\n";
        for (const Occurrence& child : product.children)
            content += "<component" + placing(child);
        content += "</components>";
        if (product.body)
            content = meshOf(assembly_.bodies[*product.body],
                             use.color ? use.color : assembly_.bodies[*product.body].shape.color);
        const std::size_t id = ids_.size() + 2;
        static const QRegularExpression notInXml(QStringLiteral("[\\x{0}-\\x{1f}\\x{fffe}\\x{ffff}]"));
        objects_ += "<object" + quoted("id", id) + R"( type="model" name=")" +
                    product.name.toHtmlEscaped().replace(notInXml, QStringLiteral(" ")).toUtf8() + '"' + content +
                    "</object>\n";
        return ids_[{use.product, use.color}] = id;
    }

    const AssemblyData& assembly_;
    double scale_;
    QByteArray objects_;
    std::vector<Color> colors_;
    std::map<std::pair<std::uint32_t, std::optional<Color>>, std::size_t> ids_;
};

} // namespace

Result<AssemblyData> readThreeMf(SourceFile file, const Reading& reading)
{
    if (!file.bytes.isEmpty())
        return failure(QStringLiteral("It is not a 3MF file, since it is not a zip archive."));
    reading.report({QStringLiteral("Reading"), 0});
    return PackageReader(std::exchange(file, {})).read().and_then([](MeshTree tree) {
        return assemblyOf(std::move(tree), toMillimetresFrom(1));
    });
}

Result<ExportedFile> writeThreeMf(const ExportRequest& request)
{
    return zipped({{"[Content_Types].xml", R"(<?xml version="1.0" encoding="UTF-8"?>
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
</Types>
)"},
                   {"_rels/.rels", R"(<?xml version="1.0" encoding="UTF-8"?>
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="model" Target="/3D/3dmodel.model" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
</Relationships>
)"},
                   {usualModelPath, ModelDraft(request.assembly).text()}})
        .map([](const QByteArray& bytes) { return ExportedFile{bytes}; });
}

} // namespace scriber
