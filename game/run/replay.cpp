#include "game/run/replay.hpp"

#include "ecs/pack.hpp"
#include "game/content/unicode.hpp"
#include "game/platform/disk.hpp"
#include "game/run/dialects.hpp"
#include "game/run/records.hpp"

namespace game {
namespace {

struct Labelled {
    Record record;
    ReelLabel label;
};

/// Those whose labels can be read. Never empty.
std::vector<Labelled> reels_in(std::string_view file, const std::string& name, const content::Words& words,
                               bool& damaged) {
    const Scan found = scan(file);
    std::vector<Labelled> reels;
    // A reel that a kill cut short has been made again after it. If one is truly lost, there is a gap in the steps.
    damaged = found.end < file.size();
    for (const Record& record : found.newer ? std::vector<Record>{} : found.records) {
        try {
            if (record.kind == Record::Kind::reel && !record.bytes.empty()) {
                reels.push_back({record, ecs::unpack<ReelLabel>(record.contents(), dialect_of({}))});
            }
        } catch (const ecs::Unreadable&) {
            damaged = true;
        }
    }
    if (reels.empty()) {
        throw std::runtime_error{words(found.newer ? "save_newer" : "replay_unreadable", {{"file", name}})};
    }
    return reels;
}

/// Adds a definition made by `dress` for each of the cast that plays one of these parts and is not in the catalog.
template <class T>
void add_stand_ins(Catalog& catalog, const std::vector<Labelled>& reels, std::initializer_list<StandIn::Part> parts,
                   auto dress) {
    std::map<std::string, StandIn> missing;
    for (const auto& [record, label] : reels) {
        for (const StandIn& stand_in : label.cast) {
            if (std::ranges::count(parts, stand_in.part) > 0 && !catalog.all<T>().find(stand_in.id)) {
                missing.emplace(stand_in.id, stand_in);
            }
        }
    }
    if (missing.empty()) {
        return;
    }
    std::vector<std::string> ids;
    std::vector<T> definitions;
    for (const Ref<T> ref : catalog.all<T>().refs()) {
        ids.push_back(catalog.id(ref));
        definitions.push_back(catalog[ref]);
    }
    for (const auto& [id, stand_in] : missing) {
        ids.push_back(id);
        T& definition = definitions.emplace_back();
        definition.name = content::printable(stand_in.name);
        if constexpr (!std::is_same_v<T, Counter>) {
            definition.glyph = content::decode(content::printable(content::encode(stand_in.glyph))).front();
            definition.color = stand_in.color;
        }
        dress(definition, stand_in.part);
    }
    catalog.set(Table<T>{std::move(ids), std::move(definitions)});
}

/// Whether the window and the text mode can be shown it.
bool is_showable(const Frame& frame, Area map) {
    const Perception& seen = frame.perception;
    const auto are_known = [](const Vitals& vitals) {
        return std::ranges::all_of(vitals.traits,
                                   [](const Trait& trait) { return static_cast<bool>(trait.kind); }) &&
               std::ranges::all_of(vitals.counts,
                                   [](const Count& count) { return static_cast<bool>(count.counter); });
    };
    const auto is_placed = [&](const Thing& thing) {
        return thing.kind && map.contains(thing.cell) && (!thing.vitals || are_known(*thing.vitals));
    };
    const auto is_carried = [&](const Belonging& item) {
        Vitals kept;
        kept.counts = item.counts;
        return item.kind && are_known(kept);
    };
    return is_placed(seen.you) && are_known(seen.vitals) && std::ranges::all_of(seen.things, is_placed) &&
           std::ranges::all_of(seen.pack, is_carried) &&
           std::ranges::all_of(seen.heard, [&](Cell cell) { return map.contains(cell); }) &&
           std::ranges::count(seen.offer, Ref<Prototype>{}) == 0;
}

} // namespace

Card Replay::card_in(std::string_view file, const std::string& name, const content::Words& words) {
    bool damaged = false;
    return reels_in(file, name, words, damaged).back().label.card;
}

Replay::Replay(std::string_view file, const std::string& name, const content::Words& words)
    : catalog_{words.catalog()} {
    using Role = StandIn::Part;
    const std::vector<Labelled> reels = reels_in(file, name, words, damaged_);
    add_stand_ins<Prototype>(
        catalog_, reels, {Role::creature, Role::item, Role::thing}, [](Prototype& thing, Role part) {
            thing.Part<Actor>::part = part == Role::creature ? std::optional{Actor{}} : std::nullopt;
            thing.Part<Item>::part = part == Role::item ? std::optional{Item{}} : std::nullopt;
        });
    add_stand_ins<Terrain>(catalog_, reels, {Role::ground, Role::wall},
                           [](Terrain& terrain, Role part) { terrain.solid = part == Role::wall; });
    add_stand_ins<Counter>(catalog_, reels, {Role::counter}, [](Counter&, Role) {});

    for (const auto& [record, label] : reels) {
        try {
            if (index(ecs::unpack<Reel>(record.contents(), dialect_of(catalog_)), reels_.size())) {
                reels_.emplace_back(record.bytes);
                cards_.push_back(label.card);
                continue;
            }
        } catch (const ecs::Unreadable&) { // NOLINT(bugprone-empty-catch): it is as a reel that makes no sense
        }
        damaged_ = true;
    }
    if (marks_.empty()) {
        throw std::runtime_error{words("replay_unreadable", {{"file", name}})};
    }
    damaged_ = damaged_ || marks_.back().step + 1 != std::ssize(marks_);
}

/// A reel takes the place of any frames from its first on, which a run that fell back has left behind.
bool Replay::index(const Reel& reel, std::size_t number) {
    constexpr std::size_t most_frames = 4 * reel_length;
    std::vector<Mark> marks;
    Grid<Spot> map;
    for (const Frame& frame : reel.frames) {
        if (!frame.paint(map) || !is_showable(frame, map.cells()) ||
            (!marks.empty() && frame.step <= marks.back().step) || marks.size() == most_frames) {
            return false;
        }
        marks.push_back({frame.step, frame.perception.turn, frame.perception.depth, number, marks.size()});
    }
    while (!marks.empty() && !marks_.empty() && marks_.back().step >= marks.front().step) {
        marks_.pop_back();
    }
    marks_.insert(marks_.end(), marks.begin(), marks.end());
    return true;
}

Replay::Sight Replay::at(std::size_t place) {
    const Mark& mark = marks_.at(place);
    if (std::exchange(open_, mark.reel) != mark.reel) {
        frames_ =
            ecs::unpack<Reel>(scan(reels_[mark.reel]).records.front().contents(), dialect_of(catalog_)).frames;
        painted_ = 0;
    }
    for (painted_ = painted_ > mark.frame + 1 ? 0 : painted_; painted_ <= mark.frame; ++painted_) {
        frames_[painted_].paint(map_);
    }
    const Frame& frame = frames_[mark.frame];
    Sight sight{{frame.perception, frame.events, {}}, frame.lines, frame.command, frame.hash};
    sight.update.perception.map = map_;
    sight.update.perception.order_things();
    for (content::Line& line : sight.lines) {
        line.text = content::printable(line.text);
    }
    return sight;
}

std::optional<std::string> Replay::verify(const content::Content& content) {
    const Catalog& catalog = content.catalog;
    const content::Words words{catalog};
    Card now;
    note_rules(now, content);
    const auto other = std::ranges::find_if(cards_, [&](const Card& card) { return card.rules != now.rules; });
    if (other != cards_.end()) {
        return words("replay_other_rules", {{"then", other->rules}, {"now", now.rules}});
    }
    Run run{catalog,
            {card().seed,
             catalog.all<Class>().find(card().hero),
             catalog.all<DrawnLevel>().find(card().level),
             {},
             card().began_as_rehearsal}};
    for (std::size_t place = 0; place < marks_.size() && std::cmp_equal(marks_[place].step, place); ++place) {
        const Sight then = at(place);
        if (then.command) {
            run.submit(*then.command);
        }
        if (static_cast<std::uint32_t>(run.hash()) != then.hash) {
            const bool same_mods =
                std::ranges::all_of(cards_, [&](const Card& card) { return card.has_rules_of(now); });
            return words(same_mods ? "replay_differs" : "replay_other_mods",
                         {{"turn", marks_[place].turn}, {"step", marks_[place].step}});
        }
    }
    return damaged_ ? std::optional{words("replay_damaged")} : std::nullopt;
}

Replay open_replay(const std::filesystem::path& file, const std::shared_ptr<const content::Content>& current,
                   const std::vector<std::string>& extra) {
    const std::string bytes = read_whole(file);
    const Card card = Replay::card_in(bytes, file.string(), content::Words{current->catalog});
    Catalog catalog;
    try {
        catalog = content_for(card, current, extra)->catalog;
    } catch (const std::runtime_error&) {
        catalog = current->catalog;
    }
    return {bytes, file.string(), content::Words{catalog}};
}

Recorder::Recorder(const content::Content& content, const Start& start, const Run& run)
    : words_{content.catalog}, card_{card_for(content, start)}, frames_{film(run, 0, {}, words_)} {}

void Recorder::record(const Run& run, const Command& command) {
    if (run.update().refusal) {
        return;
    }
    if (frames_.size() == reel_length) {
        file_ += splice(std::exchange(frames_, {}), card_, words_.catalog());
    }
    frames_.push_back(film(run, ++card_.step, command, words_));
}

std::string Recorder::finish(const Run& run) {
    note_progress(card_, words_, run.perception());
    return file_ + splice(frames_, card_, words_.catalog());
}

} // namespace game
