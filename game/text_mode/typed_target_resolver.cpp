#include "game/text_mode/typed_target_resolver.hpp"

#include "game/assist/landmarks.hpp"
#include "game/content/unicode.hpp"

#include <charconv>
#include <iterator>
#include <sstream>

namespace game::text_mode {
std::vector<std::string> tokenize(std::string_view line) {
    std::string normalized = content::fold_for_matching(content::to_printable(line));
    std::u32string characters = content::decode_utf8(normalized);
    std::ranges::replace_if(
        characters, [](char32_t each) { return each == U',' || each == U'、'; }, U' ');
    normalized = content::encode_utf8(characters);
    std::istringstream stream{normalized};
    return {std::istream_iterator<std::string>{stream}, {}};
}

std::string join_tokens(InputTokens tokens) {
    std::string text;
    for (const std::string& token : tokens) {
        text.append(text.empty() ? "" : " ").append(token);
    }
    return text;
}

bool is_abbreviation_of(InputTokens tokens, std::string_view name) {
    return !tokens.empty() &&
           (" " + join_tokens(tokenize(name))).find(" " + join_tokens(tokens)) != std::string::npos;
}

std::optional<int> parse_number(std::string_view token) {
    constexpr int max_number = 9999;
    int number = 0;
    const auto [end, error] = std::from_chars(token.data(), token.data() + token.size(), number);
    return error == std::errc{} && end == token.data() + token.size() && number >= 0 && number <= max_number
               ? std::optional{number}
               : std::nullopt;
}

std::optional<Cell> parse_direction(std::string_view token) {
    constexpr std::array full_names{"north", "northeast", "east", "southeast",
                                    "south", "southwest", "west", "northwest"};
    for (std::size_t n = 0; n < compass_directions.size(); ++n) {
        if (token == compass_names.at(n) || token == full_names.at(n)) {
            return compass_directions.at(n);
        }
    }
    return std::nullopt;
}

const CarriedItem* TypedTargetResolver::find_item(InputTokens tokens) const {
    if (const std::optional<int> slot = tokens.size() == 1 ? parse_number(tokens[0]) : std::nullopt; slot > 0) {
        const auto found = std::ranges::find(perception_.inventory, slot, &CarriedItem::quick_slot);
        return found == perception_.inventory.end() ? nullptr : &*found;
    }
    for (const CarriedItem& item : perception_.inventory) {
        if (tokens.size() == 1 && tokens[0] == letter_of(item)) {
            return &item;
        }
    }
    const std::vector<const CarriedItem*> named = items_named(tokens);
    return named.size() == 1 ? named.front() : nullptr;
}

std::vector<const CarriedItem*> TypedTargetResolver::items_named(InputTokens tokens) const {
    std::vector<const CarriedItem*> named;
    // Treat a single typed letter only as an inventory letter, and never as the start of a name. Otherwise the
    // letter of an item that the player no longer has could select another item by its name.
    const bool is_letter = tokens.size() == 1 && tokens[0].size() == 1;
    for (const CarriedItem& item : perception_.inventory) {
        if (is_letter || !matches_name(item.instance(), tokens) ||
            std::ranges::any_of(named, [&](const CarriedItem* other) {
                return other->kind == item.kind && name_of_one(other->instance()) == name_of_one(item.instance());
            })) {
            continue;
        }
        if (std::ranges::equal(tokenize(name_of_one(item.instance())), tokens) ||
            localizer_.catalog()[item.kind].key == join_tokens(tokens)) {
            return {&item};
        }
        named.push_back(&item);
    }
    return named;
}

std::string letter_of(const CarriedItem& item) {
    constexpr int alphabet = 26;
    std::string letters;
    for (int number = item.letter; number > 0; number = (number - 1) / alphabet) {
        letters.insert(letters.begin(), static_cast<char>('a' + (number - 1) % alphabet));
    }
    return letters;
}

std::pair<const CarriedItem*, InputTokens> TypedTargetResolver::find_item_and_rest(InputTokens tokens) const {
    for (std::size_t length = tokens.size(); length > 0; --length) {
        if (const CarriedItem* found = find_item(tokens.first(length))) {
            return {found, tokens.subspan(length + (length < tokens.size() && tokens[length] == "at" ? 1 : 0))};
        }
    }
    return {};
}

std::optional<Cell> TypedTargetResolver::find_cell(InputTokens tokens, int max_distance) const {
    if (tokens.size() == 2) {
        const std::optional<int> x = parse_number(tokens[0]);
        const std::optional<int> y = parse_number(tokens[1]);
        if (x && y) {
            return Cell{*x, *y};
        }
    }
    if (const std::optional<int> number = tokens.size() == 1 ? parse_number(tokens[0]) : std::nullopt) {
        const std::vector<assist::Landmark> landmarks = assist::find_landmarks(localizer_.catalog(), perception_);
        return *number >= 1 && *number <= std::ssize(landmarks) ? std::optional{landmarks[*number - 1].cell}
                                                                : std::nullopt;
    }
    if (const std::optional<Cell> direction = tokens.size() == 1 ? parse_direction(tokens[0]) : std::nullopt) {
        const std::vector<Cell> line = perception_.projectile_path_to(
            perception_.player.cell + *direction * max_distance, max_distance, localizer_.catalog());
        return line.empty() ? perception_.player.cell + *direction : line.back();
    }
    const auto entity = std::ranges::find_if(perception_.entities, [&](const KnownEntity& each) {
        return tokens.empty() ? each.is_enemy() : matches_name(each.instance(), tokens);
    });
    return entity != perception_.entities.end() ? std::optional{entity->cell} : find_nearest_terrain(tokens);
}

std::string TypedTargetResolver::name_of_one(const EntityInstance& entity) const {
    return localizer_.entity_name(EntityInstance{entity.kind, 1, entity.counters});
}

bool TypedTargetResolver::matches_name(const EntityInstance& entity, InputTokens tokens) const {
    return is_abbreviation_of(tokens, name_of_one(entity)) ||
           localizer_.catalog().all<Prototype>().find(join_tokens(tokens)) == entity.kind;
}

std::optional<Cell> TypedTargetResolver::find_nearest_terrain(InputTokens tokens) const {
    const Catalog& catalog = localizer_.catalog();
    std::vector<Ref<Terrain>> matching = catalog.all<Terrain>().refs();
    std::erase_if(matching, [&](Ref<Terrain> terrain) {
        return !is_abbreviation_of(tokens, catalog[terrain].name) &&
               short_name(catalog.id(terrain)) != join_tokens(tokens);
    });
    std::optional<Cell> nearest;
    for (const Cell each : perception_.map.cells()) {
        if (std::ranges::count(matching, perception_.map[each].terrain) > 0 &&
            (!nearest || distance_squared(each, perception_.player.cell) <
                             distance_squared(*nearest, perception_.player.cell))) {
            nearest = each;
        }
    }
    return nearest;
}

} // namespace game::text_mode
