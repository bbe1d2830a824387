#pragma once

#include "game/model/perception.hpp"

namespace game {

/// Someone or something in an event. It is blank if the player could not make it out.
struct EventParticipant {
    KnownId id = KnownId::none;
    Ref<Prototype> kind;
    bool is_player = false;

    bool operator==(const EventParticipant&) const = default;

    static constexpr ecs::About about{"party", "Someone or something in an event."};
    static void fields(auto& list) {
        list.state(&EventParticipant::id, "id", "What the player calls it.");
        list.state(&EventParticipant::kind, "kind", "Its prototype.");
        list.state(&EventParticipant::is_player, "you", "Whether it is the player.");
    }
};

struct Event {
    EventType type = EventType::moved;
    EventParticipant who{};
    EventParticipant whom{};
    /// If the player perceived only one of these, it stands for both.
    Cell from{};
    Cell to{};
    int amount = 0;
    Ref<TextTemplate> text{};
    Ref<SoundClip> sound{};
    Ref<Vault> vault{};
    /// The terrain that did the harm, or gave the status.
    Ref<Terrain> terrain{};

    bool operator==(const Event&) const = default;

    static constexpr ecs::About about{
        "event", "Something that the player witnessed. Its text is not stored, but the line that was made of it."};
    static void fields(auto& list) {
        list.state(&Event::type, "deed", "What was done.");
        list.state(&Event::who, "who", "By whom.");
        list.state(&Event::whom, "whom", "To whom.");
        list.state(&Event::from, "from", "From where.");
        list.state(&Event::to, "to", "To where.");
        list.state(&Event::amount, "amount", "How much.");
        list.state(&Event::sound, "sound", "What was played.");
        list.state(&Event::vault, "vault", "What was entered.");
        list.state(&Event::terrain, "ground", "The terrain that did it.");
    }
};

/// All that leaves the rules after a command.
struct Update {
    Perception perception;
    /// What the player witnessed, in order.
    std::vector<Event> events;
    std::optional<RefusalReason> refusal;

    bool operator==(const Update&) const = default;
};

/// What a run starts from. With the catalog and the commands, it decides everything.
struct StartOptions {
    std::uint64_t seed = 0;
    /// By default, the rules' own.
    Ref<PlayerClass> player_class{};
    Ref<DrawnLevel> level{};
    /// It gives the level, and adds to the kit.
    Ref<TestScenario> scenario{};
    /// The console may be used, and the run is not scored.
    bool practice_mode = false;
};

} // namespace game
