#pragma once

// For putting the text of STL and OBJ files into the one form that Assimp reads right.

#include "model/io/MeshTree.h"

namespace scriber {

/// Takes the first word, and the blanks after it, off text that does not start with a blank.
inline QByteArrayView takeWord(QByteArrayView& text)
{
    const auto isBlank = [](char each) { return each == ' ' || each == '\t'; };
    const QByteArrayView word(text.begin(), std::ranges::find_if(text, isBlank));
    text = QByteArrayView(std::find_if_not(word.end(), text.end(), isBlank), text.end());
    return word;
}

/// Calls `visit(keyword, rest)` for each line that is not blank. Neither has blanks around it.
template <class Visit>
void forEachStatement(QByteArrayView text, Visit visit)
{
    while (!text.empty()) {
        const qsizetype end = text.indexOf('\n');
        QByteArrayView rest = (end < 0 ? text : text.first(end)).trimmed();
        text = end < 0 ? QByteArrayView() : text.sliced(end + 1);
        if (const QByteArrayView keyword = takeWord(rest); !keyword.empty())
            visit(keyword, rest);
    }
}

/// Assimp passes over a vertex that is spelt ".5", reads "1x" as 1, and keeps only `float`.
class PointSpelling {
public:
    /// Appends the first three of `words` as a line of plain numbers, with "nan" for any that is none.
    void append(QByteArrayView words, QByteArray& text);
    /// A model that is far out is written as seen from its first point. This puts it back.
    void restore(MeshTree& tree) const;

private:
    std::optional<Vec3> origin_;
};

} // namespace scriber
