#include "model/document/NameIndex.h"

#include <bit>

namespace scriber {
namespace {

constexpr std::uint64_t bitsInWord = 64;
constexpr std::uint64_t fullWord = ~std::uint64_t(0);
/// Under this level, a whole name has the count of its namesakes.
constexpr int namesakesLevel = -1;

/// "Box" is place 0 of "Box", and "Box 2" is place 1.
std::pair<QString, std::uint64_t> stemAndPlaceOf(const QString& name)
{
    const qsizetype space = name.lastIndexOf(u' ');
    const QStringView digits = QStringView(name).mid(space + 1);
    const uint number = digits.toUInt();
    if (space < 0 || number < 2 || QString::number(number) != digits)
        return {name, 0};
    return {name.left(space), number - 1};
}

} // namespace

void NameIndex::add(const QString& name)
{
    if (const Key namesakes{name, 0, namesakesLevel}; has(name))
        put(namesakes, at(namesakes) + 1);
    else
        mark(name, true);
}

void NameIndex::remove(const QString& name)
{
    if (const Key namesakes{name, 0, namesakesLevel}; at(namesakes) > 0)
        put(namesakes, at(namesakes) - 1);
    else
        mark(name, false);
}

QString NameIndex::firstUnused(const QString& stem) const
{
    int level = 0;
    while (at({stem, 0, level}) == fullWord)
        ++level;
    std::uint64_t place = 0;
    for (; level >= 0; --level)
        place = place * bitsInWord + std::countr_one(at({stem, place, level}));
    return place == 0 ? stem : stem + u' ' + QString::number(place + 1);
}

std::uint64_t NameIndex::at(const Key& key) const
{
    const std::uint64_t* found = words_.find(key);
    return found ? *found : 0;
}

void NameIndex::put(const Key& key, std::uint64_t value)
{
    if (value == 0)
        words_.erase(key);
    else
        words_.set(key, value);
}

bool NameIndex::has(const QString& name) const
{
    const auto [stem, place] = stemAndPlaceOf(name);
    return (at({stem, place / bitsInWord}) >> place % bitsInWord & 1) != 0;
}

void NameIndex::mark(const QString& name, bool isTaken)
{
    auto [stem, place] = stemAndPlaceOf(name);
    for (int level = 0;; ++level, place /= bitsInWord) {
        const Key key{stem, place / bitsInWord, level};
        const std::uint64_t bit = std::uint64_t(1) << place % bitsInWord;
        const std::uint64_t with = at(key) | bit;
        put(key, isTaken ? with : with & ~bit);
        if (with != fullWord)
            return;
    }
}

} // namespace scriber
