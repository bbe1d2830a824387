#pragma once

#include "game/messages/messages.hpp"

namespace game::messages {

/// Explains a status in one line, such as "Dazzled: It sees only the cells next to it." The text is empty if the
/// status has no written text.
MessageLine explain_status(const Localizer& localizer, const EntityInstance& status);

/// Explains the statuses that an entity gives, and the glossary's words in its summary. For an item or a boon with
/// no summary, explains the stats that it changes.
std::vector<MessageLine> explain_terms(const Localizer& localizer, const Prototype& prototype);
std::vector<MessageLine> explain_terms(const Localizer& localizer, const Terrain& terrain);

} // namespace game::messages
