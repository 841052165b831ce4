#include "tests/bench/Chart.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace scriber::bench {
namespace {

struct Target {
    const char* label;
    const char* row;
    const char* figure;
    double value;
    bool isLeast;
};

constexpr std::array targets{
    Target{"Pick, times Embree's time", "pick_ns", "times_embree", 1.5, false},
    Target{"Pick, times faster than OpenCASCADE", "pick_ns", "times_faster", 50, true},
    Target{"Edge pick, in face picks", "edge_pick_ns", "face_picks", 5, false},
    Target{"Edge pick, times faster than OpenCASCADE", "edge_pick_ns", "times_faster", 20, true},
    Target{"Marquee, times faster than OpenCASCADE", "marquee_ms", "times_faster", 150, true},
    Target{"Outliner filled, times the bare read", "open_s", "outliner_times_as_long", 0.1, false},
    Target{"First part, times the bare read", "open_s", "first_part_times_as_long", 0.2, false},
    Target{"Opening, times the bare read", "open_s", "times_as_long", 0.75, false},
    Target{"Opening as .scriber, times faster", "open_as_scriber_s", "times_faster", 10, true},
    Target{"Hover, share of a full frame", "share_of_full_frame", "hover", 0.2, false},
    Target{"Marquee, share of a full frame", "share_of_full_frame", "marquee", 0.2, false},
    Target{"Pulse, share of a full frame", "share_of_full_frame", "pulse", 0.2, false},
    Target{"Click, times a hover frame", "times_a_hover_frame", "click", 1.5, false},
    Target{"Orbit, share of a full frame", "share_of_full_frame", "orbit", 0.2, false},
};

constexpr std::array barColors{"#2f6fd0", "#d9822b", "#4a9a5b", "#8a5cc0"};
constexpr double targetX = 470;
constexpr double pixelsPerDoubling = 55;
constexpr double barHeight = 14;

QString svgText(double x, double y, const QString& text, const char* anchor = "start", const char* color = "#222")
{
    return QStringLiteral("<text x=\"%1\" y=\"%2\" text-anchor=\"%3\" fill=\"%4\">%5</text>\n")
        .arg(QString::number(x, 'f', 0), QString::number(y), anchor, color, text.toHtmlEscaped());
}

QString svgBar(double y, const Target& target, double value, const char* color)
{
    const double lead = std::log2(target.isLeast ? value / target.value : target.value / value);
    const double end = targetX + pixelsPerDoubling * std::clamp(lead, -1.8, 4.5);
    return QStringLiteral("<rect x=\"%1\" y=\"%2\" width=\"%3\" height=\"%4\" fill=\"%5\"/>\n")
               .arg(std::min(end, targetX), 0, 'f', 1)
               .arg(y)
               .arg(std::max(std::abs(end - targetX), 1.5), 0, 'f', 1)
               .arg(barHeight - 2)
               .arg(color) +
           svgText(end + (lead < 0 ? -5 : 5), y + 11,
                   QString::number(value, value < 10 ? 'g' : 'f', value < 10 ? 2 : 0), lead < 0 ? "end" : "start");
}

} // namespace

Result<QByteArray> chartOf(const QStringList& reportPaths)
{
    QString body = svgText(targetX - 8, 44, "◂ short of the target", "end") +
                   svgText(targetX + 8, 44, "beyond it, on a log scale ▸");
    std::vector<QJsonObject> reports;
    for (const QString& path : reportPaths) {
        QFile file(path);
        const QJsonObject report =
            file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
        if (report.empty())
            return failure(QStringLiteral("%1 is not a report from --json.").arg(path));
        body += svgText(12 + 190.0 * double(reports.size()), 20, "■ " + QFileInfo(path).completeBaseName(), "start",
                        barColors[reports.size() % barColors.size()]);
        reports.push_back(report);
    }
    double y = 56;
    for (const Target& target : targets) {
        body += svgText(12, y + 11, target.label) +
                svgText(12, y + 25,
                        QStringLiteral("target: at %1 %2").arg(target.isLeast ? "least" : "most").arg(target.value),
                        "start", "#777");
        for (std::size_t index = 0; index < reports.size(); ++index)
            if (const double value = std::as_const(reports)[index][target.row][target.figure].toDouble(); value > 0)
                body += svgBar(y + barHeight * double(index), target, value, barColors[index % barColors.size()]);
        y += barHeight * double(std::max<std::size_t>(reports.size(), 2) + 1);
    }
    return QStringLiteral(
               "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"780\" height=\"%1\" font-family=\"sans-serif\" "
               "font-size=\"12\">\n"
               "<rect width=\"780\" height=\"%1\" fill=\"#fff\"/>\n<path d=\"M%2 32V%1\" stroke=\"#222\"/>\n%3</svg>\n")
        .arg(QString::number(y), QString::number(targetX), body)
        .toUtf8();
}

} // namespace scriber::bench
