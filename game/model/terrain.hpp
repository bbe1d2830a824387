#pragma once

#include "game/model/projectile_path.hpp"
#include "game/model/trigger.hpp"

namespace game {

/// The definition of a type of map cell, such as floor, wall or water: its rules and its appearance.
struct Terrain {
    std::string name;
    std::string summary;
    std::string description;
    char32_t glyph = U'?';
    Rgb color{255, 255, 255};

    bool solid = false;
    bool opaque = false;
    bool loose = false;
    bool wet = false;
    bool stairs = false;
    bool hazard = false;
    bool chasm = false;
    std::optional<MirrorSlant> mirror;
    std::optional<Rgb> glow;
    int noise = 0;
    int flammable = 0;
    int burns_for = 0;
    Ref<Terrain> burns_to;
    std::map<std::string, Ref<Terrain>> turns_to;
    std::map<std::string, Ref<Prototype>> gives_off;
    std::vector<std::string> conducts;
    Ref<Terrain> trodden_to;
    Ref<Terrain> vacated_to;
    Ref<Terrain> worked_to;
    Ref<Prototype> key;
    std::optional<Destination> leads;
    std::vector<Trigger> on;

    Ref<SpriteArt> sprite;
    Ref<SpriteArt> face;
    Ref<SpriteArt> edge;
    Ref<SpriteArt> under;
    Ref<SpriteArt> decor;
    int decor_chance = 10;
    bool tall = false;
    Ref<SoundClip> footstep;

    /// Returns true if a creature can walk on this terrain without danger.
    [[nodiscard]] bool is_safe_floor() const { return !solid && !hazard && !chasm; }

    static constexpr ecs::About about{"terrain", "The type of a cell, such as floor, wall or water."};
    static void fields(auto& list) {
        list.required(&Terrain::name, "name", "The name of the terrain that the player sees.");
        list.field(&Terrain::summary, "summary",
                   "One or two sentences that say what the terrain does, like the `summary` of an entity.");
        list.field(&Terrain::description, "description",
                   "The text that is shown when the player looks at the terrain.");
        list.field(&Terrain::glyph, "glyph",
                   "The character that represents the terrain in text mode and glyph mode.");
        list.field(&Terrain::color, "color",
                   "The colour of the terrain on the map screen and in glyph mode, or if it has no sprite.");
        list.field(&Terrain::solid, "solid", "If true, the terrain blocks creatures, missiles and sound.");
        list.field(&Terrain::opaque, "opaque",
                   "If true, the terrain blocks light, line of sight and missiles, and muffles sound.");
        list.field(&Terrain::loose, "loose",
                   "If true, the effect `terrain` can replace this terrain without naming it in `from`.");
        list.field(&Terrain::wet, "wet",
                   "If true, fire cannot start on the terrain, unless a cloud with `floats` is there.");
        list.field(&Terrain::stairs, "stairs",
                   "If true, the player can descend from this terrain to the next depth, or to the level that "
                   "`leads` names.");
        list.field(&Terrain::leads, "leads", Destination::about.description);
        list.field(&Terrain::hazard, "hazard",
                   "If true, automatic travel and monsters avoid the terrain, and the player must confirm a step "
                   "into it.");
        list.field(&Terrain::chasm, "chasm",
                   "If true, items and creatures that cannot fly fall in. The player falls to the next depth, and "
                   "other entities are destroyed. The lantern, a `goal` and an entity with a `win` effect are "
                   "moved to a nearby cell instead.");
        list.field(&Terrain::mirror, "mirror",
                   "If set, the terrain is a mirror that reflects rays and beams. A `rising` mirror slants like "
                   "`/`, and a `falling` mirror like `\\`.");
        list.field(&Terrain::glow, "glow",
                   "If set, the terrain lights its own cell and the neighbouring cells in this colour.");
        list.field(&Terrain::noise, "noise",
                   "Added to the distance, in cells, at which a step onto the terrain can be heard.", {-99, 99});
        list.field(&Terrain::flammable, "flammable",
                   "The percent chance each turn that the terrain catches fire from each neighbouring fire.",
                   {0, 100});
        list.field(&Terrain::burns_for, "burns_for",
                   "The number of turns that are added to the duration of a fire on the terrain.", {0, 999});
        list.field(&Terrain::burns_to, "burns_to", "The terrain that replaces this one when it catches fire.");
        list.field(&Terrain::turns_to, "turns_to",
                   "For each damage type, the terrain that replaces this one when a `damage` effect hits the cell. "
                   "A neighbouring fire counts as `fire` damage, so ice can melt.");
        list.field(&Terrain::gives_off, "gives_off",
                   "For each damage type, the entity that is created when a `damage` effect hits the cell. A "
                   "neighbouring fire counts as `fire` damage.");
        list.field(&Terrain::conducts, "conducts",
                   "The damage types that the terrain conducts. A `damage` effect of such a type spreads to all "
                   "connected cells that conduct it.");
        list.field(&Terrain::trodden_to, "trodden_to",
                   "The terrain that replaces this one when a creature steps into the cell.");
        list.field(&Terrain::vacated_to, "vacated_to",
                   "The terrain that replaces this one when a creature leaves the cell and nothing remains in it.");
        list.field(&Terrain::worked_to, "worked_to",
                   "Only for `solid` terrain: the terrain that replaces this one when the player walks into it.");
        list.field(
            &Terrain::key, "key",
            "The item that the player needs in order to change the terrain to `worked_to`. The item is consumed. "
            "A key takes no room in the inventory.");
        list.field(&Terrain::on, "on", "The terrain's triggers. Only `enter` and `touch` are allowed.");
        list.field(&Terrain::sprite, "sprite", "The sprite of the terrain.");
        list.field(&Terrain::face, "face",
                   "The sprite for the front of a wall. It replaces `sprite` where the cell below is not a wall.");
        list.field(&Terrain::edge, "edge",
                   "A sprite with four frames: north, east, south and west. Each frame is drawn where the terrain "
                   "borders a different terrain on that side.");
        list.field(&Terrain::under, "under", "A sprite that is drawn beneath the terrain's own sprite.");
        list.field(&Terrain::decor, "decor",
                   "A decorative sprite. A random frame of it is drawn on some cells; on a wall, it is drawn only "
                   "on the `face`.");
        list.field(&Terrain::decor_chance, "decor_chance", "The percentage of cells that show the `decor`.",
                   {0, 100});
        list.field(&Terrain::tall, "tall",
                   "If true, the sprite is drawn upright, and covers the lower part of whatever is behind it.");
        list.field(&Terrain::footstep, "footstep",
                   "The sound that is played when the player steps onto the terrain.");
    }
};

} // namespace game
