#include "ecs/detail/command_buffer.hpp"

#include <algorithm>
#include <cstring>

namespace ecs::detail {

template <class Visit>
void CommandBuffer::for_each_command(Visit visit) {
    StoredCommandHeader header{};
    for (std::size_t offset = 0; offset < used_; offset = header.next) {
        std::memcpy(&header, bytes_ + offset, sizeof header);
        visit(offset, header);
    }
}

CommandBuffer::~CommandBuffer() {
    clear();
    ::operator delete(bytes_, std::align_val_t{alignment_});
}

void CommandBuffer::apply(World& world) {
    try {
        for_each_command([&](std::size_t, const StoredCommandHeader& header) {
            header.handler(StoredCommandOperation::run, bytes_ + header.payload, &world);
        });
    } catch (...) {
        clear();
        throw;
    }
    clear();
}

void CommandBuffer::clear() {
    for_each_command([&](std::size_t, const StoredCommandHeader& header) {
        header.handler(StoredCommandOperation::destroy, bytes_ + header.payload, nullptr);
    });
    used_ = 0;
}

void* CommandBuffer::append(Handler handler, std::size_t size, std::size_t alignment) {
    const std::size_t payload = (used_ + sizeof(StoredCommandHeader) + alignment - 1) & ~(alignment - 1);
    const StoredCommandHeader header{handler, payload, payload + size};
    if (header.next > capacity_ || alignment > alignment_) {
        reallocate(std::max({header.next, 2 * capacity_, std::size_t{1024}}), std::max(alignment, alignment_));
    }
    std::memcpy(bytes_ + used_, &header, sizeof header);
    used_ = header.next;
    return bytes_ + payload;
}

void CommandBuffer::reallocate(std::size_t capacity, std::size_t alignment) {
    auto* bytes = static_cast<std::byte*>(::operator new(capacity, std::align_val_t{alignment}));
    for_each_command([&](std::size_t offset, const StoredCommandHeader& header) {
        std::memcpy(bytes + offset, &header, sizeof header);
        header.handler(StoredCommandOperation::move, bytes_ + header.payload, bytes + header.payload);
        header.handler(StoredCommandOperation::destroy, bytes_ + header.payload, nullptr);
    });
    ::operator delete(bytes_, std::align_val_t{alignment_});
    bytes_ = bytes;
    capacity_ = capacity;
    alignment_ = alignment;
}

} // namespace ecs::detail
