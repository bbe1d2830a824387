#pragma once

#include "ecs/hierarchy.hpp"

namespace ecs {
namespace detail {

/// The marked entities of one channel.
class Marks {
public:
    void mark(Entity entity);
    /// Clears the marks, and returns those of the living that have no marked ancestor.
    std::span<const Entity> take_roots(const Core& core, const Tree& tree);

private:
    /// What is known of the way from an entity to its root.
    enum class Path : std::uint8_t { unknown, clear, marked };
    struct Note {
        std::uint32_t generation = 0;
        Path path = Path::unknown;
    };

    [[nodiscard]] Path path_of(Entity entity) const;
    void note(Entity entity, Path path);

    std::vector<Note> notes_;
    std::vector<Entity> noted_;
    std::vector<Entity> roots_;
};

template <class Channel>
struct MarksOf final : AnyResource {
    Marks marks;
    bool listening = false;
};

} // namespace detail

/// Which parts of the hierarchy need recomputing, for a purpose named by the type `Channel`.
/// Also a system parameter. Attaching or detaching an entity marks it in every channel in use.
template <class Channel>
class Dirty {
public:
    explicit Dirty(World& world) : core_{&detail::registry_of(world).core}, tree_{world} {
        auto& channel = detail::registry_of(world).resource<detail::MarksOf<Channel>>();
        marks_ = &channel.marks;
        if (!std::exchange(channel.listening, true)) {
            world.on_replace<detail::Node>([marks = marks_](World&, Entity moved) { marks->mark(moved); });
        }
    }

    void mark(Entity entity) const { marks_->mark(entity); }

    /// Calls `visit(entity, parent)` once for each marked entity and each of its descendants, parents
    /// first, and for no other. Marks made meanwhile wait for the next call.
    template <class Visit>
    void propagate(Visit visit) const {
        for (const Entity root : marks_->take_roots(*core_, tree_)) {
            visit(root, tree_.parent(root));
            for (const Entity descendant : tree_.descendants(root)) {
                visit(descendant, tree_.parent(descendant));
            }
        }
    }

private:
    const detail::Core* core_;
    Tree tree_;
    detail::Marks* marks_ = nullptr;
};

} // namespace ecs
