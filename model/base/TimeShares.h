#pragma once

#include <QJsonObject>
#include <QStringList>
#include <QtNumeric>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace scriber {

/// Gives each way of building a feature a share of the time, for as long as it lives and on the thread that made it.
///
/// The kernel cannot be interrupted safely, and its worst cases never look at a progress indicator. So when a way
/// overruns, the process is given up, and another starts over with the list of ways that are spent. A way must
/// therefore not depend on what an earlier one did before it failed.
///
/// Time counts only while the process runs, a slow processor gets more of it, and cores beyond two save none. So
/// machines differ little, but a way that needs about its whole share may pass on one and overrun on another.
class TimeShares {
public:
    /// Gets the spent ways on another thread, while the one at work can neither start nor end a way.
    using GiveUp = std::function<void(const QJsonObject& spentWays)>;

    /// In seconds.
    struct Allowance {
        double share = 0;    ///< At first. It shrinks as ways overrun.
        double patience = 1; ///< Multiplies the share, but does not lengthen that of a trial.
        /// By the clock. The way that is at work then has overrun, whatever is left of its share.
        double total = qInf();
    };

    /// The feature is refused at this many.
    static constexpr int mostOverruns = 6;

    TimeShares(const Allowance& allowance, QJsonObject spentWays, GiveUp giveUp);
    ~TimeShares();
    TimeShares(const TimeShares&) = delete;
    TimeShares& operator=(const TimeShares&) = delete;

    static QStringList overrunsIn(const QJsonObject& spentWays);
    /// Spent ways to start with, so that these are passed over. They do not count as overruns.
    static QJsonObject passingOver(const QStringList& ways);

    /// Gives the way that is at work this many shares, since it has more to do than others.
    static void grant(double shares);
    /// Whether the feature has been built before, and so gets more time than a new one.
    static bool isPatient();
    /// Tries something other than what was asked for. Its answer outlasts the process, and its ways do not shift the
    /// numbers of others. All trials together get a few seconds, and after those a new one has no answer.
    static std::optional<bool> trial(const QString& name, const std::function<bool()>& succeeds);

    /// One try at one way. The time of the ways within it is not its own. Without `TimeShares` it does nothing.
    class Turn {
    public:
        Turn();
        ~Turn();
        Turn(const Turn&) = delete;
        Turn& operator=(const Turn&) = delete;

        /// Why it failed in an earlier process, if it did. The cause is empty if it overran.
        [[nodiscard]] std::optional<QString> earlierFailure() const;
        void fail(const QString& cause) const;

    private:
        TimeShares* shares_;
    };

private:
    struct Moment {
        double processor = 0;
        double wall = 0;

        static Moment now();
    };
    struct Way {
        QString path; ///< Its number within each way that it is in.
        int inner = 0;
        double used = 0; ///< For each of its shares.
        double shares = 1;
        bool isOfTrial = false;
    };

    void enter(Way way);
    void leave();
    void charge();
    bool exceeds(double used, double allowed);
    void watch();

    Allowance allowance_;
    /// By path: why a way failed, an empty text if it overran, null if it is passed over, or a trial's answer.
    QJsonObject spent_;
    double usedByTrials_;
    std::optional<double> slowness_;
    GiveUp giveUp_;
    std::vector<Way> ways_{1}; ///< The first stands for all that is outside any way.
    Moment started_ = Moment::now();
    Moment charged_ = started_;
    bool isOver_ = false;
    std::mutex mutex_;
    std::condition_variable ended_;
    std::thread watcher_;
};

} // namespace scriber
