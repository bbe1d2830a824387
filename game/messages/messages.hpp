#pragma once

// From the catalog and what the player perceives to sentences, for both the window and the text mode. The words
// themselves are the mods'.
//
//     narrator     what has just happened
//     explain      what a thing is; `behaviour` words its triggers and formulas
//     inquest      why the player died
//     console      the one place where words go the other way

#include "game/content/localizer.hpp"

namespace game::messages {

using content::capitalized;
using content::Localizer;
using content::MessageLine;
using content::MessageTone;
using content::PlaceholderValue;
using content::text_key_for;

} // namespace game::messages
