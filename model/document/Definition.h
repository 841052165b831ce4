#pragma once

#include "model/features/FeatureKind.h"
#include "model/features/Import.h"
#include "model/features/Pattern.h"
#include "model/shape/FaceName.h"
#include "model/shape/Reference.h"

#include <QMap>

namespace scriber {

/// What a feature uses beside its subject, as it was when that feature was built.
struct Operand {
    enum Use : std::uint8_t {
        Tool,    ///< All of another part, which is hidden and moves with the feature's own.
        Pick,    ///< An element of another part that a field names. That part stays as it is.
        OwnPick, ///< Likewise, of the feature's own part. It has no object and no body.
        Basis,   ///< A sketch or a plane that a field names. It moves with the feature's part where it can.
    };

    Reference source; ///< It has no object in a copy of the feature, which keeps the shape but no longer follows it.
    BodyPtr body;     ///< Null while the source is gone.
    Transform placement = Transform::Identity(); ///< In the frame of the feature's part.
    std::optional<Pattern> pattern;
    int number = 0; ///< In the names of the faces that a tool leaves, or in the field that names a pick.
    /// Takes the source from where it stands to where it acts. They differ once the feature's part has moved without
    /// it, because another part uses it too.
    Transform correction = Transform::Identity();
    Use use = Tool;
    int instance = 0; ///< Of a pattern, the one that was picked.

    [[nodiscard]] bool isElement() const { return use == Pick || use == OwnPick; }

    /// Whether the two give a feature the same to work with.
    bool operator==(const Operand& other) const
    {
        return source.object == other.source.object && source.afterFeature == other.source.afterFeature &&
               source.element == other.source.element && body == other.body &&
               placement.matrix() == other.placement.matrix() && pattern == other.pattern && use == other.use &&
               instance == other.instance;
    }
};

/// One step of a part's history, with the body that it leaves.
struct Feature {
    FeatureId id;
    const FeatureKind* kind = nullptr;
    QJsonObject params;
    /// The body before it, if it is not in force or has failed. Null until it has been built. Between two features that
    /// stand on faces it may be omitted (`Omitting.h`).
    BodyPtr result;

    QString name;
    QString tag;                  ///< Starts the names of the faces that it makes. A first feature has none.
    std::vector<Reference> faces; ///< Its subject: faces of its own part, or edges.
    std::vector<Operand> operands;
    ObjectId host;        ///< The placement of the part that the operands stand relative to.
    int hostInstance = 0; ///< Of that placement, if it is a pattern.
    bool isSuppressed = false;
    bool isRolledBack = false; ///< If it is, every later feature is too.

    // What the last build used and found.
    BodyPtr input;
    QJsonObject values;
    Transform frame = Transform::Identity(); ///< The frame of its first face.
    std::vector<Vec2> spots;                 ///< Where it stands in that frame, one for each of its places.
    bool hasFailed = false;
    QString message;               ///< Why it failed, or what it had to do instead.
    QJsonObject offer;             ///< If it failed: values that would fit, by path. They are not saved.
    std::vector<Vec3> faultPlaces; ///< If it failed: where the cause is, in its part's frame. They are not saved.
    /// The ways of building it that overran before one succeeded. A rebuild passes them over, and so takes that one.
    QStringList slowWays;

    [[nodiscard]] bool isInForce() const { return !isSuppressed && !isRolledBack; }
    /// The one that this value of a field names. Null if it is no pick.
    [[nodiscard]] const Operand* operandFor(const QJsonValue& pick) const;
};

/// What a part is, wherever it is placed.
struct Definition {
    DefinitionId id;
    std::vector<Feature> features; ///< Never empty.
    std::size_t placements = 0;    ///< With a pattern's instances. Kept by the document.
    /// How many features of each kind it has ever had, so that no tag is given twice.
    QMap<QString, int> issued;

    static Definition startingWith(const QString& kind, const QJsonObject& params, BodyPtr result)
    {
        return {DefinitionId::create(), {{FeatureId::create(), findKind(kind), params, std::move(result)}}};
    }

    [[nodiscard]] const BodyPtr& body() const { return features.back().result; }
    /// Whether it is a sketch or a construction plane. Those are no parts, so nothing counts, weighs or exports them.
    [[nodiscard]] bool isGuide() const { return features.front().kind->has(FeatureKind::IsGuide); }

    [[nodiscard]] const Feature* find(FeatureId feature) const;
    [[nodiscard]] Feature* find(FeatureId feature);
    /// Of the feature that made a face. Empty for a face of the first feature.
    [[nodiscard]] QString tagOf(const QString& face) const;
    /// The feature that made a face. Null if that has been deleted.
    [[nodiscard]] const Feature* makerOf(const QString& face) const;
    /// How many features stand before those that are rolled back.
    [[nodiscard]] std::size_t rollbackIndex() const;

    /// Names and tags a feature, and puts it before those that are rolled back.
    Feature& add(Feature feature);
    /// A copy whose features, like itself, have new ids.
    [[nodiscard]] Definition copy() const;
    /// The feature of a `copy` that stands for one of the original's. Any other id stays as it is.
    [[nodiscard]] FeatureId copyOf(FeatureId feature, const Definition& original) const;
};

QString nameOf(const Feature& feature);
/// For the middle of a sentence: "wall of Hole 1".
QString describeFace(const Definition& definition, const QString& face);
/// "Wall of Hole 1", "Top of Box", or "Face 12" on an import.
QString labelOfFace(const Definition& definition, const QString& face);

} // namespace scriber
