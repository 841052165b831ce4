#pragma once

#include "model/document/History.h"
#include "model/jobs/JobQueue.h"
#include "model/workspace/Measurer.h"
#include "model/workspace/Origin.h"
#include "model/workspace/Scene.h"
#include "model/workspace/Selection.h"

namespace scriber {

/// One open document with all that follows from it: its history, its scene, its selection, and the kernel's work on it.
/// Every change comes through here, so these never disagree. It lives on the main thread.
class Workspace : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] Selection& selection() { return selection_; }
    [[nodiscard]] const Selection& selection() const { return selection_; }
    [[nodiscard]] JobQueue& jobs() { return jobs_; }
    [[nodiscard]] Measurer& measurer() { return measurer_; }

    /// Rises with every change of the document, undo included.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    [[nodiscard]] const Origin& origin() const { return arrival_ ? arrival_->origin : origin_; }
    [[nodiscard]] bool isModified() const { return !arrival_ && history_.stamp() != savedStamp_; }
    void markSaved(const Origin& origin, std::uint64_t stamp);

    /// The document without any preview. Work that ends in an edit must start from this.
    [[nodiscard]] const Document& committed() const { return arrival_ ? arrival_->document : history_.current(); }

    /// The one way to change the document: `change` gets a copy of the committed one, which becomes an undo step. It
    /// may return a `Result`, and nothing changes if that is a failure, or if the copy is untouched. What it returns is
    /// passed on.
    template <class Change>
    auto edit(const QString& label, const Change& change)
    {
        Document edited = committed();
        if constexpr (std::is_void_v<decltype(change(edited))>) {
            change(edited);
            commit(label, std::move(edited));
        } else {
            auto outcome = change(edited);
            if (outcome.has_value())
                commit(label, std::move(edited));
            return outcome;
        }
    }
    /// Starts over with another document, and no history.
    void reset(Document document = {}, const Origin& origin = {}, bool isSaved = true);
    /// Shows an edited copy without recording it, as during a drag. `dropPreview`, or an `edit` that changes
    /// something, ends that.
    void preview(Document edited);
    void dropPreview() { show(committed(), false); }
    [[nodiscard]] bool isPreviewing() const { return isPreviewing_; }
    void undo();
    void redo();

    /// While a file opens, its outline stands in for the document, and the history is set aside. The one edit that it
    /// takes is to hide and show.
    [[nodiscard]] bool isArriving() const { return arrival_.has_value(); }
    /// Whether it is a part whose body has yet to arrive.
    [[nodiscard]] bool isAwaited(const Object& object) const;
    /// "Find must wait until board.step has opened."
    [[nodiscard]] QString waitingSentence(const QString& work) const;
    void beginArrival(Document outline, const Origin& origin);
    /// These replace the outline's definitions of the same ids.
    void takeArrived(const std::vector<Definition>& definitions);
    /// Starts over with `whole`. What was hidden meanwhile under the same ids becomes its first undo step.
    void finishArrival(Document whole);
    /// Brings back the document that was set aside, with its selection.
    void abandonArrival();

    [[nodiscard]] const Presentation& presentation() const { return scene_.presentation(); }
    /// A clip that the document lacks counts as none.
    void present(Presentation presentation);

    /// Moving or deleting an operand takes effect at once, and the part that uses it follows a moment later, within the
    /// same undo step. This is true in between.
    [[nodiscard]] bool isCatchingUp() const { return isCatchingUp_; }
    /// While a sketch is being drawn, what is built on it waits.
    void holdCatchingUp(bool isHeld);

signals:
    /// By now the scene has followed, and nothing in the selection dangles.
    void documentChanged(const scriber::Document& before, const scriber::SceneChange& change);
    /// Follows `documentChanged` for a `reset`, and when an arrival begins or is abandoned.
    void documentReplaced();
    /// An arrival has begun or ended.
    void arrivalChanged();
    void presentationChanged(const scriber::SceneChange& change);
    void originChanged();
    void catchingUpFailed(const QString& sentence);

private:
    struct Arrival {
        Document outline; ///< As it came, to tell what the user has hidden.
        Document document;
        Origin origin;
        std::vector<Item> earlierSelection;
        Presentation earlierPresentation;
    };

    void showAnother();
    void commit(const QString& label, Document edited);
    void show(Document document, bool isPreview);
    void catchUp();

    History history_;
    std::optional<Arrival> arrival_;
    Document document_;
    Document settled_; ///< The last one shown that was no preview.
    Scene scene_;
    Selection selection_;
    std::uint64_t revision_ = 0;
    bool isPreviewing_ = false;
    bool isCatchingUp_ = false;
    bool isHeld_ = false;
    Origin origin_;
    std::optional<std::uint64_t> savedStamp_ = 0;
    Measurer measurer_;
    JobQueue jobs_;
};

} // namespace scriber
