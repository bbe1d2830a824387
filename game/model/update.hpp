#pragma once

#include "game/model/orientation.hpp"
#include "game/model/perception.hpp"
#include "game/model/trigger_trace.hpp"

namespace game {

/// An entity that takes part in an event. All fields are empty if the player could not perceive the entity.
struct EventParticipant {
    KnownEntityId id = KnownEntityId::none;
    Ref<Prototype> kind;
    bool is_player = false;
    /// The counters that the player can see, because the name of the entity may show them.
    std::vector<CounterValue> counters{};

    bool operator==(const EventParticipant&) const = default;

    static constexpr ecs::About about{"party", "An entity that takes part in an event."};
    static void fields(auto& list) {
        list.state(&EventParticipant::id, "id", "The number by which the player refers to the entity.");
        list.state(&EventParticipant::kind, "kind", "The definition that the entity appears to have.");
        list.state(&EventParticipant::is_player, "you", "True if the entity is the player.");
    }
};

/// One game event that the player witnessed, such as an attack. Messages, animations and sounds are made from
/// events.
struct Event {
    EventType type = EventType::moved;
    EventParticipant who{};
    EventParticipant whom{};
    /// The cells where the event started and ended. If the player perceived only one of the two cells, both fields
    /// hold that cell.
    Cell from{};
    Cell to{};
    int amount = 0;
    Ref<TextTemplate> text{};
    Ref<SoundClip> sound{};
    Ref<Vault> vault{};
    /// The terrain that caused the damage or the status, if terrain was the cause.
    Ref<Terrain> terrain{};

    bool operator==(const Event&) const = default;

    static constexpr ecs::About about{"event", "An event that the player witnessed. A replay stores the formatted "
                                               "message, and not the event's text template."};
    static void fields(auto& list) {
        list.state(&Event::type, "deed", "The type of the event.");
        list.state(&Event::who, "who", "The entity that performed the action.");
        list.state(&Event::whom, "whom", "The target of the action.");
        list.state(&Event::from, "from", "The cell where the event started.");
        list.state(&Event::to, "to", "The cell where the event ended.");
        list.state(&Event::amount, "amount", "The event's quantity, such as the damage done.");
        list.state(&Event::sound, "sound", "The sound that the event plays.");
        list.state(&Event::vault, "vault", "The vault that the player entered.");
        list.state(&Event::terrain, "ground", "The terrain that caused the event.");
    }
};

/// The complete output of the rules after one command.
struct Update {
    Perception perception;
    /// The events that the player witnessed during the command, in order.
    std::vector<Event> events;
    std::optional<CommandRefusalReason> refusal;
    std::vector<TriggerTraceLine> trace{};

    bool operator==(const Update&) const = default;
};

/// The settings for starting a run. These options, the catalog and the player's commands fully determine the run.
struct RunStartOptions {
    std::uint64_t seed = 0;
    /// The player's class. If empty, the default class of the game rules is used.
    Ref<PlayerClass> player_class{};
    Ref<HandMadeLevel> level{};
    /// The test scenario to play, if any. A scenario provides the first level and extra starting equipment.
    Ref<TestScenario> scenario{};
    /// True to start in practice mode: the debug console is allowed, and the run gets no score.
    bool practice_mode = false;
    std::vector<Ref<StartOption>> options{};
    /// How the scenario's map is rotated and mirrored.
    Orientation orientation{};
};

} // namespace game
