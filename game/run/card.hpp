#pragma once

#include "game/content/content.hpp"
#include "game/content/words.hpp"

namespace game {

struct UsedMod {
    std::string id;
    std::string version;
    std::string path;
    std::uint64_t digest = 0;

    static constexpr ecs::About about{"used_mod", "A mod that a run is played with."};
    static void fields(auto& list) {
        list.state(&UsedMod::id, "id", "Its id.");
        list.state(&UsedMod::version, "version", "As it says.");
        list.state(&UsedMod::path, "path", "Where it was, if it was not installed.");
        list.state(&UsedMod::digest, "digest", "Of its TOML files.");
    }
};

enum class Ending { none, died, won, abandoned };
constexpr auto names(Ending /*tag*/) {
    return std::array{"none", "died", "won", "abandoned"};
}

/// All that is said of a run in a list, and all that it takes to start it again. It needs no mods to be read.
struct Card {
    std::uint64_t seed = 0;
    std::string hero;
    std::string level;
    bool began_as_rehearsal = false;
    int rules = 0;
    std::vector<UsedMod> mods;

    std::int64_t played = 0;
    int step = 0;
    std::string hero_name;
    int depth = 1;
    int turn = 0;
    int score = 0;
    bool rehearsal = false;
    Ending ending = Ending::none;
    std::string cause;
    std::string summary;

    [[nodiscard]] bool has_ended() const { return ending != Ending::none; }
    /// Whether the rules and the mods are the same in both.
    [[nodiscard]] bool has_rules_of(const Card& other) const;
    /// "2026-03-14 21:05", by the local clock.
    [[nodiscard]] std::string date() const;

    static constexpr ecs::About about{"card", "A run, in brief."};
    static void fields(auto& list) {
        list.state(&Card::seed, "seed", "What it started from.");
        list.state(&Card::hero, "class", "The id of its class.");
        list.state(&Card::level, "level", "The id of the drawn level that it started on, if any.");
        list.state(&Card::began_as_rehearsal, "began_as_rehearsal", "Whether it did.");
        list.state(&Card::rules, "rules", "The version of the rules.");
        list.state(&Card::mods, "mods", "In load order, without the interface and translations.");
        list.state(&Card::played, "played", "When last, in milliseconds since 1970.", {0, 9'000'000'000'000});
        list.state(&Card::step, "step", "The number of its last frame.", {0, 999'999'999});
        list.state(&Card::hero_name, "class_name", "What its class is called.");
        list.state(&Card::depth, "depth", "From 1.");
        list.state(&Card::turn, "turn", "Turns passed.", {0, 999'999'999});
        list.state(&Card::score, "score", "Zero for a rehearsal.");
        list.state(&Card::rehearsal, "rehearsal", "Whether it has become one.");
        list.state(&Card::ending, "ending", "How it ended.");
        list.state(&Card::cause, "cause", "That, in a sentence.");
        list.state(&Card::summary, "summary", "The text to share, once it has ended.");
    }
};

Card card_for(const content::Content& content, const Start& start);
/// Notes the version of the rules, and the mods.
void note_rules(Card& card, const content::Content& content);
/// Notes how the run stands; and if it is over or `abandoned`, how it ended.
void note_progress(Card& card, const content::Words& words, const Perception& now, bool abandoned = false);
/// Its score, seed and date.
std::string figures_of(const Card& card, const content::Words& words);
/// "Lamplighter, depth 2, turn 340", or how it ended.
std::string headline_of(const Card& card, const content::Words& words);

/// The content for a card's run: `current` if that has the same mods; or else those of the card, with any in
/// `extra`. Throws if one is missing or broken, and says which.
std::shared_ptr<const content::Content> content_for(const Card& card,
                                                    const std::shared_ptr<const content::Content>& current,
                                                    const std::vector<std::string>& extra);

/// Today's date in UTC, as in 20260314, so that it is the same for everyone.
std::uint64_t daily_seed();

} // namespace game
