#pragma once

#include "game/content/localizer.hpp"
#include "game/model/update.hpp"
#include "game/platform/data_folder.hpp"

#include <set>

namespace game {

/// What a player has learnt over all their runs: the things that they have met, and the hints that they have had.
/// Its file has an id on each line and is only ever added to, so what other mods put there stays.
class Discoveries {
public:
    /// With no folder it is not kept.
    explicit Discoveries(std::optional<DataFolder> folder = {});

    void record_seen_entities(const Catalog& catalog, const Perception& perception);
    /// The same, and it returns a hint if one is due.
    std::optional<content::MessageLine> record_and_pick_hint(const content::Localizer& localizer,
                                                             const Update& update);

    /// What has been met: creatures, then items, boons, statuses and the rest, each by name.
    [[nodiscard]] std::vector<Ref<Prototype>> codex_entries(const Catalog& catalog) const;

private:
    void add_entry(const std::string& entry);

    std::optional<DataFolder> folder_;
    std::set<std::string> known_;
    std::string unwritten_;
};

/// Where a thing stands in the codex. The text for each is `chapter_` and its name.
enum class CodexChapter { creature, item, boon, status, other };
constexpr auto names(CodexChapter /*tag*/) {
    return std::array{"creature", "item", "boon", "status", "other"};
}
CodexChapter codex_chapter_of(const Prototype& thing);

} // namespace game
