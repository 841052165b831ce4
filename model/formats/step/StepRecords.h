#pragma once

// A STEP file's records as they are written. Scriber reads them itself because OpenCASCADE drops each value that it has
// no class for, such as the placements that a style applies to, and the losses differ by version.

#include "model/formats/PartOrder.h"

#include <QHash>

#include <map>
#include <vector>

namespace scriber {

class StepRecords;

/// A record, a list or a single value. A reference stands for its record. Whatever is absent, unset or of the wrong
/// kind is empty, so a chain of calls needs no checks. It must not outlive its `StepRecords`.
class StepValue {
public:
    StepValue() = default;
    StepValue(const StepRecords& records, QByteArrayView text, StepId id = 0) : records_(&records), text_(text), id_(id)
    {
    }

    explicit operator bool() const { return !text_.isEmpty(); }
    /// 0 unless it is a record.
    [[nodiscard]] StepId id() const { return id_; }
    [[nodiscard]] QByteArrayView text() const { return text_; }
    /// Looks into a typed value, such as LENGTH_MEASURE(2.). NaN for what is no number.
    [[nodiscard]] double number() const;

    /// Of a simple record. Empty for a complex one.
    [[nodiscard]] QByteArrayView type() const;
    /// Whether the record names this type. It does not name the supertypes, unless it is complex.
    [[nodiscard]] bool is(QByteArrayView type) const { return bool(part(type)); }
    [[nodiscard]] bool isAnyOf(std::initializer_list<QByteArrayView> types) const;
    /// The part of a complex record that has this type's own attributes, or a simple record of this type.
    [[nodiscard]] StepValue part(QByteArrayView type) const;

    /// A list's elements, or a record's attributes with the inherited ones first.
    [[nodiscard]] std::vector<StepValue> items() const;
    /// One of `items`. It takes as long as finding them all.
    StepValue operator[](std::size_t index) const;
    /// The records that it refers to directly, also from within lists.
    [[nodiscard]] std::vector<StepValue> references() const;

private:
    [[nodiscard]] bool isComplex() const { return id_ != 0 && text_.startsWith('('); }

    const StepRecords* records_ = nullptr;
    QByteArrayView text_;
    StepId id_ = 0;
};

/// It also drops repeats.
void putInFileOrder(std::vector<StepValue>& records);

/// An index of the text that `standardStepText` gives. A record is parsed only when it is asked for. For one thread.
class StepRecords {
public:
    explicit StepRecords(QByteArray text);
    Q_DISABLE_COPY_MOVE(StepRecords)
    ~StepRecords() = default;

    [[nodiscard]] StepValue find(StepId id) const;
    /// In the file's order.
    [[nodiscard]] std::vector<StepValue> ofType(std::initializer_list<QByteArrayView> types) const;
    [[nodiscard]] QList<QByteArrayView> types() const { return byType_.keys(); }
    [[nodiscard]] StepId lastId() const { return lastId_; }

    /// These records and all that they lead to, in the file's order.
    [[nodiscard]] std::vector<StepValue> closureOf(const std::vector<StepValue>& roots) const;
    /// In words: a statement that is no record or repeats a number, a record whose brackets do not match, or a
    /// reference to one that is missing. Empty for a sound file.
    [[nodiscard]] QString firstFault() const;

    /// The file with these records in place of its own. Those with new numbers are added.
    [[nodiscard]] QByteArray textWith(const std::map<StepId, QByteArray>& changes) const;

private:
    using Place = std::uint32_t; ///< In `records_`.
    struct Record {
        QByteArrayView body;
        std::uint32_t id = 0;
        mutable bool isReached = false; ///< Only while `closureOf` runs.
    };

    void add(std::uint32_t id, QByteArrayView body);
    [[nodiscard]] const Record* recordOf(StepId id) const;
    [[nodiscard]] StepValue valueAt(Place place) const { return {*this, records_[place].body, records_[place].id}; }

    QByteArray text_;
    std::vector<Record> records_;
    /// One more than each record's place, by its number. Files mostly count from 1, and a table is several times
    /// quicker than a hash. Numbers past its end are in `sparsePlaces_`.
    std::vector<Place> places_;
    QHash<StepId, Place> sparsePlaces_;
    QHash<QByteArrayView, std::vector<Place>> byType_;
    QString strayStatement_;
    StepId lastId_ = 0;
};

} // namespace scriber
