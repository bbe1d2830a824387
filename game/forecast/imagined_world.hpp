#pragma once

#include "game/forecast/forecast.hpp"

namespace game::rules {
class RulesEngine;
}

namespace game::forecast {

/// Fills a new engine with the level as the player knows it. Unexplored cells are floor, and a value that the
/// player is not shown, such as an unnamed counter, comes from the prototype. Returns false if the perception does
/// not describe a playable game.
bool imagine_world(rules::RulesEngine& engine, const Catalog& catalog, const Perception& perception,
                   const ForecastOptions& options);

} // namespace game::forecast
