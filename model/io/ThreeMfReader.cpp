// 3MF, with the production extension. It goes through Qt's XML reader because Assimp knows neither that extension nor
// units, and lib3mf refuses a whole file for one collapsed triangle, a repeated UUID or an absent thumbnail.

#include "model/io/Codecs.h"
#include "model/io/MeshPieces.h"
#include "model/io/MeshTree.h"
#include "model/io/ThreeMf.h"

#include <QRegularExpression>
#include <QUrl>
#include <QXmlStreamReader>

#include <map>
#include <unordered_map>

namespace scriber {
namespace {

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
                    Text::tr("It places object %1 of %2, which it does not have.").arg(key.second, key.first));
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
                Text::tr("The slicer's modifiers and negative volumes in \"%1\" are left out.").arg(node.name));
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
                tree_.warnings.append(Text::tr("The <%1> of \"%2\" is left out.").arg(xml.name(), node.name));
                xml.skipCurrentElement();
            }
        }
        if (attributeOf(own, u"type") == u"other") // Such as a slicer's modifier, which is not printed.
            tree_.warnings.append(
                Text::tr("\"%1\" is marked as no part of the model, so it is left out.").arg(node.name));
        else
            addPatches(std::move(vertices), std::move(byColor), node);
        const std::uint32_t index = nodeFor(model_, attributeOf(own, u"id"));
        tree_.nodes[index] = std::move(node);
    }

    Result<> readModel(const QString& path)
    {
        if (!members_.contains(path))
            return failure(Text::tr("Its model %1 is missing.").arg(path));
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
                    xml.raiseError(Text::tr("\"%1\" is no unit").arg(unit));
                scale_ = millimetresPer(unitsOf3mf.value(unit));
                tree_.unit = isRoot ? unitsOf3mf.value(unit) : tree_.unit;
            } else if (xml.name() == u"basematerials" || xml.name() == u"colorgroup") {
                readColors(xml);
            } else if (xml.name() == u"texture2d") {
                tree_.warnings.append(Text::tr("Its textures are left out."));
            } else if (xml.name() == u"object") {
                readObject(xml);
            } else if (xml.name() == u"item" && isRoot) {
                tree_.roots.push_back(useIn(xml.attributes()));
            }
        });
        if (xml.hasError())
            return failure(Text::tr("Its model %1 is damaged at line %2 (%3).")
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

} // namespace

Result<AssemblyData> readThreeMf(SourceFile file, const Reading& reading)
{
    if (!file.bytes.isEmpty())
        return failure(Text::tr("It is not a 3MF file, since it is not a zip archive."));
    reading.report({Text::tr("Reading"), 0});
    return PackageReader(std::exchange(file, {})).read().and_then([](MeshTree tree) {
        return assemblyOf(std::move(tree), toMillimetresFrom(1));
    });
}

} // namespace scriber
