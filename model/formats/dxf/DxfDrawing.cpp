#include "model/formats/dxf/DxfDrawing.h"

#include "model/base/Text.h"
#include "model/formats/Encoding.h"

#include <QHash>
#include <QRegularExpression>

#include <numbers>

namespace scriber {
namespace {

DxfOmission omissionOf(const QByteArray& type)
{
    static const std::array<std::pair<DxfOmission, QByteArrayList>, 5> kinds{{
        {DxfOmission::Text, {"TEXT", "MTEXT", "ATTRIB", "RTEXT", "ARCALIGNEDTEXT", "ACAD_TABLE"}},
        {DxfOmission::Fill, {"HATCH", "MPOLYGON", "SOLID", "TRACE", "WIPEOUT"}},
        {DxfOmission::Dimension,
         {"DIMENSION", "ARC_DIMENSION", "LARGE_RADIAL_DIMENSION", "LEADER", "MLEADER", "MULTILEADER", "TOLERANCE"}},
        {DxfOmission::Spatial, {"3DFACE", "3DSOLID", "BODY", "REGION", "MESH", "POLYLINE", "HELIX"}},
        {DxfOmission::Unsound, {"SPLINE"}},
    }};
    for (const auto& [omission, types] : kinds)
        if (types.contains(type))
            return omission;
    return type.endsWith("SURFACE") ? DxfOmission::Spatial : DxfOmission::Other;
}

class DxfParser {
public:
    DxfParser(const QByteArray& bytes, QString encoding) : records_(bytes), encoding_(std::move(encoding))
    {
        layerNamed("0");
        blockNamed("*Model_Space");
        blockNamed("*Paper_Space");
    }

    DxfDrawing read() &&
    {
        for (record_ = records_.next(); record_ && record_->type != "EOF";) {
            const DxfRecord record = take();
            if (record.type == "SECTION")
                startSection(record);
            else if (record.type == "ENDSEC")
                section_.clear();
            else if (section_ == "TABLES" && record.type == "LAYER")
                readLayer(record);
            else if (section_ == "BLOCKS")
                readInBlocks(record);
            else if (section_ == "ENTITIES")
                readEntity(record, record.integer(67) == 1 ? paperSpace : modelSpace);
        }
        if (!record_ && (!section_.isEmpty() || !hasEntities_))
            throw DxfRefusal{Text::tr("It is cut short, as by a download or a copy that did not finish.")};
        return std::move(drawing_);
    }

private:
    static constexpr int modelSpace = 0;
    static constexpr int paperSpace = 1;

    DxfRecord take() { return *std::exchange(record_, records_.next()); }

    void startSection(const DxfRecord& section)
    {
        section_ = section.text(2).toUpper();
        hasEntities_ = hasEntities_ || section_ == "ENTITIES";
        for (std::size_t each = 1; each < section.groups.size(); ++each) {
            const QByteArray variable = section.groups[each - 1].text.toByteArray().toUpper();
            const DxfGroup& value = section.groups[each];
            if (variable == "$INSUNITS")
                drawing_.unit = int(std::clamp(value.number(), 0.0, 1000.0));
            else if (variable == "$DWGCODEPAGE")
                codePage_ = QString::fromLatin1(value.text).toUpper().replace("ANSI_", "CP").replace("DOS", "CP");
        }
    }

    void readLayer(const DxfRecord& row)
    {
        DxfDrawing::Layer& layer = drawing_.layers[layerNamed(row.text(2))];
        layer.isOff = layer.isOff || row.integer(62) < 0;
        layer.isFrozen = (row.integer(70) & 1) != 0;
    }

    void readInBlocks(const DxfRecord& record)
    {
        constexpr int external = 4;
        if (record.type == "BLOCK") {
            block_ = blockNamed(record.text(2));
            if (*block_ > paperSpace) // A second definition replaces the first.
                drawing_.blocks[*block_] = {drawing_.blocks[*block_].name, (record.integer(70) & external) == 0,
                                            record.point(10, Vec3::Zero())};
        } else if (record.type == "ENDBLK") {
            block_.reset();
        } else if (block_) {
            readEntity(record, *block_);
        }
    }

    void readEntity(const DxfRecord& entity, int block)
    {
        std::vector<DxfRecord> vertices;
        while (entity.type == "POLYLINE" && record_ && record_->type == "VERTEX")
            vertices.push_back(take());
        const bool isInvisible = entity.integer(60) == 1;
        if (isInvisible || entity.type == "SEQEND" || entity.type == "VIEWPORT" || entity.type == "ATTDEF")
            return;
        const int layer = layerNamed(entity.text(8));
        if (entity.type == "INSERT") {
            const DxfInsert insert = insertOf(entity, layer);
            drawing_.blocks[block].inserts.push_back(insert);
        } else if (auto curves = curvesOfDxfEntity(entity, vertices)) {
            for (DxfCurve& curve : *curves)
                drawing_.blocks[block].curves[layer].push_back(std::move(curve));
        } else {
            ++drawing_.blocks[block].omissions[omissionOf(entity.type)];
        }
    }

    DxfInsert insertOf(const DxfRecord& entity, int layer)
    {
        Transform turned = axesOfDxfEntity(entity);
        turned.translate(entity.point(10, Vec3::Zero()));
        turned.rotate(Eigen::AngleAxisd(entity.number(50, 0) * std::numbers::pi / 180, Vec3::UnitZ()));
        const Vec3 scale(entity.number(41, 1), entity.number(42, 1), entity.number(43, 1));
        // An array turns with its insert, but is not scaled.
        return {layer,
                blockNamed(entity.text(2)),
                turned * Eigen::Scaling(scale),
                std::max(1, entity.integer(70)),
                std::max(1, entity.integer(71)),
                turned.linear().col(0) * entity.number(44, 0),
                turned.linear().col(1) * entity.number(45, 0)};
    }

    /// Newer files are UTF-8, whatever code page they name. Older ones spell the letters that theirs lacks as \U+00E4.
    [[nodiscard]] QString decoded(const QByteArray& raw) const
    {
        const bool needsCodePage = encoding_.isEmpty() && !raw.isValidUtf8() && isKnownEncoding(codePage_);
        const QString name = decodedNames({raw}, needsCodePage ? codePage_ : encoding_).front();
        static const QRegularExpression escape(QStringLiteral(R"(\\[Uu]\+([0-9A-Fa-f]{4}))"));
        QString plain;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& match : escape.globalMatch(name)) {
            plain += name.mid(done, match.capturedStart() - done) + QChar(match.captured(1).toUShort(nullptr, 16));
            done = match.capturedEnd();
        }
        return plain + name.mid(done);
    }

    int layerNamed(const QByteArray& raw)
    {
        if (const auto known = layersByBytes_.constFind(raw); known != layersByBytes_.cend())
            return *known;
        const QString name = raw.isEmpty() ? QStringLiteral("0") : decoded(raw);
        const auto [place, isNew] = layers_.try_emplace(name.toCaseFolded(), drawing_.layers.size());
        // The points that dimensions are measured from are never printed.
        if (isNew)
            drawing_.layers.push_back({name, place->first == u"defpoints"});
        return layersByBytes_[raw] = place->second;
    }

    int blockNamed(const QByteArray& raw)
    {
        const QString name = decoded(raw);
        QString key = name.toCaseFolded();
        if (key == u"$model_space" || key == u"$paper_space") // As release 12 spells them.
            key[0] = u'*';
        const auto [place, isNew] = blocks_.try_emplace(key, drawing_.blocks.size());
        if (isNew)
            drawing_.blocks.push_back({name});
        if (isNew && (key == u"*model_space" || key.startsWith(u"*paper_space")))
            drawing_.spaces.push_back(place->second);
        return place->second;
    }

    DxfRecords records_;
    std::optional<DxfRecord> record_; ///< The next one.
    QString encoding_;
    QString codePage_;
    QByteArray section_;
    bool hasEntities_ = false;
    std::optional<int> block_;
    QHash<QByteArray, int> layersByBytes_;
    std::map<QString, int> layers_;
    std::map<QString, int> blocks_;
    DxfDrawing drawing_;
};

} // namespace

DxfDrawing parseDxf(const QByteArray& bytes, const QString& encoding)
{
    return DxfParser(bytes, encoding).read();
}

} // namespace scriber
