// The codex scene, which describes every entity that the player has seen in any run, and lists the badges.

#include "game/profile/discoveries.hpp"
#include "game/window/scenes/scene_common.hpp"

namespace game::window {
namespace {

using content::MessageTone;

/// There is one tab for each chapter, and then this one.
constexpr int badges_tab = static_cast<int>(names(CodexChapter{}).size());

void load_career_totals(ecs::World& world) {
    const std::optional<AutosavedRun>& run = world.resource<CurrentRun>().run;
    world.add_resource(
        CareerTotals{list_history(world.resource<SettingsAndContent>().folder), run ? &run->summary() : nullptr});
}

bool matches(const CodexSearch& search, const std::string& name, const std::string& description) {
    const std::string wanted = content::fold_for_matching(search.text);
    return content::fold_for_matching(name).find(wanted) != std::string::npos ||
           content::fold_for_matching(description).find(wanted) != std::string::npos;
}

/// Lists the discovered entities of a chapter that match the search. With no search, the rest follow as
/// silhouettes.
void list_chapter(ListDialog& dialog, const PlayerDiscoveries& discoveries, const CareerTotals& totals,
                  const CodexSearch& search, const MenuFocusState& menu, const content::Localizer& localizer) {
    const Catalog& catalog = localizer.catalog();
    const auto chapter = static_cast<CodexChapter>(menu.tab);
    const std::vector<Ref<Prototype>> discovered = discoveries.codex_entries(catalog);
    for (const Ref<Prototype> kind : discovered) {
        if (codex_chapter_of(catalog[kind]) == chapter &&
            matches(search, localizer.entity_name(kind), catalog[kind].summary + " " + catalog[kind].description)) {
            const auto kills = totals.kills.find(catalog.id(kind));
            dialog.rows.push_back(
                {content::capitalized(localizer.entity_name(kind)),
                 {kills != totals.kills.end() ? localizer("codex_slain", {{"kills", kills->second}}) : "",
                  MessageTone::faint},
                 kind});
        }
    }
    const std::vector<Ref<Prototype>> undiscovered = undiscovered_entries(catalog, discovered, chapter);
    if (menu.focus < std::ssize(dialog.rows)) {
        dialog.details = totals.describe(dialog.rows[menu.focus].kind, localizer);
    } else if (search.text.empty() && !undiscovered.empty()) {
        dialog.details = {localizer("codex_unknown"), {{localizer("codex_unknown_text"), MessageTone::faint}}};
    }
    for (const Ref<Prototype> kind :
         search.text.empty() ? std::span{undiscovered} : std::span<const Ref<Prototype>>{}) {
        dialog.rows.push_back({.name = localizer("codex_unknown"),
                               .note = {},
                               .sprite = catalog[kind].sprite,
                               .is_silhouette = true});
    }
    dialog.footer =
        undiscovered.empty() ? "" : localizer("codex_missing", {{"count", static_cast<int>(undiscovered.size())}});
}

void list_badges(ListDialog& dialog, const CareerTotals& totals, const CodexSearch& search, int focus,
                 const content::Localizer& localizer) {
    const Catalog& catalog = localizer.catalog();
    std::vector<Ref<Badge>> badges = catalog.all<Badge>().refs();
    const auto is_earned = [&](Ref<Badge> badge) { return totals.badges.contains(catalog.id(badge)); };
    dialog.footer =
        localizer("codex_badges", {{"earned", static_cast<int>(std::ranges::count_if(badges, is_earned))},
                                   {"count", static_cast<int>(badges.size())}});
    std::ranges::stable_partition(badges, is_earned);
    for (const Ref<Badge> ref : badges) {
        if (const Badge& badge = catalog[ref]; matches(search, badge.name, badge.description)) {
            if (std::ssize(dialog.rows) == focus) {
                dialog.details = {badge.name, {{badge.description}}};
            }
            dialog.rows.push_back({.name = badge.name,
                                   .note = {is_earned(ref) ? localizer("codex_earned") : "", MessageTone::good},
                                   .sprite = badge.sprite,
                                   .is_silhouette = !is_earned(ref)});
        }
    }
}

void draw_codex(const PlayerDiscoveries& discoveries, const CareerTotals& totals, const CodexSearch& search,
                MenuFocusState& menu, WidgetBuilder ui) {
    ListDialog dialog{ui.localizer("menu_codex")};
    for (int tab = 0; tab < badges_tab; ++tab) {
        dialog.tabs.push_back(ui.localizer(content::text_key_for("chapter", static_cast<CodexChapter>(tab))));
    }
    if (!ui.localizer.catalog().all<Badge>().refs().empty()) {
        dialog.tabs.push_back(ui.localizer("chapter_badge"));
    }
    menu.tab == badges_tab ? list_badges(dialog, totals, search, menu.focus, ui.localizer)
                           : list_chapter(dialog, discoveries, totals, search, menu, ui.localizer);
    dialog.list_command = ui.localizer(search.text.empty() ? "codex_search" : "codex_end_search",
                                       {{"text", content::truncate_with_ellipsis(search.text, 20)}});
    draw_list_dialog(ui, dialog, menu);
}

void start_or_end_search(ecs::Reader<ActionPressed> keys, CodexSearch& search, MenuFocusState& menu,
                         SceneDirector& director, ecs::Writer<WidgetRebuildRequest> rebuild) {
    if (!was_pressed(keys, list_command_key)) {
        return;
    }
    menu.focus = 0;
    if (std::exchange(search.text, {}).empty()) {
        director.push(SceneId::codex_search);
    }
    rebuild.send({});
}

} // namespace

ecs::Scene codex_scene() {
    ecs::Scene scene =
        menu_scene<draw_codex, start_or_end_search, close_on_key<InputAction::codex>, close_on_back>();
    scene.enter.add<reset_resource<CodexSearch>, load_career_totals>();
    return scene;
}

} // namespace game::window
