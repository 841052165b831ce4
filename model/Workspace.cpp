#include "model/Workspace.h"

namespace scriber {
namespace {

bool mayLoseItems(const Document& before, const Document& after)
{
    bool lost = false;
    Document::diffObjects(before, after, [&](const Object* from, const Object* to) {
        lost = lost || !to || (from && from->definition != to->definition);
    });
    Document::diffDefinitions(before, after, [&](const Definition* from, const Definition* to) {
        lost = lost || (from && to && from->body() != to->body());
    });
    return lost;
}

} // namespace

bool Workspace::exists(const Item& item) const
{
    const Object* object = document_.find(item.object);
    return object && (!item.isFace() || (!object->isGroup() && document_.bodyOf(*object)->faceNamed(item.face)));
}

void Workspace::commit(const QString& label, Document edited)
{
    history_.push(label, std::move(edited));
    showCurrent();
}

void Workspace::reset(Document document, const QString& title)
{
    history_ = History(std::move(document));
    title_ = title;
    showCurrent();
    emit documentReplaced();
}

void Workspace::undo()
{
    if (!history_.canUndo())
        return;
    history_.undo();
    showCurrent();
}

void Workspace::redo()
{
    if (!history_.canRedo())
        return;
    history_.redo();
    showCurrent();
}

void Workspace::showCurrent()
{
    const Document before = std::exchange(document_, history_.current());
    ++revision_;
    const SceneChange change = scene_.follow(before, document_);
    SelectionChange dropped;
    if (mayLoseItems(before, document_))
        dropped = selection_.retain([this](const Item& item) { return exists(item); });
    emit documentChanged(before, change);
    selection_.announceIfAny(dropped); // Last, since its listeners read what follows the document.
}

} // namespace scriber
