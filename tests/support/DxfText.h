#pragma once

// DXF files for tests, written as words: "0 LINE 10 1.5" is the groups (0, LINE) and (10, 1.5).

#include <QByteArrayList>
#include <QtEndian>

namespace scriber {

struct DxfWords {
    QByteArray entities;
    QByteArray blocks;
    QByteArray layers;
    QByteArray header = "9 $INSUNITS 70 4";

    [[nodiscard]] QByteArrayList all() const
    {
        return ("0 SECTION 2 HEADER " + header + " 0 ENDSEC 0 SECTION 2 TABLES 0 TABLE 2 LAYER " + layers +
                " 0 ENDTAB 0 ENDSEC 0 SECTION 2 BLOCKS " + blocks + " 0 ENDSEC 0 SECTION 2 ENTITIES " + entities +
                " 0 ENDSEC 0 EOF")
            .simplified()
            .split(' ');
    }

    [[nodiscard]] QByteArray text() const { return all().join('\n') + '\n'; }

    /// Knows the codes that tests use.
    [[nodiscard]] QByteArray binary(bool hasShortCodes = false) const
    {
        QByteArray bytes("AutoCAD Binary DXF\r\n\x1a", 22);
        const auto put = [&](auto number) {
            number = qToLittleEndian(number);
            bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
        };
        const QByteArrayList words = all();
        for (qsizetype each = 0; each + 1 < words.size(); each += 2) {
            const int code = words[each].toInt();
            hasShortCodes ? put(quint8(code)) : put(quint16(code));
            if (code < 10)
                bytes += words[each + 1] + '\0';
            else if (code >= 60 && code < 80)
                put(words[each + 1].toShort());
            else
                put(words[each + 1].toDouble());
        }
        return bytes;
    }
};

/// Each X and Y under this code and the one ten above it.
inline QByteArray dxfPoints(const QByteArray& numbers, int code = 10)
{
    QByteArray words;
    for (int each = 0; const QByteArray& number : numbers.split(' '))
        words += ' ' + QByteArray::number(code + 10 * (each++ % 2)) + ' ' + number;
    return words + ' ';
}

/// Each number under this code.
inline QByteArray dxfNumbers(const QByteArray& numbers, int code)
{
    const QByteArray lead = ' ' + QByteArray::number(code) + ' ';
    return lead + numbers.split(' ').join(lead) + ' ';
}

/// It names no unit.
inline DxfWords dxfPlate()
{
    return {.entities = "0 LWPOLYLINE 8 Cut 70 1" + dxfPoints("0 0 40 0 40 30 0 30") +
                        "0 CIRCLE 8 Holes 10 20 20 15 40 5 0 TEXT",
            .header = {}};
}

/// Something of everything that is read, on the layers 0, Cut and Hidden.
inline DxfWords dxfMedley()
{
    return {"0 LWPOLYLINE 8 Cut 70 1 10 0 20 0 10 90.5 20 0 42 0.5 10 90.5 20 60 10 0 20 60 "
            "0 ARC 10 -20 20 20 40 5 50 0 51 180 230 -1 0 LINE 10 15 20 20 11 25.01 21 20 "
            "0 ELLIPSE 10 40 20 20 11 5 21 1 40 0.5 41 1 42 4 0 POINT 10 1 20 1 0 TEXT 1 Note "
            "0 POLYLINE 70 1 0 VERTEX 10 5 20 40 42 1 0 VERTEX 10 9 20 40 0 SEQEND "
            "0 INSERT 8 Cut 2 Pair 10 50 20 40 41 -1.5 50 30 70 2 44 12 0 CIRCLE 8 Hidden 10 3 20 3 40 1 "
            "0 SPLINE 70 1" +
                dxfPoints("60 10 66 10 63 15", 11) + "0 SPLINE" + dxfPoints("70 5 73 9 78 4", 11) +
                "0 SPLINE 70 3 71 2" + dxfPoints("30 40 36 40 36 46 30 46") + "0 SPLINE 71 2" +
                dxfNumbers("0 0 0 1 1 2 2 2", 40) + dxfNumbers("1 0.5 1 1 1", 41) + dxfPoints("5 5 8 5 8 8 7 8 5 8"),
            "0 BLOCK 2 Hole 10 1 20 1 0 CIRCLE 10 1 20 1 40 1.25 0 ENDBLK "
            "0 BLOCK 2 Pair 0 INSERT 2 Hole 0 INSERT 2 Hole 20 4 0 ENDBLK",
            "0 LAYER 2 Hidden 62 -7", "9 $DWGCODEPAGE 3 ANSI_1252 9 $INSUNITS 70 4"};
}

} // namespace scriber
