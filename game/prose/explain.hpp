#pragma once

// What is said of a thing when it is looked at. Every number comes from the data that the rules
// use, so it cannot disagree with them.

#include "game/prose/prose.hpp"

namespace game::prose {

struct Explanation {
    std::string title;
    std::vector<Line> lines;
};

/// Of any entity of this kind.
Explanation explain(const Words& words, Ref<Prototype> kind);
/// The same, and for gear, how it compares with what the player has on.
Explanation explain(const Words& words, const Perception& perception, Ref<Prototype> item);

/// Of all that is known to be in a cell, the most pressing first, and last the ground.
std::vector<Explanation> explain(const Words& words, const Perception& perception, Cell cell);

/// "in light", "in a ray" or "in darkness".
std::string light_on_you(const Words& words, const Perception& perception);

/// "asleep, chilled".
std::string condition_of(const Words& words, const Vitals& vitals);
/// "dart ×3", or "wand, charges 2".
std::string label_of(const Words& words, const Belonging& item);
/// What using the item is called, or nothing if it can only be thrown.
std::string verb_for(const Words& words, const Belonging& item);

} // namespace game::prose
