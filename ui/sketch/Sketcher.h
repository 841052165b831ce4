#pragma once

#include "ui/tools/PointerTool.h"

namespace scriber::sketching {

struct Bench;
class PlaneChooser;
class ToolInHand;

/// Opens and leaves sketches. While one is open, it has the left button, the view is its own, and what is built on the
/// sketch waits.
class Sketcher : public PointerTool {
    Q_OBJECT

public:
    Sketcher(const ToolContext& context, PlaneChooser& chooser);
    ~Sketcher() override;

    /// Opens a sketch, or makes one on a plane or a flat face. With nothing, it asks for a plane.
    void start(const std::optional<Item>& item);
    /// Leaves the sketch once its last change is stored, and selects it if nothing else is selected.
    void finish();
    /// Has what is built on the sketch rebuilt now, as for a save.
    void catchUp();

    /// Null while none is open.
    [[nodiscard]] ObjectId id() const;
    [[nodiscard]] bool isOpen() const { return bool(id()); }
    /// Whether a new sketch waits for its plane, or for the kernel.
    [[nodiscard]] bool isStarting() const;
    /// On which its projections are made, and what is built on it follows.
    [[nodiscard]] const JobQueue& jobs() const { return workspace_.jobs(); }

    [[nodiscard]] Bench& bench() const { return *bench_; }
    [[nodiscard]] ToolInHand& hand() const { return *hand_; }
    [[nodiscard]] PlaneChooser& chooser() const { return chooser_; }

    CommandGroup commands() override;
    bool hover(std::optional<DevicePixel> at) override;
    void press(DevicePixel at) override;
    void drag(DevicePixel to) override;
    void release(Qt::KeyboardModifiers modifiers) override;
    void cancel() override;
    bool doubleClick(DevicePixel at) override;
    bool rightClick() override;
    bool key(int key) override;
    [[nodiscard]] bool mayPick(const Item& /*item*/) const override { return !isOpen(); }
    [[nodiscard]] QString hint() const override { return hint_; }
    [[nodiscard]] QString state() const override;

signals:
    /// It has opened or closed, or what its panel shows has changed.
    void sketchChanged();

private:
    void create(const QJsonValue& on, const std::optional<Item>& face);
    void open(ObjectId id, const std::optional<Item>& face = {});
    void close();
    void holdCatchingUp();
    void followHand();
    void followSketch();
    [[nodiscard]] bool mayEdit() const { return isOpen() && !isFinishing_ && mode_.allows(Mode::Editing); }

    Reports& reports_;
    const CurrentMode& mode_;
    PlaneChooser& chooser_;
    std::unique_ptr<Bench> bench_;
    std::unique_ptr<ToolInHand> hand_;
    QString hint_;
    std::optional<std::uint64_t> creation_; ///< The stamp of the step that made the open sketch, if it is new.
    std::optional<std::size_t> clipBefore_; ///< The exploded view that was shown.
    bool isCreating_ = false;
    bool isFinishing_ = false;
};

} // namespace scriber::sketching
