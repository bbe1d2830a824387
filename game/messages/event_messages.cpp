#include "game/messages/event_messages.hpp"

#include "game/messages/behaviour_text.hpp"

namespace game::messages {
namespace {

MessageTone tone_of_event(const Event& event, const Catalog& catalog) {
    switch (event.type) {
    case EventType::struck:
    case EventType::hurt: return event.whom.is_player ? MessageTone::bad : MessageTone::plain;
    case EventType::died: {
        // A creature that can be harmless may have been a friend.
        const bool may_be_friend = event.who.kind && catalog[event.who.kind].mind &&
                                   (catalog[event.who.kind].mind->harmless.is_always() ||
                                    !catalog[event.who.kind].mind->harmless.nodes.empty());
        return event.who.is_player ? MessageTone::bad : may_be_friend ? MessageTone::plain : MessageTone::good;
    }
    case EventType::healed: return event.who.is_player ? MessageTone::good : MessageTone::plain;
    case EventType::afflicted:
        return !event.who.is_player || !event.whom.kind                                         ? MessageTone::plain
               : catalog[event.whom.kind].find<StatusEffect>().value_or(StatusEffect{}).harmful ? MessageTone::bad
                                                                                                : MessageTone::good;
    case EventType::wound_up:
    case EventType::drained:
    case EventType::ran_low:
    case EventType::ran_dry:
    case EventType::gloom_stirred:
    case EventType::gloom_neared:
    case EventType::gloom_came: return MessageTone::bad;
    case EventType::ambushed:
    case EventType::refuelled:
    case EventType::befriended:
    case EventType::learned:
    case EventType::blessed: return MessageTone::good;
    case EventType::noticed:
    case EventType::took:
    case EventType::lit_beacon:
    case EventType::arrived:
    case EventType::found:
    case EventType::found_stairs:
    case EventType::identified:
    case EventType::entered:
    case EventType::fell:
    case EventType::transformed:
    case EventType::lost:
    case EventType::said: return MessageTone::notable;
    case EventType::cancelled:
    case EventType::chose:
    case EventType::missed:
    case EventType::whiffed:
    case EventType::shuttered:
    case EventType::opened: return MessageTone::faint;
    default: return MessageTone::plain;
    }
}

/// If `is_follow_up` is true, the sentence before this one has named the event's monster.
std::string event_message(const Localizer& localizer, const Event& event, const Perception& perception,
                          bool is_follow_up = false) {
    const Catalog& catalog = localizer.catalog();
    if (event.type == EventType::entered) {
        const Vault* vault = event.vault ? &catalog[event.vault] : nullptr;
        return vault == nullptr || vault->name.empty()
                   ? ""
                   : capitalized(
                         localizer("vault_entered", {{"name", vault->name}, {"description", vault->description}}));
    }
    if (const Ref<Terrain> stairs = perception.map.at(event.to).terrain;
        event.type == EventType::found_stairs && stairs && catalog[stairs].leads) {
        return localizer("found_way", {{"name", catalog[stairs].name},
                                       {"place", destination_text(localizer, *catalog[stairs].leads)}});
    }
    if (event.type == EventType::cancelled && event.amount == 0) {
        return {};
    }
    const bool is_hurt_by_status =
        event.type == EventType::hurt && event.who.kind && catalog[event.who.kind].find<StatusEffect>();
    // A status of the attacker, such as a blessing, is not a state of the victim, so it is not named.
    const bool hides_cause = is_hurt_by_status && !event.whom.is_player &&
                             !catalog[event.who.kind].find<StatusEffect>().value_or(StatusEffect{}).harmful;
    const std::string general_key =
        text_key_for("event", event.type) + (is_hurt_by_status && !hides_cause ? "_by_status" : "");
    const std::string specific_key =
        general_key + (event.whom.is_player && event.type != EventType::moved       ? "_at_you"
                       : event.who.is_player                                        ? "_you"
                       : hides_cause || (event.who.kind && event.who == event.whom) ? "_itself"
                                                                                    : "");
    Ref<TextTemplate> text = event.text;
    for (const std::string& key : {is_follow_up ? specific_key + "_next" : "", specific_key, general_key}) {
        text = text ? text : catalog.all<TextTemplate>().find_first_defined(key);
    }
    if (!text) {
        return {};
    }
    const Ref<Region> region = perception.place(catalog).region;
    const bool counted =
        event.type == EventType::took || event.type == EventType::dropped || event.type == EventType::lost;
    std::vector<PlaceholderValue> values{
        {"who", event.terrain && !event.who.kind ? localizer("the", {{"name", catalog[event.terrain].name}})
                                                 : localizer.participant_name(event.who)},
        {"whom", localizer.participant_name(event.whom)},
        {"name", event.whom.kind ? localizer.entity_name(EntityInstance{event.whom.kind, counted ? event.amount : 1,
                                                                        event.whom.counters})
                                 : localizer("something")},
        {"amount", event.amount},
        {"region", region ? catalog[region].name : ""}};
    if (event.text) {
        add_counter_placeholders(localizer, {event.who.counters, event.whom.counters, perception.info.counters},
                                 values);
    }
    // The text of a `chose` event is only the label of the option.
    return event.type == EventType::chose
               ? localizer(specific_key, {{"text", event.text ? localizer(text, values) : localizer("something")}})
               : localizer.sentence(text, values);
}

/// Returns the monster that an event of a fight is about, or `none` for any other event.
KnownEntityId opponent_in(const Event& event) {
    using enum EventType;
    const bool is_blow = event.type == struck || event.type == ambushed || event.type == missed;
    return event.text                       ? KnownEntityId::none
           : is_blow && event.who.is_player ? event.whom.id
           : (is_blow && event.whom.is_player) ||
                   ((event.type == died || event.type == noticed) && !event.who.is_player)
               ? event.who.id
               : KnownEntityId::none;
}

} // namespace

void add_counter_placeholders(const Localizer& localizer,
                              std::initializer_list<std::span<const CounterValue>> sources,
                              std::vector<PlaceholderValue>& values) {
    std::vector<CounterValue> counters;
    for (const std::span<const CounterValue> source : sources) {
        counters.insert(counters.end(), source.begin(), source.end());
    }
    std::ranges::move(localizer.counter_placeholders(counters), std::back_inserter(values));
}

std::vector<MessageLine> messages_for_update(const Localizer& localizer, const Update& update) {
    std::vector<MessageLine> lines;
    if (update.refusal) {
        lines.push_back({localizer(text_key_for("refused", *update.refusal)), MessageTone::faint});
    }
    for (const Event& event : update.events) {
        if (std::string text = event_message(localizer, event, update.perception); !text.empty()) {
            lines.push_back({std::move(text), tone_of_event(event, localizer.catalog())});
        }
    }
    return lines;
}

std::vector<MessageLine> log_lines_for_update(const Localizer& localizer, const Update& update) {
    if (update.refusal) {
        return messages_for_update(localizer, update);
    }
    std::vector<MessageLine> lines;
    KnownEntityId last_opponent = KnownEntityId::none;
    for (const Event& event : update.events) {
        const bool is_follow_up = last_opponent != KnownEntityId::none && opponent_in(event) == last_opponent;
        const MessageLine line{event_message(localizer, event, update.perception, is_follow_up),
                               tone_of_event(event, localizer.catalog())};
        if (line.text.empty()) {
            continue;
        }
        last_opponent = opponent_in(event);
        if (!is_follow_up) {
            lines.push_back(line);
            continue;
        }
        MessageLine& joined = lines.back();
        joined.text = localizer("two_sentences", {{"first", joined.text}, {"second", line.text}});
        joined.tone = joined.tone == MessageTone::bad || line.tone == MessageTone::faint ? joined.tone : line.tone;
    }
    return lines;
}

std::string run_end_text(const Localizer& localizer, const Perception& perception) {
    const Catalog& catalog = localizer.catalog();
    const auto& [entity, terrain] = perception.cause;
    const std::string cause = entity    ? localizer.entity_name(entity)
                              : terrain ? catalog[terrain].name
                                        : localizer("something");
    if (perception.ending) {
        return localizer(perception.ending);
    }
    const bool by_status = entity && catalog[entity].find<StatusEffect>();
    return localizer(perception.status == RunStatus::won ? "end_won"
                     : by_status                         ? "end_died_of"
                                                         : "end_killed",
                     {{"cause", cause}, {"depth", perception.depth}, {"turns", perception.turn}});
}

std::string ending_page_name(const Catalog& catalog, const Perception& perception, std::size_t index) {
    return std::string{perception.ending ? short_name(catalog.id(perception.ending)) : "ending"} + "_" +
           std::to_string(index + 1);
}

std::vector<MessageLine> victory_lines(const Localizer& localizer, const Perception& perception) {
    std::vector<MessageLine> lines;
    const auto next_page = [&] { return ending_page_name(localizer.catalog(), perception, lines.size()); };
    while (perception.status == RunStatus::won && localizer.has_text(next_page())) {
        lines.push_back({localizer(next_page())});
    }
    return lines;
}

} // namespace game::messages
