#include "game/cli/subcommands.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace game::cli {
namespace {

using content::TomlValue;
using Json = nlohmann::json;

Json to_json(const TomlValue& value) {
    if (const auto* table = value.as<TomlValue::TomlTable>()) {
        Json object = Json::object();
        for (const TomlValue::TomlTableEntry& entry : *table) {
            object[entry.key] = to_json(entry.value);
        }
        return object;
    }
    if (const auto* list = value.as<TomlValue::TomlList>()) {
        Json array = Json::array();
        std::ranges::transform(*list, std::back_inserter(array), to_json);
        return array;
    }
    if (const auto* text = value.as<std::string>()) {
        return *text;
    }
    if (const auto* number = value.as<std::int64_t>()) {
        return *number;
    }
    if (const auto* fraction = value.as<double>()) {
        return *fraction;
    }
    const auto* boolean = value.as<bool>();
    return boolean != nullptr ? Json(*boolean) : Json{};
}

/// Returns JSON with the same structure as the TOML value, but with a file and line in place of each value. A list
/// gets a single location, unless its elements come from more than one file.
Json origins_to_json(const TomlValue& value) {
    const auto is_from_other_file = [&](const TomlValue& element) {
        return element.origin.source != value.origin.source;
    };
    if (std::ranges::any_of(value.elements(), is_from_other_file)) {
        Json array;
        std::ranges::transform(value.elements(), std::back_inserter(array),
                               [](const TomlValue& element) { return content::format_location(element.origin); });
        return array;
    }
    const auto* table = value.as<TomlValue::TomlTable>();
    if (table == nullptr || table->empty()) {
        return content::format_location(value.origin);
    }
    Json object;
    for (const TomlValue::TomlTableEntry& entry : *table) {
        object[entry.key] = origins_to_json(entry.value);
    }
    return object;
}

} // namespace

void dump_definition(const content::LoadedContent& content, const std::string& id, bool origins) {
    // Definitions of different kinds can share a name, such as the entity `rat` and the sprite `rat`. Unless the id
    // names a kind, as in "sprite.rat", the first matching kind in catalog order is used.
    const std::size_t dot = id.find('.');
    const std::string_view name = std::string_view{id}.substr(dot + 1);
    const content::ContentDefinition* found = nullptr;
    std::vector<std::string_view> names;
    Catalog::each_kind([&]<class Kind>(std::type_identity<Kind>) {
        const bool should_search_kind =
            found == nullptr && (dot == std::string::npos || id.substr(0, dot) == Kind::about.name);
        for (const content::ContentDefinition& definition : content.definitions.of_kind(Kind::about.name)) {
            if (should_search_kind &&
                definition.status != content::ContentDefinition::DefinitionMergeStatus::removed) {
                found = name == definition.id || name == short_name(definition.id) ? &definition : found;
                names.push_back(short_name(definition.id));
            }
        }
    });
    if (found == nullptr) {
        throw BadInputError{
            fmt::format("nothing has the id '{}'{}", id, content::did_you_mean(short_name(name), names))};
    }
    Json json = to_json(found->value);
    json["id"] = found->id;
    if (origins) {
        json["origin"] = origins_to_json(found->value);
    }
    fmt::print("{}\n", json.dump(2, ' ', false, Json::error_handler_t::replace));
}

} // namespace game::cli
