#include "game/cli/schema.hpp"

#include "game/cli/jobs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace game::cli {
namespace {

using Schema = nlohmann::ordered_json;

/// One `of` for each type that a field can have, as in `content::Reader`. The value is its default.
/// Each schema's `x-type` says in a word or two what to write, for the reference page.
class Schemer {
public:
    /// In a list a table is `whole`, and must have its required keys. Elsewhere it may inherit them.
    explicit Schemer(bool whole = false, ecs::Range range = {}) : whole_{whole}, range_{range} {}

    static Schema of(bool truth) { return {{"x-type", "true or false"}, {"type", "boolean"}, {"default", truth}}; }
    static Schema of(const std::string& /*text*/) { return {{"x-type", "text"}, {"type", "string"}}; }
    static Schema of(char32_t /*glyph*/) {
        return {{"x-type", "a character"}, {"type", "string"}, {"minLength", 1}, {"maxLength", 1}};
    }
    static Schema of(Rgb /*color*/) {
        return {{"x-type", "a colour"}, {"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}};
    }
    static Schema of(const Drawing& /*drawing*/) { return {{"x-type", "a drawing"}, {"type", "string"}}; }

    static Schema of(const Bitmap& /*bitmap*/) { return {{"x-type", "a file"}, {"type", "string"}}; }
    static Schema of(const Recording& /*recording*/) { return of(Bitmap{}); }
    static Schema of(const Tag& /*tag*/) { return {{"x-type", "a tag or name"}, {"type", "string"}}; }

    [[nodiscard]] Schema of(const Formula& formula) const {
        const bool is_truth = range_.max == ecs::Range{}.max;
        return {{"x-type", is_truth ? "a formula" : "a formula, " + limits()},
                {"type", {"string", is_truth ? "boolean" : "integer"}},
                {"default", is_truth ? Schema(formula.constant != 0) : Schema(formula.constant)}};
    }
    [[nodiscard]] Schema of(int number) const {
        return {{"x-type", limits()},
                {"type", "integer"},
                {"minimum", range_.min},
                {"maximum", range_.max},
                {"default", number}};
    }
    [[nodiscard]] Schema of(Dice /*dice*/) const {
        return {{"x-type", "dice, " + limits()},
                {"type", {"integer", "string"}},
                {"pattern", "^[0-9 ]*d[0-9 ]+([+-][0-9 ]+)?$"}};
    }
    [[nodiscard]] Schema of(Span span) const {
        return {{"x-type", "a span, " + limits()},
                {"type", {"integer", "array"}},
                {"items", of(span.min)},
                {"minItems", 2},
                {"maxItems", 2},
                {"default", {span.min, span.max}}};
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    static Schema of(Enum value) {
        return {{"x-type", fmt::format("`{}`", fmt::join(names(value), "`, `"))},
                {"enum", names(value)},
                {"default", name_of(value)}};
    }

    template <class Definition>
    static Schema of(Ref<Definition> /*ref*/) {
        return {{"x-type", fmt::format("{} id", Definition::about.name)}, {"type", "string"}};
    }

    template <class T>
    [[nodiscard]] Schema of(const std::optional<T>& /*maybe*/) const {
        Schema schema = of(T{});
        schema.erase("default");
        return schema;
    }

    template <class T>
    [[nodiscard]] Schema of(const std::vector<T>& /*list*/) const {
        const Schema items = Schemer{true, range_}.of(T{});
        return {{"x-type", "list of " + items["x-type"].get<std::string>()}, {"type", "array"}, {"items", items}};
    }

    template <class K, class T>
    [[nodiscard]] Schema of(const std::map<K, T>& /*map*/) const {
        const Schema keys = of(K{});
        const Schema values = of(T{});
        return {{"x-type", fmt::format("{} for each of: {}", values["x-type"].get<std::string>(),
                                       keys["x-type"].get<std::string>())},
                {"type", "object"},
                {"propertyNames", keys},
                {"additionalProperties", values}};
    }

    template <ecs::Described T>
    [[nodiscard]] Schema of(const T& object) const {
        Schema schema{{"x-type", "table"},
                      {"title", T::about.name},
                      {"description", T::about.meaning},
                      {"type", "object"},
                      {"properties", Schema::object()}};
        ecs::each_field(object, [&](const ecs::Field& field, const auto& member) {
            if (field.role != ecs::Field::Role::state) {
                add(schema, field, member);
            }
        });
        schema[schema.contains("oneOf") ? "unevaluatedProperties" : "additionalProperties"] = false;
        return schema;
    }

private:
    [[nodiscard]] std::string limits() const { return fmt::format("{} to {}", range_.min, range_.max); }

    /// Outside a list, a value may be a table of operators instead.
    static void allow_operators(Schema& property) {
        Schema plain;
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

    void add(Schema& table, const ecs::Field& field, const auto& member) const {
        Schema& property = table["properties"][std::string{field.name}] = Schemer{whole_, field.range}.of(member);
        property["description"] = field.meaning;
        if (!whole_) {
            allow_operators(property);
        }
        if (field.role == ecs::Field::Role::required) {
            property.erase("default");
            table[whole_ ? "required" : "x-required"].push_back(field.name);
        }
    }

    /// A variant is picked by name, and its keys stand in the table that names it.
    template <class... Options>
    void add(Schema& table, const ecs::Field& field, const std::variant<Options...>& /*member*/) const {
        const std::string key{field.name};
        table["properties"][key] = {{"x-type", "one of those below"},
                                    {"enum", std::array{Options::about.name...}},
                                    {"description", field.meaning}};
        table["required"].push_back(key);
        for (Schema option : {of(Options{})...}) {
            option.erase("additionalProperties");
            option["properties"][key] = {{"const", option["title"]}};
            table["oneOf"].push_back(std::move(option));
        }
    }

    bool whole_;
    ecs::Range range_;
};

} // namespace

Schema mod_schema() {
    Schema kinds = Schema::object();
    Schema shelves = Schema::object();
    Catalog::each_kind([&]<class Kind>(std::type_identity<Kind>) {
        const std::string name{Kind::about.name};
        Schema& kind = kinds[name] = Schemer{}.of(Kind{});
        kind["properties"].update(
            Schema{{"extends",
                    {{"type", "string"}, {"description", "Fills in what is not given from another of this kind."}}},
                   {"abstract",
                    {{"type", "boolean"}, {"description", "It is only to be extended, and may be incomplete."}}},
                   {"remove", {{"type", "boolean"}, {"description", "In a patch: takes it out of the game."}}}});
        if constexpr (std::is_same_v<Kind, Text>) {
            kind["type"] = {"object", "string"};
        }
        shelves[name] = {{"type", "object"}, {"additionalProperties", {{"$ref", "#/$defs/" + name}}}};
    });
    const Schema list{{"type", "array"}};
    kinds["operation"] = {{"description", "Changes the value that is there."},
                          {"type", "object"},
                          {"properties",
                           {{"add", {{"type", "integer"}}},
                            {"scale", {{"type", "number"}}},
                            {"append", list},
                            {"prepend", list},
                            {"remove", {{"type", {"array", "boolean"}}}}}},
                          {"additionalProperties", false}};
    Schema sections = shelves;
    sections["mod"] = Schemer{true}.of(content::Manifest{});
    sections["patch"] = {{"description", "Changes definitions that exist."},
                         {"type", "object"},
                         {"properties", shelves},
                         {"additionalProperties", false}};
    return {{"$schema", "https://json-schema.org/draft/2020-12/schema"},
            {"title", "An Undergleam mod"},
            {"type", "object"},
            {"properties", sections},
            {"additionalProperties", false},
            {"$defs", kinds}};
}

void print_schema() {
    fmt::print("{}\n", mod_schema().dump(2));
}

} // namespace game::cli
