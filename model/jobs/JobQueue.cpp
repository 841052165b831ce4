#include "model/jobs/JobQueue.h"

#include "model/jobs/Kernel.h"

namespace scriber {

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
    const auto report = [this, last = std::make_shared<std::atomic<int>>(-1)](const Progress& progress) {
        // Steps too small for a progress bar to show are dropped.
        if (const int step = int(progress.fraction * 200); last->exchange(step) == step)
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
