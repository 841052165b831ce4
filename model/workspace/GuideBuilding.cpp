#include "model/workspace/GuideBuilding.h"

#include "model/document/ElementWords.h"
#include "model/figure/Solving.h"
#include "model/jobs/Kernel.h"
#include "model/shape/Edges.h"
#include "model/sketch/SketchJson.h"

namespace scriber {
namespace {

using Extent = Eigen::AlignedBox2d;

struct Ground {
    Transform frame = Transform::Identity();
    Extent extent{Vec2(-40, -40), Vec2(40, 40)};
    bool isAdrift = false;
};

Extent extentOf(const std::vector<figure::Entity>& entities)
{
    Extent extent;
    for (const figure::Entity& entity : entities)
        for (const Vec2& point : entity.points)
            extent.extend(point);
    return extent;
}

const Guide* guideIn(const Feature& feature)
{
    return feature.result ? feature.result->shape().guide.get() : nullptr;
}

/// An equal guide keeps its body, so that nothing is built on it again.
void takeGuide(Feature& feature, Guide guide, const QStringList& lostProjections)
{
    QStringList sentences;
    if (guide.isAdrift)
        sentences.append(Text::tr("What it lies on no longer exists, so it stays where it was."));
    if (!lostProjections.empty())
        sentences.append(Text::tr("It has lost the source of the projection \"%1\", which stays where it was. Delete "
                                  "that, or project again.")
                             .arg(lostProjections.join(u"\", \"")));
    feature.hasFailed = !sentences.empty();
    feature.message = sentences.join(u' ');
    if (const Guide* former = guideIn(feature); !former || *former != guide)
        feature.result = bodyOfGuide(std::move(guide));
}

Result<> takeSketch(Feature& feature, const Sketch& solved, const Ground& ground, const Parameters& parameters)
{
    QJsonObject params = paramsOf(solved);
    params["on"] = feature.params.value("on");
    return feature.kind->valuesOf(params, parameters).map([&](const QJsonObject& values) {
        feature.params = params;
        feature.values = values;
        Guide guide{.frame = ground.frame, .entities = solved.figure.entities, .isAdrift = ground.isAdrift};
        QStringList lost;
        for (const Sketch::EntityNote& note : solved.entityNotes) {
            guide.names.append(note.name);
            if (note.isLost)
                lost.append(note.name);
        }
        takeGuide(feature, std::move(guide), lost);
    });
}

/// It does not matter at which step of a history a body was found.
bool takeAlike(const Feature& a, const Feature& b)
{
    return std::ranges::equal(a.operands, b.operands, [](Operand one, const Operand& other) {
        one.source.afterFeature = other.source.afterFeature;
        return one == other;
    });
}

class GuideBuilder {
public:
    GuideBuilder(Kernel& kernel, const Document& document, Feature& feature, const Feature& before)
        : kernel_(kernel), document_(document), feature_(feature), before_(before), former_(guideIn(before))
    {
    }

    Result<> buildPlane()
    {
        return findGround().and_then([this](const Ground& ground) { return turned(ground); }).map([&](Ground ground) {
            if (!ground.isAdrift)
                ground.frame.translate(Vec3(0, 0, feature_.values.value("offset").toDouble()));
            Guide guide{.frame = ground.frame, .isPlane = true, .isAdrift = ground.isAdrift};
            constexpr std::array corners{Extent::BottomLeft, Extent::BottomRight, Extent::TopRight, Extent::TopLeft};
            for (std::size_t side = 0; side < corners.size(); ++side) {
                guide.entities.push_back(
                    figure::line(ground.extent.corner(corners[side]), ground.extent.corner(corners[(side + 1) % 4])));
                guide.names.append(QStringLiteral("side%1").arg(side + 1));
            }
            takeGuide(feature_, std::move(guide), {});
        });
    }

    Result<> buildSketch()
    {
        const bool isStill = this->isStill();
        const Result<Ground> ground = isStill ? Result<Ground>(Ground{former_->frame}) : findGround();
        if (!ground)
            return failure(ground.error());
        QJsonObject params = feature_.params;
        Moves moves;
        if (const Result<> projected = isStill ? Result<>() : project(ground->frame, params, moves); !projected)
            return projected;
        return sketchIn(params, document_.parameters()).and_then([&](Sketch sketch) -> Result<> {
            for (auto& [place, entity] : moves) {
                entity.isProjected = true;
                entity.isConstruction = sketch.figure.entities[place].isConstruction;
            }
            figure::Solution solution = figure::follow(sketch.figure, moves);
            sketch.figure = std::move(solution.figure);
            if (solution.fault)
                return failure(sketch.wordsFor(*solution.fault));
            return takeSketch(feature_, sketch, *ground, document_.parameters());
        });
    }

private:
    using Moves = std::vector<std::pair<int, figure::Entity>>;

    /// Whether all that it takes from outside is as it was.
    [[nodiscard]] bool isStill() const
    {
        const auto lacksCurve = [](const QJsonValue& entry) {
            return entry["project"].isObject() && !entityIn(entry.toObject());
        };
        return former_ && !before_.hasFailed && feature_.params["on"] == before_.params["on"] &&
               takeAlike(feature_, before_) && std::ranges::none_of(feature_.params["entities"].toArray(), lacksCurve);
    }

    [[nodiscard]] Operand* operandAt(const QJsonValue& pick) const
    {
        return const_cast<Operand*>(feature_.operandFor(pick));
    }

    [[nodiscard]] QString wordsFor(const Operand& operand, const QString& loss) const
    {
        const Object* part = document_.find(operand.source.object);
        if (!part || part->isGroup())
            return Text::tr("What it refers to has been deleted.");
        return Text::tr("\"%1\" %2.", "a face, and what became of it")
            .arg(labelOfElement(document_.definitionOf(*part), operand.source.element), loss);
    }

    /// One for each operand, whose reference is filled in.
    Result<std::vector<Trace>> trace(const std::vector<Operand*>& operands, const std::optional<Transform>& plane)
    {
        std::vector<Trace> traces(operands.size(), {.loss = Text::tr("no longer exists")});
        TraceRequest request{.plane = plane};
        std::unordered_map<const Body*, std::uint32_t> shapes;
        std::vector<std::size_t> asked;
        for (std::size_t index = 0; index < operands.size(); ++index) {
            const Operand& operand = *operands[index];
            if (operand.body && operand.source.element.kind != Element::Vertex) {
                const auto [shape, isNew] = shapes.try_emplace(operand.body.get(), shapes.size());
                if (isNew)
                    request.shapes.push_back(inputOf(*operand.body));
                request.sources.push_back({shape->second, operand.source, operand.placement});
                asked.push_back(index);
            } else if (const auto vertex =
                           operand.body ? operand.body->indexOf(operand.source.element) : std::nullopt) {
                const Vec3 point = plane->inverse() * (operand.placement * operand.body->vertices()[*vertex].point);
                traces[index] = {.entity = figure::point(point.head<2>())};
            }
        }
        if (asked.empty())
            return traces;
        return kernel_.call(request).map([&](const std::vector<Trace>& answers) {
            for (std::size_t index = 0; index < std::min(asked.size(), answers.size()); ++index) {
                traces[asked[index]] = answers[index];
                operands[asked[index]]->source = answers[index].reference;
            }
            return traces;
        });
    }

    /// What has only just been picked has no former place to stay at.
    [[nodiscard]] Result<Ground> adrift(const QString& key, const QString& loss) const
    {
        if (!former_ || feature_.params[key] != before_.params[key])
            return failure(wordsFor(*operandAt(feature_.params[key]), loss));
        return Ground{former_->frame, extentOf(former_->entities), true};
    }

    Result<Ground> findGround()
    {
        const QJsonValue on = feature_.params.value("on");
        Operand* base = operandAt(on);
        if (!base)
            return Ground{frameOfBasePlane(on.toString())};
        if (const Guide* guide = base->body ? base->body->shape().guide.get() : nullptr) {
            const Extent extent = extentOf(guide->entities);
            return Ground{guide->frameIn(base->placement), guide->isPlane ? extent : Ground().extent};
        }
        return trace({base}, {}).and_then([&](const std::vector<Trace>& traces) {
            const Trace& face = traces.front();
            if (!face.loss.isEmpty())
                return adrift("on", face.loss);
            Extent extent = extentOf({face.entity});
            const Vec2 margin = Vec2::Constant(0.1 * extent.sizes().maxCoeff());
            return Result<Ground>({face.frame, {extent.min() - margin, extent.max() + margin}});
        });
    }

    /// It is first moved along its normal onto the axis, so that it passes through an edge that runs beside it.
    Result<Ground> turned(Ground ground)
    {
        const QJsonValue about = feature_.params.value("about");
        if (about.isUndefined() || ground.isAdrift)
            return ground;
        const auto turn = [&](const Vec3& point, const Vec3& way) {
            if (const Vec3 normal = ground.frame.linear().col(2); std::abs(normal.dot(way)) < 1e-9)
                ground.frame.pretranslate(normal * normal.dot(point - ground.frame.translation()));
            ground.frame = Eigen::Translation3d(point) *
                           Eigen::AngleAxisd(radians(feature_.values.value("angle").toDouble()), way) *
                           Eigen::Translation3d(-point) * ground.frame;
            return Result<Ground>(ground);
        };
        if (about.isString())
            return turn(Vec3::Zero(), Vec3::Unit(about.toString()[0].unicode() - u'x'));
        return trace({operandAt(about)}, {}).and_then([&](const std::vector<Trace>& traces) {
            const Trace& edge = traces.front();
            return edge.loss.isEmpty() ? turn(edge.frame.translation(), edge.frame.linear().col(2))
                                       : adrift("about", edge.loss);
        });
    }

    /// Gives each new projection its curve, marks those that are lost, and lists where the others go.
    Result<> project(const Transform& frame, QJsonObject& params, Moves& moves)
    {
        QJsonArray entities = params.value("entities").toArray();
        std::vector<int> places;
        std::vector<Operand*> sources;
        for (int place = 0; place < entities.size(); ++place) {
            if (Operand* source = operandAt(entities.at(place)["project"])) {
                places.push_back(place);
                sources.push_back(source);
            }
        }
        return trace(sources, frame).and_then([&](const std::vector<Trace>& traces) -> Result<> {
            for (std::size_t index = 0; index < traces.size(); ++index) {
                QJsonObject json = entities.at(places[index]).toObject();
                const bool isNew = !entityIn(json);
                const Trace& traced = traces[index];
                if (isNew && !traced.loss.isEmpty())
                    return failure(wordsFor(*sources[index], traced.loss));
                if (isNew) {
                    const QJsonObject curve = toJson(traced.entity);
                    for (const QString& key : curve.keys())
                        json[key] = curve[key];
                } else if (traced.loss.isEmpty()) {
                    moves.emplace_back(places[index], traced.entity);
                }
                json["lost"] = !traced.loss.isEmpty();
                entities[places[index]] = json;
            }
            params["entities"] = entities;
            return {};
        });
    }

    Kernel& kernel_;
    const Document& document_;
    Feature& feature_;
    const Feature& before_;
    const Guide* former_;
};

} // namespace

Result<> buildGuide(Kernel& kernel, const Document& document, Feature& feature, const Feature& before)
{
    GuideBuilder builder(kernel, document, feature, before);
    return feature.params.contains("entities") ? builder.buildSketch() : builder.buildPlane();
}

Result<> takeSolved(Feature& feature, const Sketch& solved, const Parameters& parameters)
{
    const Guide& former = *guideIn(feature);
    const bool hadFailed = feature.hasFailed;
    return takeSketch(feature, solved, {.frame = former.frame, .isAdrift = former.isAdrift}, parameters).map([&] {
        if (!hadFailed)
            return;
        if (const auto fault = figure::solve(solved.figure).fault) {
            feature.hasFailed = true;
            feature.message = solved.wordsFor(*fault);
        }
        // It may have missed a move of what it lies on or projects. Without their bodies, it will be built again.
        for (Operand& operand : feature.operands)
            if (operand.source.object)
                operand.body.reset();
    });
}

bool isGuideBuilt(const Feature& feature, const Feature& before)
{
    return feature.values == before.values && takeAlike(feature, before);
}

} // namespace scriber
