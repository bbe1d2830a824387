#include "game/profile/discoveries.hpp"

#include "game/content/unicode.hpp"

#include <sstream>

namespace game {
namespace {

/// Returns the monster that took part in an event, or `none`.
KnownEntityId monster_in(const Event& event, const Catalog& catalog) {
    for (const EventParticipant& participant : {event.who, event.whom}) {
        if (participant.kind && catalog[participant.kind].mind) {
            return participant.id;
        }
    }
    return KnownEntityId::none;
}

/// Returns the hint with its subject, if it should be shown now.
std::optional<ActiveHint> match_hint(Ref<Hint> hint, const Catalog& catalog, const Update& update) {
    const auto if_it_applies = [&](ActiveHint active) {
        return active.subject_cell(catalog, update.perception) ? std::optional{active} : std::nullopt;
    };
    if (!catalog[hint].event) {
        return if_it_applies({hint});
    }
    for (const Event& event : update.events) {
        if (const std::optional<ActiveHint> active = event.type == catalog[hint].event
                                                         ? if_it_applies({hint, monster_in(event, catalog)})
                                                         : std::nullopt) {
            return active;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Cell> ActiveHint::subject_cell(const Catalog& catalog, const Perception& perception) const {
    const Hint& conditions = catalog[hint];
    const auto carries = [&](const EntityTagFilter& tag) {
        return std::ranges::any_of(perception.inventory,
                                   [&](const CarriedItem& item) { return catalog[item.kind].is(tag.word); });
    };
    const auto seen = std::ranges::find_if(perception.entities, [&](const KnownEntity& entity) {
        return conditions.sees && entity.in_view && catalog[entity.kind].is(conditions.sees.word) &&
               !(conditions.unlit && entity.shining);
    });
    std::optional<Cell> terrain_cell;
    for (const Cell cell : conditions.terrain ? perception.map.cells() : CellRect{}) {
        terrain_cell = perception.map[cell].in_view && perception.map[cell].terrain == conditions.terrain
                           ? cell
                           : terrain_cell;
    }
    const KnownEntity* creature = perception.find(monster);
    if ((conditions.carries && !carries(conditions.carries)) || (conditions.lacks && carries(conditions.lacks)) ||
        (conditions.sees && seen == perception.entities.end()) || (conditions.terrain && !terrain_cell) ||
        (monster != KnownEntityId::none && creature == nullptr)) {
        return std::nullopt;
    }
    return creature != nullptr ? creature->cell
           : conditions.sees   ? seen->cell
                               : terrain_cell.value_or(perception.player.cell);
}

PlayerDiscoveries::PlayerDiscoveries(std::optional<DataFolder> folder) : folder_{std::move(folder)} {
    try {
        std::istringstream lines{folder_ ? read_file_or_empty(folder_->discoveries_file()) : ""};
        for (std::string line; std::getline(lines, line);) {
            known_.insert(line.substr(0, line.find('\r')));
        }
    } catch (const std::runtime_error& error) {
        // The discoveries file is unreadable. No run depends on it, so continue without it and never write to it.
        folder_.reset();
        file_error_ = error.what();
    }
}

void PlayerDiscoveries::record_seen_entities(const Catalog& catalog, const Perception& perception) {
    const auto record_all = [&](const auto& all) {
        for (const auto& each : all) {
            add_entry("entity " + catalog.id(each.kind));
        }
    };
    record_all(perception.entities);
    record_all(perception.inventory);
    record_all(perception.info.statuses_and_boons);
    try {
        if (folder_ && !unwritten_.empty()) {
            folder_->disk->write(folder_->discoveries_file(), unwritten_, DiskWriter::WriteMode::append);
            file_error_.reset();
        }
        unwritten_.clear();
    } catch (const std::system_error& error) {
        file_error_ = error.what(); // The write is retried at the next update.
    }
}

std::optional<content::MessageLine> PlayerDiscoveries::record_and_pick_hint(const content::Localizer& localizer,
                                                                            const Update& update) {
    const Catalog& catalog = localizer.catalog();
    std::optional<content::MessageLine> hint_line;
    if (active_hint_ && !(active_hint_->hint.index < std::ssize(catalog.all<Hint>().refs()) &&
                          active_hint_->subject_cell(catalog, update.perception))) {
        active_hint_.reset();
    }
    // A hint about an event cannot wait. Any other waits until the player has had time to read the last one.
    constexpr int reading_turns = 5;
    const int turns_shown = update.perception.turn - hint_turn_;
    // Nor does it interrupt a fight, unless it is about a creature.
    const bool is_hunted = std::ranges::any_of(update.perception.entities, &KnownEntity::is_hunting_enemy);
    const auto interrupts_fight = [&](const Hint& hint) {
        return is_hunted && std::ranges::none_of(update.perception.entities, [&](const KnownEntity& entity) {
                   return entity.is_monster() && hint.sees && catalog[entity.kind].is(hint.sees.word);
               });
    };
    const bool is_being_read = active_hint_ && turns_shown >= 0 && turns_shown < reading_turns;
    for (const Ref<Hint> hint : catalog.all<Hint>().refs()) {
        const std::string entry = "hint " + catalog.id(hint);
        if (hint_line || update.perception.status != RunStatus::playing || known_.contains(entry) ||
            (!catalog[hint].event && (is_being_read || interrupts_fight(catalog[hint])))) {
            continue;
        }
        if (const std::optional<ActiveHint> matched = match_hint(hint, catalog, update)) {
            add_entry(entry);
            active_hint_ = matched;
            hint_turn_ = update.perception.turn;
            hint_line = {localizer("hint", {{"text", localizer(catalog[hint].text)}}),
                         content::MessageTone::notable};
        }
    }
    record_seen_entities(catalog, update.perception);
    if (!hint_line && file_error_ && !std::exchange(file_error_reported_, true)) {
        return content::MessageLine{
            localizer("save_codex_trouble", {{"cause", content::to_printable(*file_error_)}}),
            content::MessageTone::bad};
    }
    return hint_line;
}

/// Adds an entry if it is new. The newline is written before the entry, so that a partly written entry cannot
/// corrupt the next one.
void PlayerDiscoveries::add_entry(const std::string& entry) {
    if (known_.insert(entry).second) {
        unwritten_ += "\n" + entry;
    }
}

std::vector<Ref<Prototype>> PlayerDiscoveries::codex_entries(const Catalog& catalog) const {
    // If several entity kinds have the same codex chapter and name, only the first is listed.
    std::map<std::pair<CodexChapter, std::string>, Ref<Prototype>> kinds_by_chapter_and_name;
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        if (const Prototype& prototype = catalog[kind];
            known_.contains("entity " + catalog.id(kind)) && !prototype.find<UnidentifiedItemLook>()) {
            kinds_by_chapter_and_name.try_emplace({codex_chapter_of(prototype), content::to_lower(prototype.name)},
                                                  kind);
        }
    }
    std::vector<Ref<Prototype>> discovered;
    std::ranges::transform(kinds_by_chapter_and_name, std::back_inserter(discovered),
                           [](const auto& sorted_entry) { return sorted_entry.second; });
    return discovered;
}

std::vector<Ref<Prototype>> undiscovered_entries(const Catalog& catalog, std::span<const Ref<Prototype>> discovered,
                                                 CodexChapter chapter) {
    std::set<std::string> listed_names;
    for (const Ref<Prototype> kind : discovered) {
        listed_names.insert(catalog[kind].name);
    }
    std::vector<Ref<Prototype>> undiscovered;
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        const Prototype& prototype = catalog[kind];
        const bool can_be_found = prototype.mind || prototype.find<Boon>() ||
                                  (prototype.find<Item>() && !prototype.find<UnidentifiedItemLook>());
        if (can_be_found && codex_chapter_of(prototype) == chapter && listed_names.insert(prototype.name).second) {
            undiscovered.push_back(kind);
        }
    }
    return undiscovered;
}

CodexChapter codex_chapter_of(const Prototype& prototype) {
    return prototype.find<Actor>()          ? CodexChapter::creature
           : prototype.find<Item>()         ? CodexChapter::item
           : prototype.find<Boon>()         ? CodexChapter::boon
           : prototype.find<StatusEffect>() ? CodexChapter::status
                                            : CodexChapter::other;
}

} // namespace game
