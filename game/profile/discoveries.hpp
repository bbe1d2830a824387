#pragma once

#include "game/content/localizer.hpp"
#include "game/model/update.hpp"
#include "game/platform/data_folder.hpp"

#include <set>

namespace game {

/// A hint that is being shown, and the monster whose deed brought it up, if there is one.
struct ActiveHint {
    Ref<Hint> hint;
    KnownEntityId monster = KnownEntityId::none;

    /// Returns the cell of what the hint speaks of. Returns nothing if the hint no longer applies, for example
    /// because the monster is dead.
    [[nodiscard]] std::optional<Cell> subject_cell(const Catalog& catalog, const Perception& perception) const;
};

/// The entities that the player has seen and the hints already shown, across all runs. The file (lore.txt) has one
/// id per line. The game only appends to the file, so entries from mods that are not currently loaded are
/// preserved.
class PlayerDiscoveries {
public:
    /// Loads the discoveries from the data folder. If `folder` is nullopt, discoveries are kept only in memory.
    explicit PlayerDiscoveries(std::optional<DataFolder> folder = {});

    /// Records the entities, carried items, statuses and boons in the perception, and appends any new entries to
    /// the discoveries file.
    void record_seen_entities(const Catalog& catalog, const Perception& perception);
    /// Records the entities that the player perceives, and returns the first hint whose conditions are true and
    /// that has never been shown. The returned hint is recorded as shown. If there is no such hint, and the
    /// discoveries file cannot be read or written, returns a warning instead, but only once.
    std::optional<content::MessageLine> record_and_pick_hint(const content::Localizer& localizer,
                                                             const Update& update);

    /// Returns the last hint that was picked, for as long as it applies.
    [[nodiscard]] const std::optional<ActiveHint>& active_hint() const { return active_hint_; }

    /// Returns the entity kinds that the player has seen, in codex order: creatures, items, boons, statuses and
    /// then the rest, each group sorted by name.
    [[nodiscard]] std::vector<Ref<Prototype>> codex_entries(const Catalog& catalog) const;

private:
    void add_entry(const std::string& entry);

    std::optional<DataFolder> folder_;
    std::set<std::string> known_;
    std::string unwritten_;
    std::optional<ActiveHint> active_hint_;
    int hint_turn_ = 0;
    /// The reason why the discoveries file could not be read or written, if it could not.
    std::optional<std::string> file_error_;
    bool file_error_reported_ = false;
};

/// A section of the codex, the in-game encyclopedia. The text key of a section's title is `chapter_` followed by
/// the enumerator's name.
enum class CodexChapter { creature, item, boon, status, other };
constexpr auto names(CodexChapter tag) {
    return enumerator_names(tag);
}
CodexChapter codex_chapter_of(const Prototype& prototype);

/// Returns the monsters, items or boons that are left to find. The other chapters have none, because they would
/// list entities that exist only to make some rule work.
std::vector<Ref<Prototype>> undiscovered_entries(const Catalog& catalog, std::span<const Ref<Prototype>> discovered,
                                                 CodexChapter chapter);

} // namespace game
