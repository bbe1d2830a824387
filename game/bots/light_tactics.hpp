#pragma once

// The careful bot's use of light as a weapon.

#include "game/bots/bot_situation.hpp"

namespace game::bots {

/// The tags by which the base game tells a player how something reacts to light.
namespace light_tag {
inline constexpr std::string_view shy = "light_shy";
inline constexpr std::string_view fed = "light_fed";
inline constexpr std::string_view dark = "dark";
inline constexpr std::string_view stopped_by_glare = "stopped_by_glare";
inline constexpr std::string_view stopped_by_shadow = "stopped_by_shadow";
/// The tag of the statuses that light causes.
inline constexpr std::string_view glare = "glare";
inline constexpr std::string_view lamp = "flame";
inline constexpr std::string_view boss = "boss";
/// The tag of an object that strengthens a boss.
inline constexpr std::string_view feeder = "feeder";
} // namespace light_tag

/// True if the entity, or one of its statuses, has the tag.
bool has_tag(const BotSituation& situation, const KnownEntity& entity, std::string_view tag);

/// Focuses a ray on an enemy that has announced an attack which light stops.
OptionalCommand interrupt_with_ray(const BotSituation& situation);

/// Focuses a ray if that is worth more than an attack, or if no enemy is in reach.
OptionalCommand focus_ray(const BotSituation& situation);

/// Focuses a ray on a dead lamp while a boss is in view.
OptionalCommand relight_lamp(const BotSituation& situation);

/// Leaves a light next to the bot.
OptionalCommand leave_light(const BotSituation& situation);

/// True if a flare would dazzle an enemy that is worth the oil, and would strengthen none.
bool is_flare_useful(const BotSituation& situation);

/// True if an enemy makes it better to be unlit.
bool is_shadow_needed(const BotSituation& situation);

} // namespace game::bots
