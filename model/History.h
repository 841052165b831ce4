#pragma once

#include "model/Document.h"

namespace scriber {

/// The document and the labelled steps that led to it. Steps share all that they did not change.
class History {
public:
    explicit History(Document start = {}) : steps_{{QString(), std::move(start)}} {}

    [[nodiscard]] const Document& current() const { return steps_[position_].document; }

    /// Drops what could have been redone.
    void push(QString label, Document document)
    {
        steps_.resize(++position_);
        steps_.push_back({std::move(label), std::move(document)});
    }

    [[nodiscard]] bool canUndo() const { return position_ > 0; }
    [[nodiscard]] bool canRedo() const { return position_ + 1 < steps_.size(); }
    [[nodiscard]] QString undoLabel() const { return steps_[position_].label; }
    [[nodiscard]] QString redoLabel() const { return canRedo() ? steps_[position_ + 1].label : QString(); }
    void undo() { position_ -= canUndo() ? 1 : 0; }
    void redo() { position_ += canRedo() ? 1 : 0; }

private:
    struct Step {
        QString label;
        Document document;
    };

    std::vector<Step> steps_;
    std::size_t position_ = 0;
};

} // namespace scriber
