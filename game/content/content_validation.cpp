#include "game/content/content_validation.hpp"

#include "game/content/behaviour_validation.hpp"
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
        if (prototype.is_equipment() && catalog_.rules().slot_size(prototype.slot()) == 0) {
            std::vector slots{equipment_slot::weapon, equipment_slot::armor, equipment_slot::charm};
            std::ranges::transform(catalog_.rules().slots, std::back_inserter(slots),
                                   [](const auto& slot) { return std::string_view{slot.first}; });
            const std::string hint = did_you_mean(prototype.slot(), slots);
            report_error(
                value["item"]["slot"],
                fmt::format("there is no slot '{}'{}", prototype.slot(),
                            hint.empty() ? "; to add one, list it under 'slots' in [patch.rules.main]" : hint));
        }
        if (const auto& lantern = prototype.find<Lantern>(); lantern && lantern->oil > lantern->capacity) {
            report_error(value["lantern"]["oil"],
                         fmt::format("'oil' is more than the 'capacity' of {}", lantern->capacity));
        }
        for (const auto& [counter, start] : prototype.counters) {
            if (const CounterDefinition& counter_rules = catalog_[counter];
                start.nodes.empty() && (start.constant < counter_rules.min || start.constant > counter_rules.max)) {
                report_error(value["counters"][short_name(catalog_.id(counter))],
                             fmt::format("this counter must be from {} to {}, not {}", counter_rules.min,
                                         counter_rules.max, start.constant));
            }
        }
        if (const auto& item = prototype.find<Item>(); item && item->guise) {
            for (const auto& [guise, weight] : catalog_[item->guise].entities) {
                report_if(!catalog_[guise].find<UnidentifiedItemLook>(), value["item"], "guise",
                          "each entity of this table must have 'guise'");
            }
        }
    }

    void check(const Terrain& terrain, const TomlValue& value) {
        report_if(terrain.leads && terrain.leads->back && (terrain.leads->region || terrain.leads->depth),
                  value["leads"], "back", "'back' says where to go, so give no 'region' or 'depth'");
        report_if(terrain.leads && !terrain.stairs, value, "leads",
                  "only terrain with stairs = true leads anywhere");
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
        report_if(player_class.body && catalog_[player_class.body].find<Large>(), value, "body",
                  "the player cannot be 'large'");
        check_kit(player_class.kit, value["kit"]);
    }

    void check(const GameRules& rules, const TomlValue& value) {
        require_component<Flame>(rules.fire, value["fire"]);
        require_component<Timer>(rules.fire, value["fire"]);
        require_component<DarkSource>(rules.dark_source, value["dark_source"]);
        for (const auto& [action, ability] : rules.abilities) {
            report_if(action != InputAction::focus && action != InputAction::leave_light, value["abilities"],
                      name_of(action), "only 'focus' and 'leave_light' can have an ability; others go in a 'kit'");
            require_component<Ability>(ability, value["abilities"][name_of(action)]);
        }
        for (std::size_t n = 1; n < rules.dark_stages.size(); ++n) {
            report_if(rules.dark_stages[n].turns <= rules.dark_stages[n - 1].turns, value["dark_stages"][n],
                      "turns", "each stage must begin later than the one before it");
        }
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
            if (const auto* rewrite = std::get_if<step::RewritePattern>(&region.steps[n].action)) {
                check_rewrite(*rewrite, step);
            }
        }
    }

    void check(const StartOption& option, const TomlValue& value) { check_kit(option.kit, value["kit"]); }

    void check(const HandMadeLevel& level, const TomlValue& value) {
        require_map(value);
        check_map(level, value, 1);
    }

    void check(const Vault& vault, const TomlValue& value) {
        require_map(value);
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
        if (value.find("tiled") == nullptr) {
            require_exactly_one(value, "scenario", "map", "vault");
        }
        check_map(scenario, value, 1);
        check_kit(scenario.kit, value["kit"]);
        bool has_expectation = false;
        for (std::size_t n = 0; n < scenario.steps.size(); ++n) {
            const ScenarioStep& scenario_step = scenario.steps[n];
            report_if(!scenario_step.at.empty() && scenario_step.at.size() != 2, value["steps"][n], "at",
                      "'at' is a cell, as in [3, 1]");
            has_expectation = has_expectation || !scenario_step.expect.empty() || !scenario_step.says.empty() ||
                              scenario_step.state || !scenario_step.badges.empty();
        }
        report_if(!has_expectation && !problems_.has_errors(), value, "steps",
                  "a scenario must have an 'expect', a 'says', a 'state' or 'badges', or it cannot fail");
    }

    void check(const SpriteArt& art, const TomlValue& value) {
        const Cell size = !art.has_text_frames() ? art.frame_area(0).size
                          : art.frames.empty()   ? Cell{}
                                                 : art.frames.front().size();
        const int side = art.span * art.pixels_per_cell();
        report_if(art.span > 1 && size != Cell{} && size != Cell{side, side}, value, "span",
                  fmt::format("with this 'span', each frame must be {0} by {0} pixels", side));
        if (value.find("file") != nullptr) {
            if (art.image.pixels) {
                check_image(art, value);
            }
            return;
        }
        report_if(art.is_cut_from_sheet(), value, art.row ? "row" : "column",
                  "only a sprite with a 'file' is cut from a sheet");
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

    void check(const MusicTrack& track, const TomlValue& value) {
        require_exactly_one(value, short_name(definition_.id), "file", "layers");
        report_if(track.layers.size() > limits::music_layers, value, "layers",
                  fmt::format("a score has at most {} layers", limits::music_layers));
        for (std::size_t n = 0; n < track.layers.size(); ++n) {
            const TomlValue& layer = value["layers"][n];
            report_if(track.layers[n].harmonics.size() > limits::harmonics, layer, "harmonics",
                      fmt::format("a tone has at most {} harmonics", limits::harmonics));
            const std::string_view notes = layer["notes"].text();
            const std::variant<Melody, BadMelodyWord> melody = parse_melody(notes);
            if (const auto* bad = std::get_if<BadMelodyWord>(&melody)) {
                problems_.add_error(
                    layer["notes"].location_at(static_cast<std::size_t>(bad->word.data() - notes.data())),
                    fmt::format("'{}' is not a note; write a letter from A to G, an optional # or b, an octave "
                                "from 1 to 7 and optional beats, as in F#3:2",
                                to_printable(bad->word.substr(0, 40))));
            } else {
                report_if(std::get<Melody>(melody).notes.empty() && layer["notes"].as<std::string>() != nullptr,
                          layer, "notes", "a layer needs at least one note");
            }
        }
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
        report_if((prototype.find<StatusEffect>() || prototype.find<Boon>()) && !prototype.find<Ability>() &&
                      (prototype.find<Item>() || prototype.blocks_movement()),
                  value, prototype.find<StatusEffect>() ? "status" : "boon",
                  "a status or boon cannot also be an 'item', an 'actor' or an 'obstacle'");
        report_if(prototype.find<Ability>() &&
                      (value.find("item") != nullptr || prototype.find<Boon>() || prototype.find<StatusEffect>()),
                  value, "ability",
                  "an ability cannot also be an 'item', a 'boon' or a 'status'; a boon can give one with a 'gain' "
                  "trigger");
        report_if(prototype.find<Large>() && !prototype.blocks_movement(), value, "large",
                  "only an 'actor' or an 'obstacle' can be 'large'");
        report_if(prototype.find<Lantern>() && prototype.find<Lens>(), value, "lens",
                  "a lantern cannot also be a 'lens'");
        if (const auto& item = prototype.find<Item>(); item && item->stacks) {
            report_if(prototype.find<Lantern>().has_value(), value["item"], "stacks",
                      "a lantern cannot be one that 'stacks'");
        }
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

    void require_map(const TomlValue& value) {
        if (value.find("tiled") == nullptr) {
            require_exactly_one(value, short_name(definition_.id), "map", "tiled");
        }
    }

    void check_rewrite(const step::RewritePattern& rewrite, const TomlValue& value) {
        constexpr int max_side = 16;
        const Cell size = rewrite.from.size();
        if (size == Cell{} || rewrite.to.size() == Cell{}) {
            return;
        }
        report_if(size.x > max_side || size.y > max_side, value, "from",
                  fmt::format("a pattern is at most {0} by {0} characters", max_side));
        report_if(rewrite.to.size() != size, value, "to",
                  fmt::format("'to' must have the size of 'from', which is {} by {}", size.x, size.y));
        const auto is_terrain = [&](char32_t glyph) {
            return glyph == step::RewritePattern::any || glyph == Vault::wall || rewrite.terrain.contains(glyph) ||
                   catalog_.rules().terrain.contains(glyph);
        };
        check_characters(rewrite.from, value["from"], "is not in the step's 'terrain'", is_terrain);
        check_characters(
            rewrite.to, value["to"], "is not in the step's 'terrain' or 'legend'", [&](char32_t glyph) {
                return is_terrain(glyph) || glyph == HandMadeLevel::arrival || rewrite.legend.contains(glyph);
            });
    }

    void check_image(const SpriteArt& art, const TomlValue& value) {
        const Cell size = art.image.pixels->size();
        const CellRect last = art.frame_area(art.columns - 1);
        if (art.is_cut_from_sheet()) {
            report_if(last.corner.x + last.size.x > size.x || last.corner.y + last.size.y > size.y, value,
                      last.corner.y + last.size.y > size.y ? "row" : "column",
                      fmt::format("this is outside the sheet, which has {} rows and {} columns of {} by {} pixels, "
                                  "counted from 0",
                                  size.y / last.size.y, size.x / last.size.x, last.size.x, last.size.y));
        } else if (size.x % art.columns != 0 || last.size.x > limits::char_grid_side) {
            report_error(value["file"],
                         fmt::format("an image {} pixels wide is not {} equal frames of at most {}; set 'columns'",
                                     size.x, art.columns, limits::char_grid_side));
        } else {
            report_if(
                size.y > limits::char_grid_side, value, "file",
                fmt::format(
                    "a frame is at most {} pixels high, and this image has {}; for a sheet, set 'row' and 'column'",
                    limits::char_grid_side, size.y));
        }
    }

    void check_map(const HandMadeLevel& level, const TomlValue& value, int arrivals) {
        check_characters(level.map, value["map"], "is not in the legend", [&](char32_t glyph) {
            return glyph == HandMadeLevel::arrival || level.legend.contains(glyph) ||
                   level.tables.contains(glyph) || level.terrain.contains(glyph) ||
                   catalog_.rules().terrain.contains(glyph);
        });
        check_large_entities_fit(level, value);
        if (const auto found = std::ranges::count(level.map, HandMadeLevel::arrival);
            found != arrivals && level.map.size().x > 0) {
            report_error(value["map"], fmt::format("this map needs {} '@' for the player, and has {}",
                                                   arrivals == 1 ? "one" : "no", found));
        }
    }

    void check_large_entities_fit(const HandMadeLevel& level, const TomlValue& value) {
        for (const Cell corner : level.map.cells()) {
            const Ref<Prototype> kind =
                level.legend.contains(level.map[corner]) ? level.legend.at(level.map[corner]) : Ref<Prototype>{};
            const int size = kind ? catalog_[kind].size() : 1;
            for (const Cell cell : CellRect::square(corner, size)) {
                if (cell != corner && (!level.map.contains(cell) || is_solid(level, level.map[cell]))) {
                    problems_.add_error(
                        value.find("tiled") != nullptr ? value["tiled"].origin
                                                       : location_of_grid_cell(value["map"], corner),
                        fmt::format(
                            "'{0}' does not fit here: it needs {1} by {1} open cells, to the right and down",
                            catalog_[kind].key, size));
                    return;
                }
            }
        }
    }

    [[nodiscard]] bool is_solid(const HandMadeLevel& level, char32_t glyph) const {
        const Legend<Ref<Terrain>>& legend =
            level.terrain.contains(glyph) ? level.terrain : catalog_.rules().terrain;
        return !level.legend.contains(glyph) && legend.contains(glyph) && legend.at(glyph) &&
               catalog_[legend.at(glyph)].solid;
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
    validate_behaviour(content);
}

} // namespace game::content
