#pragma once

#include "game/content/content.hpp"
#include "game/content/localizer.hpp"

namespace game {

/// Identifies one mod that a run uses, so that the mod can be found again and checked for changes.
struct ModUsedByRun {
    std::string id;
    std::string version;
    std::string path;
    std::uint64_t text_digest = 0;
    std::uint64_t content_digest = 0;

    /// Returns true if the two mods differ at most in comments and blank lines. Version 1 of the save format stored
    /// only a hash of the whole text, so a mod from such a save must match exactly.
    [[nodiscard]] bool has_same_content_as(const ModUsedByRun& other) const {
        return text_digest == other.text_digest || (content_digest != 0 && content_digest == other.content_digest);
    }

    static constexpr ecs::About about{"used_mod", "A mod that a run is played with."};
    static void fields(auto& list) {
        list.state(&ModUsedByRun::id, "id", "The mod's id.");
        list.state(&ModUsedByRun::version, "version", "The version that the mod declares.");
        list.state(&ModUsedByRun::path, "path",
                   "The mod's absolute path. Empty if the mod is installed, and in replays and the history.");
        list.state(&ModUsedByRun::text_digest, "digest", "A hash of the mod's TOML files.");
        list.state(&ModUsedByRun::content_digest, "content_digest",
                   "A hash of the mod's TOML files without comments and blank lines. Zero in format 1.");
    }
};

struct KillCount {
    std::string id;
    int count = 0;

    static constexpr ecs::About about{"kill_count",
                                      "The number of monsters of one kind that the player has killed."};
    static void fields(auto& list) {
        list.state(&KillCount::id, "id", "The id of the monster.");
        list.state(&KillCount::count, "count", "The number of kills.", {0, 999'999'999});
    }
};

enum class RunEnding { none, died, won, abandoned };
constexpr auto names(RunEnding tag) {
    return enumerator_names(tag);
}

/// A run's metadata: everything that a list of runs displays, and everything needed to start the same run again. A
/// summary can be deserialized without loading any mods.
struct RunSummary {
    std::uint64_t seed = 0;
    std::string player_class;
    std::string level;
    std::vector<std::string> options;
    bool began_in_practice_mode = false;
    int rules_version = 0;
    std::vector<ModUsedByRun> mods;
    bool is_practice_copy = false;
    int rank = 0;
    bool unranked = false;
    bool began_on_its_day = false;

    std::int64_t last_played_ms = 0;
    std::int64_t play_order = 0;
    int step = 0;
    std::string class_name;
    std::vector<std::string> option_names;
    int depth = 1;
    int turn = 0;
    int score = 0;
    bool practice_mode = false;
    RunEnding ending = RunEnding::none;
    std::string cause;
    std::string share_text;
    std::vector<std::string> route;
    std::vector<std::string> flames;
    std::vector<std::string> boons;
    std::vector<std::string> equipment;
    std::vector<std::string> badges;
    std::vector<KillCount> kills;
    std::string killer;
    std::vector<std::string> languages;

    [[nodiscard]] bool has_ended() const { return ending != RunEnding::none; }
    /// False for a practice run, and for a run on a hand-made level such as the tutorial.
    [[nodiscard]] bool is_scored() const { return !practice_mode && level.empty(); }
    /// True if the run was played with the daily seed, on the day of that seed.
    [[nodiscard]] bool is_daily() const;
    /// Returns true if both runs have the same rules version and identical mods.
    [[nodiscard]] bool has_same_rules_as(const RunSummary& other) const;
    /// Returns a copy without the mods' paths, for files that players share. A mod's path could reveal the name of
    /// the player's home folder.
    [[nodiscard]] RunSummary without_mod_paths() const;
    /// Returns the local time at which the run was last played, such as "2026-03-14 21:05".
    [[nodiscard]] std::string format_date() const;

    static constexpr ecs::About about{"card", "The summary of a run."};
    static void fields(auto& list) {
        list.state(&RunSummary::seed, "seed", "The run's random seed.");
        list.state(&RunSummary::player_class, "class", "The id of the player's class.");
        list.state(&RunSummary::level, "level", "The id of the hand-made starting level, if any.");
        list.state(&RunSummary::options, "options", "The ids of the options with which the run was started.");
        list.state(&RunSummary::option_names, "option_names", "The display names of those options.");
        list.state(&RunSummary::began_in_practice_mode, "began_as_rehearsal",
                   "True if the run started in practice mode.");
        list.state(&RunSummary::languages, "languages",
                   "The codes of the languages in which the run's messages were stored. Empty in format 1.");
        list.state(&RunSummary::rules_version, "rules", "The version of the rules.");
        list.state(&RunSummary::mods, "mods",
                   "The run's mods in load order, except the interface mod and translations.");
        list.state(&RunSummary::is_practice_copy, "practice_copy",
                   "True if the run began as a practice copy of a scored run.");
        list.state(&RunSummary::last_played_ms, "played",
                   "When the run was last played, in milliseconds since 1970.", {0, 9'000'000'000'000});
        list.state(&RunSummary::play_order, "play_order",
                   "Higher for a run that was played later, even if the clock went back. Zero in format 1.",
                   {0, 9'000'000'000'000});
        list.state(&RunSummary::step, "step", "The number of the run's last replay frame.", {0, 999'999'999});
        list.state(&RunSummary::class_name, "class_name", "The display name of the player's class.");
        list.state(&RunSummary::depth, "depth", "The current dungeon depth, starting at 1.");
        list.state(&RunSummary::turn, "turn", "The number of turns played.", {0, 999'999'999});
        list.state(&RunSummary::score, "score", "The score, which is zero in practice mode.");
        list.state(&RunSummary::practice_mode, "rehearsal", "True if the run is now in practice mode.");
        list.state(&RunSummary::ending, "ending", "How the run ended, or `none` if it is in progress.");
        list.state(&RunSummary::cause, "cause", "A sentence that describes how the run ended.");
        list.state(&RunSummary::share_text, "summary", "A report of the ended run, for the player to share.");
        list.state(&RunSummary::rank, "rank", "The highest `rank` among the run's options.", {0, 20});
        list.state(&RunSummary::unranked, "unranked", "True if one of the run's options is `unranked`.");
        list.state(&RunSummary::began_on_its_day, "daily",
                   "True if the seed was the daily seed when the run began.");
        list.state(&RunSummary::route, "route",
                   "The display names of the regions that the player has entered, in order.");
        list.state(&RunSummary::flames, "flames", "The display names of the player's flames.");
        list.state(&RunSummary::boons, "boons", "The display names of the other boons, once the run has ended.");
        list.state(&RunSummary::equipment, "equipment",
                   "The display names of the equipped items, once the run has ended.");
        list.state(&RunSummary::badges, "badges", "The ids of the badges whose conditions the run has met.");
        list.state(&RunSummary::kills, "kills", "The kills that the player saw, by kind of monster.");
        list.state(&RunSummary::killer, "killer", "The id of the entity that killed the player, if one did.");
    }
};

RunSummary make_run_summary(const content::LoadedContent& content, const RunStartOptions& start);
/// Stores the current rules version and the list of loaded mods in the run summary.
void record_rules_and_mods(RunSummary& summary, const content::LoadedContent& content);
/// Returns the system clock's time, in milliseconds since 1970.
std::int64_t current_time_ms();
/// Updates the run summary with the current time, depth, turn and score. If the run is over or `abandoned` is true,
/// also stores how the run ended.
void record_progress(RunSummary& summary, const content::Localizer& localizer, const Perception& perception,
                     bool abandoned = false);
/// Adds the kills of an update to the run summary. `kills_before` is the player's kill count before the update.
void record_kills(RunSummary& summary, const Catalog& catalog, const Update& update, int kills_before);
/// Returns lines of text with the run's rank, options, route, flames, boons and equipment.
std::vector<std::string> format_route_and_build(const RunSummary& summary, const content::Localizer& localizer);
/// Returns one line of text with the run's score, seed and date.
std::string format_score_line(const RunSummary& summary, const content::Localizer& localizer);
/// Returns a run's title for a list, such as "Lamplighter, depth 2, turn 340". For an ended run, the title says how
/// the run ended.
std::string format_headline(const RunSummary& summary, const content::Localizer& localizer);

/// Returns the game content that a saved run needs. This is `current_content` if that has the run's mods and
/// `extra_mods` is empty. Otherwise the function loads the run's mods and `extra_mods`. If a mod is missing or has
/// errors, throws an exception whose message says which.
std::shared_ptr<const content::LoadedContent>
load_content_for_run(const RunSummary& summary,
                     const std::shared_ptr<const content::LoadedContent>& current_content,
                     const std::vector<std::string>& extra_mods);

/// Returns the daily seed, which is today's date as a number, such as 20260314. The date is in UTC, so that all
/// players get the same seed.
std::uint64_t daily_seed();

} // namespace game
