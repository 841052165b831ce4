#include "model/workspace/Workspace.h"
#include "model/document/Operands.h"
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

} // namespace

void Workspace::commit(const QString& label, Document edited)
{
    if (edited.isSharedWith(committed()))
        return;
    carryOperands(committed(), edited);
    history_.push(label, std::move(edited));
    show(committed(), false);
}

void Workspace::reset(Document document, const Origin& origin, bool isSaved)
{
    if (presentation().clip || presentation().isolation)
        present({});
    history_.restart(std::move(document));
    origin_ = origin;
    savedStamp_ = isSaved ? std::optional(history_.stamp()) : std::nullopt;
    show(committed(), false);
    emit documentReplaced();
}

void Workspace::preview(Document edited)
{
    carryOperands(committed(), edited);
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
    if (!history_.canUndo())
        return;
    history_.undo();
    show(committed(), false);
}

void Workspace::redo()
{
    if (!history_.canRedo())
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
    // A preview renames nothing, since a new name would be lost if it were cancelled.
    if (endsPreview || mayLoseItems(before, document_))
        followed = selection_.follow([&](const Item& item) {
            return !document_.has(item) ? std::nullopt : std::optional(isPreview ? item : document_.renamed(item));
        });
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
    jobs_.submit<Document>(
        Text::tr("Rebuilding"), work, [this, stamp = history_.stamp()](const Result<Document>& rebuilt) {
            isCatchingUp_ = false;
            if (stamp != history_.stamp()) {
                catchUp();
            } else if (rebuilt) {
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
