#include "game/prose/narrator.hpp"

namespace game::prose {
namespace {

Tone tone_of(const Event& event, const Catalog& catalog) {
    switch (event.deed) {
    case Deed::struck:
    case Deed::hurt: return event.whom.you ? Tone::bad : Tone::plain;
    case Deed::died: return event.who.you ? Tone::bad : Tone::good;
    case Deed::afflicted:
        return !event.who.you || !event.whom.kind                                   ? Tone::plain
               : catalog[event.whom.kind].find<Status>().value_or(Status{}).harmful ? Tone::bad
                                                                                    : Tone::good;
    case Deed::wound_up:
    case Deed::drained:
    case Deed::ran_low:
    case Deed::ran_dry:
    case Deed::gloom_stirred:
    case Deed::gloom_neared:
    case Deed::gloom_came: return Tone::bad;
    case Deed::ambushed:
    case Deed::healed:
    case Deed::refuelled:
    case Deed::befriended:
    case Deed::blessed: return Tone::good;
    case Deed::noticed:
    case Deed::took:
    case Deed::lit_beacon:
    case Deed::arrived:
    case Deed::found:
    case Deed::found_stairs:
    case Deed::identified:
    case Deed::entered:
    case Deed::fell:
    case Deed::said: return Tone::notable;
    case Deed::missed:
    case Deed::whiffed:
    case Deed::shuttered:
    case Deed::opened: return Tone::faint;
    default: return Tone::plain;
    }
}

std::string tell(const Words& words, const Event& event, const Perception& perception) {
    const Catalog& catalog = words.catalog();
    if (event.deed == Deed::entered) {
        const Vault* vault = event.vault ? &catalog[event.vault] : nullptr;
        return vault == nullptr || vault->name.empty()
                   ? ""
                   : capitalised(
                         words("vault_entered", {{"name", vault->name}, {"description", vault->description}}));
    }
    const std::string plain = key_for("event", event.deed);
    const std::string personal = plain + (event.whom.you && event.deed != Deed::moved ? "_at_you"
                                          : event.who.you                             ? "_you"
                                          : event.who.kind && event.who == event.whom ? "_itself"
                                                                                      : "");
    const Ref<Text> text =
        event.text ? event.text : catalog.all<Text>().original(words.has(personal) ? personal : plain);
    if (!text) {
        return {};
    }
    const bool counted = event.deed == Deed::took || event.deed == Deed::dropped;
    const Ref<Region> region = catalog.region_at(perception.depth);
    return capitalised(words(
        text,
        {{"who", event.ground && !event.who.kind ? words("the", {{"name", catalog[event.ground].name}})
                                                 : words.the(event.who)},
         {"whom", words.the(event.whom)},
         {"name", event.whom.kind ? words.name(event.whom.kind, counted ? event.amount : 1) : words("something")},
         {"amount", event.amount},
         {"region", region ? catalog[region].name : ""}}));
}

} // namespace

std::vector<Line> narrate(const Words& words, const Update& update) {
    std::vector<Line> lines;
    if (update.refusal) {
        lines.push_back({words(key_for("refused", *update.refusal)), Tone::faint});
    }
    for (const Event& event : update.events) {
        if (std::string text = tell(words, event, update.perception); !text.empty()) {
            lines.push_back({std::move(text), tone_of(event, words.catalog())});
        }
    }
    return lines;
}

std::string stop_text(const Words& words, std::string_view reason, Ref<Prototype> about) {
    const std::string key = std::string{"stop_"}.append(reason);
    return words.has(key) ? capitalised(words(key, {{"who", words.the({.kind = about})}})) : "";
}

std::string epitaph(const Words& words, const Perception& perception) {
    const Catalog& catalog = words.catalog();
    const auto& [entity, terrain] = perception.cause;
    const std::string cause = entity ? catalog[entity].name : terrain ? catalog[terrain].name : words("something");
    if (perception.ending) {
        return words(perception.ending);
    }
    const bool by_status = entity && catalog[entity].find<Status>();
    return words(perception.fate == Fate::won ? "end_won"
                 : by_status                  ? "end_died_of"
                                              : "end_killed",
                 {{"cause", cause}, {"depth", perception.depth}, {"turns", perception.turn}});
}

std::vector<Line> ending(const Words& words, const Perception& perception) {
    std::vector<Line> lines;
    for (std::string key = "ending_1"; perception.fate == Fate::won && !perception.ending && words.has(key);
         key = "ending_" + std::to_string(lines.size() + 1)) {
        lines.push_back({words(key)});
    }
    return lines;
}

} // namespace game::prose
