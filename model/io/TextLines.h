#pragma once

#include <QByteArray>

namespace scriber {

/// Calls `visit(keyword, rest, line)` for each line that is not blank. The first two have no blanks around them.
template <class Visit>
void forEachStatement(QByteArrayView text, Visit visit)
{
    while (!text.empty()) {
        const qsizetype end = text.indexOf('\n');
        const QByteArrayView line = (end < 0 ? text : text.first(end)).trimmed();
        text = end < 0 ? QByteArrayView() : text.sliced(end + 1);
        const qsizetype length =
            std::ranges::find_if(line, [](char each) { return each == ' ' || each == '\t'; }) - line.begin();
        if (length > 0)
            visit(line.first(length), line.sliced(length).trimmed(), line);
    }
}

} // namespace scriber
