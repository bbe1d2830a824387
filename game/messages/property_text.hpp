#pragma once

#include "game/messages/messages.hpp"

#include <string>
#include <vector>

namespace game::messages {

/// Returns a short phrase for each notable property of an entity, such as its attack, speed, stats and light. If
/// `has_results` is true, the components hold the results of their formulas. Otherwise the formulas themselves are
/// described.
std::vector<std::string> property_texts(const Localizer& localizer, const Prototype& prototype, bool has_results);

/// Lists the changes to attack and stats if the player replaced the equipped item `worn` with `next`.
std::vector<std::string> equipment_differences(const Localizer& localizer, const Prototype& worn,
                                               const Prototype& next);

} // namespace game::messages
