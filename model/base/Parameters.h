#pragma once

#include "model/base/PersistentMap.h"
#include "model/base/Result.h"

#include <QMap>
#include <QStringList>

namespace scriber {

/// A number, and how many units were multiplied into it: 1 for "4 mm", 0 for "4" or for a ratio.
struct Amount {
    double number = 0;
    int power = 0;
};

/// The document's parameters: an expression for each name, with its value. A copy takes constant time, and a change
/// works out only the values that rest on it.
class Parameters {
public:
    Parameters() = default;
    Parameters(std::initializer_list<std::pair<QString, QString>> expressions);
    explicit Parameters(const QMap<QString, QString>& expressions);

    [[nodiscard]] std::size_t size() const { return entries_.size(); }
    [[nodiscard]] bool contains(const QString& name) const { return entries_.find(name) != nullptr; }
    /// Sorted.
    [[nodiscard]] QStringList keys() const;
    /// Its expression, or nothing.
    [[nodiscard]] QString operator[](const QString& name) const;
    [[nodiscard]] QMap<QString, QString> expressions() const;
    [[nodiscard]] Result<Amount> valueOf(const QString& name) const;

    /// An empty expression removes it. The change is made even if it leaves this parameter or one that rests on it
    /// without a value, which is the failure.
    Result<> set(const QString& name, const QString& expression);

    /// Whether one is a copy of the other, and neither has been touched since.
    [[nodiscard]] bool isSharedWith(const Parameters& other) const { return entries_.isSharedWith(other.entries_); }
    bool operator==(const Parameters& other) const;

private:
    struct Entry {
        QString name;
        QString expression;
        QStringList uses;
        Result<Amount> value;
    };
    using Names = PersistentMap<QString, QString>;

    void store(const QString& name, const QString& expression);
    [[nodiscard]] QStringList withAllUsers(const QString& name) const;
    void workOut(const QStringList& stale);

    PersistentMap<QString, Entry> entries_;
    PersistentMap<QString, Names> users_; ///< By the name that they use, which need not be a parameter's.
};

} // namespace scriber
