#include "game/content/definition_index.hpp"

#include "game/content/table_merge.hpp"
#include "game/model/catalog.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace game::content {
namespace {

/// Reports TOML sections that are not a known kind of definition, or are not tables.
void check_sections(const TomlValue& table, std::span<const std::string_view> known,
                    std::set<std::string_view>& names_in_unknown_sections, ModLoadProblems& problems) {
    for (const TomlValue::TomlTableEntry& section : table.entries()) {
        if (std::ranges::find(known, section.key) == known.end()) {
            // Someone who writes [monster.x] means an entity, though "roster" is only two edits away.
            const std::string hint = section.key == "monster" ? "" : did_you_mean(section.key, known);
            for (const TomlValue::TomlTableEntry& unknown_entry : section.value.entries()) {
                names_in_unknown_sections.insert(unknown_entry.key);
            }
            problems.add_error(
                section.origin,
                section.value.as<TomlValue::TomlTable>() == nullptr && hint.empty()
                    ? fmt::format("the key '{}' must come under a heading, such as [entity.name]", section.key)
                    : fmt::format("there is no kind of definition called '{}'{}", section.key,
                                  hint.empty() ? fmt::format("; they are {}", fmt::join(known, ", ")) : hint));
        } else if (section.value.as<TomlValue::TomlTable>() == nullptr && section.key != "mod") {
            problems.add_error(section.origin,
                               fmt::format("'{0}' holds definitions, written as [{0}.name], not {1}", section.key,
                                           section.value.type_name()));
        }
    }
}

/// Returns the entries under `[kind]` in all of a mod's files, sorted by name. If `patches` is true, returns those
/// under `[patch.kind]`.
std::vector<const TomlValue::TomlTableEntry*> section_entries(const Mod& mod, std::string_view kind, bool patches) {
    std::vector<const TomlValue::TomlTableEntry*> entries;
    if (kind == TestScenario::about.name && !mod.is_requested) {
        return entries;
    }
    for (const TomlValue& document : mod.documents) {
        const TomlValue* sections = patches ? document.find("patch") : &document;
        if (const TomlValue* section = sections != nullptr ? sections->find(kind) : nullptr) {
            for (const TomlValue::TomlTableEntry& entry : section->entries()) {
                entries.push_back(&entry);
            }
        }
    }
    std::ranges::stable_sort(entries, {}, &TomlValue::TomlTableEntry::key);
    return entries;
}

/// Rewrites `on = [...]` as `on = { append = [...] }`, so that a definition's triggers add to those that it
/// inherits, and a patch's triggers add to the existing ones. An empty list is left as it is, and so removes all
/// triggers.
TomlValue with_triggers_appended(const TomlValue& body) {
    if (body["on"].elements().empty()) {
        return body;
    }
    TomlValue::TomlTable entries{body.entries().begin(), body.entries().end()};
    TomlValue::TomlTableEntry& on = *std::ranges::find(entries, "on", &TomlValue::TomlTableEntry::key);
    on.value = TomlValue{TomlValue::TomlTable{{"append", on.origin, on.value}}, on.value.origin};
    return {std::move(entries), body.origin};
}

/// Returns a definition's TOML table, or reports an error if the entry is not a table. A `[text]` entry may be a
/// plain string, which is short for a table with the single key `text`.
std::optional<TomlValue> definition_body(std::string_view kind, const TomlValue::TomlTableEntry& entry,
                                         ModLoadProblems& problems) {
    if (kind == "text" && entry.value.as<std::string>() != nullptr) {
        return TomlValue{TomlValue::TomlTable{{"text", entry.origin, entry.value}}, entry.origin};
    }
    if (entry.value.as<TomlValue::TomlTable>() == nullptr) {
        problems.add_error(entry.origin,
                           fmt::format("'{}' must be a definition, not {}; the heading above needs a name, "
                                       "as in [{}.main] or [patch.{}.main]",
                                       entry.key, entry.value.type_name(), kind, kind));
        return std::nullopt;
    }
    const bool has_triggers = kind == Prototype::about.name || kind == Terrain::about.name ||
                              kind == Region::about.name || kind == GameRules::about.name ||
                              kind == StartOption::about.name;
    return has_triggers ? with_triggers_appended(entry.value) : entry.value;
}

} // namespace

DefinitionIndex::DefinitionIndex(OrderedModList mods, ModLoadProblems& problems) : mods_{std::move(mods)} {
    std::vector<std::string_view> names;
    Catalog::each_kind([&]<class T>(std::type_identity<T>) { kinds_[names.emplace_back(T::about.name)]; });
    std::vector<std::string_view> headings = names;
    headings.insert(headings.end(), {"mod", "patch"});
    for (const auto& mod : mods_) {
        for (const TomlValue& document : mod->documents) {
            check_sections(document, headings, names_in_unknown_sections_, problems);
            if (const TomlValue* patches = document.find("patch")) {
                check_sections(*patches, names, names_in_unknown_sections_, problems);
            }
        }
    }
    for (const std::string_view kind : names) {
        for (const auto& mod : mods_) {
            add_definitions(kind, *mod, problems);
        }
        for (const auto& mod : mods_) {
            add_patches(kind, *mod, problems);
        }
    }
    collect_tags();
}

void DefinitionIndex::free_toml_values() {
    tags_.clear();
    names_in_unknown_sections_.clear();
    for (auto& [name, kind] : kinds_) {
        kind = {};
    }
    for (const auto& mod : mods_) {
        mod->documents.clear();
    }
}

void DefinitionIndex::add_definitions(std::string_view kind, const Mod& mod, ModLoadProblems& problems) {
    DefinitionsOfKind& known = kinds_.at(kind);
    const std::vector<const TomlValue::TomlTableEntry*> entries = section_entries(mod, kind, false);
    known.definitions.reserve(known.definitions.size() + entries.size());
    known.index_by_name.reserve(known.definitions.capacity());
    for (const TomlValue::TomlTableEntry* entry : entries) {
        std::string id = mod.id + ":" + entry->key;
        if (!is_valid_name(entry->key)) {
            problems.add_error(
                entry->origin,
                fmt::format("'{}' cannot be a name: use lower-case letters, digits, '_' and '-'", entry->key));
        } else if (!known.definitions.empty() && known.definitions.back().id == id) {
            problems.add_error(entry->origin, fmt::format("{} '{}' is already defined at {}", kind, entry->key,
                                                          format_location(known.definitions.back().origin)));
        } else if (const std::optional<TomlValue> body = definition_body(kind, *entry, problems)) {
            known.index_by_name.emplace(entry->key, known.definitions.size());
            known.definitions.push_back({kind, std::move(id), entry->origin, {*body}});
            known.definitions.back().incomplete = names_in_unknown_sections_.contains(entry->key);
        }
    }
}

void DefinitionIndex::add_patches(std::string_view kind, const Mod& mod, ModLoadProblems& problems) {
    for (const TomlValue::TomlTableEntry* entry : section_entries(mod, kind, true)) {
        const std::optional<TomlValue> body = definition_body(kind, *entry, problems);
        const ContentDefinition* found = body ? resolve(kind, entry->key, entry->origin, problems) : nullptr;
        if (found == nullptr) {
            continue;
        }
        std::vector<TomlValue>& layers =
            of_kind(kind)[static_cast<std::size_t>(found - of_kind(kind).data())].layers;
        for (const TomlValue& earlier : layers) {
            // Report a conflict if unrelated mods patch the same value, unless exactly one of the two mods is a
            // translation. A translation is expected to replace the text of other mods.
            const Mod* earlier_mod = earlier.origin.source->mod;
            const bool unrelated = !mod.can_see(earlier_mod) &&
                                   std::ranges::count(mod.after, earlier_mod->id) == 0 &&
                                   mod.language.empty() == earlier_mod->language.empty();
            if (unrelated || (earlier_mod == &mod && &earlier != &layers.front())) {
                report_patch_conflicts(earlier, *body, entry->key, problems);
            }
        }
        layers.push_back(*body);
    }
}

/// Collects entity tags from each original definition and each patch, before they are merged. A reference to a tag
/// then stays valid even if a patch removes the tag's last use.
void DefinitionIndex::collect_tags() {
    for (const ContentDefinition& entity : of_kind("entity")) {
        for (const TomlValue& layer : entity.layers) {
            const TomlValue& tags = layer["tags"];
            for (const TomlValue* list : {&tags, &tags["append"], &tags["prepend"]}) {
                for (const TomlValue& tag : list->elements()) {
                    tags_.insert(tag.text());
                }
            }
        }
    }
}

const ContentDefinition* DefinitionIndex::find(std::string_view kind, std::string_view name,
                                               SourceLocation origin) const {
    const DefinitionsOfKind& known = kinds_.at(kind);
    const auto [first, last] = known.index_by_name.equal_range(short_name(name));
    for (const Mod* mod : origin.source->mod->visible_mods) {
        for (auto at = first; at != last; ++at) {
            if (const ContentDefinition& candidate = known.definitions[at->second];
                &candidate.mod() == mod && (name == at->first || name == candidate.id)) {
                return &candidate;
            }
        }
    }
    return nullptr;
}

const ContentDefinition* DefinitionIndex::resolve(std::string_view kind, std::string_view name,
                                                  SourceLocation origin, ModLoadProblems& problems) const {
    if (const ContentDefinition* found = find(kind, name, origin);
        found != nullptr || !problems.would_report_error_at(origin) || may_be_in_unparsed_text(name)) {
        return found;
    }
    std::vector<std::string_view> choices;
    for (const ContentDefinition& definition : of_kind(kind)) {
        const std::string_view spelling = name == short_name(name) ? short_name(definition.id) : definition.id;
        if (spelling == name) {
            problems.add_error(origin, fmt::format("{} '{}' belongs to the mod '{}': add that to 'requires'", kind,
                                                   name, definition.mod().id));
            return nullptr;
        }
        if (origin.source->mod->can_see(&definition.mod())) {
            choices.push_back(spelling);
        }
    }
    std::vector<std::string> same_name_headings;
    for (const auto& [other, known] : kinds_) {
        if (find(other, name, origin) != nullptr) {
            same_name_headings.push_back(fmt::format("[{}.{}]", other, short_name(name)));
        }
    }
    const std::string other_kinds_hint =
        same_name_headings.empty()
            ? ""
            : fmt::format("; that is the name of {}", fmt::join(same_name_headings, " and "));
    const std::string hint = did_you_mean(name, choices);
    problems.add_error(origin, fmt::format("there is no {} '{}'{}{}", kind, name, other_kinds_hint,
                                           hint.empty() && kind == "text"
                                               ? "; one lower-case word is the name of a line under [text], so "
                                                 "start the line itself with a capital"
                                               : hint));
    return nullptr;
}

void DefinitionIndex::check_tag_or_name(std::string_view word, SourceLocation origin,
                                        ModLoadProblems& problems) const {
    if (word.starts_with('@')) {
        if (std::ranges::count(Prototype::categories, word) == 0) {
            problems.add_error(origin, fmt::format("there is no built-in tag '{}'; they are {}", word,
                                                   fmt::join(Prototype::categories, ", ")));
        }
        return;
    }
    if (tags_.contains(word) || kinds_.at("entity").index_by_name.contains(word) ||
        !problems.would_report_error_at(origin) || may_be_in_unparsed_text(word)) {
        return;
    }
    std::vector<std::string_view> choices{tags_.begin(), tags_.end()};
    for (const ContentDefinition& entity : of_kind("entity")) {
        choices.push_back(short_name(entity.id));
    }
    choices.insert(choices.end(), Prototype::categories.begin(), Prototype::categories.end());
    problems.add_error(origin,
                       fmt::format("no entity has the tag or name '{}'{}", word, did_you_mean(word, choices)));
}

Ref<Language> DefinitionIndex::language_at(SourceLocation origin) const {
    const std::string& code = origin.source->mod->language;
    const ContentDefinition* language = find(Language::about.name, code.empty() ? "en" : code, origin);
    return {language != nullptr ? language->catalog_index : -1};
}

std::string DefinitionIndex::suggest_patch_target(const ContentDefinition& definition) const {
    std::vector<std::string_view> others;
    for (const ContentDefinition& other : of_kind(definition.kind)) {
        if (&other != &definition && definition.mod().can_see(&other.mod())) {
            if (short_name(other.id) == short_name(definition.id)) {
                return fmt::format("; to change '{}', write [patch.{}.{}]", other.id, definition.kind,
                                   short_name(definition.id));
            }
            others.push_back(short_name(other.id));
        }
    }
    return did_you_mean(short_name(definition.id), others);
}

bool DefinitionIndex::may_be_in_unparsed_text(std::string_view name) const {
    return names_in_unknown_sections_.contains(short_name(name)) ||
           std::ranges::any_of(mods_, [&](const auto& mod) {
               return std::ranges::any_of(mod->sources, [&](const TomlSourceFile& source) {
                   return !source.unparsed_text.empty() &&
                          source.unparsed_text.find(short_name(name)) != std::string::npos;
               });
           });
}

} // namespace game::content
