#pragma once

#include "model/Body.h"
#include "model/Id.h"

#include <QJsonObject>

namespace scriber {

/// One step of a part's history, with the body that it leaves.
struct Feature {
    FeatureId id;
    QString kind; ///< A primitive's name, or one of those below.
    QJsonObject params;
    BodyPtr result;
};

inline const QString importFeature = QStringLiteral("import");
inline const QString scaleFeature = QStringLiteral("scale");
inline const QString meshFeature = QStringLiteral("mesh");

/// What a part is, wherever it is placed.
struct Definition {
    DefinitionId id;
    std::vector<Feature> features; ///< Never empty. The primitive or import comes first.
    std::size_t placements = 0;    ///< With a pattern's instances. Kept by the document.

    static Definition startingWith(const QString& kind, const QJsonObject& params, BodyPtr result)
    {
        return {DefinitionId::create(), {{FeatureId::create(), kind, params, std::move(result)}}};
    }

    [[nodiscard]] const BodyPtr& body() const { return features.back().result; }
};

} // namespace scriber
