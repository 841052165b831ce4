#pragma once

#include "model/base/Expression.h"
#include "model/document/Document.h"
#include "model/document/Item.h"

// Users give points and directions in the world. A feature keeps them in its part's frame, or in its face's, so that
// they move with those.
namespace scriber {

class Kernel;

/// Gives the part as it is before a feature, which may take a build.
using FeatureInput = std::function<Result<BodyPtr>()>;

/// Runs on a job's thread. Lays `changes` over the feature's parameters, for a part that stands at `world`.
Result<> changeParams(Kernel& kernel, Feature& feature, const FeatureInput& input, QJsonObject changes,
                      const Transform& world, const Parameters& parameters);

/// As an edit takes them: with items, and with whichever way of standing it keeps.
QJsonObject paramsInWorld(const Document& document, const Feature& feature, const Item& placement);

/// As scripts list them: with `at`, and with `offset` only if that holds an expression.
QJsonObject listedParams(const Document& document, const Feature& feature, const Item& placement);

} // namespace scriber
