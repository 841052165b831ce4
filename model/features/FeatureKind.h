#pragma once

#include "model/base/Progress.h"
#include "model/features/Field.h"
#include "model/shape/KernelShapes.h"

namespace scriber {

class Build;
class Checked;
struct Solid;
struct Stamp;

/// Parameters that rule one another out.
struct Choice {
    struct Option {
        QString label;
        QStringList keys; ///< With none, it is what holds when no other does.
    };
    std::vector<Option> options;

    [[nodiscard]] std::optional<std::size_t> chosenIn(const QJsonObject& params) const;
};

/// What ties a primitive's parameters to its size. It is centred on its own origin, with its axis along Z.
struct Primitive {
    Solid (*solid)(const QJsonObject& values) = nullptr;
    Vec3 (*size)(const QJsonObject& values) = nullptr;
    /// The parameters that would give a size, one that respects `equalSides`.
    QJsonObject (*fitted)(const QJsonObject& values, const Vec3& size) = nullptr;
    /// How many of X, Y and Z, from the first, are always the same size.
    int equalSides = 1;
};

/// Describes a kind of feature once. Its command, form, validation, place in the file and script call follow from this,
/// so code elsewhere asks for a trait or a field, and never for a kind's name.
struct FeatureKind {
    /// What a feature refers to. One that refers to nothing starts a part's history.
    enum class Subject : std::uint8_t {
        None,
        Faces,
        PlanarFaces,
        PlanarFace,
        FacesOrBody,
        EdgesFacesOrBody, ///< Edges and faces may be mixed.
        Bodies,
        Part,
    };

    enum Trait : std::uint16_t {
        HasNoCommand = 1,
        StartsMenuSection = 2,
        MovesFaces = 4,        ///< Earlier features' faces may no longer be where those features put them.
        OwnsItsSubject = 8,    ///< The faces that it acts on count as made by it.
        RepeatsMaker = 16,     ///< It copies the feature that made its faces, which must be of one part.
        NeedsUnsplitFace = 32, ///< It fails if an earlier edit splits its face.
        DropsOtherSolids = 64,
        IsGuide = 128,      ///< It is all of a sketch or a construction plane, and is built in Scriber's own process.
        MayStartPart = 256, ///< It is made from sketches. With the "mode" "new", it is a part's first feature.
    };
    Q_DECLARE_FLAGS(Traits, Trait)

    /// What its form has beside the fields: a row, a fillet's present radius to start from, or a gizmo.
    enum class Aid : std::uint8_t { None, Diameter, Radius, Motion, ScrewSizes };

    /// The parameter that can be dragged, and whether it grows out of the face (1) or into it (-1).
    struct Arrow {
        QString path;
        int sense = 1;
    };

    QString name; ///< In scripts and files.
    /// Another kind's name, by which scripts also call this one if they give its first field.
    QString calledAs;
    QString label;
    QString shortcut;
    QString icon = name;
    Subject subject = Subject::Faces;
    QString wanted; ///< What to select, to follow "Select".
    Traits traits;
    Fields fields;
    std::vector<Choice> choices;
    Arrow arrow;
    Aid aid = Aid::None;
    /// For when the kernel gives no sound result. %1 is the first field's value.
    QString misfit;

    // These get values that `valuesOf` has passed. A kind has `build` or `make`, unless its body comes from outside.

    /// Changes the solids concerned, in the worker.
    Result<Checked> (*build)(Build& build) = nullptr;
    /// Gives the whole body at once, in the worker. For a first feature, `input` and `bounds` are empty.
    std::function<Result<BodyData>(const QJsonObject& values, const KernelInput& input, const Box3& bounds)> make;
    /// Stands in for those on a plain mesh, which a kind without this refuses. It needs no worker.
    Result<BodyData> (*remesh)(const QJsonObject& values, const Body& input) = nullptr;
    /// For a kind that adds or removes a shape of its own, which can then be repeated. `throughDepth` is deep enough to
    /// pass through the part.
    Result<Stamp> (*stamp)(const QJsonObject& values, const QString& tag, double throughDepth) = nullptr;
    /// For a kind that is made from sketches: what it adds or removes, in the body's frame, so that it can be repeated.
    Result<std::vector<Stamp>> (*shapes)(Build& build) = nullptr;
    /// Limits that hold between parameters.
    Result<> (*checkTogether)(const QJsonObject& values) = nullptr;
    /// Gives, for some changes of its parameters, those and the ones that follow from them.
    Result<QJsonObject> (*completed)(QJsonObject changes) = nullptr;
    std::optional<Primitive> primitive;
    Deadline deadline = std::chrono::seconds(120);

    [[nodiscard]] bool has(Trait trait) const { return traits.testFlag(trait); }
    [[nodiscard]] bool isFirst() const { return subject == Subject::None; }
    /// Whether its body comes from a file or a script, and is never built.
    [[nodiscard]] bool isGiven() const { return !build && !make && !has(IsGuide); }
    [[nodiscard]] bool needsFlatFaces() const
    {
        return subject == Subject::PlanarFace || subject == Subject::PlanarFaces;
    }
    [[nodiscard]] bool takesEdges() const { return subject == Subject::EdgesFacesOrBody; }
    [[nodiscard]] bool takesWholeBody() const { return subject == Subject::FacesOrBody || takesEdges(); }
    /// Whether it stands on a face, in one of the ways that Standing.h lists.
    [[nodiscard]] bool isPlaced() const { return stamp != nullptr; }

    /// The fields that apply, with the options that these parameters have chosen.
    [[nodiscard]] Fields fieldsFor(const QJsonObject& params) const;
    /// With each choice's first option, and lengths multiplied by `scale`.
    [[nodiscard]] QJsonObject initial(double scale = 1) const;
    [[nodiscard]] QJsonObject withOption(QJsonObject params, const Choice& choice, std::size_t option,
                                         double scale) const;
    /// `params` with `changes` laid over them, or what is unknown or missing. A null takes a parameter away.
    [[nodiscard]] Result<QJsonObject> changed(QJsonObject params, QJsonObject changes) const;
    /// The parameters evaluated, or why a feature of this kind cannot have them.
    [[nodiscard]] Result<QJsonObject> valuesOf(const QJsonObject& params, const Parameters& parameters) const;
};

Q_DECLARE_OPERATORS_FOR_FLAGS(FeatureKind::Traits)

/// In the order of their menus.
const std::vector<FeatureKind>& featureKinds();
/// Null if there is none of that name.
const FeatureKind* findKind(const QString& name);
/// The kind that a script means by this name and these parameters.
const FeatureKind* findKind(const QString& name, const QJsonObject& params);

} // namespace scriber
