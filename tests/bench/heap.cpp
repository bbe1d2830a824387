// Counts what `operator new` hands out.

#include "tests/bench/bench.hpp"

#include <malloc.h>

#include <cstdlib>

namespace {

thread_local std::size_t in_use = 0;
thread_local std::size_t made = 0;

void* counted(void* block) {
    if (block == nullptr) {
        throw std::bad_alloc{};
    }
    ++made;
    in_use += malloc_usable_size(block);
    return block;
}

void release(void* block) {
    in_use -= malloc_usable_size(block);
    std::free(block);
}

} // namespace

std::size_t bench::bytes_in_use() {
    return in_use;
}
std::size_t bench::allocations() {
    return made;
}

void* operator new(std::size_t size) {
    return counted(std::malloc(size));
}
void* operator new(std::size_t size, std::align_val_t alignment) {
    return counted(memalign(static_cast<std::size_t>(alignment), size));
}
void operator delete(void* block) noexcept {
    release(block);
}
void operator delete(void* block, std::size_t /*size*/) noexcept {
    release(block);
}
void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
    release(block);
}
