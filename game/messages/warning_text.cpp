#include "game/messages/warning_text.hpp"

#include "game/assist/way_out.hpp"

namespace game::messages {
namespace {

using forecast::ForeseenHarm;
using forecast::HarmKind;

std::string cause_name(const Localizer& localizer, DamageCause cause) {
    const Catalog& catalog = localizer.catalog();
    return cause.terrain ? localizer("the", {{"name", catalog[cause.terrain].name}})
                         : localizer.participant_name({.kind = cause.entity});
}

std::string harm_text_key(const Catalog& catalog, const ForeseenHarm& harm) {
    const std::string key = text_key_for("harm", harm.kind);
    if (harm.ally) {
        return key + (harm.to_bystander ? "_bystander" : "_ally");
    }
    if (harm.kind == HarmKind::damage && harm.cause.entity && catalog[harm.cause.entity].find<StatusEffect>()) {
        return "harm_damage_by_status";
    }
    return harm.kind == HarmKind::announced_attack && harm.max_damage == 0 ? "harm_announced_unknown" : key;
}

std::string harm_text(const Localizer& localizer, const ForeseenHarm& harm) {
    return localizer(harm_text_key(localizer.catalog(), harm),
                     {{"cause", harm.by_player ? localizer("harm_your_attack") : cause_name(localizer, harm.cause)},
                      {"who", localizer.participant_name({.kind = harm.ally})},
                      {"status", harm.status ? localizer.entity_name(harm.status) : ""},
                      {"amount", harm.max_damage}});
}

/// Joins two sentences. Either may be empty.
std::string join_sentences(const Localizer& localizer, const std::string& first, const std::string& second) {
    return first.empty() || second.empty() ? first + second
                                           : localizer("two_sentences", {{"first", first}, {"second", second}});
}

} // namespace

std::string danger_text(const Localizer& localizer, const forecast::ForeseenDanger& danger) {
    constexpr std::size_t max_harms = 3;
    std::string text = danger.by_stumbling ? localizer("harm_stumbling")
                       : danger.by_failing ? localizer("harm_failing")
                                           : "";
    bool said_later = false;
    for (const ForeseenHarm& harm : std::span{danger.harms}.first(std::min(danger.harms.size(), max_harms))) {
        const std::string sentence = harm_text(localizer, harm);
        const bool is_first_later =
            harm.delay > 0 && !harm.ally && !danger.is_inescapable && !std::exchange(said_later, true);
        text =
            join_sentences(localizer, text,
                           capitalized(is_first_later ? localizer("harm_later", {{"text", sentence}}) : sentence));
    }
    text = join_sentences(localizer, text, danger.is_inescapable ? localizer("harm_inescapable") : "");
    return join_sentences(localizer, text,
                          danger.lethality == forecast::Lethality::none
                              ? ""
                              : localizer(text_key_for("harm_kills", danger.lethality)));
}

std::string stop_text(const Localizer& localizer, const assist::AutoActionStop& stop) {
    const std::string key = stop.reason == assist::AutoActionStopReason::not_healing && !stop.about
                                ? "stop_not_healing_unknown"
                                : text_key_for("stop", stop.reason);
    const std::string reason =
        localizer.has_text(key) ? localizer(key, {{"who", localizer.participant_name({.kind = stop.about})}}) : "";
    const std::string text = join_sentences(localizer, capitalized(reason), danger_text(localizer, stop.danger));
    return join_sentences(localizer, text, stop.danger ? localizer("stop_by_hand") : "");
}

std::string confirmation_text(const Localizer& localizer, const assist::RiskConfirmation& confirmation) {
    const std::string question = localizer(
        text_key_for("ask", confirmation.risk),
        {{"cost", confirmation.oil_cost}, {"who", localizer.participant_name({.kind = confirmation.about})}});
    return join_sentences(localizer, danger_text(localizer, confirmation.danger), capitalized(question));
}

std::string way_out_text(const Localizer& localizer, const Perception& perception) {
    const std::optional<assist::HazardEscapeRoute> way_out = assist::find_way_out(localizer.catalog(), perception);
    if (!way_out || way_out->hazard == DamageCause{}) {
        return {};
    }
    std::vector<std::string> directions;
    for (const Cell direction : way_out->directions) {
        directions.push_back(direction_name(localizer, direction));
    }
    const auto is_grave = [](const forecast::ForeseenDanger& danger) {
        return danger.lethality == forecast::Lethality::certain ||
               std::ranges::any_of(danger.harms, [](const ForeseenHarm& harm) {
                   return harm.kind == HarmKind::fall && !harm.ally;
               });
    };
    const bool is_too_far =
        !directions.empty() && is_grave(assist::harm_of_escaping(std::nullopt, localizer.catalog(), perception));
    return localizer(directions.empty() ? "way_out_none"
                     : is_too_far       ? "way_out_too_far"
                                        : "way_out",
                     {{"cause", cause_name(localizer, way_out->hazard)},
                      {"ways", localizer.join(directions)},
                      {"steps", way_out->steps}});
}

std::string direction_name(const Localizer& localizer, Cell direction) {
    return localizer(text_key_for(
        "text_way",
        static_cast<InputAction>(std::ranges::find(compass_directions, direction) - compass_directions.begin())));
}

} // namespace game::messages
