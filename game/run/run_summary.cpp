#include "game/run/run_summary.hpp"

#include "game/content/unicode.hpp"
#include "game/messages/entity_descriptions.hpp"
#include "game/messages/event_messages.hpp"
#include "game/platform/operating_system.hpp"
#include "game/run/mod_digest.hpp"
#include "game/run/run.hpp"

#include <fmt/chrono.h>

namespace game {
namespace {

using content::LoadedContent;

bool affects_rules(const content::Mod& mod) {
    return mod.id != content::interface_mod_id && mod.language.empty();
}

std::string format_share_text(const RunSummary& summary, const content::Localizer& localizer,
                              const Perception& perception) {
    std::vector<std::string> inventory;
    std::vector<std::string> mods;
    std::ranges::transform(perception.inventory, std::back_inserter(inventory), [&](const CarriedItem& item) {
        return messages::item_label(localizer, item.instance());
    });
    std::ranges::transform(summary.mods, std::back_inserter(mods), [](const ModUsedByRun& mod) {
        return mod.version.empty() ? mod.id : mod.id + " " + mod.version;
    });

    std::string text =
        localizer(
            "summary_title",
            {{"game", localizer("game_title")}, {"class", summary.class_name}, {"date", summary.format_date()}}) +
        "\n" + summary.cause + "\n\n" +
        localizer(summary.practice_mode ? "summary_rehearsal" : "summary_score", {{"score", summary.score}}) +
        "\n" +
        localizer("summary_figures", {{"kills", perception.kills},
                                      {"health", perception.info.health},
                                      {"max", perception.info.max_health}}) +
        "\n";
    for (const std::string& line : format_route_and_build(summary, localizer)) {
        text += line + "\n";
    }
    for (const auto& [key, list] : {std::pair{"summary_pack", inventory}, {"summary_mods", mods}}) {
        text += list.empty() ? "" : localizer(key, {{"list", localizer.join(list)}}) + "\n";
    }
    return text + localizer("summary_seed", {{"seed", std::to_string(summary.seed)}}) + "\n";
}

std::uint64_t daily_seed_at(std::time_t time) {
    const std::tm day = fmt::gmtime(time);
    const int date = (day.tm_year + 1900) * 10'000 + (day.tm_mon + 1) * 100 + day.tm_mday;
    return static_cast<std::uint64_t>(date);
}

void record_route_and_build(RunSummary& summary, const content::Localizer& localizer,
                            const Perception& perception) {
    const Catalog& catalog = localizer.catalog();
    if (const Ref<Region> region = perception.place(catalog).region;
        region && summary.level.empty() && std::ranges::count(summary.route, catalog[region].name) == 0) {
        summary.route.push_back(catalog[region].name);
    }
    summary.flames = summary.boons = summary.equipment = {};
    for (const StatusOrBoon& trait : perception.info.statuses_and_boons) {
        if (catalog[trait.kind].is(catalog.rules().flame_tag.word)) {
            summary.flames.push_back(localizer.entity_name(trait.instance()));
        } else if (catalog[trait.kind].find<Boon>() && summary.has_ended()) {
            summary.boons.push_back(localizer.entity_name(trait.instance()));
        }
    }
    for (const CarriedItem& item : perception.inventory) {
        if (const Prototype& kind = catalog[item.kind];
            summary.has_ended() && item.equipped && (kind.is_equipment() || kind.find<Lens>())) {
            summary.equipment.push_back(localizer.entity_name(item.instance()));
        }
    }
}

} // namespace

bool RunSummary::is_daily() const {
    // Format 1 did not store when a run began.
    return began_on_its_day || seed == daily_seed_at(static_cast<std::time_t>(last_played_ms / 1000));
}

bool RunSummary::has_same_rules_as(const RunSummary& other) const {
    return rules_version == other.rules_version &&
           std::ranges::equal(mods, other.mods, &ModUsedByRun::has_same_content_as);
}

RunSummary RunSummary::without_mod_paths() const {
    RunSummary summary = *this;
    for (ModUsedByRun& mod : summary.mods) {
        mod.path.clear();
    }
    return summary;
}

std::string RunSummary::format_date() const {
    return fmt::format("{:%Y-%m-%d %H:%M}", to_local_time(static_cast<std::time_t>(last_played_ms / 1000)));
}

RunSummary make_run_summary(const LoadedContent& content, const RunStartOptions& start) {
    const Catalog& catalog = content.catalog;
    const Ref<PlayerClass> player_class = catalog.class_or_default(start.player_class);
    RunSummary summary;
    summary.seed = start.seed;
    summary.player_class = catalog.id(player_class);
    summary.class_name = catalog[player_class].name;
    summary.level = start.level ? catalog.id(start.level) : "";
    for (const Ref<StartOption> option : start.options) {
        summary.options.push_back(catalog.id(option));
        summary.unranked = summary.unranked || catalog[option].unranked;
        if (catalog[option].rank == 0) {
            summary.option_names.push_back(catalog[option].name);
        }
    }
    summary.rank = catalog.rank_of(start.options);
    summary.began_on_its_day = start.seed == daily_seed();
    summary.began_in_practice_mode = start.practice_mode;
    record_rules_and_mods(summary, content);
    return summary;
}

void record_rules_and_mods(RunSummary& summary, const LoadedContent& content) {
    const content::ModSearchPaths& search_paths = content.selection.search_paths;
    summary.rules_version = Run::rules_version;
    if (const std::string language = content.catalog.language_code();
        std::ranges::count(summary.languages, language) == 0) {
        summary.languages.push_back(language);
    }
    const std::vector<ModUsedByRun> earlier_mods = std::exchange(summary.mods, {});
    for (const auto& mod : content.definitions.mods()) {
        const std::filesystem::path parent_folder = mod->path.parent_path();
        const bool installed = parent_folder == search_paths.assets ||
                               parent_folder == search_paths.assets / "mods" ||
                               parent_folder == search_paths.installed;
        if (std::error_code error; affects_rules(*mod)) {
            // The hash that ignores comments (`content_digest`) is slow to compute, so its earlier value is reused
            // if the mod's text has not changed.
            const std::uint64_t text_digest = compute_text_digest(*mod);
            const auto earlier = std::ranges::find(earlier_mods, text_digest, &ModUsedByRun::text_digest);
            const bool is_known = earlier != earlier_mods.end() && earlier->content_digest != 0;
            summary.mods.push_back(
                {mod->id, mod->version, installed ? "" : std::filesystem::absolute(mod->path, error).string(),
                 text_digest, is_known ? earlier->content_digest : compute_content_digest(*mod)});
        }
    }
}

std::int64_t current_time_ms() {
    const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(since_1970).count();
}

void record_progress(RunSummary& summary, const content::Localizer& localizer, const Perception& perception,
                     bool abandoned) {
    summary.last_played_ms = current_time_ms();
    summary.depth = perception.depth;
    summary.turn = perception.turn;
    summary.practice_mode = perception.practice_mode;
    summary.score = perception.practice_mode ? 0 : perception.score;
    summary.ending = perception.status == RunStatus::died  ? RunEnding::died
                     : perception.status == RunStatus::won ? RunEnding::won
                     : abandoned                           ? RunEnding::abandoned
                                                           : RunEnding::none;
    record_route_and_build(summary, localizer, perception);
    if (summary.has_ended()) {
        summary.killer = perception.cause.entity ? localizer.catalog().id(perception.cause.entity) : "";
        summary.cause = summary.ending == RunEnding::abandoned
                            ? localizer("end_abandoned", {{"depth", perception.depth}, {"turns", perception.turn}})
                            : messages::run_end_text(localizer, perception);
        summary.share_text = format_share_text(summary, localizer, perception);
    }
}

void record_kills(RunSummary& summary, const Catalog& catalog, const Update& update, int kills_before) {
    int new_kills = update.perception.kills - kills_before;
    for (const Event& event : update.events) {
        if (event.type == EventType::died && !event.who.is_player && event.who.kind && new_kills-- > 0) {
            const std::string& id = catalog.id(event.who.kind);
            const auto entry = std::ranges::find(summary.kills, id, &KillCount::id);
            ++(entry != summary.kills.end() ? *entry : summary.kills.emplace_back(KillCount{id})).count;
        }
    }
}

std::vector<std::string> format_route_and_build(const RunSummary& summary, const content::Localizer& localizer) {
    std::vector<std::string> lines;
    if (summary.rank > 0) {
        lines.push_back(localizer("summary_rank", {{"rank", summary.rank}}));
    }
    for (const auto& [key, list] : {std::pair{"summary_options", summary.option_names},
                                    {"summary_route", summary.route},
                                    {"summary_flames", summary.flames},
                                    {"summary_boons", summary.boons},
                                    {"summary_equipment", summary.equipment}}) {
        if (!list.empty()) {
            lines.push_back(content::to_printable(localizer(key, {{"list", localizer.join(list)}})));
        }
    }
    return lines;
}

std::string format_score_line(const RunSummary& summary, const content::Localizer& localizer) {
    return localizer(
        summary.practice_mode ? "card_rehearsal" : "card_figures",
        {{"score", summary.score}, {"seed", std::to_string(summary.seed)}, {"date", summary.format_date()}});
}

std::string format_headline(const RunSummary& summary, const content::Localizer& localizer) {
    return content::to_printable(
        localizer(summary.has_ended() ? "card_ended" : "card_playing", {{"class", summary.class_name},
                                                                        {"depth", summary.depth},
                                                                        {"turn", summary.turn},
                                                                        {"cause", summary.cause}}));
}

std::shared_ptr<const LoadedContent>
load_content_for_run(const RunSummary& summary, const std::shared_ptr<const LoadedContent>& current_content,
                     const std::vector<std::string>& extra_mods) {
    RunSummary current_summary = summary;
    record_rules_and_mods(current_summary, *current_content);
    if (extra_mods.empty() &&
        std::ranges::equal(summary.mods, current_summary.mods, [](const ModUsedByRun& a, const ModUsedByRun& b) {
            return a.id == b.id && (a.path == b.path || a.has_same_content_as(b));
        })) {
        return current_content;
    }
    const content::Localizer localizer{current_content->catalog};
    content::ModSelection selection = current_content->selection;
    const content::OrderedModList installed_mods = content::list_mods(selection.search_paths);
    content::ModLoadProblems ignored;
    std::map<std::string, std::string> extra_mods_by_id;
    for (const std::string& name : extra_mods) {
        std::error_code error;
        extra_mods_by_id.emplace(
            std::filesystem::exists(name, error) ? content::read_mod(name, ignored, true)->id : name, name);
    }
    selection.mods.clear();
    for (const ModUsedByRun& mod : summary.mods) {
        const bool is_installed =
            mod.id == content::base_mod_id ||
            std::ranges::any_of(installed_mods, [&](const auto& each) { return each->id == mod.id; });
        const bool is_at_saved_path = !mod.path.empty() && content::read_mod(mod.path, ignored, true)->id == mod.id;
        if (!extra_mods_by_id.contains(mod.id) && !is_at_saved_path && !is_installed) {
            throw std::runtime_error{localizer("save_missing_mod", {{"mod", mod.id}})};
        }
        selection.mods.push_back(extra_mods_by_id.contains(mod.id) ? extra_mods_by_id[mod.id]
                                 : is_at_saved_path                ? mod.path
                                                                   : mod.id);
    }
    std::ranges::copy_if(extra_mods, std::back_inserter(selection.mods),
                         [&](const std::string& name) { return std::ranges::count(selection.mods, name) == 0; });
    auto loaded = std::make_shared<const LoadedContent>(content::load_content(selection));
    if (loaded->problems.has_errors()) {
        throw std::runtime_error{
            localizer("save_broken_mod", {{"problem", loaded->problems.list().front().headline()}})};
    }
    return loaded;
}

std::uint64_t daily_seed() {
    return daily_seed_at(std::time(nullptr));
}

} // namespace game
