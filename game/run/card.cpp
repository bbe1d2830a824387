#include "game/run/card.hpp"

#include "game/content/unicode.hpp"
#include "game/prose/explain.hpp"
#include "game/prose/narrator.hpp"
#include "game/run/records.hpp"
#include "game/run/run.hpp"

#include <fmt/chrono.h>

namespace game {
namespace {

using content::Content;

/// The files are taken in any order and with either line ending, as the loader takes them.
std::uint64_t digest_of(const content::Mod& mod) {
    std::uint64_t digest = 0;
    for (const content::Source& source : mod.sources) {
        std::string text = source.text;
        std::erase(text, '\r');
        digest += checksum(text);
    }
    return digest;
}

bool shapes_the_rules(const content::Mod& mod) {
    return mod.id != content::interface_id && mod.language.empty();
}

std::string summary_of(const Card& card, const content::Words& words, const Perception& now) {
    std::vector<std::string> traits;
    std::vector<std::string> pack;
    std::vector<std::string> mods;
    for (const Trait& trait : now.vitals.traits) {
        if (trait.turns == 0) {
            traits.push_back(words.name(trait.kind));
        }
    }
    std::ranges::transform(now.pack, std::back_inserter(pack),
                           [&](const Belonging& item) { return prose::label_of(words, item); });
    std::ranges::transform(card.mods, std::back_inserter(mods), [](const UsedMod& mod) {
        return mod.version.empty() ? mod.id : mod.id + " " + mod.version;
    });

    std::string text =
        words("summary_title", {{"game", words("game_title")}, {"class", card.hero_name}, {"date", card.date()}}) +
        "\n" + card.cause + "\n\n" +
        words(card.rehearsal ? "summary_rehearsal" : "summary_score", {{"score", card.score}}) + "\n" +
        words("summary_figures",
              {{"kills", now.kills}, {"health", now.vitals.health}, {"max", now.vitals.max_health}}) +
        "\n";
    for (const auto& [key, list] :
         {std::pair{"summary_boons", traits}, {"summary_pack", pack}, {"summary_mods", mods}}) {
        text += list.empty() ? "" : words(key, {{"list", words.join(list)}}) + "\n";
    }
    return text + words("summary_seed", {{"seed", std::to_string(card.seed)}}) + "\n";
}

} // namespace

bool Card::has_rules_of(const Card& other) const {
    return rules == other.rules && std::ranges::equal(mods, other.mods, {}, &UsedMod::digest, &UsedMod::digest);
}

std::string Card::date() const {
    return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(static_cast<std::time_t>(played / 1000)));
}

Card card_for(const Content& content, const Start& start) {
    const Catalog& catalog = content.catalog;
    const Ref<Class> hero = catalog.class_or_usual(start.hero);
    Card card;
    card.seed = start.seed;
    card.hero = catalog.id(hero);
    card.hero_name = catalog[hero].name;
    card.level = start.level ? catalog.id(start.level) : "";
    card.began_as_rehearsal = start.rehearsal;
    note_rules(card, content);
    return card;
}

void note_rules(Card& card, const Content& content) {
    const content::Shelves& shelves = content.selection.shelves;
    card.rules = Run::version;
    card.mods.clear();
    for (const auto& mod : content.definitions.mods()) {
        const std::filesystem::path shelf = mod->path.parent_path();
        const bool installed =
            shelf == shelves.assets || shelf == shelves.assets / "mods" || shelf == shelves.installed;
        if (std::error_code error; shapes_the_rules(*mod)) {
            card.mods.push_back({mod->id, mod->version,
                                 installed ? "" : std::filesystem::absolute(mod->path, error).string(),
                                 digest_of(*mod)});
        }
    }
}

void note_progress(Card& card, const content::Words& words, const Perception& now, bool abandoned) {
    card.played =
        std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::system_clock::now().time_since_epoch())
            .count();
    card.depth = now.depth;
    card.turn = now.turn;
    card.rehearsal = now.rehearsal;
    card.score = now.rehearsal ? 0 : now.score;
    card.ending = now.fate == Fate::died  ? Ending::died
                  : now.fate == Fate::won ? Ending::won
                  : abandoned             ? Ending::abandoned
                                          : Ending::none;
    if (card.has_ended()) {
        card.cause = card.ending == Ending::abandoned
                         ? words("end_abandoned", {{"depth", now.depth}, {"turns", now.turn}})
                         : prose::epitaph(words, now);
        card.summary = summary_of(card, words, now);
    }
}

std::string figures_of(const Card& card, const content::Words& words) {
    return words(card.rehearsal ? "card_rehearsal" : "card_figures",
                 {{"score", card.score}, {"seed", std::to_string(card.seed)}, {"date", card.date()}});
}

std::string headline_of(const Card& card, const content::Words& words) {
    return content::printable(
        words(card.has_ended() ? "card_ended" : "card_playing",
              {{"class", card.hero_name}, {"depth", card.depth}, {"turn", card.turn}, {"cause", card.cause}}));
}

std::shared_ptr<const Content> content_for(const Card& card, const std::shared_ptr<const Content>& current,
                                           const std::vector<std::string>& extra) {
    Card now;
    note_rules(now, *current);
    if (extra.empty() && std::ranges::equal(card.mods, now.mods, [](const UsedMod& a, const UsedMod& b) {
            return a.id == b.id && (a.path == b.path || a.digest == b.digest);
        })) {
        return current;
    }
    const content::Words words{current->catalog};
    content::Selection selection = current->selection;
    const content::Mods shelved = content::list_mods(selection.shelves);
    content::Problems ignored;
    std::map<std::string, std::string> given;
    for (const std::string& name : extra) {
        std::error_code error;
        given.emplace(std::filesystem::exists(name, error) ? content::read_mod(name, ignored, true)->id : name,
                      name);
    }
    selection.mods.clear();
    for (const UsedMod& mod : card.mods) {
        const bool is_shelved = mod.id == content::base_id ||
                                std::ranges::any_of(shelved, [&](const auto& each) { return each->id == mod.id; });
        const bool is_there = !mod.path.empty() && content::read_mod(mod.path, ignored, true)->id == mod.id;
        if (!given.contains(mod.id) && !is_there && !is_shelved) {
            throw std::runtime_error{words("save_missing_mod", {{"mod", mod.id}})};
        }
        selection.mods.push_back(given.contains(mod.id) ? given[mod.id] : is_there ? mod.path : mod.id);
    }
    std::ranges::copy_if(extra, std::back_inserter(selection.mods),
                         [&](const std::string& name) { return std::ranges::count(selection.mods, name) == 0; });
    auto loaded = std::make_shared<const Content>(content::load(selection));
    if (loaded->problems.failed()) {
        throw std::runtime_error{
            words("save_broken_mod", {{"problem", loaded->problems.list().front().headline()}})};
    }
    return loaded;
}

std::uint64_t daily_seed() {
    const std::tm today = fmt::gmtime(std::time(nullptr));
    const int date = (today.tm_year + 1900) * 10'000 + (today.tm_mon + 1) * 100 + today.tm_mday;
    return static_cast<std::uint64_t>(date);
}

} // namespace game
