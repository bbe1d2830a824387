#pragma once

// From the catalog and what the player perceives to sentences, for both the window and the text mode. The words
// themselves are the mods'.
//
//     narrator     what has just happened
//     explain      what a thing is; `behaviour` words its triggers and formulas
//     inquest      why the player died
//     console      the one place where words go the other way

#include "game/content/words.hpp"

namespace game::prose {

using content::capitalised;
using content::Filler;
using content::key_for;
using content::Line;
using content::Tone;
using content::Words;

} // namespace game::prose
