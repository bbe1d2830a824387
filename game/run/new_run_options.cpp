#include "game/run/new_run_options.hpp"

#include "game/run/run_summary.hpp"

#include <charconv>

namespace game {

std::optional<std::uint64_t> parse_seed(std::string_view text) {
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    return text == "daily"                                            ? daily_seed()
           : error == std::errc{} && end == text.data() + text.size() ? std::optional{seed}
                                                                      : std::nullopt;
}

} // namespace game
