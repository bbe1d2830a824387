#pragma once

#include "game/messages/entity_descriptions.hpp"

#include <string>
#include <vector>

namespace game::messages {

/// The open menu in words, for both the window and the text mode.
struct MenuText {
    struct OptionText {
        std::string label;
        /// What the player pays and receives, or an empty string.
        std::string price;
        /// The description of the entity that the option stands for, if there is one. Its title is the label.
        EntityDescription description;
    };

    std::string title;
    std::string text;
    std::vector<OptionText> options;
    /// How much the player has of each counter that a price uses, or an empty string.
    std::string purse;
};

MenuText describe_menu(const Localizer& localizer, const Perception& perception, const OfferedMenu& menu);

} // namespace game::messages
