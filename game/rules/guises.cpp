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

Ref<Prototype> seeming(const Facts& facts, const Memory& memory, ecs::Entity entity) {
    Ref<Prototype> kind = facts.ground.kind(entity);
    if (const auto& mind = facts.ground.catalog[kind].mind;
        mind && mind->poses_as && facts.tempers.is_unaware(entity)) {
        const std::optional<Cell> cell = facts.bodies.locate(entity);
        kind = cell && !(facts.lighting.reveals && facts.lighting.glow[*cell].by_lantern) ? mind->poses_as : kind;
    }
    const auto disguise = std::ranges::find(memory.unknown, kind, &Disguise::kind);
    return disguise != memory.unknown.end() ? disguise->look : kind;
}

bool is_unknown(const Memory& memory, Ref<Prototype> kind) {
    return std::ranges::count(memory.unknown, kind, &Disguise::kind) > 0;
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

bool identify(ecs::Entity item, Ground ground, Bodies bodies, Memory& memory, ecs::Writer<Happening> happenings) {
    const bool news = learn(memory, ground.kind(item));
    if (news) {
        happenings.send({Deed::identified, bodies.bearer(item), bodies.where(item), item});
    }
    return news;
}

bool identify_pack(Ground ground, Bodies bodies, const Progress& progress, Memory& memory,
                   ecs::Writer<Happening> happenings) {
    bool news = false;
    for (const ecs::Entity item : bodies.tree.descendants(progress.hero)) {
        news = identify(item, ground, bodies, memory, happenings) || news;
    }
    return news;
}

} // namespace game::rules
