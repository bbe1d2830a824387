#include "game/content/definitions.hpp"

#include "game/content/overlay.hpp"
#include "game/model/catalog.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace game::content {
namespace {

void check_sections(const Value& table, std::span<const std::string_view> known, std::set<std::string_view>& strays,
                    Problems& problems) {
    for (const Value::Entry& section : table.entries()) {
        if (std::ranges::find(known, section.key) == known.end()) {
            const std::string hint = suggest(section.key, known);
            for (const Value::Entry& stray : section.value.entries()) {
                strays.insert(stray.key);
            }
            problems.add(
                section.origin,
                section.value.as<Value::Table>() == nullptr && hint.empty()
                    ? fmt::format("the key '{}' must come under a heading, such as [entity.name]", section.key)
                    : fmt::format("there is no kind of definition called '{}'{}", section.key,
                                  hint.empty() ? fmt::format("; they are {}", fmt::join(known, ", ")) : hint));
        } else if (section.value.as<Value::Table>() == nullptr && section.key != "mod") {
            problems.add(section.origin, fmt::format("'{0}' holds definitions, written as [{0}.name], not {1}",
                                                     section.key, section.value.what()));
        }
    }
}

/// What a mod's files have under `[kind]`, or under `[patch.kind]`, by name.
std::vector<const Value::Entry*> entries_of(const Mod& mod, std::string_view kind, bool patches) {
    std::vector<const Value::Entry*> entries;
    if (kind == Scenario::about.name && !mod.wanted) {
        return entries;
    }
    for (const Value& document : mod.documents) {
        const Value* sections = patches ? document.find("patch") : &document;
        if (const Value* section = sections != nullptr ? sections->find(kind) : nullptr) {
            for (const Value::Entry& entry : section->entries()) {
                entries.push_back(&entry);
            }
        }
    }
    std::ranges::stable_sort(entries, {}, &Value::Entry::key);
    return entries;
}

/// A line of text is written as a bare string, which is short for a table of one key.
std::optional<Value> body_of(std::string_view kind, const Value::Entry& entry, Problems& problems) {
    if (kind == "text" && entry.value.as<std::string>() != nullptr) {
        return Value{Value::Table{{"text", entry.origin, entry.value}}, entry.origin};
    }
    if (entry.value.as<Value::Table>() == nullptr) {
        problems.add(entry.origin, fmt::format("'{}' must be a definition, not {}; the heading above needs a name, "
                                               "as in [{}.main] or [patch.{}.main]",
                                               entry.key, entry.value.what(), kind, kind));
        return std::nullopt;
    }
    return entry.value;
}

} // namespace

Definitions::Definitions(Mods mods, Problems& problems) : mods_{std::move(mods)} {
    std::vector<std::string_view> names;
    Catalog::each_kind([&]<class T>(std::type_identity<T>) { kinds_[names.emplace_back(T::about.name)]; });
    std::vector<std::string_view> headings = names;
    headings.insert(headings.end(), {"mod", "patch"});
    for (const auto& mod : mods_) {
        for (const Value& document : mod->documents) {
            check_sections(document, headings, strays_, problems);
            if (const Value* patches = document.find("patch")) {
                check_sections(*patches, names, strays_, problems);
            }
        }
    }
    for (const std::string_view kind : names) {
        for (const auto& mod : mods_) {
            define(kind, *mod, problems);
        }
        for (const auto& mod : mods_) {
            patch(kind, *mod, problems);
        }
    }
    gather_tags();
}

void Definitions::forget_values() {
    tags_.clear();
    strays_.clear();
    for (auto& [name, kind] : kinds_) {
        kind = {};
    }
    for (const auto& mod : mods_) {
        mod->documents.clear();
    }
}

void Definitions::define(std::string_view kind, const Mod& mod, Problems& problems) {
    Kind& known = kinds_.at(kind);
    const std::vector<const Value::Entry*> entries = entries_of(mod, kind, false);
    known.definitions.reserve(known.definitions.size() + entries.size());
    known.places.reserve(known.definitions.capacity());
    for (const Value::Entry* entry : entries) {
        std::string id = mod.id + ":" + entry->key;
        if (!is_name(entry->key)) {
            problems.add(
                entry->origin,
                fmt::format("'{}' cannot be a name: use lower-case letters, digits, '_' and '-'", entry->key));
        } else if (!known.definitions.empty() && known.definitions.back().id == id) {
            problems.add(entry->origin, fmt::format("{} '{}' is already defined at {}", kind, entry->key,
                                                    place_of(known.definitions.back().origin)));
        } else if (const std::optional<Value> body = body_of(kind, *entry, problems)) {
            known.places.emplace(entry->key, known.definitions.size());
            known.definitions.push_back({kind, std::move(id), entry->origin, {*body}});
            known.definitions.back().doubtful = strays_.contains(entry->key);
        }
    }
}

void Definitions::patch(std::string_view kind, const Mod& mod, Problems& problems) {
    for (const Value::Entry* entry : entries_of(mod, kind, true)) {
        const std::optional<Value> body = body_of(kind, *entry, problems);
        const Definition* found = body ? resolve(kind, entry->key, entry->origin, problems) : nullptr;
        if (found == nullptr) {
            continue;
        }
        std::vector<Value>& layers = of(kind)[static_cast<std::size_t>(found - of(kind).data())].layers;
        for (const Value& earlier : layers) {
            // A translation is meant to replace whatever was said before.
            const Mod* rival = earlier.origin.source->mod;
            const bool unrelated = !mod.sees(rival) && mod.language.empty() == rival->language.empty();
            if (unrelated || (rival == &mod && &earlier != &layers.front())) {
                warn_of_conflicts(earlier, *body, entry->key, problems);
            }
        }
        layers.push_back(*body);
    }
}

/// From every layer, so that a patch that takes the last of a tag away breaks nothing that names it.
void Definitions::gather_tags() {
    for (const Definition& entity : of("entity")) {
        for (const Value& layer : entity.layers) {
            const Value& tags = layer["tags"];
            for (const Value* list : {&tags, &tags["append"], &tags["prepend"]}) {
                for (const Value& tag : list->elements()) {
                    tags_.insert(tag.text());
                }
            }
        }
    }
}

const Definition* Definitions::find(std::string_view kind, std::string_view name, Origin origin) const {
    const Kind& known = kinds_.at(kind);
    const auto [first, last] = known.places.equal_range(bare(name));
    for (const Mod* mod : origin.source->mod->scope) {
        for (auto at = first; at != last; ++at) {
            if (const Definition& candidate = known.definitions[at->second];
                &candidate.mod() == mod && (name == at->first || name == candidate.id)) {
                return &candidate;
            }
        }
    }
    return nullptr;
}

const Definition* Definitions::resolve(std::string_view kind, std::string_view name, Origin origin,
                                       Problems& problems) const {
    if (const Definition* found = find(kind, name, origin);
        found != nullptr || !problems.wants(origin) || was_dropped(name)) {
        return found;
    }
    std::vector<std::string_view> choices;
    for (const Definition& definition : of(kind)) {
        const std::string_view spelling = name == bare(name) ? bare(definition.id) : definition.id;
        if (spelling == name) {
            problems.add(origin, fmt::format("{} '{}' belongs to the mod '{}': add that to 'requires'", kind, name,
                                             definition.mod().id));
            return nullptr;
        }
        if (origin.source->mod->sees(&definition.mod())) {
            choices.push_back(spelling);
        }
    }
    if (kind == "text" && !is_name(bare(name))) {
        problems.add(origin,
                     "this must be the name of a line, and not the line itself: put name = \"...\" under [text]");
        return nullptr;
    }
    std::vector<std::string> namesakes;
    for (const auto& [other, known] : kinds_) {
        if (find(other, name, origin) != nullptr) {
            namesakes.push_back(fmt::format("[{}.{}]", other, bare(name)));
        }
    }
    const std::string mistaken_for =
        namesakes.empty() ? "" : fmt::format("; that is the name of {}", fmt::join(namesakes, " and "));
    problems.add(origin, fmt::format("there is no {} '{}'{}{}", kind, name, mistaken_for, suggest(name, choices)));
    return nullptr;
}

void Definitions::expect_word(std::string_view word, Origin origin, Problems& problems) const {
    if (tags_.contains(word) || kinds_.at("entity").places.contains(word) || !problems.wants(origin) ||
        was_dropped(word)) {
        return;
    }
    std::vector<std::string_view> choices{tags_.begin(), tags_.end()};
    for (const Definition& entity : of("entity")) {
        choices.push_back(bare(entity.id));
    }
    problems.add(origin, fmt::format("no entity has the tag or name '{}'{}", word, suggest(word, choices)));
}

std::string Definitions::meant_by(const Definition& scant) const {
    std::vector<std::string_view> others;
    for (const Definition& other : of(scant.kind)) {
        if (&other != &scant && scant.mod().sees(&other.mod())) {
            if (bare(other.id) == bare(scant.id)) {
                return fmt::format("; to change '{}', write [patch.{}.{}]", other.id, scant.kind, bare(scant.id));
            }
            others.push_back(bare(other.id));
        }
    }
    return suggest(bare(scant.id), others);
}

bool Definitions::was_dropped(std::string_view name) const {
    return strays_.contains(bare(name)) || std::ranges::any_of(mods_, [&](const auto& mod) {
               return std::ranges::any_of(mod->sources, [&](const Source& source) {
                   return !source.dropped.empty() && source.dropped.find(bare(name)) != std::string::npos;
               });
           });
}

} // namespace game::content
