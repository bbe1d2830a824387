#pragma once

#include "game/model/event_type.hpp"
#include "game/model/localized_text.hpp"

namespace game {

struct Terrain;

/// It is judged by the Perception alone, so it cannot give away a secret.
struct Hint {
    Ref<TextTemplate> text;
    std::optional<EventType> event;
    Tag sees;
    Ref<Terrain> terrain;
    Tag carries;

    static constexpr ecs::About about{
        "hint", "Advice that a player is given once ever, when all that it names first holds."};
    static void fields(auto& list) {
        list.required(&Hint::text, "text", "The line. `{shutter}`, or any other action, is its key or typed word.");
        list.field(&Hint::event, "deed", "This has just been witnessed.");
        list.field(&Hint::sees, "sees", "One of this sort is in view.");
        list.field(&Hint::terrain, "terrain", "This terrain is in view.");
        list.field(&Hint::carries, "carries", "One of this sort is in the pack.");
    }
};

} // namespace game
