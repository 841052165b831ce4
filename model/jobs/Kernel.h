#pragma once

#include "model/base/Result.h"
#include "model/jobs/Protocol.h"

#include <QDeadlineTimer>

#include <memory>

class QProcess;

namespace scriber {

/// OpenCASCADE, at arm's length: a worker process that is started when needed, and killed when it hangs or is
/// cancelled. Its crash is only a failed call. Calls block, and one thread must make them all.
class Kernel {
public:
    /// These may be called from any thread.
    struct Observer {
        std::function<void(const Progress&)> onProgress = [](const Progress&) {};
        std::function<bool()> isCancelled = [] { return false; };
        std::function<void(const std::function<void()>&)> tell = [](const std::function<void()>& news) { news(); };
    };

    /// `scriber-kernel`, beside the running program.
    static QString workerPath();

    explicit Kernel(QString program = workerPath());
    ~Kernel();

    [[nodiscard]] const QString& program() const { return program_; }
    [[nodiscard]] const Observer& observer() const { return observer_; }
    void setObserver(Observer observer) { observer_ = std::move(observer); }

    /// For work that goes on between calls.
    void report(const Progress& progress) const { observer_.onProgress(progress); }
    [[nodiscard]] bool isCancelled() const { return observer_.isCancelled(); }
    /// Hands over a result before the job ends. `news` runs where the job's `done` will, unless it is cancelled first.
    void tell(const std::function<void()>& news) const { observer_.tell(news); }

    template <class Asked>
    Result<typename Asked::Answer> call(const Asked& request, Deadline deadline = Asked::deadline)
    {
        return exchange(request, deadline).map([](Reply reply) {
            return std::get<typename Asked::Answer>(std::move(reply));
        });
    }

    /// Starts the worker ahead of the first call. If that fails, the call will say so.
    void warmUp() { std::ignore = ensureStarted(); }
    /// Ends the worker, if there is one. The next call starts another.
    void stop();

private:
    Result<Reply> exchange(const Request& request, Deadline deadline);
    Result<> ensureStarted();
    Result<Reply> receive(const QDeadlineTimer& timer);
    Result<QByteArray> read(qsizetype count, const QDeadlineTimer& timer);

    QString program_;
    Observer observer_;
    std::unique_ptr<QProcess> process_;
};

} // namespace scriber
