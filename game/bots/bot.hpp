#pragma once

// Bots play the game automatically, for testing and for measuring balance. The random bot is in random_bot.cpp. The
// careful bot, in careful_bot.cpp, is built from the other files in this folder: for each decision it creates a
// `BotSituation`, and tries its combat, light, inventory and movement tactics in priority order. `BotLevelMemory`
// stores what it remembers about the level, `BotShutterControl` sets its lantern, and `StuckDetector` breaks
// endless loops.

#include "game/model/update.hpp"

namespace game::bots {

/// An automatic player. A bot sees only the `Update`, so it has the same view of the game as a human player. It
/// reads the properties of items from the catalog of definitions.
class Bot {
public:
    Bot() = default;
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    virtual ~Bot() = default;

    virtual Command decide(const Update& update) = 0;
    /// Returns how often the bot has been stuck and has walked at random to get free. Each time may hide a dead end
    /// in the level.
    [[nodiscard]] virtual int random_escapes() const { return 0; }
};

/// Creates a bot that sends random commands, both valid and invalid. The bot is meant to find bugs, and should
/// never win.
std::unique_ptr<Bot> make_random_bot(std::uint64_t seed);

/// How a bot may use its light. `careful` uses it in every way. The others are handicaps, which measure how much
/// light matters: `bright` never closes the shutter, `dark` never opens it, and `habit` never uses light as a
/// weapon, so it does not flare, focus or leave a light.
enum class BotStyle { careful, bright, dark, habit };
constexpr auto names(BotStyle tag) {
    return enumerator_names(tag);
}

/// Creates a bot that tries to win: it explores, ambushes, dodges, retreats, uses items, lights beacons and takes
/// the stairs down. `style` limits how it uses its light.
std::unique_ptr<Bot> make_careful_bot(const Catalog& catalog, std::uint64_t seed,
                                      BotStyle style = BotStyle::careful);

} // namespace game::bots
