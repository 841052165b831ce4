#pragma once

#include "model/figure/Regions.h"
#include "model/figure/Solving.h"
#include "model/sketch/Sketch.h"
#include "ui/sketch/SketchSight.h"
#include "ui/support/Reports.h"

#include <deque>

namespace scriber::sketching {

/// What can be picked in a sketch: an entity, a point, an axis, or a constraint.
struct Piece {
    Ref ref;
    int constraint = -1;

    static Piece ofConstraint(int place) { return {{}, place}; }
    [[nodiscard]] bool isConstraint() const { return constraint >= 0; }
    auto operator<=>(const Piece&) const = default;
};

/// The sketch that is being drawn, as it was last solved, with what is selected in it. It follows the document, so undo
/// needs nothing of its own.
class OpenSketch : public QObject {
    Q_OBJECT

public:
    OpenSketch(Workspace& workspace, const View& view, Reports& reports);

    Result<> open(ObjectId id);
    void close();
    /// Null while none is open.
    [[nodiscard]] ObjectId id() const { return id_; }

    [[nodiscard]] const Sketch& sketch() const { return sketch_; }
    [[nodiscard]] const Figure& figure() const { return sketch_.figure; }
    /// A drag leaves it as it is.
    [[nodiscard]] const figure::Solution& solution() const { return solution_; }
    /// Empty during a drag in a large sketch.
    [[nodiscard]] const figure::Outlines& outlines() const;
    /// One for each entity.
    [[nodiscard]] const std::vector<Box2>& boxes() const { return boxes_; }
    [[nodiscard]] const Box2& bounds() const { return bounds_; }
    [[nodiscard]] const Transform& frame() const { return frame_; }
    [[nodiscard]] SketchSight sight() const { return {view_, frame_}; }
    [[nodiscard]] bool isFree(Ref ref) const;

    /// Solves it and makes it an undo step, or else tells the user why not. New projections go by way of the kernel, so
    /// the document then follows a moment later.
    Result<> commit(const QString& label, Sketch changed);
    /// Adds projections of these edges and vertices, which come when the kernel has answered.
    void project(std::vector<Item> items, bool areConstruction);
    /// Whether a change has yet to reach the document.
    [[nodiscard]] bool isBusy() const { return !steps_.empty(); }

    /// Why the last change was refused, or else why the sketch does not solve.
    struct Refusal {
        QString sentence;
        std::vector<int> constraints;
    };
    [[nodiscard]] const Refusal& refusal() const { return refusal_; }
    void forgetRefusal();

    // For a drag. These change no document, and `commit` or `revert` ends them.
    void showMoved(const Figure& figure);
    void showLabel(int dimension, const std::optional<Vec2>& label);
    void revert();

    /// In the order of picking.
    [[nodiscard]] const std::vector<Piece>& selection() const { return selection_; }
    void select(Combine combine, const std::vector<Piece>& pieces);
    void selectEntities(Combine combine, const std::vector<int>& entities);
    /// All that is selected but constraints.
    [[nodiscard]] std::vector<Ref> selectedRefs() const;
    /// Those that are selected whole.
    [[nodiscard]] std::vector<int> selectedEntities() const;

signals:
    /// It looks different, if only for a frame of a drag.
    void redrawn();
    /// The sketch, its selection or its refusal has changed.
    void changed();
    /// Something else is about to change it, so places in it will mean nothing. `replaced` follows, unless it is lost.
    void replacing();
    void replaced();
    void closing();
    /// Its object has left the document.
    void lost();

private:
    /// Either a whole sketch with new projections, or only what to project.
    struct Step {
        QString label;
        std::optional<Sketch> sketch;
        std::vector<Item> items;
        bool areConstruction = false;
    };

    [[nodiscard]] QJsonObject storedParams() const;
    /// A tool's copy may be older than the storing of its projections, so this gives them their sources as they now
    /// are. Returns whether none of them is new.
    bool matchProjections(Sketch& changed) const;
    Result<> refuse(const QString& sentence, std::vector<int> constraints = {});
    Result<> load();
    void take(Sketch sketch, figure::Solution solution);
    void followDocument();
    void reload(bool keepsPlaces);
    void enqueue(Step step);
    void sendFirstStep();
    void followFigure();

    Workspace& workspace_;
    const View& view_;
    Reports& reports_;
    ObjectId id_;
    Sketch sketch_;
    figure::Solution solution_;
    mutable std::optional<figure::Outlines> outlines_;
    std::vector<Box2> boxes_;
    Box2 bounds_;
    Transform frame_ = Transform::Identity();
    QJsonObject params_; ///< These and the parameters are what it was last read from, or stored as.
    Parameters parameters_;
    Refusal refusal_;
    std::vector<Piece> selection_;
    std::deque<Step> steps_;
    std::uint64_t opening_ = 0; ///< It tells the kernel's answers for an earlier sketch.
    bool isStoring_ = false;
    bool isMoved_ = false;
};

} // namespace scriber::sketching
