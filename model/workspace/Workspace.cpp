#include "model/workspace/Workspace.h"
#include "model/document/Operands.h"
#include "model/document/Twins.h"
#include "model/workspace/Regeneration.h"

namespace scriber {
namespace {

bool mayLoseItems(const Document& before, const Document& after)
{
    bool lost = false;
    Document::diffObjects(before, after, [&](const Object* from, const Object* to) {
        lost = lost || !to || (from && (from->definition != to->definition || from->pattern != to->pattern));
    });
    Document::diffDefinitions(before, after, [&](const Definition* from, const Definition* to) {
        lost = lost || (from && to && from->body() != to->body());
    });
    return lost;
}

/// Hides and shows in `target` what has been hidden and shown between the other two.
void takeHiding(const Document& before, const Document& after, Document& target)
{
    Document::diffObjects(before, after, [&](const Object* from, const Object* to) {
        if (!from || !to || from->visible == to->visible || !target.find(to->id))
            return;
        Properties changed = target.object(to->id);
        changed.visible = to->visible;
        target.setProperties(to->id, changed);
    });
}

} // namespace

void Workspace::commit(const QString& label, Document edited)
{
    if (edited.isSharedWith(committed()))
        return;
    if (arrival_) {
        takeHiding(Document(arrival_->document), edited, arrival_->document);
        show(committed(), false);
        return;
    }
    carryOperands(committed(), edited);
    followTwins(committed(), edited);
    history_.push(label, std::move(edited));
    show(committed(), false);
}

void Workspace::reset(Document document, const Origin& origin, bool isSaved)
{
    const bool wasArriving = std::exchange(arrival_, std::nullopt).has_value();
    history_.restart(std::move(document));
    origin_ = origin;
    savedStamp_ = isSaved ? std::optional(history_.stamp()) : std::nullopt;
    showAnother();
    if (wasArriving)
        emit arrivalChanged();
}

void Workspace::showAnother()
{
    // First, since those who follow the document will at once ask for its measures.
    measurer_.jobs().cancel();
    if (presentation().clip || presentation().isolation)
        present({});
    show(committed(), false);
    emit documentReplaced();
}

bool Workspace::isAwaited(const Object& object) const
{
    if (!arrival_ || !object.isGroup())
        return arrival_ && document_.bodyOf(object)->mesh().vertices().empty();
    for (const Object* child = document_.find(object.firstChild); child; child = document_.find(child->next))
        if (!isAwaited(*child))
            return false;
    return true;
}

QString Workspace::waitingSentence(const QString& work) const
{
    return tr("%1 must wait until %2 has opened.").arg(work, origin().title);
}

void Workspace::beginArrival(Document outline, const Origin& origin)
{
    arrival_ = Arrival{outline, std::move(outline), origin, selection_.list(), presentation()};
    showAnother();
    emit arrivalChanged();
}

void Workspace::takeArrived(const std::vector<Definition>& definitions)
{
    for (const Definition& definition : definitions)
        if (arrival_->document.findDefinition(definition.id))
            arrival_->document.define(definition);
    show(committed(), false);
}

void Workspace::finishArrival(Document whole)
{
    const Arrival ended = *std::exchange(arrival_, std::nullopt);
    history_.restart(whole);
    origin_ = ended.origin;
    savedStamp_ = history_.stamp();
    takeHiding(ended.outline, ended.document, whole);
    if (!whole.isSharedWith(committed()))
        history_.push(tr("Hide"), std::move(whole));
    show(committed(), false);
    present(presentation()); // The scene's bounds still hold the rough ones.
    emit arrivalChanged();
}

void Workspace::abandonArrival()
{
    Arrival ended = *std::exchange(arrival_, std::nullopt);
    showAnother();
    present(std::move(ended.earlierPresentation));
    std::erase_if(ended.earlierSelection, [this](const Item& item) { return !document_.has(item); });
    selection_.apply(Combine::Replace, ended.earlierSelection);
    emit arrivalChanged();
}

void Workspace::preview(Document edited)
{
    carryOperands(committed(), edited);
    followTwins(committed(), edited);
    show(std::move(edited), true);
}

void Workspace::present(Presentation presentation)
{
    if (presentation.clip >= document_.clips().size())
        presentation.clip.reset();
    emit presentationChanged(scene_.present(document_, std::move(presentation)));
}

void Workspace::markSaved(const Origin& origin, std::uint64_t stamp)
{
    origin_ = origin;
    savedStamp_ = stamp;
    emit originChanged();
}

void Workspace::undo()
{
    if (arrival_ || !history_.canUndo())
        return;
    history_.undo();
    show(committed(), false);
}

void Workspace::redo()
{
    if (arrival_ || !history_.canRedo())
        return;
    history_.redo();
    show(committed(), false);
}

void Workspace::show(Document document, bool isPreview)
{
    const Document before = std::exchange(document_, std::move(document));
    const bool endsPreview = std::exchange(isPreviewing_, isPreview) && !isPreview;
    ++revision_;
    const SceneChange change = scene_.follow(before, document_);
    SelectionChange followed;
    // A preview renames nothing, since a new name would be lost if it were cancelled. Twins are followed from the
    // settled document, so that the steps of a drag leave no trace.
    if (endsPreview || mayLoseItems(before, document_))
        followed = selection_.follow([&](const Item& shown) {
            const Item item = followTwin(settled_, document_, followTwin(before, settled_, shown));
            return !document_.has(item) ? std::nullopt : std::optional(isPreview ? item : document_.renamed(item));
        });
    if (!isPreview)
        settled_ = document_;
    emit documentChanged(before, change);
    selection_.announceIfAny(followed); // Last, since its listeners read what follows the document.
    if (!isPreview)
        catchUp();
}

void Workspace::holdCatchingUp(bool isHeld)
{
    isHeld_ = isHeld;
    catchUp();
}

void Workspace::catchUp()
{
    if (isCatchingUp_ || isHeld_ || !hasStaleOperands(committed()))
        return;
    isCatchingUp_ = true;
    const auto work = [stale = committed()](Kernel& kernel) {
        Document document = stale;
        return regenerate(kernel, document).map([&] { return document; });
    };
    jobs_.submit<Document>(Text::tr("Rebuilding"), work, [this, stamp = history_.stamp()](Result<Document> rebuilt) {
        isCatchingUp_ = false;
        if (stamp != history_.stamp()) {
            catchUp();
        } else if (rebuilt) {
            followTwins(committed(), *rebuilt);
            history_.amend(*rebuilt);
            if (!isPreviewing_)
                show(*rebuilt, false);
        } else {
            emit catchingUpFailed(
                tr("A part has not followed the change of its tool or sketch. %1").arg(rebuilt.error()));
        }
    });
}

} // namespace scriber
