#include "game/run/frames.hpp"

#include "ecs/pack.hpp"
#include "game/prose/narrator.hpp"
#include "game/run/dialects.hpp"
#include "game/run/records.hpp"

namespace game {
namespace {

/// Makes the frame's repaints those that turn one map into the other.
void take_difference(Frame& frame, const Grid<Spot>& before, const Grid<Spot>& after) {
    const bool afresh = before.size() != after.size();
    frame.blank = afresh ? std::optional{after.size()} : std::nullopt;
    frame.repaints.clear();
    int skip = 0;
    for (const Cell cell : after.cells()) {
        if (after[cell] != (afresh ? Spot{} : before[cell])) {
            frame.repaints.push_back({std::exchange(skip, 0), after[cell]});
        } else {
            ++skip;
        }
    }
}

/// What the catalog no longer has goes by its id.
std::vector<StandIn> cast_of(Glossary& glossary, const Catalog& catalog) {
    using Part = StandIn::Part;
    std::vector<StandIn> cast;
    const auto add = [&]<class T>(std::type_identity<T> /*kind*/, Part usual, auto fill_in) {
        for (const std::string& id : glossary.ids(T::about.name)) {
            StandIn& stand_in = cast.emplace_back(StandIn{id, usual, std::string{bare(id)}, U'?', {128, 128, 128}});
            if (const Ref<T> ref = catalog.all<T>().find(id)) {
                stand_in.name = catalog[ref].name;
                fill_in(stand_in, catalog[ref]);
            }
        }
    };
    const auto look_like = [](StandIn& stand_in, const auto& definition, Part part) {
        stand_in.glyph = definition.glyph;
        stand_in.color = definition.color;
        stand_in.part = part;
    };
    add(std::type_identity<Prototype>{}, Part::thing, [&](StandIn& stand_in, const Prototype& thing) {
        look_like(stand_in, thing,
                  thing.find<Actor>()  ? Part::creature
                  : thing.find<Item>() ? Part::item
                                       : Part::thing);
    });
    add(std::type_identity<Terrain>{}, Part::ground, [&](StandIn& stand_in, const Terrain& terrain) {
        look_like(stand_in, terrain, terrain.solid ? Part::wall : Part::ground);
    });
    add(std::type_identity<Counter>{}, Part::counter, [](StandIn&, const Counter&) {});
    return cast;
}

} // namespace

bool Frame::paint(Grid<Spot>& map) const {
    constexpr Span sides_allowed{1, 256};
    if (blank && !(sides_allowed.contains(blank->x) && sides_allowed.contains(blank->y))) {
        return false;
    }
    if (blank) {
        map = Grid<Spot>{*blank};
    }
    int place = -1;
    for (const auto& [skip, spot] : repaints) {
        place += skip + 1;
        if (place >= map.size().x * map.size().y) {
            return false;
        }
        map[{place % map.size().x, place / map.size().x}] = spot;
    }
    return true;
}

std::string film(const Run& run, int step, const std::optional<Command>& command, const content::Words& words) {
    Frame frame{step,
                command,
                static_cast<std::uint32_t>(run.hash()),
                run.perception(),
                {},
                {},
                run.update().events,
                prose::narrate(words, run.update())};
    if (!command && step > 0) {
        frame.events.clear();
        frame.lines.clear();
    }
    take_difference(frame, {}, std::exchange(frame.perception.map, {}));
    std::ranges::sort(frame.perception.things, {}, &Thing::id);
    return ecs::pack(frame, dialect_of(words.catalog()));
}

std::string splice(std::span<const std::string> frames, const Card& card, const Catalog& catalog) {
    constexpr int effort = 12;
    Glossary glossary;
    const ecs::Dialect dialect = glossary.dialect();
    Reel reel;
    Grid<Spot> before;
    for (const std::string& packed : frames) {
        Frame& frame = reel.frames.emplace_back(ecs::unpack<Frame>(packed, dialect));
        Grid<Spot> after;
        frame.paint(after);
        take_difference(frame, before, after);
        before = std::move(after);
    }
    reel.card = card;
    reel.cast = cast_of(glossary, catalog);
    const Frame& last = reel.frames.back();
    return seal({Record::Kind::reel, static_cast<std::uint32_t>(last.step), last.perception.turn},
                ecs::pack(reel, dialect), effort);
}

} // namespace game
