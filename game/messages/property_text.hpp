#pragma once

#include "game/messages/messages.hpp"

#include <string>
#include <vector>

namespace game::messages {

/// Returns a sentence for each notable property of an entity, such as its attack, speed, stats and light. If
/// `has_results` is true, the components hold the results of their formulas. Otherwise the formulas themselves are
/// described.
std::vector<std::string> property_texts(const Localizer& localizer, const Prototype& prototype, bool has_results);

/// Returns the phrase for the damage and accuracy of an item's attack, or an empty string if the entity is not a
/// weapon or a missile.
std::string weapon_text(const Localizer& localizer, const Prototype& prototype, bool has_results);

/// Returns the name of a stat, such as "night sight" for `night_sight`.
std::string stat_name(const Localizer& localizer, std::string_view stat);
/// False for a stat that is only on or off, such as `flight`.
bool is_numeric_stat(const Localizer& localizer, std::string_view stat);
/// Adds the stat's unit to an amount, as in "+20%". Returns an empty string for a stat that is not numeric.
std::string stat_value_text(const Localizer& localizer, std::string_view stat, const std::string& amount);
/// True for a penalty to healing that no bonus can make up for. The player is shown its effect, not its amount.
bool prevents_healing(std::string_view stat, int amount);

/// Lists the changes to attack and stats if the player replaced the equipped item `worn` with `next`.
std::vector<std::string> equipment_differences(const Localizer& localizer, const Prototype& worn,
                                               const Prototype& next);

} // namespace game::messages
