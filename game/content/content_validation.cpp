#include "game/content/content_validation.hpp"

#include "game/content/definition_error_reporter.hpp"
#include "game/content/formula_parser.hpp"
#include "game/content/key_binding_checks.hpp"
#include "game/content/mod_limits.hpp"

namespace game::content {
namespace {

/// Validates one definition. Each `check` overload takes a struct and the TOML that it was read from. Unresolved
/// references are skipped, because they have already been reported.
class DefinitionValidator : DefinitionErrorReporter {
public:
    using DefinitionErrorReporter::DefinitionErrorReporter;

    void check(const Prototype& prototype, const TomlValue& value) {
        check_components(prototype, value);
        if (const auto& lantern = prototype.find<Lantern>(); lantern && lantern->oil > lantern->capacity) {
            report_error(value["lantern"]["oil"],
                         fmt::format("'oil' is more than the 'capacity' of {}", lantern->capacity));
        }
        for (const auto& [counter, start] : prototype.counters) {
            if (const CounterDefinition& counter_rules = catalog_[counter];
                start < counter_rules.min || start > counter_rules.max) {
                report_error(value["counters"][short_name(catalog_.id(counter))],
                             fmt::format("this counter must be from {} to {}, not {}", counter_rules.min,
                                         counter_rules.max, start));
            }
        }
        if (const auto& item = prototype.find<Item>(); item && item->guise) {
            for (const auto& [guise, weight] : catalog_[item->guise].entities) {
                report_if(!catalog_[guise].find<UnidentifiedItemLook>(), value["item"], "guise",
                          "each entity of this table must have 'guise'");
            }
        }
        check_each(prototype.on, value, "on");
        for (std::size_t n = 0; n < prototype.on.size(); ++n) {
            check_effect_subjects(prototype, prototype.on[n], value["on"][n]);
        }
        if (prototype.mind) {
            check_each(prototype.mind->instincts, value["mind"], "instincts");
            check_each(prototype.mind->habits, value["mind"], "habits");
        }
    }

    void check(const Terrain& terrain, const TomlValue& value) {
        check_each(terrain.on, value, "on");
        for (std::size_t n = 0; n < terrain.on.size(); ++n) {
            report_if(terrain.on[n].when != TriggerType::enter && terrain.on[n].when != TriggerType::touch &&
                          value["on"][n]["when"].text() == name_of(terrain.on[n].when),
                      value["on"][n], "when", "terrain answers only to 'enter' and 'touch'");
        }
        report_if(terrain.edge && catalog_[terrain.edge].frame_count() != std::ssize(cardinal_directions), value,
                  "edge", "an edge is a sprite of four frames: north, east, south and west");
        report_if(terrain.worked_to && !terrain.solid, value, "worked_to", "only 'solid' terrain can be worked");
        report_if(terrain.key && value.find("worked_to") == nullptr, value, "key",
                  "a 'key' needs a 'worked_to' to open to");
        require_component<Item>(terrain.key, value["key"]);
        report_if(terrain.flammable > 0 && value.find("burns_to") == nullptr, value, "flammable",
                  "terrain that is 'flammable' needs 'burns_to', or it would burn for ever");
    }

    void check(const Trigger& trigger, const TomlValue& value) { check_each(trigger.effects, value, "do"); }

    void check(const AiRule& rule, const TomlValue& value) {
        const bool has_effects =
            rule.act == AiAction::cast || rule.act == AiAction::perform || rule.act == AiAction::visit;
        report_if(!has_effects && !rule.effects.empty() && value["act"].text() == name_of(rule.act), value, "do",
                  "only 'cast', 'perform' and 'visit' have effects to do");
        report_if((rule.act == AiAction::visit || rule.act == AiAction::patrol) && value.find("tag") == nullptr,
                  value, "act", fmt::format("'{}' needs a 'tag' to go to", name_of(rule.act)));
        report_if(rule.windup && rule.act != AiAction::cast, value, "windup",
                  "only 'cast' has a 'windup'; for a blow, put it in 'attack'");
        check_each(rule.effects, value, "do");
    }

    void check(const Effect& effect, const TomlValue& value) {
        report_if(effect.shape != EffectAreaShape::disc && value.find("radius") == nullptr, value, "shape",
                  "a 'shape' needs a 'radius'");
        report_if(effect.is_directional() && (value.find("to") == nullptr || value["to"].text() == "self"), value,
                  "shape", "a line, cone or beam needs something to point at, such as to = \"other\"");
        std::visit([&](const auto& action) { check(action, value); }, effect.action);
    }
    void check(const effect::ApplyStatus& apply_status, const TomlValue& value) {
        require_component<StatusEffect>(apply_status.status, value["status"]);
    }
    void check(const effect::CureStatus& cure, const TomlValue& value) {
        require_component<StatusEffect>(cure.status, value["status"]);
    }
    void check(const effect::Spawn& spawn, const TomlValue& value) {
        require_exactly_one(value, "spawn", "entity", "table");
        require_placeable(spawn.entity, value);
    }
    void check(const effect::GiveToPlayer& give, const TomlValue& value) {
        report_if(give.entity && !catalog_[give.entity].find<Item>() && !catalog_[give.entity].find<Boon>(), value,
                  "entity", "only an item or a boon can be given");
    }
    void check(const effect::Transform& transform, const TomlValue& value) {
        require_placeable(transform.entity, value);
    }
    void check(const effect::SetOrAddToCounter& /*change*/, const TomlValue& value) {
        require_exactly_one(value, "count", "add", "set");
    }

    void check(const CounterDefinition& /*counter*/, const TomlValue& /*value*/) {
        const std::string_view name = short_name(definition_.id);
        if (is_reserved_word(name) || name.find('-') != std::string_view::npos ||
            (name.front() >= '0' && name.front() <= '9')) {
            problems_.add_error(
                definition_.origin,
                fmt::format("a counter cannot be called '{}': a formula would take it for something else", name));
        }
    }

    void check(const PlayerClass& player_class, const TomlValue& value) {
        require_component<Actor>(player_class.body, value["body"]);
        check_kit(player_class.kit, value["kit"]);
    }

    void check(const GameRules& rules, const TomlValue& value) {
        require_component<Flame>(rules.fire, value["fire"]);
        require_component<Timer>(rules.fire, value["fire"]);
        if (value.find("terrain") != nullptr &&
            (!rules.terrain.contains(GameRules::floor) || !rules.terrain.at(GameRules::floor)) &&
            !problems_.has_errors()) {
            report_error(value["terrain"], "'terrain' must say what '.' is");
        }
        if (!catalog_.region_at(1) && !problems_.has_errors()) {
            report_error(value, "no region has depth 1");
        }
    }

    void check(const Region& region, const TomlValue& value) {
        report_if(region.floor && (region.floor == region.wall || catalog_[region.floor].solid), value, "floor",
                  "the floor must not be solid, or the same as the wall");
        for (std::size_t n = 0; n < region.steps.size(); ++n) {
            const TomlValue& step = value["steps"][n];
            report_if(std::holds_alternative<step::PlaceFeature>(region.steps[n].action) &&
                          step.find("entity") == nullptr && step.find("terrain") == nullptr &&
                          step.find("table") == nullptr,
                      step, "step", "'place' needs an 'entity', a 'terrain' or both");
            report_if(std::holds_alternative<step::PlaceFloorPatches>(region.steps[n].action) &&
                          step.find("entity") == nullptr && step.find("terrain") == nullptr,
                      step, "step", "'patches' needs an 'entity', a 'terrain' or both");
        }
        check_each(region.on, value, "on");
        for (std::size_t n = 0; n < region.on.size(); ++n) {
            report_if(region.on[n].when != TriggerType::arrive && region.on[n].when != TriggerType::turn,
                      value["on"][n], "when", "a region answers only to 'arrive' and 'turn'");
        }
    }

    void check(const HandMadeLevel& level, const TomlValue& value) { check_map(level, value, 1); }

    void check(const Vault& vault, const TomlValue& value) {
        check_map(vault, value, 0);
        require_component<Item>(vault.key, value["key"]);
        bool has_entrance = vault.map.size() == Cell{};
        for (const Cell cell : vault.map.cells()) {
            has_entrance = has_entrance || catalog_.is_entrance(vault, cell);
        }
        report_if(!has_entrance, value, "map",
                  "a vault needs a way in: a cell on its edge, not at a corner, that is not solid");
    }

    void check(const TestScenario& scenario, const TomlValue& value) {
        require_exactly_one(value, "scenario", "map", "vault");
        check_map(scenario, value, 1);
        check_kit(scenario.kit, value["kit"]);
        bool has_expectation = false;
        for (std::size_t n = 0; n < scenario.steps.size(); ++n) {
            const ScenarioStep& scenario_step = scenario.steps[n];
            report_if(!scenario_step.at.empty() && scenario_step.at.size() != 2, value["steps"][n], "at",
                      "'at' is a cell, as in [3, 1]");
            has_expectation = has_expectation || !scenario_step.expect.empty() || !scenario_step.says.empty() ||
                              scenario_step.state;
        }
        report_if(!has_expectation && !problems_.has_errors(), value, "steps",
                  "a scenario must have an 'expect', a 'says' or a 'state', or it cannot fail");
    }

    void check(const SpriteArt& art, const TomlValue& value) {
        if (value.find("file") != nullptr) {
            const int width = art.image.size().x;
            if (width % art.columns != 0 || width / art.columns > limits::char_grid_side) {
                report_error(
                    value["file"],
                    fmt::format("an image {} pixels wide is not {} equal frames of at most {}; set 'columns'",
                                width, art.columns, limits::char_grid_side));
            }
            return;
        }
        if (art.frames.empty() || catalog_.all<Palette>().refs().empty()) {
            report_if(problems_.would_report_error_at(value["frames"].origin), value, "frames",
                      "a sprite needs a 'file', or 'frames' and a palette");
            return;
        }
        if (!art.palette && value.find("palette") != nullptr) {
            return;
        }
        const Legend<Rgb>& colors = catalog_.palette_of(art).colors;
        for (std::size_t n = 0; n < art.frames.size(); ++n) {
            check_characters(art.frames[n], value["frames"][n], "is not in the palette", [&](char32_t pixel) {
                return pixel == SpriteArt::transparent || colors.contains(pixel);
            });
            if (art.frames[n].size() != art.frames[0].size() && art.frames[n].size().x > 0 &&
                art.frames[0].size().x > 0) {
                report_error(value["frames"][n], "this frame is not the size of the first");
            }
        }
    }

    void check(const SoundClip& clip, const TomlValue& value) {
        report_if(value.find("file") == nullptr && clip.notes.empty(), value, "notes",
                  "a sound needs a 'file' or 'notes'");
        report_if(clip.notes.size() > limits::sound_notes, value, "notes",
                  fmt::format("a sound has at most {} notes", limits::sound_notes));
    }

    void check(const SpawnTable& /*table*/, const TomlValue& value) {
        std::set<const ContentDefinition*> seen;
        std::vector<const ContentDefinition*> next{&definition_};
        while (!next.empty() && seen.size() < limits::list_length &&
               problems_.would_report_error_at(definition_.origin)) {
            const TomlValue* tables = next.back()->value.find("tables");
            next.pop_back();
            if (tables == nullptr) {
                continue;
            }
            for (const auto& [name, origin, weight] : tables->entries()) {
                const ContentDefinition* inner = definitions_.find("table", name, origin);
                if (inner == &definition_) {
                    problems_.add_error(
                        origin, fmt::format("table '{}' ends up drawing on itself", short_name(definition_.id)));
                } else if (inner != nullptr && seen.insert(inner).second) {
                    next.push_back(inner);
                }
            }
        }
        report_if(seen.size() >= limits::list_length, value, "tables",
                  fmt::format("a table may lead to at most {} others", limits::list_length));
    }

    void check(const DefaultKeys& keys, const TomlValue& value) {
        check_key_names(value["keyboard"], keys.keyboard, InputDevice::keyboard, problems_);
        check_key_names(value["pad"], keys.pad, InputDevice::pad, problems_);
        report_duplicate_keys(keys.keyboard, value["keyboard"]);
        report_duplicate_keys(keys.pad, value["pad"]);
    }

    template <class T>
    void check(const T& /*definition*/, const TomlValue& /*value*/) {}

private:
    /// Reports components that lack another component that they require, and components that cannot be combined.
    void check_components(const Prototype& prototype, const TomlValue& value) {
        report_missing_component(prototype.mind && !prototype.find<Actor>(), value, "mind", "actor");
        report_missing_component(prototype.find<Actor>() && !prototype.find<Health>(), value, "actor", "health");
        report_missing_component(prototype.find<Lantern>() && !(prototype.find<Light>() && prototype.find<Item>()),
                                 value, "lantern", "light' and 'item");
        report_missing_component(prototype.find<Beacon>() && !prototype.find<Light>(), value, "beacon", "light");
        report_missing_component(prototype.find<UnidentifiedItemLook>() && !prototype.find<Item>(), value, "guise",
                                 "item");
        report_missing_component(prototype.find<Lens>() && !prototype.find<Item>(), value, "lens", "item");
        report_if(prototype.find<Item>() && prototype.blocks_movement(), value, "item",
                  "an item cannot also be an 'actor' or an 'obstacle' to feet");
        report_if((prototype.find<StatusEffect>() || prototype.find<Boon>()) &&
                      (prototype.find<Item>() || prototype.blocks_movement()),
                  value, prototype.find<StatusEffect>() ? "status" : "boon",
                  "a status or boon cannot also be an 'item', an 'actor' or an 'obstacle'");
        report_if(prototype.find<Lantern>() && prototype.find<Lens>(), value, "lens",
                  "a lantern cannot also be a 'lens'");
        if (const auto& item = prototype.find<Item>(); item && item->stacks) {
            report_if(prototype.find<Lantern>().has_value(), value["item"], "stacks",
                      "a lantern cannot be one that 'stacks'");
            report_if(!prototype.counters.empty(), value, "counters",
                      "an item that 'stacks' cannot have 'counters'");
        }
    }

    /// Reports effects that target `other` in a trigger whose event has no second entity.
    void check_effect_subjects(const Prototype& prototype, const Trigger& trigger, const TomlValue& value) {
        constexpr std::array triggers_without_other{TriggerType::turn,   TriggerType::step,   TriggerType::gain,
                                                    TriggerType::expire, TriggerType::arrive, TriggerType::stoke};
        const auto& item = prototype.find<Item>();
        const bool has_no_target = trigger.when == TriggerType::use && item && item->range == 0;
        for (std::size_t n = 0; n < trigger.effects.size() && value["when"].text() == name_of(trigger.when); ++n) {
            report_if(trigger.effects[n].to == FormulaSubject::other &&
                          (has_no_target || std::ranges::count(triggers_without_other, trigger.when) > 0),
                      value["do"][n], "to",
                      has_no_target ? "there is no other unless the item has a 'range'"
                                    : "this trigger has no other; give a 'radius', or to = \"player\"");
        }
    }

    template <class T>
    void check_each(const std::vector<T>& list, const TomlValue& value, std::string_view key) {
        for (std::size_t n = 0; n < list.size(); ++n) {
            check(list[n], value[key][n]);
        }
    }

    void require_placeable(Ref<Prototype> kind, const TomlValue& value) {
        report_if(kind && (catalog_[kind].find<StatusEffect>() || catalog_[kind].find<Boon>()), value, "entity",
                  "a status or boon cannot stand on the map; give one with the effect 'status'");
    }

    /// Checks that each entry of a starting kit is an item, a boon or a status. Iterates over the TOML list,
    /// because `kit` omits removed entities and so its indexes may not match.
    void check_kit(const std::vector<Ref<Prototype>>& kit, const TomlValue& value) {
        for (const TomlValue& name : kit.empty() ? std::span<const TomlValue>{} : value.elements()) {
            const ContentDefinition* entity = definitions_.find("entity", name.text(), name.origin);
            const Ref<Prototype> kind{entity != nullptr ? entity->catalog_index : -1};
            if (kind && !catalog_[kind].find<Boon>() && !catalog_[kind].find<StatusEffect>()) {
                require_component<Item>(kind, name);
            }
        }
    }

    void check_map(const HandMadeLevel& level, const TomlValue& value, int arrivals) {
        check_characters(level.map, value["map"], "is not in the legend", [&](char32_t glyph) {
            return glyph == HandMadeLevel::arrival || level.legend.contains(glyph) ||
                   level.tables.contains(glyph) || level.terrain.contains(glyph) ||
                   catalog_.rules().terrain.contains(glyph);
        });
        if (const auto found = std::ranges::count(level.map, HandMadeLevel::arrival);
            found != arrivals && level.map.size().x > 0) {
            report_error(value["map"], fmt::format("this map needs {} '@' for the player, and has {}",
                                                   arrivals == 1 ? "one" : "no", found));
        }
    }

    void report_duplicate_keys(const KeyBindings& bindings, const TomlValue& table) {
        std::map<std::string_view, InputAction> bound;
        for (const auto& [action, names] : bindings) {
            for (std::size_t n = 0; n < names.size(); ++n) {
                if (const InputAction first = bound.emplace(names[n], action).first->second; first != action) {
                    const TomlValue& first_binding = table[name_of(first)];
                    const TomlValue& second_binding = table[name_of(action)][n];
                    const bool first_is_later =
                        first_binding.origin.source != second_binding.origin.source &&
                        first_binding.origin.source->mod->can_see(second_binding.origin.source->mod);
                    report_error(first_is_later ? first_binding : second_binding,
                                 fmt::format("the key '{}' is given to both '{}' and '{}'", names[n],
                                             name_of(first), name_of(action)));
                }
            }
        }
    }
};

} // namespace

void validate_content(LoadedContent& content) {
    const Catalog& catalog = content.catalog;
    if (catalog.all<GameRules>().refs().empty() || catalog.all<Theme>().refs().empty() ||
        catalog.all<DefaultKeys>().refs().empty()) {
        content.problems.add_error(content.definitions.mods().back()->origin,
                                   "the mods must define [rules], [theme] and [keys]");
        return;
    }
    for (const auto& mod : content.definitions.mods()) {
        if (!mod->language.empty()) {
            content.definitions.resolve("language", mod->language, mod->origin, content.problems);
        }
    }
    Catalog::each_kind([&]<class T>(std::type_identity<T>) {
        for (const ContentDefinition& definition : content.definitions.of_kind(T::about.name)) {
            if (definition.catalog_index >= 0 && !definition.incomplete) {
                DefinitionValidator{content, definition}.check(catalog[Ref<T>{definition.catalog_index}],
                                                               definition.value);
            }
        }
    });
}

} // namespace game::content
