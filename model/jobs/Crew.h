#pragma once

#include "model/jobs/Kernel.h"

namespace scriber {

/// How many workers may run side by side: one for each core, or what SCRIBER_WORKERS says.
std::size_t crewSize();

/// Kernels that work side by side within one job. The first is the job's own, and the others end with the crew. They
/// share its observer, so Cancel stops them all.
class Crew {
public:
    using Task = std::function<void(Kernel&, std::size_t index)>;

    explicit Crew(Kernel& own, std::size_t size = crewSize());
    Q_DISABLE_COPY_MOVE(Crew)
    ~Crew();

    /// It ends the workers that are over.
    void resize(std::size_t size);
    /// Starts the other workers now, so that they are ready when the work is.
    void muster();
    /// Calls `task` for each index below `count`, from several threads, and starts them in order. It returns when all
    /// have ended, and starts no more after Cancel. An exception from a task is thrown again here.
    void shareOut(std::size_t count, const Task& task);

private:
    class Hand;

    Hand& hand(std::size_t number);

    Kernel& own_;
    std::size_t size_;
    std::vector<std::unique_ptr<Hand>> hands_;
};

} // namespace scriber
