#include "game/cli/mod_schema.hpp"

#include "game/cli/subcommands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace game::cli {
namespace {

using JsonSchema = nlohmann::ordered_json;

/// Builds the JSON Schema of a field. There is one `schema_for` overload for each field type that
/// `content::TomlStructReader` can read, and its argument is the field's default value. The extra key `x-type` in
/// each schema is a short description of the type, which docs/reference.md shows.
class JsonSchemaBuilder {
public:
    /// `is_complete_table` is true for a table that must contain all its required keys, such as a table inside a
    /// list. Other tables may inherit those keys from another definition.
    explicit JsonSchemaBuilder(bool is_complete_table = false, ecs::Range range = {})
        : is_complete_table_{is_complete_table}, range_{range} {}

    static JsonSchema schema_for(bool value) {
        return {{"x-type", "true or false"}, {"type", "boolean"}, {"default", value}};
    }
    static JsonSchema schema_for(const std::string& /*text*/) { return {{"x-type", "text"}, {"type", "string"}}; }
    static JsonSchema schema_for(char32_t /*glyph*/) {
        return {{"x-type", "a character"}, {"type", "string"}, {"minLength", 1}, {"maxLength", 1}};
    }
    static JsonSchema schema_for(Rgb /*color*/) {
        return {{"x-type", "a colour"}, {"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}};
    }
    static JsonSchema schema_for(const CharGrid& /*grid*/) { return {{"x-type", "a drawing"}, {"type", "string"}}; }

    static JsonSchema schema_for(const ImageFile& /*image*/) { return {{"x-type", "a file"}, {"type", "string"}}; }
    static JsonSchema schema_for(const AudioFile& /*audio_file*/) { return schema_for(ImageFile{}); }

    static JsonSchema schema_for(const MusicFile& /*music_file*/) { return schema_for(ImageFile{}); }

    static JsonSchema schema_for(const Selector& selector) {
        return {{"x-type", "a selector"}, {"type", "string"}, {"default", name_of(selector.start)}};
    }

    static JsonSchema schema_for(const Currency& /*currency*/) {
        return {{"x-type", "a counter, `oil`, `health`, or an item's tag or name"}, {"type", "string"}};
    }

    [[nodiscard]] JsonSchema schema_for(const RangeOrFormula& count) const {
        JsonSchema schema = schema_for(count.range);
        schema["x-type"] = "a span or a formula, " + format_range();
        schema["type"].push_back("string");
        return schema;
    }
    static JsonSchema schema_for(const EntityTagFilter& /*tag*/) {
        return {{"x-type", "a tag or name"}, {"type", "string"}};
    }

    [[nodiscard]] JsonSchema schema_for(const Formula& formula) const {
        const bool is_boolean = range_.max == ecs::Range{}.max;
        return {{"x-type", is_boolean ? "a formula" : "a formula, " + format_range()},
                {"type", is_boolean ? JsonSchema{"string", "boolean", "integer"} : JsonSchema{"string", "integer"}},
                {"default", !formula.text.empty() ? JsonSchema(formula.text)
                            : is_boolean          ? JsonSchema(formula.constant != 0)
                                                  : JsonSchema(formula.constant)}};
    }
    [[nodiscard]] JsonSchema schema_for(int number) const {
        return {{"x-type", format_range()},
                {"type", "integer"},
                {"minimum", range_.min},
                {"maximum", range_.max},
                {"default", number}};
    }
    [[nodiscard]] JsonSchema schema_for(Dice /*dice*/) const {
        return {{"x-type", "dice, " + format_range()},
                {"type", {"integer", "string"}},
                {"pattern", "^[0-9 ]*d[0-9 ]+([+-][0-9 ]+)?$"}};
    }
    [[nodiscard]] JsonSchema schema_for(IntRange span) const {
        return {{"x-type", "a span, " + format_range()},
                {"type", {"integer", "array"}},
                {"items", schema_for(span.min)},
                {"minItems", 2},
                {"maxItems", 2},
                {"default", {span.min, span.max}}};
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    static JsonSchema schema_for(Enum value) {
        return {{"x-type", fmt::format("`{}`", fmt::join(names(value), "`, `"))},
                {"enum", names(value)},
                {"default", name_of(value)}};
    }

    template <class Definition>
    static JsonSchema schema_for(Ref<Definition> /*ref*/) {
        return {{"x-type", fmt::format("{} id", Definition::about.name)}, {"type", "string"}};
    }

    template <class T>
    [[nodiscard]] JsonSchema schema_for(const std::optional<T>& /*maybe*/) const {
        JsonSchema schema = schema_for(T{});
        schema.erase("default");
        return schema;
    }

    template <class T>
    [[nodiscard]] JsonSchema schema_for(const std::vector<T>& /*list*/) const {
        const JsonSchema items = JsonSchemaBuilder{true, range_}.schema_for(T{});
        return {{"x-type", "list of " + items["x-type"].get<std::string>()}, {"type", "array"}, {"items", items}};
    }

    template <class K, class T>
    [[nodiscard]] JsonSchema schema_for(const std::map<K, T>& /*map*/) const {
        const JsonSchema keys = schema_for(K{});
        const JsonSchema values = schema_for(T{});
        return {{"x-type", fmt::format("table (keys: {}; values: {})", keys["x-type"].get<std::string>(),
                                       values["x-type"].get<std::string>())},
                {"type", "object"},
                {"propertyNames", keys},
                {"additionalProperties", values}};
    }

    template <ecs::Described T>
    [[nodiscard]] JsonSchema schema_for(const T& object) const {
        JsonSchema schema{{"x-type", "table"},
                          {"title", T::about.name},
                          {"description", T::about.description},
                          {"type", "object"},
                          {"properties", JsonSchema::object()}};
        ecs::each_field(object, [&]<class Member>(const ecs::Field& field, const Member& member) {
            if (field.role != ecs::Field::Role::state) {
                add_property(schema, field, member, takes_formula<T, Member>(field));
            }
        });
        schema[schema.contains("oneOf") ? "unevaluatedProperties" : "additionalProperties"] = false;
        return schema;
    }

private:
    [[nodiscard]] std::string format_range() const { return fmt::format("{} to {}", range_.min, range_.max); }

    /// Extends a property's schema to also accept a table of operators, such as `{ add = 1 }`, which modifies the
    /// existing value. Operators are not allowed inside lists.
    static void allow_operators(JsonSchema& property) {
        JsonSchema plain;
        for (const char* key : {"type", "enum"}) {
            if (property.contains(key)) {
                plain[key] = property[key];
                property.erase(key);
            }
        }
        property["anyOf"] = {plain, {{"$ref", "#/$defs/operation"}}};
        if (property.contains("properties")) {
            property["properties"]["remove"] = {{"const", true}};
        } else if (property.contains("propertyNames")) {
            property["properties"]["remove"] = {{"const", true}};
            property["propertyNames"] = {{"anyOf", {property["propertyNames"], {{"const", "remove"}}}}};
            allow_operators(property["additionalProperties"]);
        }
    }

    void add_property(JsonSchema& table, const ecs::Field& field, const auto& member, bool may_be_formula) const {
        JsonSchema& property = table["properties"][std::string{field.name}] =
            JsonSchemaBuilder{is_complete_table_, field.range}.schema_for(member);
        property["description"] = field.description;
        if (may_be_formula) {
            property["x-type"] = property["x-type"].get<std::string>() + ", or a formula";
            property["type"] = {"integer", "string"};
            property.erase("pattern");
        }
        if (!is_complete_table_) {
            allow_operators(property);
        }
        if (field.role == ecs::Field::Role::required) {
            property.erase("default");
            table[is_complete_table_ ? "required" : "x-required"].push_back(field.name);
        }
    }

    /// Adds the schema of a `std::variant` field. The field's value is the name of one alternative, and that
    /// alternative's keys are written in the same table as the field.
    template <class... Options>
    void add_property(JsonSchema& table, const ecs::Field& field, const std::variant<Options...>& /*member*/,
                      bool /*may_be_formula*/) const {
        const std::string key{field.name};
        table["properties"][key] = {{"x-type", "one of the options below"},
                                    {"enum", std::array{Options::about.name...}},
                                    {"description", field.description}};
        table["required"].push_back(key);
        for (JsonSchema option : {schema_for(Options{})...}) {
            option.erase("additionalProperties");
            option["properties"][key] = {{"const", option["title"]}};
            table["oneOf"].push_back(std::move(option));
        }
    }

    bool is_complete_table_;
    ecs::Range range_;
};

} // namespace

JsonSchema build_mod_schema() {
    JsonSchema kinds = JsonSchema::object();
    JsonSchema kind_sections = JsonSchema::object();
    Catalog::each_kind([&]<class Kind>(std::type_identity<Kind>) {
        const std::string name{Kind::about.name};
        JsonSchema& kind = kinds[name] = JsonSchemaBuilder{}.schema_for(Kind{});
        kind["properties"].update(JsonSchema{
            {"extends",
             {{"type", "string"},
              {"description", "The id of a definition of the same kind, from which missing keys are inherited."}}},
            {"abstract",
             {{"type", "boolean"},
              {"description", "If true, this definition is only a template for others, and may be incomplete."}}},
            {"remove",
             {{"type", "boolean"}, {"description", "In a patch, removes the definition from the game."}}}});
        if constexpr (std::is_same_v<Kind, TextTemplate>) {
            kind["type"] = {"object", "string"};
        }
        kind_sections[name] = {{"type", "object"}, {"additionalProperties", {{"$ref", "#/$defs/" + name}}}};
    });
    const JsonSchema list{{"type", "array"}};
    kinds["operation"] = {{"description", "Modifies the existing value instead of replacing it."},
                          {"type", "object"},
                          {"properties",
                           {{"add", {{"type", "integer"}}},
                            {"scale", {{"type", "number"}}},
                            {"append", list},
                            {"prepend", list},
                            {"insert", list},
                            {"before", JsonSchema::object()},
                            {"after", JsonSchema::object()},
                            {"replace", list},
                            {"remove", {{"type", {"array", "boolean"}}}}}},
                          {"additionalProperties", false}};
    JsonSchema sections = kind_sections;
    sections["mod"] = JsonSchemaBuilder{true}.schema_for(content::ModManifest{});
    sections["patch"] = {{"description", "Changes existing definitions."},
                         {"type", "object"},
                         {"properties", kind_sections},
                         {"additionalProperties", false}};
    return {{"$schema", "https://json-schema.org/draft/2020-12/schema"},
            {"title", "An Undergleam mod"},
            {"type", "object"},
            {"properties", sections},
            {"additionalProperties", false},
            {"$defs", kinds}};
}

void print_schema() {
    fmt::print("{}\n", build_mod_schema().dump(2));
}

} // namespace game::cli
