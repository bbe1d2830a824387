#include "game/content/checks.hpp"

#include "game/content/reader.hpp"
#include "game/content/unicode.hpp"

namespace game::content {
namespace {

/// The value under a key or at a place in a list, or failing that its container, to point at.
const Value& inside(const Value& value, std::string_view key) {
    const Value* inner = value.find(key);
    return inner != nullptr ? *inner : value;
}

const Value& inside(const Value& value, std::size_t place) {
    const auto* list = value.as<Value::List>();
    return list != nullptr && place < list->size() ? (*list)[place] : value;
}

/// Each `check` is given a definition and the TOML that it was read from. A reference that could
/// not be resolved has been reported already, and is passed over.
class Checker {
public:
    Checker(const Catalog& catalog, Problems& problems) : catalog_{&catalog}, problems_{&problems} {}

    void check(const Prototype& thing, const Value& value) {
        needs(thing.mind && !thing.find<Actor>(), value, "mind", "actor");
        needs(thing.find<Actor>() && !thing.find<Health>(), value, "actor", "health");
        needs(thing.find<Lantern>() && !(thing.find<Light>() && thing.find<Item>()), value, "lantern",
              "light' and 'item");
        needs(thing.find<Beacon>() && !thing.find<Light>(), value, "beacon", "light");
        needs(thing.find<Lens>() && !thing.find<Item>(), value, "lens", "item");
        if (thing.find<Item>() && thing.blocks_feet()) {
            problems_->add(inside(value, "item").origin,
                           "an item cannot also be an 'actor' or an 'obstacle' to feet");
        }
        if (thing.find<Lantern>() && thing.find<Item>().value_or(Item{}).stacks) {
            problems_->add(inside(inside(value, "item"), "stacks").origin, "a lantern cannot be one that 'stacks'");
        }
        check_each(thing.on, inside(value, "on"));
        if (thing.mind) {
            check_each(thing.mind->instincts, inside(inside(value, "mind"), "instincts"));
            check_each(thing.mind->habits, inside(inside(value, "mind"), "habits"));
        }
    }

    void check(const Terrain& terrain, const Value& value) {
        check_each(terrain.on, inside(value, "on"));
        if (terrain.edge && (*catalog_)[terrain.edge].frames.size() != sides.size()) {
            problems_->add(inside(value, "edge").origin,
                           "an edge is a sprite of four frames: north, east, south and west");
        }
        if (terrain.flammable > 0 && value.find("burns_to") == nullptr) {
            problems_->add(inside(value, "flammable").origin,
                           "terrain that is 'flammable' needs 'burns_to', or it would burn for ever");
        }
    }

    void check(const Trigger& trigger, const Value& value) { check_each(trigger.effects, inside(value, "do")); }
    void check(const Urge& urge, const Value& value) { check_each(urge.effects, inside(value, "do")); }

    void check(const Effect& effect, const Value& value) {
        if (const auto* afflict = std::get_if<effect::Afflict>(&effect.what)) {
            must_have<Status>(afflict->status, inside(value, "status"));
        } else if (const auto* cure = std::get_if<effect::Cure>(&effect.what)) {
            must_have<Status>(cure->status, inside(value, "status"));
        }
    }

    void check(const Class& hero, const Value& value) {
        must_have<Actor>(hero.body, inside(value, "body"));
        for (std::size_t n = 0; n < hero.kit.size(); ++n) {
            must_have<Item>(hero.kit[n], inside(inside(value, "kit"), n));
        }
    }

    void check(const Constants& rules, const Value& value) {
        must_have<Flame>(rules.fire, inside(value, "fire"));
        must_have<Timer>(rules.fire, inside(value, "fire"));
        if (!rules.legend.contains(Constants::floor)) {
            problems_->add(inside(value, "legend").origin, "the legend must say what '.' is");
        }
        if (!catalog_->region_at(1)) {
            problems_->add(value.origin, "no region has depth 1");
        }
    }

    void check(const Region& region, const Value& value) {
        if (region.floor && (region.floor == region.wall || (*catalog_)[region.floor].solid)) {
            problems_->add(inside(value, "floor").origin, "the floor must not be solid, or the same as the wall");
        }
    }

    void check(const DrawnLevel& level, const Value& value) {
        const Value& map = inside(value, "map");
        const auto known = [&](char32_t glyph) {
            return glyph == DrawnLevel::arrival || level.legend.contains(glyph) || level.terrain.contains(glyph) ||
                   catalog_->rules().legend.contains(glyph);
        };
        check_characters(level.map, map, "is not in the legend", known);
        if (const auto arrivals = std::ranges::count(level.map, DrawnLevel::arrival);
            arrivals != 1 && level.map.size().x > 0) {
            problems_->add(map.origin,
                           fmt::format("a map needs one '@' for the player, and this has {}", arrivals));
        }
    }

    void check(const Art& art, const Value& value) {
        const Value& frames = inside(value, "frames");
        const Ref<Palette> palette = art.palette ? art.palette : catalog_->all<Palette>().find("main");
        if (art.frames.empty() || !palette) {
            problems_->add(frames.origin, "a sprite needs at least one frame, and a palette");
            return;
        }
        for (std::size_t n = 0; n < art.frames.size(); ++n) {
            const auto known = [&](char32_t pixel) {
                return pixel == Art::clear || (*catalog_)[palette].colors.contains(pixel);
            };
            check_characters(art.frames[n], inside(frames, n), "is not in the palette", known);
            if (art.frames[n].size() != art.frames[0].size() && art.frames[n].size().x > 0 &&
                art.frames[0].size().x > 0) {
                problems_->add(inside(frames, n).origin, "this frame is not the size of the first");
            }
        }
    }

    void check(const auto& /*definition*/, const Value& /*value*/) {}

private:
    template <class T>
    void check_each(const std::vector<T>& list, const Value& value) {
        for (std::size_t n = 0; n < list.size(); ++n) {
            check(list[n], inside(value, n));
        }
    }

    void needs(bool lacking, const Value& value, std::string_view key, std::string_view other) {
        if (lacking) {
            problems_->add(inside(value, key).origin,
                           fmt::format("an entity with '{}' also needs '{}'", key, other));
        }
    }

    template <class Component>
    void must_have(Ref<Prototype> kind, const Value& value) {
        if (kind && !(*catalog_)[kind].find<Component>()) {
            problems_->add(value.origin, fmt::format("this must be an entity with '{}', and '{}' has none",
                                                     Component::about.name, catalog_->id(kind)));
        }
    }

    void check_characters(const Drawing& drawing, const Value& value, std::string_view complaint, auto known) {
        std::set<char32_t> reported;
        for (const Cell cell : drawing.cells()) {
            if (!known(drawing[cell]) && reported.insert(drawing[cell]).second) {
                problems_->add(origin_in_drawing(value, cell),
                               fmt::format("'{}' {}", encode(drawing[cell]), complaint));
            }
        }
    }

    const Catalog* catalog_;
    Problems* problems_;
};

} // namespace

void check_together(Content& content) {
    const Catalog& catalog = content.catalog;
    if (catalog.all<Constants>().refs().empty() || catalog.all<Theme>().refs().empty() ||
        catalog.all<Keys>().refs().empty()) {
        content.problems.add("base", "the mods must define [rules], [theme] and [keys]");
        return;
    }
    Checker checker{catalog, content.problems};
    Catalog::each_kind([&]<class Kind>(std::type_identity<Kind>) {
        for (const Ref<Kind> ref : catalog.all<Kind>().refs()) {
            if (const Definition& definition = content.definitions.of(Kind::about.name)[ref.index];
                !definition.orphan) {
                checker.check(catalog[ref], definition.value);
            }
        }
    });
}

} // namespace game::content
