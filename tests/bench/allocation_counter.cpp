// Replaces the global `operator new` and `operator delete`, to count allocations and allocated bytes per thread.

#include "tests/bench/ecs_benchmark.hpp"

#include <malloc.h>

#include <cstdlib>

namespace {

thread_local std::size_t allocated_bytes = 0;
thread_local std::size_t allocation_count = 0;

void* record_allocation(void* block) {
    if (block == nullptr) {
        throw std::bad_alloc{};
    }
    ++allocation_count;
    allocated_bytes += malloc_usable_size(block);
    return block;
}

void record_and_free(void* block) {
    allocated_bytes -= malloc_usable_size(block);
    std::free(block);
}

} // namespace

std::size_t bench::heap_bytes_in_use() {
    return allocated_bytes;
}
std::size_t bench::heap_allocation_count() {
    return allocation_count;
}

void* operator new(std::size_t size) {
    return record_allocation(std::malloc(size));
}
void* operator new(std::size_t size, std::align_val_t alignment) {
    return record_allocation(memalign(static_cast<std::size_t>(alignment), size));
}
void operator delete(void* block) noexcept {
    record_and_free(block);
}
void operator delete(void* block, std::size_t /*size*/) noexcept {
    record_and_free(block);
}
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
    record_and_free(block);
}
