#pragma once

#include "ecs/detail/ids.hpp"

#include <new>
#include <utility>

namespace ecs {
class World;
}

namespace ecs::detail {

/// Callables of any type, one after another in one block of bytes that is kept between frames.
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
        ::new (append(handle<Command>, sizeof(Command), alignof(Command))) Command(std::move(command));
    }

    /// Runs the commands in order and forgets them. If one throws, the rest are dropped.
    void apply(World& world);
    void clear();

private:
    enum class Verb { run, move, destroy };
    /// `target` is the world to run on, or the place to move to.
    using Handler = void (*)(Verb verb, void* payload, void* target);

    struct Header {
        Handler handler;
        std::size_t payload;
        std::size_t next;
    };

    template <class Command>
    static void handle(Verb verb, void* payload, void* target) {
        Command& command = *std::launder(static_cast<Command*>(payload));
        switch (verb) {
        case Verb::run: command(*static_cast<World*>(target)); break;
        case Verb::move: ::new (target) Command(std::move(command)); break;
        case Verb::destroy: command.~Command(); break;
        }
    }

    void* append(Handler handler, std::size_t size, std::size_t alignment);
    void reallocate(std::size_t capacity, std::size_t alignment);
    /// Calls `visit(offset, header)` for each command.
    template <class Visit>
    void walk(Visit visit);

    std::byte* bytes_ = nullptr;
    std::size_t used_ = 0;
    std::size_t capacity_ = 0;
    std::size_t alignment_ = alignof(std::max_align_t);
};

} // namespace ecs::detail
