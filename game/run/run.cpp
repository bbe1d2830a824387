#include "game/run/run.hpp"

#include "ecs/snapshot.hpp"
#include "game/rules/rules.hpp"
#include "game/rules/state.hpp"
#include "game/run/dialects.hpp"
#include "game/run/records.hpp"

namespace game {

const int Run::version = rules::version;

struct Run::Inside {
    explicit Inside(const Catalog& catalog) : dialect{dialect_of(catalog)} {
        rules::each_state_type(
            [&]<class Component>(std::type_identity<Component>) { snapshots.components<Component>(); },
            [&]<class Resource>(std::type_identity<Resource>) { snapshots.resources<Resource>(); });
    }

    rules::Rules rules;
    ecs::Snapshots snapshots{rules.world()};
    ecs::Dialect dialect;
    /// Empty until it is asked for.
    std::string snapshot;
};

Run::Run(const Catalog& catalog, const Start& start) : inside_{std::make_unique<Inside>(catalog)} {
    inside_->rules.begin(catalog, start);
}

Run::Run(const Catalog& catalog, std::string_view snapshot, std::set<std::string>& dropped)
    : inside_{std::make_unique<Inside>(catalog)} {
    std::ranges::copy(inside_->snapshots.read(snapshot, dialect_of(catalog, &dropped)),
                      std::inserter(dropped, dropped.end()));
    std::vector<Ref<Prototype>> misfits;
    if (!inside_->rules.take_up(catalog, misfits)) {
        throw ecs::Unreadable{"it is not the state of a run"};
    }
    std::ranges::for_each(misfits, [&](Ref<Prototype> kind) { dropped.insert(catalog.id(kind)); });
}

Run::Run(Run&& other) noexcept = default;
Run& Run::operator=(Run&& other) noexcept = default;
Run::~Run() = default;

const Update& Run::submit(const Command& command) {
    inside_->rules.play(command);
    inside_->snapshot.clear();
    return update();
}

const Update& Run::update() const {
    return inside_->rules.update();
}

const std::string& Run::snapshot() const {
    if (inside_->snapshot.empty()) {
        inside_->snapshot = inside_->snapshots.write(inside_->dialect);
    }
    return inside_->snapshot;
}

std::uint64_t Run::hash() const {
    return checksum(snapshot());
}

int Run::ask(const Formula& formula, const Tag& other, std::optional<Cell> at) const {
    return inside_->rules.ask(formula, other, at);
}

} // namespace game
