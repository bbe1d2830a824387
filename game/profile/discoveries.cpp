#include "game/profile/discoveries.hpp"

#include "game/content/unicode.hpp"

#include <sstream>

namespace game {
namespace {

bool should_show_hint(const Hint& hint, const Catalog& catalog, const Update& update) {
    const Perception& perception = update.perception;
    const auto is_seen = [&](const KnownEntity& entity) {
        return entity.in_view && catalog[entity.kind].is(hint.sees.word);
    };
    const auto is_carried = [&](const CarriedItem& item) { return catalog[item.kind].is(hint.carries.word); };
    const auto is_matching_terrain = [&](const KnownCell& known_cell) {
        return known_cell.in_view && known_cell.terrain == hint.terrain;
    };
    return (!hint.event || std::ranges::count(update.events, *hint.event, &Event::type) > 0) &&
           (!hint.sees || std::ranges::any_of(perception.entities, is_seen)) &&
           (!hint.carries || std::ranges::any_of(perception.inventory, is_carried)) &&
           (!hint.terrain || std::ranges::any_of(perception.map, is_matching_terrain));
}

} // namespace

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
    for (const Ref<Hint> hint : catalog.all<Hint>().refs()) {
        if (const std::string entry = "hint " + catalog.id(hint);
            !hint_line && update.perception.status == RunStatus::playing && !known_.contains(entry) &&
            should_show_hint(catalog[hint], catalog, update)) {
            add_entry(entry);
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
