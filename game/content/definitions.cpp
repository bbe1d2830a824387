#include "game/content/definitions.hpp"

#include "game/model/table.hpp"

#include <fmt/format.h>

namespace game::content {
namespace {

const Value::Table& entries_of(const Value::Entry& section, Problems& problems) {
    static const Value::Table none;
    const auto* table = section.value.as<Value::Table>();
    if (table == nullptr) {
        problems.add(section.origin, fmt::format("'{0}' holds definitions, written as [{0}.name], not {1}",
                                                 section.key, section.value.what()));
    }
    return table != nullptr ? *table : none;
}

/// A line of text is written as a bare string, which is short for a table of one key.
Value body_of(std::string_view kind, const Value::Entry& entry) {
    if (kind == "text" && entry.value.as<std::string>() != nullptr) {
        return {Value::Table{{"text", entry.origin, entry.value}}, entry.origin};
    }
    return entry.value;
}

} // namespace

Definitions::Definitions(Mods mods, std::span<const std::string_view> kinds, Problems& problems)
    : mods_{std::move(mods)} {
    for (const std::string_view kind : kinds) {
        shelves_.emplace(kind, Shelf{});
    }
    for (const auto& mod : mods_) {
        gather(*mod, kinds, problems);
    }
    // Patches come first, so that what extends a patched definition follows it.
    for (const std::string_view kind : kinds) {
        patch(kind, problems);
        extend(kind, problems);
    }
}

void Definitions::gather(const Mod& mod, std::span<const std::string_view> kinds, Problems& problems) {
    std::map<std::string_view, std::vector<const Value::Entry*>> defined;
    const auto collect = [&](const Value::Entry& section, bool patching) {
        if (!shelves_.contains(section.key)) {
            std::vector<std::string_view> choices{"mod", "patch"};
            choices.insert(choices.end(), kinds.begin(), kinds.end());
            problems.add(section.origin, fmt::format("there is no kind of definition called '{}'{}", section.key,
                                                     suggest(section.key, choices)));
            return;
        }
        for (const Value::Entry& entry : entries_of(section, problems)) {
            (patching ? shelves_[section.key].patches : defined[section.key]).push_back(&entry);
        }
    };
    for (const Value& document : mod.documents) {
        for (const Value::Entry& section : *document.as<Value::Table>()) {
            if (section.key == "patch") {
                for (const Value::Entry& inner : entries_of(section, problems)) {
                    collect(inner, true);
                }
            } else if (section.key != "mod") {
                collect(section, false);
            }
        }
    }
    for (auto& [kind, entries] : defined) {
        define(kind, mod, std::move(entries), problems);
    }
}

void Definitions::define(std::string_view kind, const Mod& mod, std::vector<const Value::Entry*> entries,
                         Problems& problems) {
    Shelf& shelf = shelves_.find(kind)->second;
    std::ranges::stable_sort(entries, {}, &Value::Entry::key);
    for (const Value::Entry* entry : entries) {
        const std::string id = mod.id + ":" + entry->key;
        if (!is_name(entry->key)) {
            problems.add(
                entry->origin,
                fmt::format("'{}' cannot be a name: use lower-case letters, digits, '_' and '-'", entry->key));
        } else if (const auto [known, fresh] = shelf.numbers.emplace(id, std::ssize(shelf.definitions)); fresh) {
            shelf.definitions.push_back({id, entry->origin, body_of(kind, *entry)});
        } else {
            const Origin first = shelf.definitions[known->second].origin;
            problems.add(entry->origin, fmt::format("{} '{}' is already defined at {}:{}", kind, entry->key,
                                                    first.source->path, first.line));
        }
    }
}

void Definitions::patch(std::string_view kind, Problems& problems) {
    Shelf& shelf = shelves_.find(kind)->second;
    for (const Value::Entry* entry : shelf.patches) {
        if (const std::optional<int> number = resolve(kind, entry->key, entry->origin, problems)) {
            shelf.definitions[*number].value.merge(body_of(kind, *entry));
        }
    }
}

void Definitions::extend(std::string_view kind, Problems& problems) {
    std::vector<Definition>& definitions = shelves_.find(kind)->second.definitions;
    std::vector<bool> met(definitions.size());

    // Climb from each definition to one that is finished, then fill in on the way back down.
    for (int start = 0; start < std::ssize(definitions); ++start) {
        std::vector<int> line;
        std::optional<int> at = start;
        while (at && definitions[*at].value.find("extends") != nullptr) {
            const Value& parent = *definitions[*at].value.find("extends");
            const auto* name = parent.as<std::string>();
            if (met[*at]) {
                problems.add(parent.origin,
                             fmt::format("{} '{}' ends up extending itself", kind, bare(definitions[*at].id)));
                at.reset();
                break;
            }
            met[*at] = true;
            line.push_back(*at);
            if (name == nullptr) {
                problems.add(parent.origin,
                             fmt::format("'extends' must be an id in quotes, not {}", parent.what()));
            }
            at = name != nullptr ? resolve(kind, *name, parent.origin, problems) : std::nullopt;
        }
        for (; !line.empty(); at = line.back(), line.pop_back()) {
            Definition& child = definitions[line.back()];
            child.value.erase("extends");
            child.orphan = !at || definitions[*at].orphan;
            if (at) {
                Value merged = definitions[*at].value;
                merged.merge(child.value);
                merged.origin = child.value.origin;
                child.value = std::move(merged);
            }
        }
    }
}

std::optional<int> Definitions::resolve(std::string_view kind, std::string_view name, Origin origin,
                                        Problems& problems) const {
    const Shelf& known = shelf(kind);
    const std::vector<const Mod*>& scope = origin.source->mod->scope;
    const auto in_scope = [&](const Definition& definition) {
        return std::ranges::count(scope, definition.origin.source->mod) > 0;
    };
    for (const Mod* mod : scope) {
        const auto found =
            known.numbers.find(name == bare(name) ? fmt::format("{}:{}", mod->id, name) : std::string{name});
        if (found != known.numbers.end() && in_scope(known.definitions[found->second])) {
            return found->second;
        }
    }
    std::vector<std::string_view> choices;
    for (const Definition& definition : known.definitions) {
        const std::string_view spelling = name == bare(name) ? bare(definition.id) : definition.id;
        if (spelling == name) {
            problems.add(origin, fmt::format("{} '{}' belongs to the mod '{}': add that to 'requires'", kind, name,
                                             definition.origin.source->mod->id));
            return std::nullopt;
        }
        if (in_scope(definition)) {
            choices.push_back(spelling);
        }
    }
    problems.add(origin, fmt::format("there is no {} '{}'{}", kind, name, suggest(name, choices)));
    return std::nullopt;
}

} // namespace game::content
