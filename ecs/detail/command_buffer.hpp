#pragma once

#include "ecs/detail/entity_table.hpp"

#include <new>
#include <utility>

namespace ecs {
class World;
}

namespace ecs::detail {

/// A queue of deferred commands. Each command is a callable of any type, stored inline in one byte buffer. The
/// buffer is reused between frames, to avoid allocations.
///
///     [ header | payload ][ header | padding | payload ] ...
class CommandBuffer {
public:
    CommandBuffer() = default;
    CommandBuffer(const CommandBuffer&) = delete;
    CommandBuffer& operator=(const CommandBuffer&) = delete;
    ~CommandBuffer();

    template <class Command>
    void push(Command command) {
        if constexpr (std::is_nothrow_move_constructible_v<Command>) {
            ::new (append(handle<Command>, sizeof(Command), alignof(Command))) Command(std::move(command));
        } else {
            // The buffer moves its commands when it grows, and could not recover from an exception there.
            push([boxed = std::make_unique<Command>(std::move(command))](World& world) { (*boxed)(world); });
        }
    }

    /// Runs the commands in order, and empties the buffer. If a command throws, the remaining ones are discarded.
    void apply(World& world);
    void clear();

private:
    enum class StoredCommandOperation { run, move, destroy };
    /// Runs, moves or destroys one stored command. `target` is the `World` for `run`, and the destination address
    /// for `move`.
    using Handler = void (*)(StoredCommandOperation operation, void* payload, void* target);

    /// Precedes each command. `payload` and `next` are the buffer offsets of the command and of the next header.
    struct StoredCommandHeader {
        Handler handler;
        std::size_t payload;
        std::size_t next;
    };

    template <class Command>
    static void handle(StoredCommandOperation operation, void* payload, void* target) {
        Command& command = *std::launder(static_cast<Command*>(payload));
        switch (operation) {
        case StoredCommandOperation::run: command(*static_cast<World*>(target)); break;
        case StoredCommandOperation::move: ::new (target) Command(std::move(command)); break;
        case StoredCommandOperation::destroy: command.~Command(); break;
        }
    }

    void* append(Handler handler, std::size_t size, std::size_t alignment);
    void reallocate(std::size_t capacity, std::size_t alignment);
    /// Calls `visit(offset, header)` for each command.
    template <class Visit>
    void for_each_command(Visit visit);

    std::byte* bytes_ = nullptr;
    std::size_t used_ = 0;
    std::size_t capacity_ = 0;
    std::size_t alignment_ = alignof(std::max_align_t);
};

} // namespace ecs::detail
