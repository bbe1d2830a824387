#include "ecs/workers.hpp"

#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace ecs {

class Workers::Crew {
public:
    struct Batch {
        std::size_t count;
        void* job;
        void (*call)(void*, std::size_t);
        std::atomic<std::size_t> next{0};
        std::exception_ptr failure{};
        std::size_t failed = count;
    };

    explicit Crew(unsigned threads) {
        for (unsigned n = 1; n < threads; ++n) {
            threads_.emplace_back([this] { serve(); });
        }
    }
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;

    ~Crew() {
        {
            const std::lock_guard lock{mutex_};
            closing_ = true;
        }
        posted_.notify_all();
        for (std::thread& thread : threads_) {
            thread.join();
        }
    }

    void run(Batch& batch) {
        const bool shared = batch.count > 1 && post(batch);
        work(batch);
        if (shared) {
            std::unique_lock lock{mutex_};
            finished_.wait(lock, [&] { return helping_ == 0; });
            batch_ = nullptr;
        }
    }

private:
    bool post(Batch& batch) {
        const std::lock_guard lock{mutex_};
        if (batch_ != nullptr) {
            return false;
        }
        batch_ = &batch;
        posted_.notify_all();
        return true;
    }

    void serve() {
        std::unique_lock lock{mutex_};
        while (true) {
            posted_.wait(lock, [&] { return closing_ || (batch_ != nullptr && batch_->next < batch_->count); });
            if (closing_) {
                return;
            }
            Batch& batch = *batch_;
            ++helping_;
            lock.unlock();
            work(batch);
            lock.lock();
            --helping_;
            finished_.notify_one();
        }
    }

    void work(Batch& batch) {
        for (std::size_t number = batch.next++; number < batch.count; number = batch.next++) {
            try {
                batch.call(batch.job, number);
            } catch (...) {
                const std::lock_guard lock{mutex_};
                if (number < batch.failed) {
                    batch.failed = number;
                    batch.failure = std::current_exception();
                }
            }
        }
    }

    std::mutex mutex_;
    std::condition_variable posted_;
    std::condition_variable finished_;
    Batch* batch_ = nullptr;
    int helping_ = 0;
    bool closing_ = false;
    std::vector<std::thread> threads_;
};

Workers::Workers(unsigned threads)
    : crew_{std::make_unique<Crew>(threads == 0 ? std::thread::hardware_concurrency() : threads)} {}

Workers::Workers(Workers&& other) noexcept = default;
Workers& Workers::operator=(Workers&& other) noexcept = default;
Workers::~Workers() = default;

void Workers::run(std::size_t count, void* job, void (*call)(void*, std::size_t)) {
    Crew::Batch batch{count, job, call};
    crew_->run(batch);
    if (batch.failure) {
        std::rethrow_exception(batch.failure);
    }
}

} // namespace ecs
