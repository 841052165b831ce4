#pragma once

// The groups of a DXF file, as text or binary. No library reads them here: dxflib takes a word for zero and a file that
// is cut short for a whole one, and conda-forge has neither it nor dime nor libdxfrw.

#include "picking/Geometry.h"

#include <QByteArray>
#include <QString>

#include <optional>
#include <vector>

namespace scriber {

/// Thrown while a file is read, and caught by `readDxf`.
struct DxfRefusal {
    QString sentence;
};

struct DxfGroup {
    int code = 0;
    QByteArrayView text;          ///< Without the blanks around it.
    std::optional<double> binary; ///< A binary file's number.
    qsizetype place = 0;          ///< Its value's line, or in a binary file its negated offset.

    /// "line 12", or "byte 340".
    [[nodiscard]] QString where() const;
    /// Throws unless it is a finite number.
    [[nodiscard]] double number() const;
};

/// An entity, a table's row, or the start or end of something: a group 0 and those that follow it.
struct DxfRecord {
    QByteArray type; ///< In upper case.
    DxfGroup head;
    std::vector<DxfGroup> groups;

    [[nodiscard]] const DxfGroup* find(int code) const;
    [[nodiscard]] QByteArray text(int code) const;
    /// Throws if the group is missing and has no `usual` value.
    [[nodiscard]] double number(int code, std::optional<double> usual = {}) const;
    [[nodiscard]] int integer(int code, int usual = 0) const;
    /// By the code of its X.
    [[nodiscard]] Vec3 point(int code) const;
    [[nodiscard]] Vec3 point(int code, const Vec3& usual) const;
    [[nodiscard]] std::vector<double> numbers(int code) const;
    [[nodiscard]] std::vector<Vec3> points(int code) const;
};

class DxfRecords {
public:
    explicit DxfRecords(const QByteArray& bytes);

    /// Nothing once the bytes end. Its texts last as long as this object.
    std::optional<DxfRecord> next();

private:
    std::optional<DxfGroup> nextGroup() { return codeSize_ > 0 ? nextBinaryGroup() : nextTextGroup(); }
    std::optional<DxfGroup> nextTextGroup();
    std::optional<DxfGroup> nextBinaryGroup();
    QByteArrayView nextLine();
    /// Fewer if the bytes end.
    QByteArrayView nextBytes(qsizetype count);

    QByteArray bytes_;
    QByteArrayView rest_;
    qsizetype line_ = 0;
    qsizetype codeSize_ = 0; ///< In bytes, or zero for text.
    bool isDoubleSpaced_ = false;
    std::optional<DxfGroup> ahead_;
};

} // namespace scriber
