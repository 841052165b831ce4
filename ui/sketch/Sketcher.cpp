#include "ui/sketch/Sketcher.h"

#include "model/document/DocumentJson.h"
#include "model/edits/Deleting.h"
#include "model/edits/SketchEdits.h"
#include "ui/sketch/PlaneChooser.h"
#include "ui/sketch/SketchCamera.h"
#include "ui/sketch/SketchCommands.h"
#include "ui/sketch/ToolInHand.h"
#include "ui/support/Format.h"

#include <QPointer>

namespace scriber::sketching {

Sketcher::Sketcher(const ToolContext& context, PlaneChooser& chooser)
    : PointerTool(context),
      reports_(context.reports),
      mode_(context.mode),
      chooser_(chooser),
      bench_(std::make_unique<Bench>(context.workspace, context.view, context.reports)),
      hand_(std::make_unique<ToolInHand>(*bench_))
{
    const OpenSketch* open = &bench_->open;
    connect(hand_.get(), &ToolInHand::changed, this, &Sketcher::followHand);
    connect(open, &OpenSketch::changed, this, &Sketcher::followSketch);
    connect(open, &OpenSketch::lost, this, [this] {
        clipBefore_.reset(); // It may be another document's.
        close();
    });
    connect(open, &OpenSketch::replaced, this, [this, open] {
        bench_->edges.forget();
        if (isOpen() && view_.section())
            view_.setSection(cutFor(*open));
    });
    connect(&workspace_, &Workspace::presentationChanged, this, [this] {
        bench_->edges.forget();
        if (isOpen() && workspace_.presentation().clip)
            finish();
    });
    connect(&workspace_, &Workspace::documentChanged, this, [this, open](const Document&, const SceneChange& change) {
        if (std::ranges::any_of(change,
                                [&](InstanceId slot) { return workspace_.scene().parts()[slot].object != open->id(); }))
            bench_->edges.forget();
    });
    connect(&chooser, &PlaneChooser::planeChosen, this, [this](const QString& plane) { create(plane, {}); });
    connect(&chooser, &PlaneChooser::itemChosen, this, &Sketcher::start);
    connect(&chooser, &PlaneChooser::changed, this, &Sketcher::sketchChanged);
    connect(&mode_, &CurrentMode::changed, this, [this] {
        if (isOpen() && mode_.isToolOpen())
            close();
        holdCatchingUp();
    });
}

Sketcher::~Sketcher() = default;

ObjectId Sketcher::id() const
{
    return bench_->open.id();
}

bool Sketcher::isStarting() const
{
    return isCreating_ || chooser_.isArmed();
}

CommandGroup Sketcher::commands()
{
    return {sketchCommands(*this, workspace_), "insert.box"};
}

void Sketcher::start(const std::optional<Item>& item)
{
    if (isOpen() || isCreating_)
        return;
    if (item && isSketch(workspace_.document(), item->object)) {
        chooser_.setArmed(false);
        open(item->object);
    } else if (item && canBearSketch(workspace_, *item)) {
        create(toJson(*item), item);
    } else {
        workspace_.selection().clear();
        chooser_.setArmed(true);
        if (item && item->isFace())
            reports_.notice(tr("That face is not flat. Click a plane or a flat face to sketch on."));
    }
}

void Sketcher::create(const QJsonValue& on, const std::optional<Item>& face)
{
    const ObjectId id = ObjectId::create();
    isCreating_ = true;
    commitReshape(workspace_, addingSketch(on, {}, id), [self = QPointer(this), id, face](const Result<>& added) {
        if (!self)
            return;
        self->isCreating_ = false;
        const bool isUnwanted = std::exchange(self->isFinishing_, false);
        self->reports_.reportFailure(added);
        if (added && !self->mode_.isToolOpen()) {
            self->creation_ = self->workspace_.history().stamp();
            self->open(id, face);
        }
        self->isFinishing_ = isUnwanted;
        self->followSketch();
    });
}

void Sketcher::open(ObjectId id, const std::optional<Item>& face)
{
    const Result<> opened = bench_->open.open(id);
    reports_.reportFailure(opened);
    if (!opened)
        return;
    // In an exploded view, the parts are not where the sketch has them.
    Presentation shown = workspace_.presentation();
    clipBefore_ = std::exchange(shown.clip, std::nullopt);
    if (clipBefore_)
        workspace_.present(shown);
    holdCatchingUp();
    workspace_.selection().clear();
    bench_->edges.forget();
    bench_->drawsConstruction = false;
    view_.lendTo(id);
    view_.setSection(cutFor(bench_->open));
    lookStraightAt(view_, bench_->open, subjectOf(workspace_, bench_->open, face));
    hand_->startOver();
    followSketch();
}

void Sketcher::finish()
{
    chooser_.setArmed(false);
    hand_->putAway();
    isFinishing_ = isCreating_ || bench_->open.isBusy();
    if (isFinishing_ || !isOpen())
        return;
    const ObjectId id = bench_->open.id();
    const bool isDropped = creation_ && bench_->open.figure().entities.empty();
    const bool isUntouched = creation_ == workspace_.history().stamp();
    const bool isAllThereIs = creation_ && workspace_.document().objectCount() == 1;
    const double size = bench_->open.bounds().diagonal().norm();
    close();
    if (isDropped) {
        isUntouched ? workspace_.undo() : removeObjects(workspace_, {id});
        return;
    }
    // The view of an empty document says nothing about the size of its first sketch.
    const Camera camera = view_.destination();
    if (const double share = size / camera.heightAt(camera.depthOf(camera.pose().target));
        isAllThereIs && (share < 0.1 || share > 1))
        view_.frame({}, View::Pace::Glide);
    if (workspace_.selection().isEmpty())
        workspace_.selection().apply(Combine::Replace, Item{id});
}

void Sketcher::close()
{
    isFinishing_ = false;
    creation_.reset();
    bench_->open.close();
    view_.takeBack();
    if (Presentation shown = workspace_.presentation(); clipBefore_ && !shown.clip) {
        shown.clip = clipBefore_;
        workspace_.present(shown);
    }
    holdCatchingUp();
    followSketch();
}

void Sketcher::catchUp()
{
    workspace_.holdCatchingUp(false);
    holdCatchingUp();
}

void Sketcher::holdCatchingUp()
{
    // A script must see what follows from its edits.
    workspace_.holdCatchingUp(isOpen() && !mode_.isLocked());
}

void Sketcher::followHand()
{
    setArmed(isOpen() && !hand_->id().isEmpty());
    if (const QString hint = hand_->hint(); std::exchange(hint_, hint) != hint) {
        emit changed();
        emit sketchChanged();
    }
}

void Sketcher::followSketch()
{
    if (isFinishing_ && !bench_->open.isBusy())
        finish();
    emit changed();
    emit sketchChanged();
}

bool Sketcher::hover(std::optional<DevicePixel> at)
{
    if (isOpen())
        hand_->move(mayEdit() ? at : std::nullopt, modifiers());
    return isOpen() || isCreating_;
}

void Sketcher::press(DevicePixel at)
{
    if (!mayEdit())
        return;
    workspace_.selection().clear();
    reports_.notice({});
    hand_->press(at, modifiers());
}

void Sketcher::drag(DevicePixel to)
{
    hover(to);
}

void Sketcher::release(Qt::KeyboardModifiers modifiers)
{
    mayEdit() ? hand_->release(modifiers) : cancel();
}

void Sketcher::cancel()
{
    hand_->cancel();
}

bool Sketcher::doubleClick(DevicePixel at)
{
    if (isOpen())
        return mayEdit() && hand_->doubleClick();
    const std::optional<Pick> pick = mode_.allows(Mode::Editing) ? view_.pick(at) : std::nullopt;
    if (!pick || !isSketch(workspace_.document(), pick->item.object))
        return false;
    hand_->putAway();
    start(pick->item);
    return true;
}

bool Sketcher::rightClick()
{
    if (!mayEdit())
        return false;
    workspace_.selection().clear();
    return hand_->rightClick();
}

bool Sketcher::key(int key)
{
    const bool isShortcut = modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    return mayEdit() && (!isShortcut || key == Qt::Key_Escape) && hand_->key(key);
}

QString Sketcher::state() const
{
    const figure::Solution& solution = bench_->open.solution();
    if (!isOpen() || solution.figure.entities.empty())
        return {};
    if (solution.fault)
        return tr("In conflict");
    return solution.freedoms == 0 ? tr("Fully constrained")
                                  : formatCount(solution.freedoms, tr("freedom"), tr("freedoms"));
}

} // namespace scriber::sketching
