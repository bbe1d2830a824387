#include "game/run/hash.hpp"

#include "ecs/hierarchy.hpp"
#include "game/rules/state.hpp"

#include <xxhash.h>

namespace game {
namespace {

/// Writes each number as eight bytes, least first, whatever the machine. A field of a type that is
/// not handled here does not compile, so nothing is left out silently.
class Digest {
public:
    [[nodiscard]] std::uint64_t hash() const { return XXH3_64bits(bytes_.data(), bytes_.size()); }

    template <class Number>
        requires std::is_integral_v<Number> || std::is_enum_v<Number>
    void add(Number number) {
        for (unsigned shift = 0; shift < 64; shift += 8) {
            bytes_ += static_cast<char>(static_cast<std::uint64_t>(number) >> shift);
        }
    }

    void add(const std::string& text) {
        add(text.size());
        bytes_ += text;
    }
    void add(ecs::Entity entity) { add_all(entity.index, entity.generation); }
    void add(Rgb color) { add_all(color.r, color.g, color.b); }
    void add(Dice dice) { add_all(dice.count, dice.sides, dice.bonus); }

    template <class Definition>
    void add(Ref<Definition> ref) {
        add(ref.index);
    }

    template <class T>
    void add(const std::optional<T>& maybe) {
        add(maybe.has_value());
        if (maybe) {
            add(*maybe);
        }
    }

    template <class List>
        requires requires(List list) { list.begin(); }
    void add(const List& list) {
        add(list.size());
        for (const auto& element : list) {
            add(element);
        }
    }

    template <ecs::Described T>
    void add(const T& object) {
        ecs::each_field(object, [&](const ecs::Field&, const auto& member) { add(member); });
    }

    void add_all(const auto&... values) { (add(values), ...); }

private:
    std::string bytes_;
};

} // namespace

std::uint64_t hash_state(const ecs::World& world) {
    Digest digest;
    const ecs::Tree tree{world};
    for (const ecs::Entity entity : world.entities()) {
        digest.add_all(entity, tree.parent(entity), tree.next_sibling(entity));
    }
    rules::each_state_type(
        [&]<class Component>(std::type_identity<Component>) {
            const auto pool = world.view<ecs::With<Component>>();
            digest.add(pool.count());
            for (const auto [entity] : pool) {
                digest.add_all(entity, world.get<Component>(entity));
            }
        },
        [&]<class Resource>(std::type_identity<Resource>) { digest.add(world.resource<Resource>()); });
    return digest.hash();
}

} // namespace game
