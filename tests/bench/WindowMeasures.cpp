#include "tests/bench/Measures.h"
#include "tests/bench/Watched.h"

namespace scriber::bench {
namespace {

/// Each figure runs from the event to the swap of the frame that shows it.
const QByteArray timingPrelude = R"(
const timed = work => { const start = now(); work(); view.drawFrame(); return now() - start; };
const median = (rounds, one) => Array.from({length: rounds}, (_, round) => one(round)).sort((a, b) => a - b)[rounds >> 1];
view.resize(1280, 800);
)";

constexpr const char* selectAllScript = R"(
doc.open(args[0]);
print({ms: median(9, () => {
    keys.press("Escape");
    view.settle();
    return timed(() => keys.press("Ctrl+A"));
})});
)";

constexpr const char* openingScript = R"(
view.settle();
print({ms: timed(() => doc.open(args[0]))});
view.settle();
wait(200);
)";

constexpr const char* framesScript = R"(
const ms = {};
doc.open(args[0]);
view.settle();

const spots = [];
for (let step = 0; spots.length < 16 && step < 100000; ++step)
    if (view.pick(step * 467 % 1280, step * 311 % 797))
        spots.push([step * 467 % 1280, step * 311 % 797]);
const home = view.camera;
const full = round => timed(() => view.setCamera({fovY: home.fovY + 0.001 * (round % 2 + 1)}));
ms.full = median(5, full);
ms.hover = median(15, round => timed(() => mouse.move(...spots[round % spots.length])));

mouse.press(1, 1);
ms.marquee = median(15, round => timed(() => mouse.move(400 + 20 * round, 799)));
keys.press("Escape");
mouse.release(1, 1);

mouse.press(640, 400, {alt: true});
ms.first_orbit = timed(() => mouse.move(650, 400));
ms.orbit = median(15, round => timed(() => mouse.move(655 + 5 * round, 400)));
mouse.release(725, 400);
view.setCamera(home);
view.settle();

ms.click = median(9, round => {
    const spot = spots[round % spots.length];
    mouse.move(...spot);
    mouse.press(...spot);
    view.settle();
    return timed(() => mouse.release(...spot));
});

ms.escape = median(9, round => {
    mouse.click(...spots[round % spots.length]);
    view.settle();
    return timed(() => keys.press("Escape"));
});
ms.marquee_result = median(9, round => {
    selection.clear();
    mouse.press(1, 1);
    mouse.move(640 + 5 * round, 799);
    view.settle();
    return timed(() => mouse.release(640 + 5 * round, 799));
});
ms.traces = timed(() => view.settle());

const part = view.pick(...spots[0]).object;
doc.set(part, {highlight: {style: "bounds"}});
selection.set(part);
view.settle();
ms.pulse = median(15, () => timed(() => {}));
keys.press("Ctrl+A");
view.settle();
print(ms);
)";

} // namespace

Result<> measureWindow(const QString& path, QJsonObject& report)
{
    const auto shown = watchScript(timingPrelude + framesScript, path, true);
    if (!shown)
        return failure(shown.error());
    QJsonObject shares;
    for (const char* key : {"hover", "marquee", "pulse", "orbit", "click", "escape", "marquee_result", "traces"})
        shares[key] = shown->printed[key].toDouble() / shown->printed["full"].toDouble();
    QJsonObject inHoverFrames;
    for (const char* key : {"click", "escape", "marquee_result"})
        inHoverFrames[key] = shown->printed[key].toDouble() / shown->printed["hover"].toDouble();
    report["times_a_hover_frame"] = inHoverFrames;
    report["frame_ms"] = shown->printed;
    report["share_of_full_frame"] = shares;
    report["window_mb"] = QJsonObject{{"in_use", shown->peakMb}};
    return {};
}

Result<> measureOpeningInWindow(const QString& path, QJsonObject& report)
{
    const auto opened = watchScript(timingPrelude + openingScript, path, true);
    const auto empty = watchScript(timingPrelude + "view.settle(); wait(200);", path, true);
    const auto bare = watch("scriber-bench", {"--bare", path});
    for (const auto* run : {&opened, &empty, &bare})
        if (!*run)
            return failure(run->error());
    const double seconds = opened->printed["ms"].toDouble() / 1000;
    report["whole_frame_s"] = QJsonObject{
        {"scriber", seconds}, {"times_as_long", seconds / report["open_s"].toObject().value("occt").toDouble()}};
    report["opening_mb"] = QJsonObject{{"scriber", opened->peakMb},
                                       {"empty_window", empty->peakMb},
                                       {"bare_read", bare->peakMb},
                                       {"above_both", opened->peakMb - empty->peakMb - bare->peakMb}};
    return {};
}

Result<> measureSelectAll(const QString& few, const QString& many, QJsonObject& report)
{
    const auto timeOf = [](const QString& path) {
        return watchScript(timingPrelude + selectAllScript, path, true).map([](const Watched& run) {
            return run.printed["ms"].toDouble();
        });
    };
    return timeOf(few).and_then([&](double amongFew) {
        return timeOf(many).map([&](double amongMany) {
            report["select_all_ms"] =
                QJsonObject{{"of_10000", amongFew}, {"of_100000", amongMany}, {"times_as_long", amongMany / amongFew}};
        });
    });
}

} // namespace scriber::bench
