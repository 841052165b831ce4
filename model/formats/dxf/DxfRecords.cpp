#include "model/formats/dxf/DxfRecords.h"

#include "model/formats/Sniffing.h"
#include "model/formats/TextLines.h"

#include <QtEndian>

namespace scriber {
namespace {

constexpr int dxfComment = 999;
constexpr int highestDxfCode = 1071;

DxfRefusal dxfDamage(const DxfGroup& group, const QString& clause)
{
    return {Text::tr("It is damaged at %1: %2.").arg(group.where(), clause)};
}

QString excerptOfDxf(QByteArrayView text)
{
    constexpr qsizetype mostQuoted = 24;
    QString excerpt = QString::fromUtf8(text.first(std::min(text.size(), mostQuoted)));
    std::ranges::replace_if(excerpt, [](QChar letter) { return !letter.isPrint(); }, u'?');
    return excerpt;
}

enum class DxfValue : std::uint8_t { String, Chunk, Byte, Short, Long, Huge, Real };

DxfValue dxfValueOf(int code)
{
    using enum DxfValue;
    // Each kind holds up to the code before it.
    static constexpr std::array<std::pair<int, DxfValue>, 25> runs{
        {{9, String},  {59, Real},     {79, Short},  {99, Long},    {109, String}, {159, Real},   {169, Huge},
         {209, Short}, {269, Real},    {289, Short}, {299, Byte},   {309, String}, {319, Chunk},  {369, String},
         {389, Short}, {399, String},  {409, Short}, {419, String}, {429, Long},   {439, String}, {459, Long},
         {469, Real},  {1009, String}, {1059, Real}, {1070, Short}}};
    constexpr int extendedChunk = 1004;
    const auto run = std::ranges::lower_bound(runs, code, {}, &std::pair<int, DxfValue>::first);
    return code == extendedChunk ? Chunk : run == runs.end() ? Long : run->second;
}

} // namespace

QString DxfGroup::where() const
{
    return (place < 0 ? Text::tr("byte %1") : Text::tr("line %1")).arg(std::abs(place));
}

double DxfGroup::number() const
{
    const double value = binary ? *binary : numberInWord(text);
    if (!std::isfinite(value))
        throw dxfDamage(*this,
                        Text::tr("\"%1\" is not a number").arg(binary ? shortestText(value) : excerptOfDxf(text)));
    return value;
}

const DxfGroup* DxfRecord::find(int code) const
{
    const auto found = std::ranges::find(groups, code, &DxfGroup::code);
    return found == groups.end() ? nullptr : &*found;
}

QByteArray DxfRecord::text(int code) const
{
    const DxfGroup* group = find(code);
    return group ? group->text.toByteArray() : QByteArray();
}

double DxfRecord::number(int code, std::optional<double> usual) const
{
    const DxfGroup* group = find(code);
    if (!group && !usual)
        throw dxfDamage(head, Text::tr("this %1 lacks its group %2").arg(excerptOfDxf(type)).arg(code));
    return group ? group->number() : *usual;
}

int DxfRecord::integer(int code, int usual) const
{
    constexpr double most = std::numeric_limits<int>::max();
    return int(std::clamp(number(code, usual), -most, most));
}

Vec3 DxfRecord::point(int code) const
{
    return {number(code), number(code + 10), number(code + 20, 0)};
}

Vec3 DxfRecord::point(int code, const Vec3& usual) const
{
    return {number(code, usual.x()), number(code + 10, usual.y()), number(code + 20, usual.z())};
}

std::vector<double> DxfRecord::numbers(int code) const
{
    std::vector<double> all;
    for (const DxfGroup& group : groups)
        if (group.code == code)
            all.push_back(group.number());
    return all;
}

std::vector<Vec3> DxfRecord::points(int code) const
{
    const std::vector<double> xs = numbers(code);
    const std::vector<double> ys = numbers(code + 10);
    const std::vector<double> zs = numbers(code + 20);
    if (xs.size() != ys.size())
        throw dxfDamage(head, Text::tr("a point of this %1 lacks its X or its Y").arg(excerptOfDxf(type)));
    std::vector<Vec3> all(xs.size());
    for (std::size_t each = 0; each < all.size(); ++each)
        all[each] = {xs[each], ys[each], zs.size() == xs.size() ? zs[each] : 0};
    return all;
}

DxfRecords::DxfRecords(const QByteArray& bytes)
    : bytes_(bytes.startsWith(binaryDxfMark) ? bytes : plainMeshText(bytes)), rest_(bytes_)
{
    if (bytes.startsWith(binaryDxfMark)) {
        constexpr qsizetype markSize = 22;
        nextBytes(markSize);
        // The first code is 0, and took one byte until release 13.
        codeSize_ = rest_.size() > 1 && rest_[1] == 0 ? 2 : 1;
    } else {
        // A line end that was converted twice leaves an empty line after each.
        QByteArrayView start = rest_.trimmed();
        isDoubleSpaced_ = true;
        for (int line = 0; line < 4; ++line)
            isDoubleSpaced_ = takeLine(start).isEmpty() == (line % 2 == 1) && isDoubleSpaced_;
    }
    ahead_ = nextGroup();
}

std::optional<DxfRecord> DxfRecords::next()
{
    while (ahead_ && ahead_->code != 0)
        ahead_ = nextGroup();
    if (!ahead_)
        return std::nullopt;
    DxfRecord record{ahead_->text.toByteArray().toUpper(), *ahead_, {}};
    if (record.type == "EOF") // Anything may follow it.
        return record;
    while ((ahead_ = nextGroup()) && ahead_->code != 0)
        if (ahead_->code != dxfComment)
            record.groups.push_back(*ahead_);
    // What the end of the bytes cuts off is not whole.
    return ahead_ || record.type == "ENDSEC" ? std::optional(std::move(record)) : std::nullopt;
}

QByteArrayView DxfRecords::nextLine()
{
    ++line_;
    const QByteArrayView line = takeLine(rest_);
    const auto* end = line.end();
    while (end != line.begin() && isBlankByte(end[-1]))
        --end;
    return {line.begin(), end};
}

std::optional<DxfGroup> DxfRecords::nextTextGroup()
{
    QByteArrayView code;
    while (code.isEmpty() && !rest_.isEmpty())
        code = nextLine();
    if (rest_.isEmpty())
        return std::nullopt;
    bool isNumber = false;
    DxfGroup group{.code = code.toInt(&isNumber), .place = line_};
    if (!isNumber || group.code > highestDxfCode)
        throw dxfDamage(group, Text::tr("\"%1\" stands where a group code should").arg(excerptOfDxf(code)));
    if (isDoubleSpaced_)
        nextLine();
    group.text = nextLine();
    group.place = line_;
    return group;
}

QByteArrayView DxfRecords::nextBytes(qsizetype count)
{
    const QByteArrayView taken = rest_.first(std::min(count, rest_.size()));
    rest_ = rest_.sliced(taken.size());
    return taken;
}

std::optional<DxfGroup> DxfRecords::nextBinaryGroup()
{
    const auto take = [this]<class Number>(Number) {
        const QByteArrayView raw = nextBytes(sizeof(Number));
        return std::cmp_equal(raw.size(), sizeof(Number)) ? qFromLittleEndian<Number>(raw.data()) : Number();
    };
    DxfGroup group{.place = rest_.size() - bytes_.size()};
    constexpr int escape = 255;
    group.code = codeSize_ == 1 ? take(quint8()) : escape;
    if (group.code == escape)
        group.code = take(quint16());
    if (rest_.isEmpty())
        return std::nullopt;
    if (group.code > highestDxfCode)
        throw dxfDamage(group, Text::tr("%1 is no group code").arg(group.code));
    switch (dxfValueOf(group.code)) {
    case DxfValue::String:
        group.text = nextBytes(std::ranges::find(rest_, '\0') - rest_.begin()).trimmed();
        nextBytes(1);
        break;
    case DxfValue::Chunk:
        nextBytes(take(quint8()));
        break;
    case DxfValue::Byte:
        group.binary = take(quint8());
        break;
    case DxfValue::Short:
        group.binary = take(qint16());
        break;
    case DxfValue::Long:
        group.binary = take(qint32());
        break;
    case DxfValue::Huge:
        group.binary = double(take(qint64()));
        break;
    case DxfValue::Real:
        group.binary = take(double());
        break;
    }
    return group;
}

} // namespace scriber
