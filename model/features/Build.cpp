#include "model/features/Build.h"

#include "model/base/JsonValues.h"
#include "model/base/TimeShares.h"
#include "model/base/WayLog.h"
#include "model/occt/Measurement.h"
#include "model/occt/Versions.h"

#include <QElapsedTimer>
#include <Standard_ErrorHandler.hxx>

namespace scriber {
namespace {

bool isSolidAndValid(const TopoDS_Shape& shape)
{
    if (shape.IsNull())
        return false;
    const std::vector<TopoDS_Shape> solids = solidsOf(shape);
    return !solids.empty() && facesOf(compoundOf(solids)).size() == facesOf(shape).size() && isValid(shape);
}

/// Whether tools of this volume can have made this difference.
bool isPlausible(const Build& build, Boolean boolean, const TopoDS_Shape& result, double gain, double toolVolume)
{
    const double change = boolean == Boolean::Add ? gain : -gain;
    const bool hasSeveral = solidsOf(build.body.shape).size() > 1;
    // Joining solids that overlapped loses what was counted twice.
    const bool mayShrink = boolean == Boolean::Add && hasSeveral;
    const bool toolsMayCountTwice = boolean != Boolean::Add && hasSeveral;
    const double slack = 1e-3 * toolVolume + 1e-8 * std::pow(build.throughDepth(), 3);
    const double bounded = boolean == Boolean::Keep ? volumeOf(result) : change;
    return (change >= -slack || mayShrink) && (bounded <= toolVolume + slack || toolsMayCountTwice);
}

Result<Checked> refused(const QString& misfit, const char* cause)
{
    qCDebug(wayLog) << cause;
    return failure(misfit);
}

Result<Checked> attempt(const std::function<Result<Checked>()>& way, const QString& misfit)
{
    try {
        OCC_CATCH_SIGNALS
        return way();
    } catch (const Standard_Failure& error) {
        return refused(misfit, causeOf(error));
    }
}

Result<Checked> attemptInTime(const std::function<Result<Checked>()>& way, const QString& misfit)
{
    const TimeShares::Turn turn;
    if (const std::optional<QString> cause = turn.earlierFailure())
        return failure(cause->isEmpty() ? misfit : *cause);
    Result<Checked> result = attempt(way, misfit);
    if (!result)
        turn.fail(result.error());
    return result;
}

} // namespace

double Build::number(const QString& path) const
{
    return valueAt(values, path).toDouble();
}

QString Build::name(const QString& role, const QStringList& sources) const
{
    return bornName(tag, role, sources);
}

double Build::throughDepth() const
{
    return 1.1 * std::sqrt(looseBox(body.shape).SquareExtent());
}

Result<Checked> Build::check(std::optional<NamedShape> result, double least, double most, const Claim& claim) const
{
    if (!result || !isSolidAndValid(result->shape))
        return refused(misfit, result ? "the result is invalid" : "there is no result");
    const double gain = volumeGain(body.shape, result->shape);
    if (std::isnan(gain) || gain < least || gain > most)
        return refused(misfit, "the volume is implausible");
    return confirm(Checked(std::move(*result)), claim);
}

Result<Checked> Build::confirm(const Checked& result, const Claim& claim) const
{
    if (referee->judge(body.shape, result.named.shape, claim) == Verdict::Fails)
        return refused(misfit, "the referee rejects it");
    return result;
}

Result<Checked> Build::apply(Boolean boolean, const std::vector<NamedShape>& shapes, const QString& unchanged,
                             Effort effort) const
{
    double toolVolume = 0;
    for (const NamedShape& shape : shapes)
        toolVolume += volumeOf(shape.shape);
    ShapeMap<double> gains;
    bool wasJudged = false;
    const auto judge = [&](const TopoDS_Shape& before, const NamedShape& result, Combined claim) {
        if (boolean == Boolean::Add || hasAny(result.shape, TopAbs_SOLID)) {
            if (!isSolidAndValid(result.shape))
                return Verdict::Fails;
            claim.gain = gains[result.shape] = volumeGain(before, result.shape);
            if (!isPlausible(*this, boolean, result.shape, *claim.gain, toolVolume))
                return Verdict::Fails;
        }
        wasJudged = true;
        return referee->judge(before, result.shape, claim);
    };
    std::optional<NamedShape> result = combineUntilRight(body, boolean, shapes, effort, judge);
    if (!result && wasJudged)
        return failure(Text::tr("The geometry kernel gave only wrong solids for this. Two surfaces may just touch, so "
                                "change a size or a position by 0.01 mm."));
    if (!result)
        return failure(misfit);
    if (!hasAny(result->shape, TopAbs_SOLID))
        return failure(Text::tr("Nothing would be left of the part."));
    if (!unchanged.isEmpty() && std::abs(gains.at(result->shape)) < 1e-7 * toolVolume)
        return failure(unchanged);
    return Checked(std::move(*result));
}

Result<Checked> Build::firstOf(std::initializer_list<std::function<Result<Checked>()>> ways) const
{
    QString cause = misfit;
    for (const auto& way : ways) {
        QElapsedTimer timer;
        timer.start();
        // A way that stands alone has all the time.
        Result<Checked> result = ways.size() > 1 ? attemptInTime(way, misfit) : attempt(way, misfit);
        qCDebug(wayLog) << "way" << &way - ways.begin() + 1 << "of" << ways.size() << (result ? "succeeded" : "failed")
                        << "in" << timer.elapsed() << "ms";
        if (result)
            return result;
        cause = result.error();
    }
    return failure(cause);
}

} // namespace scriber
