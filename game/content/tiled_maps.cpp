#include "game/content/tiled_maps.hpp"

#include "game/content/mod_limits.hpp"
#include "game/content/table_merge.hpp"
#include "game/content/unicode.hpp"
#include "game/model/catalog.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace game::content {

namespace {

using Json = nlohmann::json;

/// The error for a map that cannot be used. Its message is the rest of a sentence that starts with the file's name.
struct TiledError : std::runtime_error {
    using runtime_error::runtime_error;
};

Json read_json(const Mod& mod, const std::string& file_name) {
    std::string error_message;
    std::optional<std::string> bytes = mod.read_named_file(file_name, error_message);
    const std::optional<std::string> text = bytes ? text_file_to_utf8(std::move(*bytes)) : std::nullopt;
    if (!text) {
        throw TiledError{"cannot be read: " + (bytes ? "it is not valid text" : error_message)};
    }
    if (text->starts_with('<')) {
        throw TiledError{
            fmt::format("needs '{}' as JSON, and that file is XML; in Tiled, save it as .tmj or .tsj", file_name)};
    }
    const auto limit_depth = [](int depth, Json::parse_event_t, Json&) {
        return depth <= limits::nesting_depth ? true : throw TiledError{"is nested too deeply"};
    };
    return Json::parse(*text, limit_depth);
}

/// Returns the list that is under a key, or an empty list.
const Json& list_at(const Json& object, const char* key) {
    static const Json empty = Json::array();
    return object.contains(key) ? object.at(key) : empty;
}

/// Tiled 1.9 wrote the class of a tile or an object as `class`. Earlier and later versions write it as `type`.
std::string class_of(const Json& thing) {
    return thing.value("class", thing.value("type", ""));
}

/// What a map has in one cell. Each part is the class of a tile or an object, or empty.
struct CellContents {
    std::string ground;
    std::string occupant;

    auto operator<=>(const CellContents&) const = default;
};

/// Converts one Tiled map to the keys of a hand-made map.
class TiledMapConverter {
public:
    TiledMapConverter(const DefinitionIndex& definitions, const TomlValue& definition)
        : definitions_{definitions}, definition_{definition}, origin_{definition["tiled"].origin} {}

    TomlValue convert() {
        const std::string file_name{definition_["tiled"].text()};
        const Json map = read_json(*origin_.source->mod, file_name);
        const Cell size{map.at("width").get<int>(), map.at("height").get<int>()};
        if (map.value("infinite", false) || map.value("orientation", "orthogonal") != "orthogonal") {
            throw TiledError{"must be an orthogonal map with a fixed size"};
        }
        if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > limits::char_grid_side) {
            throw TiledError{fmt::format("must have from 1 to {} tiles on each side", limits::char_grid_side)};
        }
        cells_ = Grid<CellContents>{size};
        tile_width_ = map.at("tilewidth").get<double>();
        tile_height_ = map.at("tileheight").get<double>();
        for (const Json& tileset : list_at(map, "tilesets")) {
            read_tileset(tileset, std::filesystem::path{file_name}.parent_path());
        }
        read_layers(map);
        return to_toml();
    }

private:
    void read_tileset(const Json& reference, const std::filesystem::path& folder) {
        const Json tileset =
            reference.contains("source")
                ? read_json(
                      *origin_.source->mod,
                      (folder / reference.at("source").get<std::string>()).lexically_normal().generic_string())
                : reference;
        for (const Json& tile : list_at(tileset, "tiles")) {
            tile_classes_[reference.at("firstgid").get<std::uint32_t>() + tile.at("id").get<std::uint32_t>()] =
                class_of(tile);
        }
    }

    void read_layers(const Json& parent) {
        for (const Json& layer : list_at(parent, "layers")) {
            if (!layer.value("visible", true)) {
                continue;
            }
            read_layers(layer);
            layer_name_ = layer.value("name", "");
            if (layer.contains("data")) {
                read_tiles(layer.at("data"));
            }
            for (const Json& object : list_at(layer, "objects")) {
                read_object(object);
            }
        }
    }

    void read_tiles(const Json& data) {
        if (!data.is_array()) {
            throw TiledError{"has encoded tiles; in Tiled, set the map's Tile Layer Format to CSV"};
        }
        std::size_t index = 0;
        for (const Cell cell : cells_.cells()) {
            if (const auto id = data.at(index++).get<std::uint32_t>(); id != 0) {
                put(cell, class_of_tile(id), false);
            }
        }
    }

    void read_object(const Json& object) {
        // The position of a tile object is its bottom left corner. That of any other object is its top left corner.
        const bool is_tile = object.contains("gid");
        const double x = (object.at("x").get<double>() + object.value("width", 0.0) / 2) / tile_width_;
        const double y =
            (object.at("y").get<double>() + object.value("height", 0.0) / (is_tile ? -2 : 2)) / tile_height_;
        if (!(x >= 0 && y >= 0 && x < cells_.size().x && y < cells_.size().y)) {
            throw TiledError{fmt::format("has an object outside the map, in the layer '{}'", layer_name_)};
        }
        std::string name = class_of(object);
        name = !name.empty() ? name : is_tile ? class_of_tile(object.at("gid").get<std::uint32_t>()) : "";
        put({static_cast<int>(x), static_cast<int>(y)}, name.empty() ? object.value("name", "") : name, true);
    }

    std::string class_of_tile(std::uint32_t id) {
        // The highest four bits say how the tile is flipped and rotated.
        constexpr std::uint32_t id_bits = 0x0FFF'FFFF;
        return tile_classes_[id & id_bits];
    }

    /// Adds a tile or an object to a cell. If a terrain and an entity have the same name, a tile is the terrain and
    /// an object is the entity.
    void put(Cell cell, const std::string& name, bool is_object) {
        const auto fail = [&](const std::string& problem) {
            throw TiledError{
                fmt::format("has {} at [{}, {}], in the layer '{}'", problem, cell.x, cell.y, layer_name_)};
        };
        const bool is_ground = terrain_of(name) != nullptr || is_defined("terrain", name);
        const bool is_occupant = name == "@" || is_defined("entity", name) || is_defined("table", name) ||
                                 own_entry("legend", name) != nullptr || own_entry("tables", name) != nullptr;
        if (name.empty()) {
            fail("a tile or object with no class");
        } else if (!is_ground && !is_occupant) {
            fail(fmt::format("the class '{}', which is no terrain, entity, table or map character,", name));
        } else if (is_ground && !(is_occupant && (is_object || decode_utf8(name).size() == 1))) {
            cells_[cell].ground = name;
        } else if (!std::exchange(cells_[cell].occupant, name).empty()) {
            fail("two entities in one cell");
        }
    }

    [[nodiscard]] bool is_defined(std::string_view kind, const std::string& name) const {
        return definitions_.find(kind, name, origin_) != nullptr;
    }

    /// Returns what one of the definition's own legends says of a character, or null.
    [[nodiscard]] const TomlValue* own_entry(std::string_view legend, const std::string& character) const {
        return definition_.find(legend) != nullptr ? definition_[legend].find(character) : nullptr;
    }

    /// Returns the terrain of a map character, from the definition or else from the rules, or null.
    [[nodiscard]] const TomlValue* terrain_of(const std::string& character) const {
        const std::span rules = definitions_.of_kind(GameRules::about.name);
        const TomlValue* own = own_entry("terrain", character);
        return own != nullptr || rules.empty() || rules.back().value.find("terrain") == nullptr
                   ? own
                   : rules.back().value["terrain"].find(character);
    }

    /// Returns the map character for a cell. A cell that is just one character keeps it, so `#` and `.` still mean
    /// the region's wall and floor in a vault. Any other cell gets a new character, with legends for it.
    std::string character_for(const CellContents& cell) {
        const bool is_on_floor = cell.ground.empty() || cell.ground == ".";
        const std::string only_part = cell.occupant.empty() ? cell.ground
                                      : is_on_floor         ? cell.occupant
                                                            : std::string{};
        if (cell == CellContents{} || decode_utf8(only_part).size() == 1) {
            return only_part.empty() ? "#" : only_part;
        }
        constexpr char32_t first_private_character = 0xF0000;
        const auto [entry, is_new] = characters_.emplace(
            cell, cell.occupant == "@"
                      ? "@"
                      : encode_utf8(first_private_character + static_cast<char32_t>(characters_.size())));
        const auto add = [&, &character = entry->second](const std::string& legend, const TomlValue* own,
                                                         const std::string& name) {
            legends_[legend].emplace(character, own != nullptr ? *own : TomlValue{name, origin_});
        };
        if (is_new && !is_on_floor) {
            add("terrain", terrain_of(cell.ground), cell.ground);
        }
        if (is_new && !cell.occupant.empty() && cell.occupant != "@") {
            const std::string legend =
                own_entry("legend", cell.occupant) != nullptr ||
                        (own_entry("tables", cell.occupant) == nullptr && is_defined("entity", cell.occupant))
                    ? "legend"
                    : "tables";
            add(legend, own_entry(legend, cell.occupant), cell.occupant);
        }
        return entry->second;
    }

    TomlValue to_toml() {
        std::string rows;
        for (const Cell cell : cells_.cells()) {
            rows += character_for(cells_[cell]) + (cell.x + 1 == cells_.size().x ? "\n" : "");
        }
        std::map<std::string, TomlValue> keys{{"map", {std::move(rows), origin_}}};
        for (const auto& [legend, entries] : legends_) {
            keys.emplace(legend, to_table(entries));
        }
        return to_table(keys);
    }

    [[nodiscard]] TomlValue to_table(const std::map<std::string, TomlValue>& entries) const {
        TomlValue::TomlTable table;
        for (const auto& [key, value] : entries) {
            table.push_back({key, origin_, value});
        }
        return {std::move(table), definition_.origin};
    }

    const DefinitionIndex& definitions_;
    const TomlValue& definition_;
    SourceLocation origin_;
    Grid<CellContents> cells_;
    double tile_width_ = 0;
    double tile_height_ = 0;
    std::string layer_name_;
    std::map<std::uint32_t, std::string> tile_classes_;
    std::map<CellContents, std::string> characters_;
    std::map<std::string, std::map<std::string, TomlValue>> legends_;
};

void convert(ContentDefinition& definition, const DefinitionIndex& definitions, ModLoadProblems& problems,
             std::size_t& cost) {
    const TomlValue file = definition.value["tiled"];
    if (const TomlValue* map = definition.value.find("map");
        map != nullptr && map->origin.source->mod == file.origin.source->mod) {
        problems.add_error(file.origin, "give either 'map' or 'tiled'");
        return;
    }
    try {
        const TomlValue keys = TiledMapConverter{definitions, definition.value}.convert();
        cost += keys["map"].text().size();
        definition.value =
            merge_values(&definition.value, keys, nullptr, problems, cost).value_or(definition.value);
    } catch (const TiledError& error) {
        problems.add_error(file.origin, fmt::format("'{}' {}", file.text(), error.what()));
    } catch (const Json::exception& error) {
        const std::string_view cause = error.what();
        problems.add_error(file.origin, fmt::format("'{}' is not a Tiled map in JSON: {}", file.text(),
                                                    cause.substr(cause.find(' ') + 1)));
    }
}

} // namespace

void convert_tiled_maps(DefinitionIndex& definitions, ModLoadProblems& problems) {
    std::size_t cost = 0;
    for (const std::string_view kind : {HandMadeLevel::about.name, Vault::about.name, TestScenario::about.name}) {
        for (ContentDefinition& definition : definitions.of_kind(kind)) {
            // Past the limit on cells, the reader reports the error.
            if (definition.value["tiled"].as<std::string>() != nullptr && cost <= 4 * limits::total_pixels &&
                problems.would_report_error_at(definition.value["tiled"].origin)) {
                convert(definition, definitions, problems, cost);
            }
        }
    }
}

} // namespace game::content
