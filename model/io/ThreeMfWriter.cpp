#include "model/io/Codecs.h"
#include "model/io/MeshPieces.h"
#include "model/io/ThreeMf.h"

#include <QRegularExpression>

#include <map>

namespace scriber {
namespace {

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
