#include "model/formats/Sniffing.h"

#include "model/formats/StlLayout.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QtEndian>

namespace scriber {
namespace {

bool matchesSign(const QString& text, const char* pattern)
{
    return QRegularExpression(QString::fromLatin1(pattern),
                              QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption)
        .match(text)
        .hasMatch();
}

} // namespace

bool startsLikeDxf(const QByteArray& start)
{
    return start.startsWith(binaryDxfMark) ||
           matchesSign(QString::fromLatin1(withoutEditorMarks(start.left(sniffedBytes))),
                       R"(\A\s*+(999\s(?s:.*?)^[ \t]*+)?0\s+SECTION\s+2\s)");
}

std::optional<QString> whatElseItIs(const QByteArray& start)
{
    const std::array<std::pair<const char*, QString>, 10> signs{{
        {R"(\Aversion https://git-lfs)",
         Text::tr("It is only a Git LFS pointer; fetch the file itself with \"git lfs pull\".")},
        {R"(\A\s*<(!doctype html|html))", Text::tr("It is a web page, as a failed download leaves.")},
        {R"(\A%PDF-)", Text::tr("It is a PDF document.")},
        {R"(\A(\x89PNG|\xff\xd8\xff))", Text::tr("It is a picture.")},
        {R"(\A(Rar!|7z\xbc\xaf|\xfd7zXZ|BZh\d))",
         Text::tr("It is an archive that is neither zip nor gzip; unpack it first.")},
        {R"(\A(\xd0\xcf\x11\xe0|V5_CFV2|#UGC:|SPLMSSTR|3D Geometry File Format))",
         Text::tr("It is in another program's own format; export it from there as STEP.")},
        {R"(\A(?s:.){257}ustar)", Text::tr("It is a tar archive; unpack it first.")},
        {R"(\A\*\*ABCDEFGHIJ)", Text::tr("It is a Parasolid file; export it as STEP instead.")},
        {R"(\AAC10\d\d)", Text::tr("It is a DWG drawing; save it as DXF, or export its solids as STEP.")},
        {R"(\Aply\s)", Text::tr("It is a PLY mesh; export it as STL, OBJ, glTF or 3MF instead.")},
    }};
    const QString text = QString::fromLatin1(start.left(512));
    for (const auto& [pattern, sentence] : signs)
        if (matchesSign(text, pattern))
            return sentence;
    return std::nullopt;
}

std::optional<Format> formatOf(const QByteArray& start, qint64 size)
{
    if (start.startsWith("glTF"))
        return Format::Gltf;
    // Binary STL comes first, since its header may hold any text.
    const qint64 triangles =
        start.size() < stlHeaderSize ? 0 : qFromLittleEndian<quint32>(start.constData() + stlCountAt);
    if (const qint64 spare = size - stlHeaderSize - stlTriangleSize * triangles;
        triangles > 0 && spare >= 0 && spare < 8 && start.contains('\0'))
        return Format::Stl;
    const QString text = QString::fromLatin1(withoutEditorMarks(start.left(sniffedBytes)));
    static constexpr std::array<std::pair<Format, const char*>, 6> signs{{
        {Format::Step, R"(\A(?:\s|/\*(?s:.*?)\*/)*+ISO-10303-21)"},
        {Format::Iges, R"(\A\n*.{72}[SG][ 0]*1\b)"},
        {Format::Brep, R"(\A\s*(DBRep_DrawableShape|(Open )?CASCADE Topology V))"},
        {Format::Stl, R"(\A\s*solid\b.*\s*(facet|endsolid|color)\b)"},
        {Format::Gltf, R"x(\A\s*\{(?s:.*?)"(asset|accessors|bufferViews)"\s*:)x"},
        {Format::Obj, R"(^[ \t]*v([ \t]+[-+.0-9][-+.,0-9e]*){3})"},
    }};
    for (const auto& [format, pattern] : signs)
        if (matchesSign(text, pattern))
            return format;
    return std::nullopt;
}

Result<Format> formatToRead(const QString& path, const QByteArray& bytes, std::optional<Format> sniffed)
{
    // OBJ has no signature, so a web page that quotes a few vertices would pass for it.
    if (sniffed && sniffed != Format::Obj)
        return *sniffed;
    if (const std::optional<QString> other = whatElseItIs(bytes))
        return failure(*other);
    if (startsLikeDxf(bytes))
        return failure(Text::tr("It is a DXF drawing, which Scriber reads only from a file of its own."));
    const FormatInfo* named = formatNamedBy(path);
    if (bytes.startsWith(QByteArray(64, '\0')) && !(named && named->hasFreeHeader()))
        return failure(Text::tr("It starts with nothing but zeros, as a failed copy does."));
    if (!sniffed && !named)
        return failure(Text::tr("It is not a Scriber, STEP, IGES, BREP, STL, OBJ, glTF, 3MF or DXF file."));
    // For content that is not recognised, the reader that the name points to can best say what is wrong.
    return sniffed ? *sniffed : named->format;
}

QByteArray withoutEditorMarks(QByteArray bytes)
{
    if (const auto encoding = QStringConverter::encodingForData(bytes, u'I'); encoding == QStringConverter::Utf8)
        bytes.remove(0, 3);
    else if (encoding)
        bytes = QString(QStringDecoder(*encoding)(bytes)).toUtf8();
    if (!bytes.contains('\r'))
        return bytes;
    char* const begin = bytes.data();
    char* end = begin;
    char previous = 0;
    for (const char letter : std::as_const(bytes)) {
        if (letter != '\n' || previous != '\r')
            *end++ = letter == '\r' ? '\n' : letter;
        previous = letter;
    }
    bytes.truncate(end - begin);
    return bytes;
}

} // namespace scriber
