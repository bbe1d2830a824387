#pragma once

#include "game/content/content.hpp"
#include "game/content/localizer.hpp"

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

enum class RunEnding { none, died, won, abandoned };
constexpr auto names(RunEnding /*tag*/) {
    return std::array{"none", "died", "won", "abandoned"};
}

/// All that is said of a run in a list, and all that it takes to start it again. It needs no mods to be read.
struct RunSummary {
    std::uint64_t seed = 0;
    std::string player_class;
    std::string level;
    bool began_in_practice_mode = false;
    int rules_version = 0;
    std::vector<UsedMod> mods;

    std::int64_t last_played_ms = 0;
    int step = 0;
    std::string class_name;
    int depth = 1;
    int turn = 0;
    int score = 0;
    bool practice_mode = false;
    RunEnding ending = RunEnding::none;
    std::string cause;
    std::string share_text;

    [[nodiscard]] bool has_ended() const { return ending != RunEnding::none; }
    /// Whether the rules and the mods are the same in both.
    [[nodiscard]] bool has_same_rules_as(const RunSummary& other) const;
    /// "2026-03-14 21:05", by the local clock.
    [[nodiscard]] std::string format_date() const;

    static constexpr ecs::About about{"card", "A run, in brief."};
    static void fields(auto& list) {
        list.state(&RunSummary::seed, "seed", "What it started from.");
        list.state(&RunSummary::player_class, "class", "The id of its class.");
        list.state(&RunSummary::level, "level", "The id of the drawn level that it started on, if any.");
        list.state(&RunSummary::began_in_practice_mode, "began_as_rehearsal", "Whether it did.");
        list.state(&RunSummary::rules_version, "rules", "The version of the rules.");
        list.state(&RunSummary::mods, "mods", "In load order, without the interface and translations.");
        list.state(&RunSummary::last_played_ms, "played", "When last, in milliseconds since 1970.",
                   {0, 9'000'000'000'000});
        list.state(&RunSummary::step, "step", "The number of its last frame.", {0, 999'999'999});
        list.state(&RunSummary::class_name, "class_name", "What its class is called.");
        list.state(&RunSummary::depth, "depth", "From 1.");
        list.state(&RunSummary::turn, "turn", "Turns passed.", {0, 999'999'999});
        list.state(&RunSummary::score, "score", "Zero for a rehearsal.");
        list.state(&RunSummary::practice_mode, "rehearsal", "Whether it has become one.");
        list.state(&RunSummary::ending, "ending", "How it ended.");
        list.state(&RunSummary::cause, "cause", "That, in a sentence.");
        list.state(&RunSummary::share_text, "summary", "The text to share, once it has ended.");
    }
};

RunSummary make_run_summary(const content::LoadedContent& content, const StartOptions& start);
/// Notes the version of the rules, and the mods.
void record_rules_and_mods(RunSummary& summary, const content::LoadedContent& content);
/// Notes how the run stands; and if it is over or `abandoned`, how it ended.
void record_progress(RunSummary& summary, const content::Localizer& localizer, const Perception& perception,
                     bool abandoned = false);
/// Its score, seed and date.
std::string format_score_line(const RunSummary& summary, const content::Localizer& localizer);
/// "Lamplighter, depth 2, turn 340", or how it ended.
std::string format_headline(const RunSummary& summary, const content::Localizer& localizer);

/// The content for a card's run: `current` if that has the same mods; or else those of the card, with any in
/// `extra`. Throws if one is missing or broken, and says which.
std::shared_ptr<const content::LoadedContent>
load_content_for_run(const RunSummary& summary,
                     const std::shared_ptr<const content::LoadedContent>& current_content,
                     const std::vector<std::string>& extra_mods);

/// Today's date in UTC, as in 20260314, so that it is the same for everyone.
std::uint64_t daily_seed();

} // namespace game
