#include "game/content/content.hpp"

#include "game/content/content_validation.hpp"
#include "game/content/data_paths.hpp"
#include "game/content/definition_inheritance.hpp"
#include "game/content/formula_parser.hpp"
#include "game/content/likely_mistakes.hpp"
#include "game/content/placeholder_checks.hpp"
#include "game/content/tiled_maps.hpp"
#include "game/content/toml_struct_reader.hpp"
#include "game/content/unused_definitions.hpp"

namespace game::content {
namespace {

/// Sets the fields that are computed from a definition's id or mod, and are not read from a TOML key.
void set_derived_fields(Prototype& prototype, const ContentDefinition& definition,
                        const DefinitionIndex& /*definitions*/) {
    prototype.key = short_name(definition.id);
    if (const std::optional<Ability>& ability = prototype.find<Ability>(); ability && !prototype.find<Item>()) {
        Item& item = prototype.find<Item>().emplace();
        item.lasting = true;
        item.range = ability->range;
        item.instant = ability->instant;
    }
}

void set_derived_fields(SpriteArt& art, const ContentDefinition& definition,
                        const DefinitionIndex& /*definitions*/) {
    const TomlValue& picture = definition.value[art.has_text_frames() ? "frames" : "file"];
    art.tile_size = art.tile_size.value_or(picture.origin.source->mod->tile_size);
}

void set_derived_fields(GameRules& rules, const ContentDefinition& definition, const DefinitionIndex& definitions) {
    rules.uses_health_stat =
        std::ranges::any_of(definitions.of_kind(Prototype::about.name), [](const ContentDefinition& entity) {
            return entity.value["stats"].find("max_health") != nullptr;
        });
    ecs::each_field(rules, [&]<class Member>(const ecs::Field& field, Member& member) {
        if constexpr (std::is_same_v<Member, Formula>) {
            if (!member.text.empty() && definition.value.find(field.name) == nullptr) {
                // An empty catalog has no counter that could hide one of the formula's words.
                member = std::get<Formula>(parse_typed_formula(member.text, {}));
                member.limits = {static_cast<int>(field.range.min), static_cast<int>(field.range.max)};
            }
        }
    });
}

void set_derived_fields(TextTemplate& text, const ContentDefinition& definition,
                        const DefinitionIndex& definitions) {
    text.language = definitions.language_at(definition.value["text"].origin);
}

void set_derived_fields(auto& /*object*/, const ContentDefinition& /*definition*/,
                        const DefinitionIndex& /*definitions*/) {}

/// Adds the lines that mods have written in place to the catalog's table of text.
void append_inline_texts(LoadedContent& content, const TomlStructReader& reader) {
    if (reader.inline_texts().empty()) {
        return;
    }
    std::vector<std::string> ids;
    std::vector<TextTemplate> lines;
    for (const Ref<TextTemplate> named : content.catalog.all<TextTemplate>().refs()) {
        ids.push_back(content.catalog.id(named));
        lines.push_back(content.catalog[named]);
    }
    for (const auto& [id, value] : reader.inline_texts()) {
        ids.push_back(id);
        lines.push_back({std::string{value.text()}, content.definitions.language_at(value.origin)});
        check_inline_placeholders(content, value, lines.back().language);
    }
    content.catalog.set(DefinitionTable{std::move(ids), std::move(lines)});
}

/// Puts the `instincts` of the rules before each monster's own. This comes after the checks, which compare each
/// list of urges with its TOML.
void add_shared_instincts(Catalog& catalog) {
    const std::vector<AiRule>& shared = catalog.rules().instincts;
    if (shared.empty()) {
        return;
    }
    std::vector<std::string> ids;
    std::vector<Prototype> prototypes;
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        ids.push_back(catalog.id(kind));
        if (std::optional<MonsterAi>& mind = prototypes.emplace_back(catalog[kind]).mind) {
            mind->instincts.insert(mind->instincts.begin(), shared.begin(), shared.end());
        }
    }
    catalog.set(DefinitionTable{std::move(ids), std::move(prototypes)});
}

/// Fills in the numbers that the texts of a definition take from its data. A summary that no longer fits the data
/// is removed, so that the player reads the generated text instead.
template <class T>
void fill_data_paths(T& object, const ContentDefinition& definition, const DataPathFiller& filler) {
    std::span<const FieldFormula> live_fields;
    if constexpr (std::is_same_v<T, Prototype>) {
        live_fields = object.formulas;
    }
    if constexpr (requires { object.summary; }) {
        if (definition.text_state == ContentDefinition::TextState::behaviour_changed ||
            !filler.fill(object.summary, "summary", definition, live_fields)) {
            object.summary.clear();
        }
    }
    if constexpr (std::is_same_v<T, Prototype> || std::is_same_v<T, Terrain> || std::is_same_v<T, StartOption>) {
        filler.fill(object.description, "description", definition, live_fields);
    }
}

template <class T>
DefinitionTable<T> read_table(LoadedContent& content, TomlStructReader& reader) {
    DefinitionIndex& definitions = content.definitions;
    const Localizer localizer{content.catalog};
    const std::span of_kind = definitions.of_kind(T::about.name);
    std::vector<std::string> ids;
    std::vector<T> objects;
    ids.reserve(of_kind.size());
    objects.reserve(of_kind.size());
    for (ContentDefinition& definition : of_kind) {
        if (reader.is_over_limit()) {
            break;
        }
        // Abstract and removed definitions are read only to report their errors, and are then discarded.
        reader.read(definition, objects.emplace_back());
        set_derived_fields(objects.back(), definition, definitions);
        fill_data_paths(objects.back(), definition, {definitions, localizer, content.problems});
        if (definition.catalog_index >= 0) {
            ids.push_back(definition.id);
        } else {
            objects.pop_back();
        }
    }
    return {std::move(ids), std::move(objects)};
}

} // namespace

LoadedContent load_content(const ModSelection& selection) {
    LoadedContent content;
    content.selection = selection;
    content.definitions = DefinitionIndex{read_mods(selection, content.problems), content.problems};
    if (content.definitions.mods().empty()) {
        return content;
    }
    resolve_inheritance(content.definitions, content.problems);
    convert_tiled_maps(content.definitions, content.problems);
    TomlStructReader reader{content.problems, &content.definitions};
    // The languages and the text come first, because the other definitions use them to word their numbers.
    for (const bool is_text_pass : {true, false}) {
        Catalog::each_kind([&]<class T>(std::type_identity<T>) {
            if (is_text_pass == (std::is_same_v<T, Language> || std::is_same_v<T, TextTemplate>)) {
                content.catalog.set(read_table<T>(content, reader));
            }
        });
    }
    if (!reader.is_over_limit()) {
        append_inline_texts(content, reader);
        validate_content(content);
        check_placeholders(content);
    }
    // Skip the unused-definition check after an error. The error may have hidden references, which would cause
    // false warnings.
    if (!content.problems.has_errors()) {
        warn_about_unused(content);
        warn_about_likely_mistakes(content);
        add_shared_instincts(content.catalog);
    }
    return content;
}

PartialLoadResult load_skipping_broken_mods(const ModSelection& selection) {
    const auto load_for_play = [](const ModSelection& subset) {
        auto content = std::make_shared<LoadedContent>(load_content(subset));
        content->definitions.free_toml_values();
        return content;
    };
    PartialLoadResult result{load_for_play(selection), {}};
    if (!result.content->problems.has_errors()) {
        return result;
    }
    result.content = load_for_play({selection.search_paths});
    if (result.content->problems.has_errors()) {
        return result;
    }
    const auto try_load = [&](const std::string& name, const ModSelection& extended) {
        auto candidate = load_for_play(extended);
        if (candidate->problems.has_errors()) {
            result.skipped_mods[name] = candidate->problems;
            return false;
        }
        result.skipped_mods.erase(name);
        result.content = std::move(candidate);
        return true;
    };
    // A mod may require another mod that comes later in the list, so retry the skipped mods until a pass loads no
    // new one.
    for (bool made_progress = true; std::exchange(made_progress, false);) {
        for (const std::string& name : selection.mods) {
            if (ModSelection extended = result.content->selection; std::ranges::count(extended.mods, name) == 0) {
                extended.mods.push_back(name);
                made_progress = try_load(name, extended) || made_progress;
            }
        }
    }
    if (!selection.language.empty()) {
        try_load(selection.language, {selection.search_paths, result.content->selection.mods, selection.language});
    }
    return result;
}

} // namespace game::content
