#include "game/run/lore.hpp"

#include "game/content/unicode.hpp"

#include <sstream>

namespace game {
namespace {

bool is_due(const Hint& hint, const Catalog& catalog, const Update& update) {
    const Perception& now = update.perception;
    const auto is_seen = [&](const Thing& thing) {
        return thing.in_view && catalog[thing.kind].is(hint.sees.word);
    };
    const auto is_carried = [&](const Belonging& item) { return catalog[item.kind].is(hint.carries.word); };
    const auto is_ground = [&](const Spot& spot) { return spot.in_view && spot.terrain == hint.terrain; };
    return (!hint.deed || std::ranges::count(update.events, *hint.deed, &Event::deed) > 0) &&
           (!hint.sees || std::ranges::any_of(now.things, is_seen)) &&
           (!hint.carries || std::ranges::any_of(now.pack, is_carried)) &&
           (!hint.terrain || std::ranges::any_of(now.map, is_ground));
}

} // namespace

Lore::Lore(std::optional<DataFolder> folder) : folder_{std::move(folder)} {
    try {
        std::istringstream lines{folder_ ? read_whole(folder_->lore()) : ""};
        for (std::string line; std::getline(lines, line);) {
            known_.insert(line.substr(0, line.find('\r')));
        }
    } catch (const std::runtime_error&) {
        // No run depends on it, so play goes on, and the file is left alone.
        folder_.reset();
    }
}

void Lore::meet(const Catalog& catalog, const Perception& now) {
    const auto meet_all = [&](const auto& all) {
        for (const auto& each : all) {
            learn("entity " + catalog.id(each.kind));
        }
    };
    meet_all(now.things);
    meet_all(now.pack);
    meet_all(now.vitals.traits);
    try {
        if (folder_ && !unwritten_.empty()) {
            folder_->disk->write(folder_->lore(), unwritten_, Disk::Mode::append);
        }
        unwritten_.clear();
    } catch (const std::system_error&) {
        // It is tried again with the next update. A full disk is reported by the run's keeper.
    }
}

std::optional<content::Line> Lore::note(const content::Words& words, const Update& update) {
    const Catalog& catalog = words.catalog();
    std::optional<content::Line> advice;
    for (const Ref<Hint> hint : catalog.all<Hint>().refs()) {
        if (const std::string entry = "hint " + catalog.id(hint);
            !advice && update.perception.fate == Fate::playing && !known_.contains(entry) &&
            is_due(catalog[hint], catalog, update)) {
            learn(entry);
            advice = {words("hint", {{"text", words(catalog[hint].text)}}), content::Tone::notable};
        }
    }
    meet(catalog, update.perception);
    return advice;
}

/// Each entry starts its own line, so one that was cut short spoils no other.
void Lore::learn(const std::string& entry) {
    if (known_.insert(entry).second) {
        unwritten_ += "\n" + entry;
    }
}

std::vector<Ref<Prototype>> Lore::codex(const Catalog& catalog) const {
    // Of those that share a chapter and a name, the first stands for all.
    std::map<std::pair<Chapter, std::string>, Ref<Prototype>> pages;
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        if (const Prototype& thing = catalog[kind];
            known_.contains("entity " + catalog.id(kind)) && !thing.find<Guise>()) {
            pages.try_emplace({chapter_of(thing), content::lower(thing.name)}, kind);
        }
    }
    std::vector<Ref<Prototype>> met;
    std::ranges::transform(pages, std::back_inserter(met), [](const auto& page) { return page.second; });
    return met;
}

Chapter chapter_of(const Prototype& thing) {
    return thing.find<Actor>()    ? Chapter::creature
           : thing.find<Item>()   ? Chapter::item
           : thing.find<Boon>()   ? Chapter::boon
           : thing.find<Status>() ? Chapter::status
                                  : Chapter::other;
}

} // namespace game
