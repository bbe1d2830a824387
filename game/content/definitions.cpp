#include "game/content/definitions.hpp"

#include "game/content/limits.hpp"
#include "game/content/overlay.hpp"
#include "game/model/table.hpp"

#include <fmt/format.h>

namespace game::content {
namespace {

using Standing = Definition::Standing;

void check_sections(const Value& table, std::vector<std::string_view> known, std::set<std::string_view>& strays,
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
    for (const Value& document : mod.documents) {
        const Value* sections = patches ? document.find("patch") : &document;
        const Value* section =
            sections != nullptr && (mod.wanted || kind != "scenario") ? sections->find(kind) : nullptr;
        for (const Value::Entry& entry :
             section != nullptr ? section->entries() : std::span<const Value::Entry>{}) {
            entries.push_back(&entry);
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

/// The value that the last layer to have this key gives it.
const Value* last_word_on(const Definition& definition, std::string_view key) {
    const Value* found = nullptr;
    for (const Value& layer : definition.layers) {
        found = layer.find(key) != nullptr ? layer.find(key) : found;
    }
    return found;
}

bool is_flagged(const Definition& definition, std::string_view key, Problems& problems) {
    const Value* flag = last_word_on(definition, key);
    if (flag != nullptr && flag->as<bool>() == nullptr) {
        problems.add(flag->origin, fmt::format("'{}' must be true or false, not {}", key, flag->what()));
        return false;
    }
    return flag != nullptr && *flag->as<bool>();
}

/// Without the keys that are about the definition, and are not part of it.
Value contents_of(const Value& layer) {
    const auto is_about = [](const Value::Entry& entry) {
        return entry.key == "extends" || entry.key == "abstract" || entry.key == "remove";
    };
    Value::Table entries;
    entries.reserve(layer.entries().size());
    std::ranges::remove_copy_if(layer.entries(), std::back_inserter(entries), is_about);
    return {std::move(entries), layer.origin};
}

void fill_in(Definition& definition, const Definition* parent, const Value& usual, Problems& problems,
             std::size_t& cost) {
    definition.standing = is_flagged(definition, "remove", problems)     ? Standing::removed
                          : is_flagged(definition, "abstract", problems) ? Standing::abstract
                                                                         : Standing::concrete;
    definition.doubtful = definition.doubtful || (parent != nullptr && parent->doubtful);
    definition.value = parent != nullptr ? parent->value : Value{Value::Table{}, definition.origin};
    Problems unsure;
    for (const Value& layer : definition.layers) {
        definition.doubtful = definition.doubtful || !layer.origin.source->dropped.empty();
        if (cost > limits::values) {
            definition.doubtful = true;
            definition.value = {Value::Table{}, definition.origin};
            return;
        }
        definition.value =
            overlay(&definition.value, contents_of(layer), &usual, definition.doubtful ? unsure : problems, cost)
                .value_or(definition.value);
        if (cost > limits::values) {
            problems.add(layer.origin,
                         fmt::format("all definitions together, with what they inherit, have at most {} values",
                                     limits::values));
        }
    }
}

} // namespace

Definitions::Definitions(Mods mods, std::span<const Kind> kinds, Problems& problems) : mods_{std::move(mods)} {
    std::vector<std::string_view> names;
    for (const Kind& kind : kinds) {
        names.push_back(kind.name);
        shelves_[kind.name];
    }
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
    for (const Kind& kind : kinds) {
        for (const auto step : {&Definitions::define, &Definitions::patch}) {
            for (const auto& mod : mods_) {
                (this->*step)(kind.name, *mod, problems);
            }
        }
    }
    for (const Kind& kind : kinds) {
        extend(kind, problems);
    }
    gather_tags();
}

void Definitions::forget_values() {
    tags_.clear();
    strays_.clear();
    for (auto& [kind, shelved] : shelves_) {
        shelved = {};
    }
    for (const auto& mod : mods_) {
        mod->documents.clear();
    }
}

void Definitions::define(std::string_view kind, const Mod& mod, Problems& problems) {
    Shelf& shelf = shelves_.find(kind)->second;
    const std::vector<const Value::Entry*> entries = entries_of(mod, kind, false);
    shelf.definitions.reserve(shelf.definitions.size() + entries.size());
    shelf.places.reserve(shelf.definitions.capacity());
    for (const Value::Entry* entry : entries) {
        std::string id = mod.id + ":" + entry->key;
        if (!is_name(entry->key)) {
            problems.add(
                entry->origin,
                fmt::format("'{}' cannot be a name: use lower-case letters, digits, '_' and '-'", entry->key));
        } else if (!shelf.definitions.empty() && shelf.definitions.back().id == id) {
            problems.add(entry->origin, fmt::format("{} '{}' is already defined at {}", kind, entry->key,
                                                    place_of(shelf.definitions.back().origin)));
        } else if (const std::optional<Value> body = body_of(kind, *entry, problems)) {
            shelf.places.emplace(entry->key, shelf.definitions.size());
            shelf.definitions.push_back({kind, std::move(id), entry->origin, {*body}});
            shelf.definitions.back().doubtful = strays_.contains(entry->key);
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

void Definitions::extend(const Kind& kind, Problems& problems) {
    const std::span definitions = of(kind.name);
    const auto place = [&](const Definition* definition) {
        return static_cast<std::size_t>(definition - definitions.data());
    };
    // How many each extends, counting itself; zero until it is filled in.
    std::vector<std::size_t> depths(definitions.size());
    std::vector<bool> met(definitions.size());

    // Climb from each definition to one that is finished, then fill in on the way back down.
    std::vector<Definition*> line;
    for (const Definition& start : definitions) {
        const Definition* at = &start;
        while (at != nullptr && !met[place(at)]) {
            met[place(at)] = true;
            Definition& child = *line.emplace_back(&definitions[place(at)]);
            const Value* parent = last_word_on(child, "extends");
            at = parent != nullptr && parent->as<std::string>() != nullptr
                     ? resolve(kind.name, parent->text(), parent->origin, problems)
                     : nullptr;
            if (parent != nullptr && parent->as<std::string>() == nullptr) {
                problems.add(parent->origin,
                             fmt::format("'extends' must be an id in quotes, not {}", parent->what()));
            } else if (at != nullptr && met[place(at)] && depths[place(at)] == 0) {
                problems.add(parent->origin,
                             fmt::format("{} '{}' ends up extending itself{}", kind.name, bare(child.id),
                                         at == &child ? "; give another mod's by its full id" : ""));
                at = nullptr;
            }
            child.doubtful = child.doubtful || (parent != nullptr && at == nullptr);
        }
        for (; !line.empty(); at = line.back(), line.pop_back()) {
            Definition& child = *line.back();
            depths[place(&child)] = at != nullptr ? depths[place(at)] + 1 : 1;
            if (depths[place(&child)] == limits::extends_depth + 1) {
                problems.add(child.origin,
                             fmt::format("a line of 'extends' is at most {} long", limits::extends_depth));
            }
            const bool too_deep = depths[place(&child)] > limits::extends_depth;
            child.doubtful = child.doubtful || too_deep;
            fill_in(child, too_deep ? nullptr : at, kind.usual, problems, cost_);
        }
    }
    int number = 0;
    for (Definition& definition : definitions) {
        definition.number = definition.standing == Standing::concrete ? number++ : -1;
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
    const Shelf& known = shelf(kind);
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
    for (const auto& [other, shelf] : shelves_) {
        if (find(other, name, origin) != nullptr) {
            namesakes.push_back(fmt::format("[{}.{}]", other, bare(name)));
        }
    }
    const std::string hint = suggest(name, choices);
    problems.add(origin, fmt::format("there is no {} '{}'{}", kind, name,
                                     !namesakes.empty() ? fmt::format("; that is the name of {}{}",
                                                                      fmt::join(namesakes, " and "), hint)
                                                        : hint));
    return nullptr;
}

void Definitions::expect_word(std::string_view word, Origin origin, Problems& problems) const {
    if (tags_.contains(word) || shelf("entity").places.contains(word) || !problems.wants(origin) ||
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
