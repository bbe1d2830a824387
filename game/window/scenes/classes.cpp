// Who to be.
#include "game/window/scenes/scenes.hpp"

namespace game::window {
namespace {

void focus_on_last_class(const Session& session, const Catalog& catalog, Menu& menu) {
    const Ref<Class> last = catalog.all<Class>().find(session.next.hero);
    menu.focus = catalog.class_or_usual(last).index;
}

void draw_classes(Menu& menu, Widgets ui) {
    const Catalog& catalog = ui.words.catalog();
    Listing listing{ui.words("classes_title")};
    for (const Ref<Class> hero : catalog.all<Class>().refs()) {
        listing.rows.push_back({catalog[hero].name, {}, catalog[hero].body});
    }
    const Class& hero = catalog[Ref<Class>{menu.focus}];
    std::vector<std::string> kit;
    std::ranges::transform(hero.kit, std::back_inserter(kit),
                           [&](Ref<Prototype> kind) { return ui.words.name(kind); });
    listing.details = prose::explain(ui.words, hero.body);
    listing.details.title = hero.name;
    listing.details.lines.insert(listing.details.lines.begin(), {hero.description});
    listing.details.lines.push_back(
        {ui.words("classes_kit", {{"health", catalog[hero.body].find<Health>().value_or(Health{}).max},
                                  {"list", ui.words.join(kit)}}),
         content::Tone::good});
    listing.verbs = {{ui.words("menu_start")}};
    draw_listing(ui, listing, menu);
}

void choose_class(ecs::Reader<Chosen> choices, const Catalog& catalog, Session& session, Director& director) {
    for (const auto [number, verb] : choices) {
        session.next.hero = catalog.id(Ref<Class>{number});
        session.begin();
        director.swap(SceneId::play);
    }
}

} // namespace

void begin_run(Session& session, Director& director) {
    if (session.setup.loaded.content->catalog.all<Class>().refs().size() > 1) {
        director.push(SceneId::classes);
    } else {
        session.begin();
        director.swap(SceneId::play);
    }
}

ecs::Scene classes_scene() {
    ecs::Scene scene = menu_scene<draw_classes, choose_class, back_out>();
    scene.enter.add<focus_on_last_class>();
    return scene;
}

} // namespace game::window
