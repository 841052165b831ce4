#include "model/formats/step/StepRecords.h"

#include "model/base/Text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

namespace scriber {
namespace {

/// The number after a leading '#', or 0 if there is none.
StepId idAtStartOf(QByteArrayView text)
{
    std::uint32_t id = 0;
    if (text.startsWith('#'))
        std::from_chars(text.begin() + 1, text.end(), id);
    return id;
}

QByteArrayView typeAtStartOf(QByteArrayView text)
{
    return text.first(std::max<qsizetype>(text.indexOf('('), 0));
}

/// Splits the text within the outermost brackets at its commas, and after each bracketed group.
std::vector<QByteArrayView> bracketedIn(QByteArrayView text)
{
    std::vector<QByteArrayView> pieces;
    if (text.startsWith('\''))
        return pieces;
    qsizetype start = text.indexOf('(') + 1;
    const auto cut = [&](qsizetype end, qsizetype next) {
        if (end > start)
            pieces.push_back(text.sliced(start, end - start));
        start = next;
    };
    bool isInString = false;
    int depth = start > 0 ? 1 : 0;
    for (qsizetype at = start; at < text.size() && depth > 0; ++at) {
        const char letter = text[at];
        isInString = isInString != (letter == '\'');
        if (isInString)
            continue;
        if (letter == '(')
            ++depth;
        else if (letter == ')' && --depth <= 1)
            cut(at + depth, at + 1);
        else if (letter == ',' && depth == 1)
            cut(at, at + 1);
    }
    return pieces;
}

/// A complex record lists its parts in alphabetical order. Sorted by this rank, their attributes come in the order that
/// a simple record has.
std::ptrdiff_t inheritanceRankOf(QByteArrayView part)
{
    static constexpr std::array<QByteArrayView, 12> supertypes{
        "REPRESENTATION_ITEM",         "REPRESENTATION",
        "REPRESENTATION_RELATIONSHIP", "FUNCTIONALLY_DEFINED_TRANSFORMATION",
        "MEASURE_WITH_UNIT",           "MANIFOLD_SOLID_BREP",
        "PRODUCT_DEFINITION",          "PRODUCT_DEFINITION_RELATIONSHIP",
        "ASSEMBLY_COMPONENT_USAGE",    "STYLED_ITEM",
        "OVER_RIDING_STYLED_ITEM",     "TESSELLATED_FACE"};
    return std::ranges::find(supertypes, typeAtStartOf(part)) - supertypes.begin();
}

/// Calls `visit(id)` for each reference. Returns whether the brackets and quotes of the text are those of one value.
template <class Visit>
bool forEachReferenceIn(QByteArrayView text, const Visit& visit)
{
    int depth = 0;
    bool isSound = true;
    for (const char *at = text.begin(), *end = text.end(); at != end; ++at) {
        if (*at > ')') {
            isSound = isSound && *at != '=';
        } else if (*at == '#') {
            visit(idAtStartOf(QByteArrayView(at, end)));
        } else if (*at == '(') {
            ++depth;
        } else if (*at == ')') {
            isSound = isSound && (--depth > 0 || at + 1 == end);
        } else if (*at == '\'') {
            at = std::find(at + 1, end, '\'');
            if (at == end)
                return false;
        }
    }
    return isSound && depth == 0 && text.endsWith(')');
}

} // namespace

double StepValue::number() const
{
    QByteArrayView digits = text_.sliced(text_.lastIndexOf('(') + 1);
    if (digits.startsWith('+'))
        digits = digits.sliced(1);
    double number = std::numeric_limits<double>::quiet_NaN();
    const char* end = std::from_chars(digits.begin(), digits.end(), number).ptr;
    return id_ == 0 && (end == digits.end() || *end == ')') ? number : std::numeric_limits<double>::quiet_NaN();
}

QByteArrayView StepValue::type() const
{
    return typeAtStartOf(text_);
}

bool StepValue::isAnyOf(std::initializer_list<QByteArrayView> types) const
{
    return std::ranges::any_of(types, [this](QByteArrayView type) { return is(type); });
}

StepValue StepValue::part(QByteArrayView type) const
{
    if (!isComplex())
        return text_.size() > type.size() && text_[type.size()] == '(' && text_.startsWith(type) ? *this : StepValue();
    for (const QByteArrayView part : bracketedIn(text_))
        if (typeAtStartOf(part) == type)
            return {*records_, part};
    return {};
}

std::vector<StepValue> StepValue::items() const
{
    std::vector<QByteArrayView> pieces = bracketedIn(text_);
    if (isComplex()) {
        std::ranges::stable_sort(pieces, {}, inheritanceRankOf);
        for (const QByteArrayView part : std::exchange(pieces, {}))
            std::ranges::copy(bracketedIn(part), std::back_inserter(pieces));
    }
    std::vector<StepValue> values;
    values.reserve(pieces.size());
    for (const QByteArrayView piece : pieces) {
        if (piece.startsWith('#'))
            values.push_back(records_->find(idAtStartOf(piece)));
        else
            values.emplace_back(*records_, piece.startsWith('$') || piece.startsWith('*') ? QByteArrayView() : piece);
    }
    return values;
}

StepValue StepValue::operator[](std::size_t index) const
{
    const std::vector<StepValue> all = items();
    return index < all.size() ? all[index] : StepValue();
}

std::vector<StepValue> StepValue::references() const
{
    std::vector<StepValue> records;
    forEachReferenceIn(text_, [&](StepId id) {
        if (const StepValue record = records_->find(id))
            records.push_back(record);
    });
    return records;
}

void putInFileOrder(std::vector<StepValue>& records)
{
    const auto placeOf = [](const StepValue& record) { return record.text().data(); };
    if (!std::ranges::is_sorted(records, {}, placeOf))
        std::ranges::sort(records, {}, placeOf);
    records.erase(std::ranges::unique(records, {}, &StepValue::id).begin(), records.end());
}

StepRecords::StepRecords(QByteArray text) : text_(std::move(text))
{
    const auto lines = std::size_t(std::ranges::count(std::as_const(text_), '\n'));
    records_.reserve(lines);
    places_.resize(4 * lines);
    bool isInData = false;
    for (qsizetype start = 0, end = 0; (end = text_.indexOf('\n', start)) >= 0; start = end + 1) {
        const QByteArrayView line = QByteArrayView(text_).sliced(start, end - start);
        const StepId id = idAtStartOf(line);
        const qsizetype equals = line.indexOf('=');
        if (id != 0 && equals >= 0 && line.endsWith(';') && !recordOf(id))
            add(std::uint32_t(id), line.sliced(equals + 1).chopped(1));
        else if (line.startsWith("DATA") || line == "ENDSEC;")
            isInData = line.startsWith("DATA");
        else if (isInData && strayStatement_.isEmpty() && line != ";")
            strayStatement_ =
                recordOf(id) ? Text::tr("#%1 is defined twice").arg(id)
                             : Text::tr("what follows #%1 is no record").arg(records_.empty() ? 0 : records_.back().id);
    }
}

void StepRecords::add(std::uint32_t id, QByteArrayView body)
{
    const auto place = Place(records_.size());
    records_.push_back({body, id});
    (id < places_.size() ? places_[id] : sparsePlaces_[id]) = place + 1;
    lastId_ = std::max<StepId>(lastId_, id);
    if (!body.startsWith('('))
        byType_[typeAtStartOf(body)].push_back(place);
    else
        for (const QByteArrayView part : bracketedIn(body))
            byType_[typeAtStartOf(part)].push_back(place);
}

const StepRecords::Record* StepRecords::recordOf(StepId id) const
{
    const Place next = std::size_t(id) < places_.size() ? places_[id] : sparsePlaces_.value(id);
    return next == 0 ? nullptr : &records_[next - 1];
}

StepValue StepRecords::find(StepId id) const
{
    const Record* record = recordOf(id);
    return record ? StepValue(*this, record->body, id) : StepValue();
}

std::vector<StepValue> StepRecords::ofType(std::initializer_list<QByteArrayView> types) const
{
    std::vector<StepValue> records;
    for (const QByteArrayView type : types)
        if (const auto places = byType_.find(type); places != byType_.end())
            for (const Place place : *places)
                records.push_back(valueAt(place));
    putInFileOrder(records);
    return records;
}

std::vector<StepValue> StepRecords::closureOf(const std::vector<StepValue>& roots) const
{
    std::vector<Place> reached;
    const auto reach = [&](StepId id) {
        if (const Record* record = recordOf(id); record && !std::exchange(record->isReached, true))
            reached.push_back(Place(record - records_.data()));
    };
    for (const StepValue& root : roots)
        reach(root.id());
    for (std::size_t next = 0; next < reached.size();)
        forEachReferenceIn(records_[reached[next++]].body, reach);
    std::ranges::sort(reached);
    std::vector<StepValue> closure;
    closure.reserve(reached.size());
    for (const Place place : reached) {
        records_[place].isReached = false;
        closure.push_back(valueAt(place));
    }
    return closure;
}

QString StepRecords::firstFault() const
{
    if (!strayStatement_.isEmpty())
        return strayStatement_;
    for (const Record& record : records_) {
        std::optional<StepId> missing;
        if (!forEachReferenceIn(record.body, [&](StepId id) { missing = recordOf(id) ? missing : id; }))
            return Text::tr("#%1 cannot be parsed").arg(record.id);
        if (missing)
            return Text::tr("#%1 refers to #%2, which is missing").arg(record.id).arg(*missing);
    }
    return {};
}

QByteArray StepRecords::textWith(const std::map<StepId, QByteArray>& changes) const
{
    if (changes.empty())
        return text_;
    std::map<const char*, StepId> replaced;
    QByteArray added;
    for (const auto& [id, body] : changes) {
        if (const Record* record = recordOf(id))
            replaced[record->body.data()] = id;
        else
            added += '#' + QByteArray::number(id) + '=' + body + ";\n";
    }
    QByteArray text;
    const char* copied = text_.data();
    for (const auto& [start, id] : replaced) {
        text.append(QByteArrayView(copied, start)).append(changes.at(id));
        copied = recordOf(id)->body.end();
    }
    text.append(QByteArrayView(copied, text_.data() + text_.size()));
    return text.insert(text.lastIndexOf("\nENDSEC;") + 1, added);
}

} // namespace scriber
