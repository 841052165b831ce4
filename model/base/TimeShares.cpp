#include "model/base/TimeShares.h"

#include <QScopeGuard>

#include <algorithm>
#include <cmath>
#include <ctime>

namespace scriber {
namespace {

thread_local TimeShares* sharesInForce = nullptr;

constexpr QLatin1String keyOfTrialTime("trials");

double secondsOn(clockid_t clock)
{
    timespec time{};
    clock_gettime(clock, &time);
    return double(time.tv_sec) + 1e-9 * double(time.tv_nsec);
}

/// Times a fixed sum. Any processor that does it within `usual` counts as 1, so that noise changes nothing there.
double slownessOfProcessor()
{
    constexpr double usual = 0.015;
    constexpr int terms = 500'000;
    const double start = secondsOn(CLOCK_THREAD_CPUTIME_ID);
    volatile double sum = 0;
    for (int term = 0; term < terms; ++term)
        sum = std::cos(sum);
    return std::max(1.0, (secondsOn(CLOCK_THREAD_CPUTIME_ID) - start) / usual);
}

} // namespace

TimeShares::Moment TimeShares::Moment::now()
{
    return {secondsOn(CLOCK_PROCESS_CPUTIME_ID), secondsOn(CLOCK_MONOTONIC)};
}

TimeShares::TimeShares(const Allowance& allowance, QJsonObject spentWays, GiveUp giveUp)
    : allowance_(allowance),
      spent_(std::move(spentWays)),
      usedByTrials_(spent_.value(keyOfTrialTime).toDouble()),
      giveUp_(std::move(giveUp))
{
    allowance_.share /= std::min(1 + double(overrunsIn(spent_).size()), 3.0);
    sharesInForce = this;
}

TimeShares::~TimeShares()
{
    sharesInForce = nullptr;
    {
        const std::scoped_lock lock(mutex_);
        isOver_ = true;
    }
    ended_.notify_one();
    if (watcher_.joinable())
        watcher_.join();
}

QStringList TimeShares::overrunsIn(const QJsonObject& spentWays)
{
    QStringList paths = spentWays.keys();
    paths.removeIf([&](const QString& path) { return spentWays.value(path) != QJsonValue(QString()); });
    return paths;
}

QJsonObject TimeShares::passingOver(const QStringList& ways)
{
    QJsonObject spentWays;
    for (const QString& path : ways)
        spentWays.insert(path, QJsonValue::Null);
    return spentWays;
}

void TimeShares::grant(double shares)
{
    if (!sharesInForce)
        return;
    const std::scoped_lock lock(sharesInForce->mutex_);
    sharesInForce->ways_.back().shares = shares;
}

bool TimeShares::isPatient()
{
    return sharesInForce && sharesInForce->allowance_.patience > 1;
}

std::optional<bool> TimeShares::trial(const QString& name, const std::function<bool()>& succeeds)
{
    constexpr double secondsForTrials = 4;
    if (!sharesInForce)
        return succeeds();
    TimeShares& shares = *sharesInForce;
    std::unique_lock lock(shares.mutex_);
    const QString path = shares.ways_.back().path + u'/' + QString::number(shares.ways_.back().inner) + u':' + name;
    if (shares.spent_.contains(path))
        return shares.spent_.value(path).toBool();
    // The last worker must be left to tell what was found.
    if (overrunsIn(shares.spent_).size() + 1 >= mostOverruns || shares.exceeds(shares.usedByTrials_, secondsForTrials))
        return std::nullopt;
    shares.enter({.path = path, .isOfTrial = true});
    lock.unlock();
    const auto ending = qScopeGuard([&] { shares.leave(); });
    const bool answer = succeeds();
    const std::scoped_lock noting(shares.mutex_);
    shares.spent_[path] = answer;
    return answer;
}

/// The caller holds the lock.
void TimeShares::enter(Way way)
{
    charge();
    ways_.push_back(std::move(way));
    if (!watcher_.joinable())
        watcher_ = std::thread(&TimeShares::watch, this);
}

void TimeShares::leave()
{
    const std::scoped_lock lock(mutex_);
    charge();
    ways_.pop_back();
}

/// The processor's time stands still on a busy machine. Work that is done on several cores at once costs half.
void TimeShares::charge()
{
    const Moment now = Moment::now();
    const double work = now.processor - charged_.processor;
    const double cost = std::clamp(now.wall - charged_.wall, work / 2, work);
    ways_.back().used += cost / ways_.back().shares;
    if (ways_.back().isOfTrial)
        usedByTrials_ += cost;
    charged_ = now;
}

bool TimeShares::exceeds(double used, double allowed)
{
    if (used < allowed)
        return false;
    if (!slowness_)
        slowness_ = slownessOfProcessor();
    return used >= allowed * *slowness_;
}

void TimeShares::watch()
{
    std::unique_lock lock(mutex_);
    while (!ended_.wait_for(lock, std::chrono::milliseconds(50), [this] { return isOver_; })) {
        charge();
        const Way& way = ways_.back();
        const double patience = way.isOfTrial ? std::min(allowance_.patience, 1.0) : allowance_.patience;
        if (ways_.size() > 1 &&
            (exceeds(way.used, allowance_.share * patience) || charged_.wall - started_.wall >= allowance_.total)) {
            spent_[way.path] = QString();
            spent_[keyOfTrialTime] = usedByTrials_;
            giveUp_(spent_);
            return;
        }
    }
}

TimeShares::Turn::Turn() : shares_(sharesInForce)
{
    if (!shares_)
        return;
    const std::scoped_lock lock(shares_->mutex_);
    Way& outer = shares_->ways_.back();
    shares_->enter({.path = outer.path + u'/' + QString::number(outer.inner++),
                    .shares = std::min(outer.shares, 1.0),
                    .isOfTrial = outer.isOfTrial});
}

TimeShares::Turn::~Turn()
{
    if (shares_)
        shares_->leave();
}

std::optional<QString> TimeShares::Turn::earlierFailure() const
{
    if (!shares_)
        return std::nullopt;
    const std::scoped_lock lock(shares_->mutex_);
    const QJsonValue cause = shares_->spent_.value(shares_->ways_.back().path);
    return cause.isUndefined() ? std::nullopt : std::optional(cause.toString());
}

void TimeShares::Turn::fail(const QString& cause) const
{
    if (!shares_ || cause.isEmpty())
        return;
    const std::scoped_lock lock(shares_->mutex_);
    shares_->spent_[shares_->ways_.back().path] = cause;
}

} // namespace scriber
