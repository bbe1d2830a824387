#include "game/cli/jobs.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace game::cli {
namespace {

using content::Value;
using Json = nlohmann::json;

Json to_json(const Value& value) {
    if (const auto* table = value.as<Value::Table>()) {
        Json object = Json::object();
        for (const Value::Entry& entry : *table) {
            object[entry.key] = to_json(entry.value);
        }
        return object;
    }
    if (const auto* list = value.as<Value::List>()) {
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
    const auto* truth = value.as<bool>();
    return truth != nullptr ? Json(*truth) : Json{};
}

/// A list has one origin, unless its elements come from more than one file.
Json origins_of(const Value& value) {
    const auto is_elsewhere = [&](const Value& element) { return element.origin.source != value.origin.source; };
    if (std::ranges::any_of(value.elements(), is_elsewhere)) {
        Json array;
        std::ranges::transform(value.elements(), std::back_inserter(array),
                               [](const Value& element) { return content::place_of(element.origin); });
        return array;
    }
    const auto* table = value.as<Value::Table>();
    if (table == nullptr || table->empty()) {
        return content::place_of(value.origin);
    }
    Json object;
    for (const Value::Entry& entry : *table) {
        object[entry.key] = origins_of(entry.value);
    }
    return object;
}

} // namespace

void dump(const content::Content& content, const std::string& id, bool origins) {
    // Kinds may share a name, as a rat and its sprite do. Unless one is asked for, the first in the catalog has it.
    const std::size_t dot = id.find('.');
    const std::string_view name = std::string_view{id}.substr(dot + 1);
    const content::Definition* found = nullptr;
    std::vector<std::string_view> names;
    Catalog::each_kind([&]<class Kind>(std::type_identity<Kind>) {
        const bool wanted = found == nullptr && (dot == std::string::npos || id.substr(0, dot) == Kind::about.name);
        for (const content::Definition& definition : content.definitions.of(Kind::about.name)) {
            if (wanted && definition.standing != content::Definition::Standing::removed) {
                found = name == definition.id || name == bare(definition.id) ? &definition : found;
                names.push_back(bare(definition.id));
            }
        }
    });
    if (found == nullptr) {
        throw BadInput{fmt::format("nothing has the id '{}'{}", id, content::suggest(bare(name), names))};
    }
    Json json = to_json(found->value);
    json["id"] = found->id;
    if (origins) {
        json["origin"] = origins_of(found->value);
    }
    fmt::print("{}\n", json.dump(2, ' ', false, Json::error_handler_t::replace));
}

} // namespace game::cli
