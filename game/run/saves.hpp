#pragma once

#include "game/platform/disk.hpp"
#include "game/prose/explain.hpp"
#include "game/run/card.hpp"
#include "game/run/records.hpp"

namespace game {

/// Where a player's files are.
struct DataFolder {
    using Path = std::filesystem::path;

    Path path;
    Disk* disk = &real_disk();

    [[nodiscard]] Path mods() const { return path / "mods"; }
    [[nodiscard]] Path settings() const { return path / "settings.toml"; }
    [[nodiscard]] Path lore() const { return path / "lore.txt"; }
    [[nodiscard]] Path runs() const { return path / "runs"; }
    [[nodiscard]] Path run(const std::string& id) const { return runs() / id; }
    [[nodiscard]] Path replay(const std::string& id) const { return path / "replays" / (id + ".replay"); }
    [[nodiscard]] Path history() const { return path / "history"; }
    [[nodiscard]] Path result(const std::string& id) const { return history() / (id + ".card"); }
    [[nodiscard]] Path summary(const std::string& id) const { return history() / (id + ".txt"); }
    [[nodiscard]] Path damaged() const { return path / "damaged"; }
};

/// The files in a run's folder.
namespace run_file {
inline constexpr std::string_view save = "save";
inline constexpr std::string_view previous = "save.old";
/// Followed by the serial of its first record.
inline constexpr std::string_view journal = "journal-";
inline constexpr std::string_view mark = "mark";
} // namespace run_file

/// What is stored after each command. It is the whole state, so loading plays nothing again.
struct Moment {
    Card card;
    std::string state;
    std::string frame;
    std::vector<content::Line> log;

    /// Nothing if the record is not a whole one of these.
    static std::optional<Moment> in(const Record& record);

    static constexpr ecs::About about{"moment", "A run, after one command."};
    static void fields(auto& list) {
        list.state(&Moment::card, "card", "The run, in brief.");
        list.state(&Moment::state, "state", "A snapshot of the rules' world.");
        list.state(&Moment::frame, "frame", "For the replay.");
        list.state(&Moment::log, "log", "The last few things that the player was told.");
    }
};

/// All that a run's folder holds. Reading it changes nothing, and throws only if it cannot be listed, or if no
/// moment can be had and some file could not be opened.
class Remains {
public:
    Remains(const DataFolder& folder, std::string run_id);
    /// Its records point into its own files.
    Remains(const Remains&) = delete;
    Remains& operator=(const Remains&) = delete;

    /// The newest that can be read.
    [[nodiscard]] std::optional<Card> card() const;
    /// The moments up to the one with this serial.
    [[nodiscard]] std::vector<std::string> sealed_until(std::uint32_t serial) const;
    /// Copies each file that is damaged, or holds a record later than this, to the folder for those. A save that
    /// is so is then removed, lest it take the place of the previous good one. False if all were there already.
    bool set_aside(const DataFolder& folder, std::uint32_t last_good) const;

    std::string id;
    /// Those that are whole, oldest first, each once.
    std::vector<Record> moments;
    /// Of any record that there is a trace of.
    std::uint32_t last_serial = 0;
    int last_turn = 0;
    bool newer = false;
    /// It has nothing in it, or only its own files and all empty: the game was killed as the run began.
    bool blank = true;
    /// When a file of it was last written, as a card has it.
    std::int64_t written = 0;

private:
    struct File {
        std::filesystem::path path;
        std::string bytes;
        Scan found;
    };

    std::deque<File> files_;
    /// From the mark, if the run has ended.
    std::optional<Card> last_word_;
};

/// Moves a run of which nothing can be read to the folder for damaged files, and says where. Throws if it cannot.
std::filesystem::path set_whole_run_aside(const DataFolder& folder, const std::string& id);

/// A run in a list.
struct Entry {
    std::string id;
    /// Nothing if it cannot be read.
    std::optional<Card> card;
    std::int64_t played = 0;
};

/// How it stands or ended; its score, seed and mods; and where its files are.
prose::Explanation explain(const Entry& entry, const DataFolder& folder, const content::Words& words);

/// Those in progress, the one played last first. One that ended and was not yet filed in the history is filed now.
std::vector<Entry> list_runs(const DataFolder& folder, const Catalog& catalog);
/// Those that have ended, the last first, even if they could not be filed.
std::vector<Entry> list_history(const DataFolder& folder);

} // namespace game
