#pragma once

#include "picking/Geometry.h"

#include <QObject>
#include <QtQmlIntegration>

#include <vector>

namespace scriber {

/// One plain 2D thing to draw over the view. It is placed in device pixels, and the theme gives its colour.
struct Mark {
    enum Shape : std::uint8_t {
        Line,     ///< Through the points.
        Hairline, ///< Likewise, but thin.
        Arrow,    ///< From the first point to the last.
        Patch,    ///< A closed line, filled.
        Region,   ///< A thin polygon with a faint fill.
        Box,      ///< A region between two corners, which is much cheaper to draw. At most one in a list.
        Dots,     ///< One at each point.
        Cross,
        Span,    ///< A measured line or arc, with an arrowhead at each end.
        Leader,  ///< A thin line that ties a span or a label to what it is about.
        Label,   ///< The text, on the first point or as near as there is room, with a leader to any second point.
        Readout, ///< The text, above and right of the point but within the view. At most one in a list.

        // These have no dark casing, and one of them may hold thousands of pieces.
        Area,    ///< Each run is an outline, and those within another are holes. It is filled faintly, with no line.
        Strokes, ///< A line through each run.
        Extent,  ///< A thin line through each run, with a small arrowhead at each end.
        Tip,     ///< Likewise, but only at its last.
        Rings,   ///< A small hollow circle at each point.
        Squares, ///< A small solid square at each point.
        Beacons, ///< A wide ring round each point.
        Sign,    ///< The icon that the text names, on the point.
        Tag,     ///< The text, exactly on the point.
    };
    /// In the order of `Theme.inks`.
    enum Ink : std::uint8_t { AxisX, AxisY, AxisZ, Accent, Free, Firm, Quiet, Projected, Selected, Warning, Fault };

    Shape shape;
    std::vector<Vec2> points;
    Ink ink = Accent;      ///< Of all but a region, a box, dots and a readout.
    bool isActive = false; ///< A cased mark is then white, as a handle under the pointer is, and any other is stronger.
    bool isDashed = false; ///< Of a region, a box or strokes.
    QString text;
    double width = 1;                ///< Of strokes, in logical pixels.
    std::vector<std::size_t> breaks; ///< Where each run of points but the first starts.

    void startRun()
    {
        if (!points.empty())
            breaks.push_back(points.size());
    }
    void addRun(const std::vector<Vec2>& run)
    {
        startRun();
        points.insert(points.end(), run.begin(), run.end());
    }

    bool operator==(const Mark&) const = default;
};

/// Later ones are drawn over earlier ones.
using Marks = std::vector<Mark>;

/// Whatever draws over the view. The window asks for its marks again after `changed`, and after any change of the
/// camera, the section, the document or the preferences.
class MarkSource : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")

public:
    [[nodiscard]] virtual Marks marks() const { return {}; }

signals:
    void changed();
};

} // namespace scriber
