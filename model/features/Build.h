#pragma once

#include "model/features/FeatureKind.h"
#include "model/occt/FaceGeometry.h"
#include "model/occt/Retrying.h"
#include "model/shape/Reference.h"

#include <TopoDS_Edge.hxx>

#include <map>

namespace scriber {

/// A result that is valid, has a plausible volume and has passed the referee. Only `Build` makes one, so no feature
/// can skip the check.
class Checked {
public:
    NamedShape named;

private:
    friend class Build;
    explicit Checked(NamedShape shape) : named(std::move(shape)) {}
};

/// A shape to add or remove, in the frame of the face that it goes on.
struct Stamp {
    NamedShape shape;
    Boolean boolean = Boolean::Remove;
};

/// What a feature is built from, in the worker.
class Build {
public:
    const FeatureKind* kind = nullptr;
    /// The solids that own the faces and edges, or all of them if there are none. Empty for a part's first feature.
    NamedShape body;
    Faces faces;
    std::vector<Reference> references; ///< One for each face, as it was picked.
    std::vector<TopoDS_Edge> edges;    ///< Those that were chosen themselves, each once.
    std::vector<NamedShape> operands;
    std::map<int, TopoDS_Shape> picks; ///< By number, in the body's frame. `picked` finds one by its field.
    std::map<int, std::shared_ptr<const Guide>> guides; ///< Likewise, the sketches and planes.
    QJsonObject values;
    QString tag;
    Transform frame = Transform::Identity(); ///< The frame of the first face.
    std::vector<Vec2> spots;                 ///< Where a feature that stands on that face does so, in that frame.
    /// In the body's frame: the stamps of the feature that made the faces, if it has any.
    std::vector<Stamp> stampsOfFaces;
    QString misfit;
    QString note; ///< For the user, beside a result.
    /// Beside a refusal: values that would fit, by path, as in `{{"radius", 4.9}}`. The form has a button for them.
    QJsonObject offer;
    std::vector<Vec3> faultPlaces; ///< Beside a refusal: where its cause is, in the body's frame.
    Referee* referee = nullptr;

    [[nodiscard]] double number(const QString& path) const;
    /// The face or edge that a field names. One of this part belongs to `body`, unless it is on another solid.
    [[nodiscard]] const TopoDS_Shape& picked(const QString& path) const
    {
        return picks.at(valueAt(values, path)["pick"].toInt());
    }
    [[nodiscard]] QString name(const QString& role, const QStringList& sources = {}) const;
    /// Longer than any line through the body.
    [[nodiscard]] double throughDepth() const;

    /// Passes valid solids whose volume exceeds the body's by between `least` and `most`, and that bear out the claim.
    [[nodiscard]] Result<Checked> check(std::optional<NamedShape> result, double least, double most,
                                        const Claim& claim) const;
    /// Tests one more claim.
    [[nodiscard]] Result<Checked> confirm(const Checked& result, const Claim& claim) const;
    /// `unchanged` is the failure for tools that make no difference.
    [[nodiscard]] Result<Checked> apply(Boolean boolean, const std::vector<NamedShape>& shapes,
                                        const QString& unchanged, Effort effort = {}) const;
    /// Passes an unchanged piece of the body, which needs no check.
    [[nodiscard]] Checked keep(const TopoDS_Shape& piece) const { return Checked({piece, body.labels}); }

    /// Tries each way in turn, and returns the first success or the last failure. The kernel's exceptions count as
    /// failure.
    [[nodiscard]] Result<Checked> firstOf(std::initializer_list<std::function<Result<Checked>()>> ways) const;
};

} // namespace scriber
