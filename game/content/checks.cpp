#include "game/content/checks.hpp"

#include "game/content/bindings.hpp"
#include "game/content/checker.hpp"
#include "game/content/formulas.hpp"
#include "game/content/limits.hpp"

namespace game::content {
namespace {

/// Each `check` is given a definition and the TOML that it was read from. A reference that could
/// not be resolved has been reported already, and is passed over.
class Requirements : Checker {
public:
    using Checker::Checker;

    void check(const Prototype& thing, const Value& value) {
        check_components(thing, value);
        if (const auto& lantern = thing.find<Lantern>(); lantern && lantern->oil > lantern->capacity) {
            blame(value["lantern"]["oil"],
                  fmt::format("'oil' is more than the 'capacity' of {}", lantern->capacity));
        }
        for (const auto& [counter, start] : thing.counters) {
            if (const Counter& kept = catalog_[counter]; start < kept.min || start > kept.max) {
                blame(value["counters"][bare(catalog_.id(counter))],
                      fmt::format("this counter must be from {} to {}, not {}", kept.min, kept.max, start));
            }
        }
        if (const auto& item = thing.find<Item>(); item && item->guise) {
            for (const auto& [look, weight] : catalog_[item->guise].entities) {
                refuse(!catalog_[look].find<Guise>(), value["item"], "guise",
                       "each entity of this table must have 'guise'");
            }
        }
        check_each(thing.on, value, "on");
        for (std::size_t n = 0; n < thing.on.size(); ++n) {
            check_parties(thing, thing.on[n], value["on"][n]);
        }
        if (thing.mind) {
            check_each(thing.mind->instincts, value["mind"], "instincts");
            check_each(thing.mind->habits, value["mind"], "habits");
        }
    }

    void check(const Terrain& terrain, const Value& value) {
        check_each(terrain.on, value, "on");
        for (std::size_t n = 0; n < terrain.on.size(); ++n) {
            refuse(terrain.on[n].when != When::enter && terrain.on[n].when != When::touch &&
                       value["on"][n]["when"].text() == name_of(terrain.on[n].when),
                   value["on"][n], "when", "terrain answers only to 'enter' and 'touch'");
        }
        refuse(terrain.edge && catalog_[terrain.edge].frame_count() != std::ssize(sides), value, "edge",
               "an edge is a sprite of four frames: north, east, south and west");
        refuse(terrain.worked_to && !terrain.solid, value, "worked_to", "only 'solid' terrain can be worked");
        refuse(terrain.key && value.find("worked_to") == nullptr, value, "key",
               "a 'key' needs a 'worked_to' to open to");
        must_have<Item>(terrain.key, value["key"]);
        refuse(terrain.flammable > 0 && value.find("burns_to") == nullptr, value, "flammable",
               "terrain that is 'flammable' needs 'burns_to', or it would burn for ever");
    }

    void check(const Trigger& trigger, const Value& value) { check_each(trigger.effects, value, "do"); }

    void check(const Urge& urge, const Value& value) {
        const bool does = urge.act == Act::cast || urge.act == Act::perform || urge.act == Act::visit;
        refuse(!does && !urge.effects.empty() && value["act"].text() == name_of(urge.act), value, "do",
               "only 'cast', 'perform' and 'visit' have effects to do");
        refuse((urge.act == Act::visit || urge.act == Act::patrol) && value.find("tag") == nullptr, value, "act",
               fmt::format("'{}' needs a 'tag' to go to", name_of(urge.act)));
        refuse(urge.windup && urge.act != Act::cast, value, "windup",
               "only 'cast' has a 'windup'; for a blow, put it in 'attack'");
        check_each(urge.effects, value, "do");
    }

    void check(const Effect& effect, const Value& value) {
        refuse(effect.shape != Shape::disc && value.find("radius") == nullptr, value, "shape",
               "a 'shape' needs a 'radius'");
        refuse(effect.is_pointed() && (value.find("to") == nullptr || value["to"].text() == "self"), value, "shape",
               "a line, cone or beam needs something to point at, such as to = \"other\"");
        std::visit([&](const auto& what) { check(what, value); }, effect.what);
    }
    void check(const effect::Afflict& afflict, const Value& value) {
        must_have<Status>(afflict.status, value["status"]);
    }
    void check(const effect::Cure& cure, const Value& value) { must_have<Status>(cure.status, value["status"]); }
    void check(const effect::Spawn& spawn, const Value& value) {
        one_of(value, "spawn", "entity", "table");
        must_stand(spawn.entity, value);
    }
    void check(const effect::Give& give, const Value& value) {
        refuse(give.entity && !catalog_[give.entity].find<Item>() && !catalog_[give.entity].find<Boon>(), value,
               "entity", "only an item or a boon can be given");
    }
    void check(const effect::Become& become, const Value& value) { must_stand(become.entity, value); }
    void check(const effect::Tally& /*tally*/, const Value& value) { one_of(value, "count", "add", "set"); }

    void check(const Counter& /*counter*/, const Value& /*value*/) {
        const std::string_view name = bare(definition_.id);
        if (is_reserved(name) || name.find('-') != std::string_view::npos ||
            (name.front() >= '0' && name.front() <= '9')) {
            problems_.add(
                definition_.origin,
                fmt::format("a counter cannot be called '{}': a formula would take it for something else", name));
        }
    }

    void check(const Class& hero, const Value& value) {
        must_have<Actor>(hero.body, value["body"]);
        check_kit(hero.kit, value["kit"]);
    }

    void check(const Constants& rules, const Value& value) {
        must_have<Flame>(rules.fire, value["fire"]);
        must_have<Timer>(rules.fire, value["fire"]);
        if (value.find("terrain") != nullptr &&
            (!rules.terrain.contains(Constants::floor) || !rules.terrain.at(Constants::floor)) &&
            !problems_.failed()) {
            blame(value["terrain"], "'terrain' must say what '.' is");
        }
        if (!catalog_.region_at(1) && !problems_.failed()) {
            blame(value, "no region has depth 1");
        }
    }

    void check(const Region& region, const Value& value) {
        refuse(region.floor && (region.floor == region.wall || catalog_[region.floor].solid), value, "floor",
               "the floor must not be solid, or the same as the wall");
        for (std::size_t n = 0; n < region.steps.size(); ++n) {
            const Value& step = value["steps"][n];
            refuse(std::holds_alternative<step::Place>(region.steps[n].what) && step.find("entity") == nullptr &&
                       step.find("terrain") == nullptr && step.find("table") == nullptr,
                   step, "step", "'place' needs an 'entity', a 'terrain' or both");
            refuse(std::holds_alternative<step::Patches>(region.steps[n].what) && step.find("entity") == nullptr &&
                       step.find("terrain") == nullptr,
                   step, "step", "'patches' needs an 'entity', a 'terrain' or both");
        }
        check_each(region.on, value, "on");
        for (std::size_t n = 0; n < region.on.size(); ++n) {
            refuse(region.on[n].when != When::arrive && region.on[n].when != When::turn, value["on"][n], "when",
                   "a region answers only to 'arrive' and 'turn'");
        }
    }

    void check(const DrawnLevel& level, const Value& value) { check_map(level, value, 1); }

    void check(const Vault& vault, const Value& value) {
        check_map(vault, value, 0);
        must_have<Item>(vault.key, value["key"]);
        bool open = vault.map.size() == Cell{};
        for (const Cell cell : vault.map.cells()) {
            open = open || catalog_.is_way_in(vault, cell);
        }
        refuse(!open, value, "map",
               "a vault needs a way in: a cell on its edge, not at a corner, that is not solid");
    }

    void check(const Scenario& scenario, const Value& value) {
        one_of(value, "scenario", "map", "vault");
        check_map(scenario, value, 1);
        check_kit(scenario.kit, value["kit"]);
        bool expects = false;
        for (std::size_t n = 0; n < scenario.steps.size(); ++n) {
            const Trial& trial = scenario.steps[n];
            refuse(!trial.at.empty() && trial.at.size() != 2, value["steps"][n], "at",
                   "'at' is a cell, as in [3, 1]");
            expects = expects || !trial.expect.empty() || !trial.says.empty() || trial.state;
        }
        refuse(!expects && !problems_.failed(), value, "steps",
               "a scenario must have an 'expect', a 'says' or a 'state', or it cannot fail");
    }

    void check(const Art& art, const Value& value) {
        if (value.find("file") != nullptr) {
            const int width = art.image.size().x;
            if (width % art.columns != 0 || width / art.columns > limits::drawing) {
                blame(value["file"],
                      fmt::format("an image {} pixels wide is not {} equal frames of at most {}; set 'columns'",
                                  width, art.columns, limits::drawing));
            }
            return;
        }
        if (art.frames.empty() || catalog_.all<Palette>().refs().empty()) {
            refuse(problems_.wants(value["frames"].origin), value, "frames",
                   "a sprite needs a 'file', or 'frames' and a palette");
            return;
        }
        if (!art.palette && value.find("palette") != nullptr) {
            return;
        }
        const Legend<Rgb>& colors = catalog_.palette_of(art).colors;
        for (std::size_t n = 0; n < art.frames.size(); ++n) {
            check_characters(art.frames[n], value["frames"][n], "is not in the palette",
                             [&](char32_t pixel) { return pixel == Art::clear || colors.contains(pixel); });
            if (art.frames[n].size() != art.frames[0].size() && art.frames[n].size().x > 0 &&
                art.frames[0].size().x > 0) {
                blame(value["frames"][n], "this frame is not the size of the first");
            }
        }
    }

    void check(const Clip& clip, const Value& value) {
        refuse(value.find("file") == nullptr && clip.notes.empty(), value, "notes",
               "a sound needs a 'file' or 'notes'");
        refuse(clip.notes.size() > limits::notes, value, "notes",
               fmt::format("a sound has at most {} notes", limits::notes));
    }

    void check(const Lottery& /*table*/, const Value& value) {
        std::set<const Definition*> seen;
        std::vector<const Definition*> next{&definition_};
        while (!next.empty() && seen.size() < limits::list_length && problems_.wants(definition_.origin)) {
            const Value* tables = next.back()->value.find("tables");
            next.pop_back();
            if (tables == nullptr) {
                continue;
            }
            for (const auto& [name, origin, weight] : tables->entries()) {
                const Definition* inner = definitions_.find("table", name, origin);
                if (inner == &definition_) {
                    problems_.add(origin,
                                  fmt::format("table '{}' ends up drawing on itself", bare(definition_.id)));
                } else if (inner != nullptr && seen.insert(inner).second) {
                    next.push_back(inner);
                }
            }
        }
        refuse(seen.size() >= limits::list_length, value, "tables",
               fmt::format("a table may lead to at most {} others", limits::list_length));
    }

    void check(const Keys& keys, const Value& value) {
        check_key_names(value["keyboard"], keys.keyboard, Device::keyboard, problems_);
        check_key_names(value["pad"], keys.pad, Device::pad, problems_);
        refuse_twins(keys.keyboard, value["keyboard"]);
        refuse_twins(keys.pad, value["pad"]);
    }

    template <class T>
    void check(const T& /*definition*/, const Value& /*value*/) {}

private:
    /// Which must go together, and which cannot.
    void check_components(const Prototype& thing, const Value& value) {
        needs(thing.mind && !thing.find<Actor>(), value, "mind", "actor");
        needs(thing.find<Actor>() && !thing.find<Health>(), value, "actor", "health");
        needs(thing.find<Lantern>() && !(thing.find<Light>() && thing.find<Item>()), value, "lantern",
              "light' and 'item");
        needs(thing.find<Beacon>() && !thing.find<Light>(), value, "beacon", "light");
        needs(thing.find<Guise>() && !thing.find<Item>(), value, "guise", "item");
        needs(thing.find<Lens>() && !thing.find<Item>(), value, "lens", "item");
        refuse(thing.find<Item>() && thing.blocks_feet(), value, "item",
               "an item cannot also be an 'actor' or an 'obstacle' to feet");
        refuse((thing.find<Status>() || thing.find<Boon>()) && (thing.find<Item>() || thing.blocks_feet()), value,
               thing.find<Status>() ? "status" : "boon",
               "a status or boon cannot also be an 'item', an 'actor' or an 'obstacle'");
        refuse(thing.find<Lantern>() && thing.find<Lens>(), value, "lens", "a lantern cannot also be a 'lens'");
        if (const auto& item = thing.find<Item>(); item && item->stacks) {
            refuse(thing.find<Lantern>().has_value(), value["item"], "stacks",
                   "a lantern cannot be one that 'stacks'");
            refuse(!thing.counters.empty(), value, "counters", "an item that 'stacks' cannot have 'counters'");
        }
    }

    void check_parties(const Prototype& thing, const Trigger& trigger, const Value& value) {
        constexpr std::array alone{When::turn, When::step, When::gain, When::expire, When::arrive, When::stoke};
        const auto& item = thing.find<Item>();
        const bool unaimed = trigger.when == When::use && item && item->range == 0;
        for (std::size_t n = 0; n < trigger.effects.size() && value["when"].text() == name_of(trigger.when); ++n) {
            refuse(trigger.effects[n].to == Aim::other && (unaimed || std::ranges::count(alone, trigger.when) > 0),
                   value["do"][n], "to",
                   unaimed ? "there is no other unless the item has a 'range'"
                           : "this trigger has no other; give a 'radius', or to = \"player\"");
        }
    }

    template <class T>
    void check_each(const std::vector<T>& list, const Value& value, std::string_view key) {
        for (std::size_t n = 0; n < list.size(); ++n) {
            check(list[n], value[key][n]);
        }
    }

    void must_stand(Ref<Prototype> kind, const Value& value) {
        refuse(kind && (catalog_[kind].find<Status>() || catalog_[kind].find<Boon>()), value, "entity",
               "a status or boon cannot stand on the map; give one with the effect 'status'");
    }

    /// By the TOML, since what has been removed is no longer in the list.
    void check_kit(const std::vector<Ref<Prototype>>& kit, const Value& value) {
        for (const Value& name : kit.empty() ? std::span<const Value>{} : value.elements()) {
            const Definition* entity = definitions_.find("entity", name.text(), name.origin);
            const Ref<Prototype> kind{entity != nullptr ? entity->number : -1};
            if (kind && !catalog_[kind].find<Boon>() && !catalog_[kind].find<Status>()) {
                must_have<Item>(kind, name);
            }
        }
    }

    void check_map(const DrawnLevel& level, const Value& value, int arrivals) {
        check_characters(level.map, value["map"], "is not in the legend", [&](char32_t glyph) {
            return glyph == DrawnLevel::arrival || level.legend.contains(glyph) || level.tables.contains(glyph) ||
                   level.terrain.contains(glyph) || catalog_.rules().terrain.contains(glyph);
        });
        if (const auto found = std::ranges::count(level.map, DrawnLevel::arrival);
            found != arrivals && level.map.size().x > 0) {
            blame(value["map"], fmt::format("this map needs {} '@' for the player, and has {}",
                                            arrivals == 1 ? "one" : "no", found));
        }
    }

    void refuse_twins(const Bindings& bindings, const Value& table) {
        std::map<std::string_view, Action> bound;
        for (const auto& [action, names] : bindings) {
            for (std::size_t n = 0; n < names.size(); ++n) {
                if (const Action first = bound.emplace(names[n], action).first->second; first != action) {
                    const Value& one = table[name_of(first)];
                    const Value& two = table[name_of(action)][n];
                    const bool one_is_later = one.origin.source != two.origin.source &&
                                              one.origin.source->mod->sees(two.origin.source->mod);
                    blame(one_is_later ? one : two, fmt::format("the key '{}' is given to both '{}' and '{}'",
                                                                names[n], name_of(first), name_of(action)));
                }
            }
        }
    }
};

} // namespace

void check_together(Content& content) {
    const Catalog& catalog = content.catalog;
    if (catalog.all<Constants>().refs().empty() || catalog.all<Theme>().refs().empty() ||
        catalog.all<Keys>().refs().empty()) {
        content.problems.add(content.definitions.mods().back()->origin,
                             "the mods must define [rules], [theme] and [keys]");
        return;
    }
    for (const auto& mod : content.definitions.mods()) {
        if (!mod->language.empty()) {
            content.definitions.resolve("language", mod->language, mod->origin, content.problems);
        }
    }
    Catalog::each_kind([&]<class T>(std::type_identity<T>) {
        for (const Definition& definition : content.definitions.of(T::about.name)) {
            if (definition.number >= 0 && !definition.doubtful) {
                Requirements{content, definition}.check(catalog[Ref<T>{definition.number}], definition.value);
            }
        }
    });
}

} // namespace game::content
