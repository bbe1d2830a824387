#pragma once

#include "game/model/event_type.hpp"
#include "game/model/localized_text.hpp"

namespace game {

struct Terrain;

/// A tutorial tip and the conditions for showing it. The conditions are checked only against what the player
/// perceives, so a hint cannot reveal hidden information.
struct Hint {
    Ref<TextTemplate> text;
    std::optional<EventType> event;
    EntityTagFilter sees;
    Ref<Terrain> terrain;
    EntityTagFilter carries;
    EntityTagFilter lacks;
    bool unlit = false;

    static constexpr ecs::About about{"hint", "A tip that a player sees only once, the first time that all of its "
                                              "conditions are true. It goes away when they stop being true."};
    static void fields(auto& list) {
        list.required(&Hint::text, "text",
                      "The text of the hint. A placeholder that names an action, such as `{shutter}`, is replaced "
                      "by the key or typed command for that action.");
        list.field(&Hint::event, "deed",
                   "If set, the hint is shown only when the player has just witnessed an event of this type.");
        list.field(&Hint::sees, "sees",
                   "If set, the hint is shown only when an entity with this tag or name is in view.");
        list.field(&Hint::terrain, "terrain", "If set, the hint is shown only when this terrain is in view.");
        list.field(&Hint::carries, "carries",
                   "If set, the hint is shown only when an item with this tag or name is in the pack.");
        list.field(&Hint::lacks, "lacks",
                   "If set, the hint is shown only when no item with this tag or name is in the pack.");
        list.field(&Hint::unlit, "unlit", "If true, an entity counts for `sees` only while it gives no light.");
    }
};

} // namespace game
