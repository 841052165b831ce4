#include "model/jobs/JobQueue.h"

#include "model/jobs/Kernel.h"

#include <QElapsedTimer>

namespace scriber {
namespace {

/// Each report costs a frame, which a software rasteriser takes from the workers. So they come ever more seldom.
class ReportPace {
public:
    ReportPace() { clock_.start(); }

    /// For any thread.
    bool isDue()
    {
        const qint64 now = clock_.elapsed();
        qint64 due = due_;
        return now >= due && due_.compare_exchange_strong(due, now + std::clamp<qint64>(now / 3, 100, 1500));
    }

private:
    QElapsedTimer clock_;
    std::atomic<qint64> due_ = 0; ///< In milliseconds.
};

} // namespace

JobQueue::JobQueue() : kernel_(std::make_unique<Kernel>())
{
    inThread_.moveToThread(&thread_);
    thread_.start();
}

JobQueue::~JobQueue()
{
    cancel();
    QMetaObject::invokeMethod(&inThread_, [this] {
        kernel_->stop();
        thread_.quit();
    });
    thread_.wait();
}

void JobQueue::stop(Kernel& kernel)
{
    kernel.stop();
}

void JobQueue::enqueue(const QString& label, std::function<void(Kernel&)> work, std::function<void(bool)> finish)
{
    jobs_.push_back({label, std::move(finish)});
    QMetaObject::invokeMethod(
        &inThread_, [this, number = ++lastNumber_, work = std::move(work)] { runInBackground(number, work); });
    emit stateChanged();
}

void JobQueue::runInBackground(std::uint64_t number, const std::function<void(Kernel&)>& work)
{
    const auto isCancelled = [this, number] { return number <= cancelledUpTo_; };
    const auto report = [this, pace = std::make_shared<ReportPace>()](const Progress& progress) {
        if (!pace->isDue())
            return;
        QMetaObject::invokeMethod(this, [this, progress] {
            progress_ = progress;
            emit stateChanged();
        });
    };
    const auto tell = [this, isCancelled](const std::function<void()>& news) {
        QMetaObject::invokeMethod(this, [isCancelled, news] {
            if (!isCancelled())
                news();
        });
    };
    kernel_->setObserver({report, isCancelled, tell});
    if (!isCancelled())
        work(*kernel_);
    QMetaObject::invokeMethod(this, [this, isCancelled] { finishFirst(isCancelled()); });
}

void JobQueue::finishFirst(bool cancelled)
{
    const Job job = std::move(jobs_.front());
    jobs_.pop_front();
    progress_.reset();
    emit stateChanged();
    job.finish(cancelled);
}

} // namespace scriber
