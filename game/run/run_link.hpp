#pragma once

// A link to the game's web page can say which run to start: `?seed=42&class=prowler&rank=2&option=gentle`.

#include "game/content/localizer.hpp"
#include "game/run/new_run_options.hpp"
#include "game/run/run_summary.hpp"

namespace game {

/// The names and values of a link's query, already decoded.
using LinkQuery = std::vector<std::pair<std::string, std::string>>;

/// Returns the run that a link asks for, or nullopt if it asks for none. What the link does not say is taken from
/// `defaults`. Other names are ignored, because sites add their own. Throws an error for the player if a value is
/// not one that the game has.
std::optional<NewRunOptions> parse_run_link(const LinkQuery& query, NewRunOptions defaults,
                                            const content::Localizer& localizer);

/// Returns a link that starts the same run again. If `page` is empty, returns a command line that does.
std::string format_run_link(const std::string& page, const RunSummary& run, const Catalog& catalog);

} // namespace game
