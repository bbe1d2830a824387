// Text reports that describe where things are, for a player who cannot see the map.

#include "game/assist/landmarks.hpp"
#include "game/assist/safe_pathfinder.hpp"
#include "game/messages/warning_text.hpp"
#include "game/text_mode/text_reports.hpp"

namespace game::text_mode {

using content::capitalized;
using content::Localizer;

namespace {

/// Describes a cell's position relative to the player, such as "3 east, 1 north".
std::string format_offset(const Localizer& localizer, const Perception& perception, Cell cell) {
    const Cell offset = cell - perception.player.cell;
    TextLines parts;
    if (offset.x != 0) {
        parts.push_back(localizer(offset.x > 0 ? "text_east" : "text_west", {{"cells", absolute(offset.x)}}));
    }
    if (offset.y != 0) {
        parts.push_back(localizer(offset.y > 0 ? "text_south" : "text_north", {{"cells", absolute(offset.y)}}));
    }
    return parts.empty() ? localizer("text_here") : localizer.join(parts);
}

std::string format_name_and_offset(const Localizer& localizer, const Perception& perception, std::string_view name,
                                   Cell cell) {
    return capitalized(
        localizer("text_placed", {{"name", name}, {"where", format_offset(localizer, perception, cell)}}));
}

/// Lists the directions in which the player can step without taking damage and without attacking or being blocked.
std::string format_safe_directions(const Localizer& localizer, const Perception& perception,
                                   const assist::SafePathfinder& pathfinder) {
    TextLines directions;
    for (const Cell direction : compass_directions) {
        if (const Cell cell = perception.player.cell + direction;
            pathfinder.is_passable(cell) && perception.blocker_at(cell, localizer.catalog()) == nullptr) {
            directions.push_back(messages::direction_name(localizer, direction));
        }
    }
    return directions.empty() ? localizer("text_no_ways") : localizer.join(directions);
}

std::string format_landmark(const Localizer& localizer, const Perception& perception,
                            const assist::Landmark& landmark, int number) {
    const auto& [cell, entity, terrain, opening] = landmark;
    std::string name = entity != nullptr ? localizer.entity_name(entity->instance())
                       : opening         ? localizer("text_opening")
                       : terrain         ? localizer.catalog()[terrain].name
                                         : localizer("text_unexplored");
    std::string details;
    if (entity != nullptr && entity->is_monster() && entity->info) {
        details = capitalized(localizer.join(
            {messages::condition_text(localizer, *entity->info),
             localizer("health", {{"health", entity->info->health}, {"max", entity->info->max_health}})}));
    } else if (entity != nullptr && entity->shining && localizer.catalog()[entity->kind].is_fixture()) {
        name = localizer("text_alight", {{"name", name}});
    } else if (entity != nullptr && entity->dangerous && entity->turns_left > 0) {
        name = localizer("text_timed", {{"name", name}, {"turns", entity->turns_left}});
    }
    return localizer(details.empty() ? "text_landmark" : "text_monster",
                     {{"name", capitalized(name)},
                      {"where", format_offset(localizer, perception, cell)},
                      {"about", details},
                      {"number", number}});
}

/// Describes how far the player can walk in one direction, and what is at the end. Example: "North: 3 steps, then
/// wall."
std::string describe_direction(const Localizer& localizer, const Perception& perception,
                               const assist::SafePathfinder& pathfinder, std::size_t direction_index) {
    const Catalog& catalog = localizer.catalog();
    int steps = 0;
    Cell end = perception.player.cell + compass_directions.at(direction_index);
    for (; pathfinder.is_passable(end) && !catalog[perception.map[end].terrain].opaque &&
           perception.blocker_at(end, catalog) == nullptr;
         end = end + compass_directions.at(direction_index)) {
        ++steps;
    }
    const auto entity = std::ranges::find_if(perception.entities, [&](const KnownEntity& each) {
        return each.covers(end) && (each.dangerous || catalog[each.kind].blocks_movement());
    });
    const Ref<Terrain> terrain = perception.map.at(end).terrain;
    return localizer(
        steps > 0 ? "text_way" : "text_way_shut",
        {{"way", capitalized(messages::direction_name(localizer, compass_directions.at(direction_index)))},
         {"steps", steps},
         {"end", entity != perception.entities.end() ? localizer.entity_name(entity->kind)
                 : terrain                           ? catalog[terrain].name
                                                     : localizer("text_unseen_ground")}});
}

} // namespace

TextLines list_warnings(const Localizer& localizer, const Perception& perception) {
    TextLines lines;
    if (!perception.threatened.empty()) {
        const assist::SafePathfinder pathfinder{localizer.catalog(), perception};
        const bool is_threatened = std::ranges::count(perception.threatened, perception.player.cell) > 0;
        lines.push_back(localizer(is_threatened ? "text_threatened" : "text_threatened_near",
                                  {{"ways", format_safe_directions(localizer, perception, pathfinder)}}));
    }
    if (std::string way_out = messages::way_out_text(localizer, perception); !way_out.empty()) {
        lines.push_back(std::move(way_out));
    }
    return lines;
}

TextLines list_threats(const Localizer& localizer, const Perception& perception) {
    constexpr int max_listed = 3;
    TextLines lines;
    int enemy_count = 0;
    for (int number = 0; const KnownEntity& entity : perception.entities) {
        if (++number; entity.is_enemy() && ++enemy_count <= max_listed) {
            lines.push_back(format_landmark(localizer, perception, {entity.cell, &entity}, number));
        }
    }
    if (enemy_count > max_listed) {
        lines.push_back(localizer("text_more_foes", {{"count", enemy_count - max_listed}}));
    }
    if (!perception.heard.empty()) {
        lines.push_back(
            format_name_and_offset(localizer, perception, localizer("heard_title"), perception.heard.back()));
    }
    return lines;
}

TextLines list_changes(const Localizer& localizer, const Perception& before, const Perception& now,
                       const std::set<KnownEntityId>& removed_ids) {
    TextLines lines;
    if (now.depth != before.depth || now.region != before.region) {
        return lines;
    }
    if (now.player.cell != before.player.cell) {
        lines.push_back(localizer("text_went", {{"where", format_offset(localizer, before, now.player.cell)}}));
    }
    for (const KnownEntity& entity : before.entities) {
        if (entity.is_enemy() && now.find(entity.id) == nullptr && !removed_ids.contains(entity.id)) {
            lines.push_back(
                capitalized(localizer("text_lost", {{"name", localizer.entity_name(entity.kind)},
                                                    {"where", format_offset(localizer, now, entity.cell)}})));
        }
    }
    return lines;
}

TextLines list_surroundings(const Localizer& localizer, const Perception& perception) {
    TextLines lines = list_warnings(localizer, perception);
    for (int number = 0;
         const assist::Landmark& landmark : assist::find_landmarks(localizer.catalog(), perception)) {
        lines.push_back(format_landmark(localizer, perception, landmark, ++number));
    }
    for (const Cell cell : perception.heard) {
        lines.push_back(format_name_and_offset(localizer, perception, localizer("heard_title"), cell));
    }
    return lines.empty() ? TextLines{localizer("text_nothing_near")} : lines;
}

TextLines list_directions(const Localizer& localizer, const Perception& perception) {
    const Catalog& catalog = localizer.catalog();
    const assist::SafePathfinder pathfinder{catalog, perception};
    TextLines lines{
        localizer("text_underfoot", {{"ground", catalog[perception.map[perception.player.cell].terrain].name},
                                     {"ways", format_safe_directions(localizer, perception, pathfinder)}})};
    for (std::size_t direction_index = 0; direction_index < compass_directions.size(); ++direction_index) {
        lines.push_back(describe_direction(localizer, perception, pathfinder, direction_index));
    }
    return lines;
}

TextLines list_aim_preview(const Localizer& localizer, const Perception& perception,
                           const assist::AimPreview& preview) {
    if (preview.area.empty()) {
        return {localizer("refused_out_of_reach")};
    }
    TextLines lines{
        format_name_and_offset(localizer, perception, localizer("text_path_ends"), preview.path.back())};
    for (const auto& [key, cells] : {std::pair{"text_covers", &preview.area}, {"text_lights", &preview.light}}) {
        TextLines affected(std::ranges::count(*cells, perception.player.cell) > 0 ? 1 : 0, localizer("you"));
        for (const KnownEntity& entity : perception.entities) {
            if (entity.info && std::ranges::any_of(*cells, [&](Cell cell) { return entity.covers(cell); })) {
                affected.push_back(localizer.participant_name({.kind = entity.kind}));
            }
        }
        if (!cells->empty()) {
            lines.push_back(
                localizer(key, {{"cells", static_cast<int>(std::set(cells->begin(), cells->end()).size())},
                                {"who", affected.empty() ? localizer("text_nobody") : localizer.join(affected)}}));
        }
    }
    return lines;
}

} // namespace game::text_mode
