#include "ecs/workers.hpp"

#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace ecs {

class Workers::ThreadPool {
public:
    /// The jobs of one `Workers::run` call. Each thread takes its next job number from the atomic counter.
    struct JobBatch {
        std::size_t count;
        void* job;
        void (*call)(void*, std::size_t);
        std::atomic<std::size_t> next{0};
        std::exception_ptr failure{};
        std::size_t failed_job = count;
    };

    explicit ThreadPool(unsigned threads) {
        for (unsigned n = 1; n < threads; ++n) {
            threads_.emplace_back([this] { worker_loop(); });
        }
    }
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;

    ~ThreadPool() {
        {
            const std::lock_guard lock{mutex_};
            stopping_ = true;
        }
        posted_.notify_all();
        for (std::thread& thread : threads_) {
            thread.join();
        }
    }

    void run(JobBatch& batch) {
        const bool shared = batch.count > 1 && try_post(batch);
        run_jobs(batch);
        if (shared) {
            std::unique_lock lock{mutex_};
            finished_.wait(lock, [&] { return busy_workers_ == 0; });
            batch_ = nullptr;
        }
    }

private:
    /// Offers the batch to the worker threads. Returns false if they are busy with another batch.
    bool try_post(JobBatch& batch) {
        const std::lock_guard lock{mutex_};
        if (batch_ != nullptr) {
            return false;
        }
        batch_ = &batch;
        posted_.notify_all();
        return true;
    }

    void worker_loop() {
        std::unique_lock lock{mutex_};
        while (true) {
            posted_.wait(lock, [&] { return stopping_ || (batch_ != nullptr && batch_->next < batch_->count); });
            if (stopping_) {
                return;
            }
            JobBatch& batch = *batch_;
            ++busy_workers_;
            lock.unlock();
            run_jobs(batch);
            lock.lock();
            --busy_workers_;
            finished_.notify_one();
        }
    }

    void run_jobs(JobBatch& batch) {
        for (std::size_t number = batch.next++; number < batch.count; number = batch.next++) {
            try {
                batch.call(batch.job, number);
            } catch (...) {
                const std::lock_guard lock{mutex_};
                if (number < batch.failed_job) {
                    batch.failed_job = number;
                    batch.failure = std::current_exception();
                }
            }
        }
    }

    std::mutex mutex_;
    std::condition_variable posted_;
    std::condition_variable finished_;
    JobBatch* batch_ = nullptr;
    int busy_workers_ = 0;
    bool stopping_ = false;
    std::vector<std::thread> threads_;
};

Workers::Workers(unsigned threads)
    : pool_{std::make_unique<ThreadPool>(threads == 0 ? std::thread::hardware_concurrency() : threads)} {}

Workers::Workers(Workers&& other) noexcept = default;
Workers& Workers::operator=(Workers&& other) noexcept = default;
Workers::~Workers() = default;

void Workers::run(std::size_t count, void* job, void (*call)(void*, std::size_t)) {
    ThreadPool::JobBatch batch{count, job, call};
    pool_->run(batch);
    if (batch.failure) {
        std::rethrow_exception(batch.failure);
    }
}

} // namespace ecs
