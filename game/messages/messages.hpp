#pragma once

// This folder turns the catalog and the player's perception into sentences, for both the window and the text mode.
// The wording comes from text that mods define.
//
//     event_messages         log messages for the events that just happened
//     entity_descriptions    descriptions of entities and cells
//     term_explanations      what the statuses and stats in a description mean
//     character_sheet        the player's numbers, and where they come from
//     property_text          the sentences for an entity's attack, stats and other components
//     behaviour_text         descriptions of triggers and AI rules
//     formula_text           formulas and selectors in words
//     menu_text              the open menu, with its options and prices
//     warning_text           warnings about foreseen harm, questions, and the reasons why an auto action stops
//     death_recap            the summary of why the player died
//     console_commands       the debug console: parses its lines, and words its answers and traces

#include "game/content/localizer.hpp"

namespace game::messages {

using content::capitalized;
using content::Localizer;
using content::MessageLine;
using content::MessageTone;
using content::PlaceholderValue;
using content::text_key_for;

} // namespace game::messages
