#pragma once

#include "ui/sketch/SizeEntry.h"
#include "ui/sketch/SketchPicture.h"
#include "ui/sketch/Snapper.h"

namespace scriber::sketching {

/// All that the tools of a sketch work with.
struct Bench {
    Bench(Workspace& workspace, View& itsView, Reports& itsReports)
        : view(itsView),
          reports(itsReports),
          open(workspace, view, reports),
          picture(open, view),
          edges(workspace, view, open),
          snapper(open, edges, view),
          entry(workspace, view)
    {
    }

    struct Pointer {
        DevicePixel pixel;
        Vec2 at = Vec2::Zero();
        Qt::KeyboardModifiers modifiers;
        bool isInView = false;
        bool isDown = false;
        bool hasTravelled = false; ///< Since the press, and too far for a click.
    };

    /// Shift stops the snaps.
    Snap snap(const Snapper::Wish& wish)
    {
        return pointer.modifiers.testFlag(Qt::ShiftModifier) ? Snap{pointer.at}
                                                             : snapper.snap(pointer.pixel, pointer.at, wish);
    }

    [[nodiscard]] std::optional<Anchor> anchor() const
    {
        return pointer.isInView ? edges.anchorAt(pointer.pixel, pointer.at) : std::nullopt;
    }

    View& view;
    Reports& reports;
    OpenSketch open;
    SketchPicture picture;
    PartEdges edges;
    Snapper snapper;
    SizeEntry entry;
    Pointer pointer;

    // These last from one use of a tool to the next.
    bool drawsConstruction = false;
    int polygonSides = 6;
    std::optional<Typed> cornerSize;
    std::optional<Sketch> clipboard;
};

class SketchTool;
using SketchToolPtr = std::unique_ptr<SketchTool>;

/// What the pointer does in a sketch. Its position is the bench's. A tool is made anew whenever it is to start over, so
/// none has to reset itself.
class SketchTool {
public:
    explicit SketchTool(Bench& bench) : bench_(bench), open_(bench.open), pointer_(bench.pointer) {}
    virtual ~SketchTool() = default;

    /// The pointer has moved, or something has been typed. This also comes before and after each of the calls below.
    virtual void follow() {}
    virtual void press() {}
    virtual void release() {}
    /// Follows the second `press` of a double-click, in place of `release`, if it returns true.
    virtual bool doubleClick() { return false; }
    /// Before the context menu opens.
    virtual void aimMenu() {}
    /// For Enter. Returns whether it took that.
    virtual bool accept() { return false; }
    /// For any other key.
    virtual bool key(int /*key*/) { return false; }
    /// Keeps what is worth keeping, since the user goes on to something else.
    virtual void wrapUp() {}
    /// Whether Escape should make it start over, and not put it away.
    [[nodiscard]] virtual bool isUnderWay() const { return false; }
    /// For Escape, before it starts over.
    virtual void escape() {}
    /// For Undo, which takes back what is under way before any step of the document. Returns whether there was any.
    virtual bool takeBack()
    {
        if (!isUnderWay())
            return false;
        escape();
        sequel_ = Sequel::StartOver;
        return true;
    }
    /// Whether Escape should only drop what has been typed, while its field is open.
    [[nodiscard]] virtual bool outlastsEntry() const { return false; }

    [[nodiscard]] virtual Marks marks() const { return {}; }
    [[nodiscard]] virtual QString hint() const = 0;

    enum class Sequel : std::uint8_t {
        None,
        StartOver,
        PassPress, ///< The tool that starts over is given the press that ended this one.
        PutAway,
    };
    [[nodiscard]] Sequel sequel() const { return sequel_; }
    /// A tool that takes its place until that starts over.
    [[nodiscard]] SketchToolPtr takeSuccessor() { return std::move(successor_); }

protected:
    Bench& bench_;
    OpenSketch& open_;
    const Bench::Pointer& pointer_;
    Sequel sequel_ = Sequel::None;
    SketchToolPtr successor_;
};

} // namespace scriber::sketching
