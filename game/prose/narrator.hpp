#pragma once

#include "game/prose/prose.hpp"

namespace game::prose {

/// The log's lines for an update. For a deed such as `struck` the text is `event_struck_you` if the
/// player did it, `event_struck_at_you` if it was done to them, `event_struck_itself` if it was its own doing, and
/// otherwise or failing those `event_struck`. A deed with no text, or an empty one, goes unsaid.
std::vector<Line> narrate(const Words& words, const Update& update);

/// Why an errand stopped, or nothing if that goes without saying.
std::string stop_text(const Words& words, std::string_view reason, Ref<Prototype> about);

/// How the run ended, in a sentence.
std::string epitaph(const Words& words, const Perception& perception);

/// What is told after a win: the lines `ending_1` and on.
std::vector<Line> ending(const Words& words, const Perception& perception);

} // namespace game::prose
