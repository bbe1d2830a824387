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
    const auto* number = value.as<std::int64_t>();
    return number != nullptr ? Json(*number) : Json(std::get<bool>(value.data));
}

/// A list is set as a whole, so it has one origin.
Json origins_of(const Value& value) {
    const auto* table = value.as<Value::Table>();
    if (table == nullptr || table->empty()) {
        return fmt::format("{}:{}", value.origin.source->path, value.origin.line);
    }
    Json object;
    for (const Value::Entry& entry : *table) {
        object[entry.key] = origins_of(entry.value);
    }
    return object;
}

} // namespace

void dump(const content::Content& content, const std::string& id, bool origins) {
    // Kinds may share a name, as a rat and its sprite do. The first kind in the catalog has it.
    const content::Definition* found = nullptr;
    std::vector<std::string_view> names;
    Catalog::each_kind([&]<class Kind>(std::type_identity<Kind>) {
        const auto& definitions = content.definitions.of(Kind::about.name);
        if (const Ref<Kind> ref = content.catalog.all<Kind>().find(id); ref && found == nullptr) {
            found = &definitions[ref.index];
        }
        for (const content::Definition& definition : definitions) {
            names.push_back(bare(definition.id));
        }
    });
    if (found == nullptr) {
        throw BadInput{fmt::format("nothing has the id '{}'{}", id, content::suggest(bare(id), names))};
    }
    Json json = to_json(found->value);
    json["id"] = found->id;
    if (origins) {
        json["origin"] = origins_of(found->value);
    }
    fmt::print("{}\n", json.dump(2, ' ', false, Json::error_handler_t::replace));
}

} // namespace game::cli
