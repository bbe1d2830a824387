#pragma once

#include <cstddef>
#include <memory>

namespace ecs {

/// Threads that wait for work: for `Dispatcher::run` and `View::each`.
class Workers {
public:
    /// `threads` counts the caller, who works too. Zero means one for each core.
    explicit Workers(unsigned threads = 0);
    Workers(Workers&& other) noexcept;
    Workers& operator=(Workers&& other) noexcept;
    ~Workers();

    /// Calls `job(0)` to `job(count - 1)`, and returns when all are done. If any throw, the one with
    /// the lowest number is rethrown. Called from within a job, it does the work by itself.
    template <class Job>
    void run(std::size_t count, Job job) {
        run(count, &job, [](void* erased, std::size_t number) { (*static_cast<Job*>(erased))(number); });
    }

private:
    class Crew;

    void run(std::size_t count, void* job, void (*call)(void*, std::size_t));

    std::unique_ptr<Crew> crew_;
};

} // namespace ecs
