#pragma once

#include "game/run/saves.hpp"

#include <set>

namespace game {

/// What a player has learnt over all their runs: the things that they have met, and the hints that they have had.
/// Its file has an id on each line and is only ever added to, so what other mods put there stays.
class Lore {
public:
    /// With no folder it is not kept.
    explicit Lore(std::optional<DataFolder> folder = {});

    void meet(const Catalog& catalog, const Perception& now);
    /// The same, and it returns a hint if one is due.
    std::optional<content::Line> note(const content::Words& words, const Update& update);

    /// What has been met: creatures, then items, boons, statuses and the rest, each by name.
    [[nodiscard]] std::vector<Ref<Prototype>> codex(const Catalog& catalog) const;

private:
    void learn(const std::string& entry);

    std::optional<DataFolder> folder_;
    std::set<std::string> known_;
    std::string unwritten_;
};

/// Where a thing stands in the codex. The text for each is `chapter_` and its name.
enum class Chapter { creature, item, boon, status, other };
constexpr auto names(Chapter /*tag*/) {
    return std::array{"creature", "item", "boon", "status", "other"};
}
Chapter chapter_of(const Prototype& thing);

} // namespace game
