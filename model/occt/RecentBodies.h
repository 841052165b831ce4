#pragma once

#include <QByteArray>

#include <algorithm>
#include <list>
#include <memory>
#include <mutex>

namespace scriber {

/// What was worked out for the bodies that were used last, by their B-reps. It lasts from one request to the next.
template <class Known>
class RecentBodies {
public:
    /// It keeps 32 bodies at most, and no more once their weights come to `mostWeight`.
    explicit RecentBodies(std::size_t mostWeight) : mostWeight_(mostWeight) {}

    void add(const QByteArray& brep, std::shared_ptr<Known> known, std::size_t weight)
    {
        constexpr std::size_t mostBodies = 32;
        const std::scoped_lock lock(mutex_);
        entries_.remove_if([&](const Entry& entry) { return entry.brep == brep; });
        entries_.push_front({brep, std::move(known), weight});
        std::size_t kept = 0;
        std::size_t sum = 0;
        for (auto entry = entries_.begin(); entry != entries_.end() && kept < mostBodies && sum < mostWeight_;
             ++entry, ++kept)
            sum += entry->weight;
        entries_.resize(kept);
    }

    std::shared_ptr<Known> find(const QByteArray& brep)
    {
        const std::scoped_lock lock(mutex_);
        const auto found = std::ranges::find(entries_, brep, &Entry::brep);
        if (found == entries_.end())
            return {};
        entries_.splice(entries_.begin(), entries_, found);
        return found->known;
    }

    /// If it is not known, it is made from `make()`, and weighs as much as its B-rep has bytes.
    std::shared_ptr<Known> findOr(const QByteArray& brep, const auto& make)
    {
        std::shared_ptr<Known> known = find(brep);
        if (!known) {
            known = std::make_shared<Known>(make());
            add(brep, known, brep.size());
        }
        return known;
    }

private:
    struct Entry {
        QByteArray brep;
        std::shared_ptr<Known> known;
        std::size_t weight = 0;
    };

    std::size_t mostWeight_;
    std::mutex mutex_;
    std::list<Entry> entries_;
};

} // namespace scriber
