#pragma once

#include "model/base/PersistentMap.h"

#include <QHashFunctions>
#include <QString>

#include <cstdint>

namespace scriber {

/// A list of names that tells the first free one of "Box", "Box 2", "Box 3" in a few steps, however long it is. A copy
/// takes constant time.
class NameIndex {
public:
    void add(const QString& name);
    /// It must have been added. One that was added twice is still taken.
    void remove(const QString& name);
    /// The stem must not end in a number itself.
    [[nodiscard]] QString firstUnused(const QString& stem) const;

private:
    /// At level 0, a word has a bit for each of 64 numbers that is taken. Above, it has one for each full word below.
    struct Key {
        QString stem;
        std::uint64_t word = 0;
        int level = 0;

        bool operator==(const Key&) const = default;
    };
    struct KeyHash {
        std::size_t operator()(const Key& key) const { return qHashMulti(0, key.stem, key.word, key.level); }
    };

    [[nodiscard]] std::uint64_t at(const Key& key) const;
    void put(const Key& key, std::uint64_t value);
    [[nodiscard]] bool has(const QString& name) const;
    void mark(const QString& name, bool isTaken);

    PersistentMap<Key, std::uint64_t, KeyHash> words_;
};

} // namespace scriber
