#include "game/run/run.hpp"

#include "ecs/snapshot.hpp"
#include "game/rules/rules_engine.hpp"
#include "game/rules/runtime_components.hpp"
#include "game/run/id_serialization.hpp"
#include "game/run/record_container.hpp"

namespace game {

const int Run::rules_version = rules::version;

struct Run::GameRunImpl {
    explicit GameRunImpl(const Catalog& catalog) : dialect{make_id_hooks(catalog)} {
        rules::each_state_type(
            [&]<class Component>(std::type_identity<Component>) { snapshots.components<Component>(); },
            [&]<class Resource>(std::type_identity<Resource>) { snapshots.resources<Resource>(); });
    }

    rules::RulesEngine rules;
    ecs::Snapshots snapshots{rules.world()};
    ecs::Dialect dialect;
    /// The serialized game state. `snapshot()` fills this cache on demand, and each command clears it.
    std::string cached_snapshot;
};

Run::Run(const Catalog& catalog, const RunStartOptions& start) : impl_{std::make_unique<GameRunImpl>(catalog)} {
    impl_->rules.begin(catalog, start);
}

Run::Run(const Catalog& catalog, std::string_view snapshot, std::set<std::string>& dropped_ids)
    : impl_{std::make_unique<GameRunImpl>(catalog)} {
    std::ranges::copy(impl_->snapshots.read(snapshot, make_id_hooks(catalog, &dropped_ids)),
                      std::inserter(dropped_ids, dropped_ids.end()));
    std::vector<Ref<Prototype>> dropped_kinds;
    if (!impl_->rules.resume(catalog, dropped_kinds)) {
        throw ecs::Unreadable{"it is not the state of a run"};
    }
    std::ranges::for_each(dropped_kinds, [&](Ref<Prototype> kind) { dropped_ids.insert(catalog.id(kind)); });
}

Run::Run(Run&& other) noexcept = default;
Run& Run::operator=(Run&& other) noexcept = default;
Run::~Run() = default;

const Update& Run::submit(const Command& command) {
    impl_->rules.play(command);
    impl_->cached_snapshot.clear();
    return update();
}

const Update& Run::update() const {
    return impl_->rules.update();
}

const std::string& Run::snapshot() const {
    if (impl_->cached_snapshot.empty()) {
        impl_->cached_snapshot = impl_->snapshots.write(impl_->dialect);
    }
    return impl_->cached_snapshot;
}

std::uint64_t Run::hash() const {
    return checksum(snapshot());
}

int Run::evaluate_formula(const Formula& formula, const EntityTagFilter& other_tag,
                          std::optional<Cell> cell) const {
    return impl_->rules.evaluate(formula, other_tag, cell);
}

} // namespace game
