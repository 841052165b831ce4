#include "model/jobs/Crew.h"

#include <QThread>

#include <atomic>
#include <future>

namespace scriber {

/// A kernel on a thread of its own, since one thread must make all of a kernel's calls.
class Crew::Hand {
public:
    explicit Hand(const Kernel& model) : kernel_(model.program())
    {
        kernel_.setObserver(model.observer());
        inThread_.moveToThread(&thread_);
        thread_.start();
    }
    Q_DISABLE_COPY_MOVE(Hand)

    ~Hand()
    {
        run([this](Kernel& kernel) {
            kernel.stop();
            thread_.quit();
        });
        thread_.wait();
    }

    std::future<void> run(const std::function<void(Kernel&)>& work)
    {
        const auto task = std::make_shared<std::packaged_task<void(Kernel&)>>(work);
        std::future<void> end = task->get_future();
        QMetaObject::invokeMethod(&inThread_, [this, task] { (*task)(kernel_); });
        return end;
    }

private:
    QThread thread_;
    QObject inThread_;
    Kernel kernel_;
};

std::size_t crewSize()
{
    const int asked = qEnvironmentVariableIntValue("SCRIBER_WORKERS");
    return std::size_t(asked > 0 ? asked : QThread::idealThreadCount());
}

Crew::Crew(Kernel& own, std::size_t size) : own_(own), size_(size) {}

Crew::~Crew() = default;

Crew::Hand& Crew::hand(std::size_t number)
{
    while (hands_.size() <= number)
        hands_.push_back(std::make_unique<Hand>(own_));
    return *hands_[number];
}

void Crew::resize(std::size_t size)
{
    size_ = std::max<std::size_t>(size, 1);
    hands_.resize(std::min(hands_.size(), size_ - 1));
}

void Crew::muster()
{
    for (std::size_t number = 0; number + 1 < size_; ++number)
        hand(number).run([](Kernel& kernel) { kernel.warmUp(); });
}

void Crew::shareOut(std::size_t count, const Task& task)
{
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&](Kernel& kernel) {
        try {
            for (std::size_t index = next++; index < count && !kernel.isCancelled(); index = next++)
                task(kernel, index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> ends;
    for (std::size_t number = 0; number + 1 < std::min(size_, count); ++number)
        ends.push_back(hand(number).run(takeTurns));
    ends.push_back(std::async(std::launch::deferred, takeTurns, std::ref(own_)));
    ends.back().wait();
    // All must have ended before any exception leaves, since they use this frame.
    for (const std::future<void>& end : ends)
        end.wait();
    for (std::future<void>& end : ends)
        end.get();
}

} // namespace scriber
