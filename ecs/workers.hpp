#pragma once

#include <cstddef>
#include <memory>

namespace ecs {

/// A thread pool, for the parallel versions of `Dispatcher::run` and `View::each`.
class Workers {
public:
    /// Starts `threads - 1` threads, because the calling thread also runs jobs. Zero means one thread per CPU core.
    explicit Workers(unsigned threads = 0);
    Workers(Workers&& other) noexcept;
    Workers& operator=(Workers&& other) noexcept;
    ~Workers();

    /// Calls `job(0)` to `job(count - 1)` in parallel, and waits for all of them. If jobs throw, the others still
    /// run, and the exception of the lowest-numbered job is rethrown. If the pool is already busy, as in a call
    /// from inside a job, all the jobs run on the calling thread.
    template <class Job>
    void run(std::size_t count, Job job) {
        run(count, &job, [](void* erased, std::size_t number) { (*static_cast<Job*>(erased))(number); });
    }

private:
    class ThreadPool;

    void run(std::size_t count, void* job, void (*call)(void*, std::size_t));

    std::unique_ptr<ThreadPool> pool_;
};

} // namespace ecs
