#include "game/rules/guises.hpp"

namespace game::rules {

std::vector<Disguise> deal_disguises(const Catalog& catalog, std::uint64_t seed) {
    Random random{seed, 0, 3};
    std::map<Ref<Lottery>, std::vector<Ref<Prototype>>> decks;
    std::vector<Disguise> dealt;
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        const Ref<Lottery> table = catalog[kind].find<Item>().value_or(Item{}).guise;
        if (!table) {
            continue;
        }
        const auto [deck, fresh] = decks.try_emplace(table);
        if (fresh) {
            std::ranges::transform(catalog[table].entities, std::back_inserter(deck->second),
                                   [](const auto& lot) { return lot.first; });
            random.shuffle(deck->second);
        }
        // With more kinds than looks, the rest are known from the start.
        if (!deck->second.empty()) {
            dealt.push_back({kind, deck->second.back()});
            deck->second.pop_back();
        }
    }
    return dealt;
}

Ref<Prototype> seeming(const Duel& duel, const Memory& memory, ecs::Entity entity) {
    Ref<Prototype> kind = duel.ground.kind(entity);
    if (const auto& mind = duel.ground.catalog[kind].mind;
        mind && mind->poses_as && duel.tempers.is_unaware(entity)) {
        const std::optional<Cell> cell = duel.bodies.locate(entity);
        kind = cell && !(duel.lighting.reveals && duel.lighting.glow[*cell].by_lantern) ? mind->poses_as : kind;
    }
    const auto disguise = std::ranges::find(memory.unknown, kind, &Disguise::kind);
    return disguise != memory.unknown.end() ? disguise->look : kind;
}

bool learn(Memory& memory, Ref<Prototype> kind) {
    const auto disguise = std::ranges::find(memory.unknown, kind, &Disguise::kind);
    if (disguise == memory.unknown.end()) {
        return false;
    }
    for (Thing& thing : memory.things) {
        thing.kind = thing.kind == disguise->look ? kind : thing.kind;
    }
    memory.unknown.erase(disguise);
    return true;
}

bool learn(ecs::World& world, ecs::Entity item) {
    const bool news = learn(world.resource<Memory>(), world.get<Kind>(item).prototype);
    if (const ecs::Entity hero = world.resource<Progress>().hero; news) {
        world.send(Happening{Deed::identified, hero, world.get<Position>(hero).cell, item});
    }
    return news;
}

bool learn_pack(ecs::World& world) {
    bool news = false;
    for (const ecs::Entity item : ecs::Tree{world}.descendants(world.resource<Progress>().hero)) {
        news = learn(world, item) || news;
    }
    return news;
}

} // namespace game::rules
