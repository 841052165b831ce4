#include "tests/bench/Measures.h"
#include "tests/bench/Watched.h"

namespace scriber::bench {
namespace {

/// Each figure runs from the event to the swap of the frame that shows it.
constexpr const char* framesScript = R"(
const timed = work => { const start = now(); work(); view.drawFrame(); return now() - start; };
const median = (rounds, one) => Array.from({length: rounds}, (_, round) => one(round)).sort((a, b) => a - b)[rounds >> 1];
view.resize(1280, 800);
const ms = {open_to_first: timed(() => doc.open(args[0]))};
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

ms.click = median(5, round => {
    const spot = spots[round % spots.length];
    mouse.move(...spot);
    mouse.press(...spot);
    view.settle();
    return timed(() => mouse.release(...spot));
});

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
    const auto shown = watchScript(framesScript, path, true);
    const auto opened = watchScript("view.resize(1280, 800); doc.open(args[0]); view.settle(); wait(200);", path, true);
    const auto empty = watchScript("view.resize(1280, 800); view.settle(); wait(200);", path, true);
    const auto bare = watch("scriber-bench", {"--bare", path});
    for (const auto* run : {&shown, &opened, &empty, &bare})
        if (!*run)
            return failure(run->error());
    QJsonObject shares;
    for (const char* key : {"hover", "marquee", "pulse", "orbit"})
        shares[key] = shown->printed[key].toDouble() / shown->printed["full"].toDouble();
    report["frame_ms"] = shown->printed;
    report["share_of_full_frame"] = shares;
    report["window_mb"] = QJsonObject{{"opening", opened->peakMb},
                                      {"in_use", shown->peakMb},
                                      {"empty_window", empty->peakMb},
                                      {"bare_read", bare->peakMb},
                                      {"opening_above_both", opened->peakMb - empty->peakMb - bare->peakMb}};
    return {};
}

} // namespace scriber::bench
