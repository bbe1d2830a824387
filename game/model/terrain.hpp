#pragma once

#include "game/model/projectile_path.hpp"
#include "game/model/trigger.hpp"

namespace game {

struct Terrain {
    std::string name;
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
    std::vector<Trigger> on;

    Ref<SpriteArt> sprite;
    Ref<SpriteArt> face;
    Ref<SpriteArt> edge;
    Ref<SpriteArt> under;
    Ref<SpriteArt> decor;
    int decor_chance = 10;
    bool tall = false;
    Ref<SoundClip> footstep;

    /// It can be walked on, and no harm comes of that.
    [[nodiscard]] bool is_safe_floor() const { return !solid && !hazard && !chasm; }

    static constexpr ecs::About about{"terrain", "What a cell is."};
    static void fields(auto& list) {
        list.required(&Terrain::name, "name", "What it is called.");
        list.field(&Terrain::description, "description", "What is said of it when it is looked at.");
        list.field(&Terrain::glyph, "glyph", "Its character in the text mode and in glyph mode.");
        list.field(&Terrain::color, "color", "Its colour on the map, in glyph mode, and if it has no sprite.");
        list.field(&Terrain::solid, "solid", "It stops creatures, missiles and sound.");
        list.field(&Terrain::opaque, "opaque", "It stops light, sight and missiles, and muffles sound.");
        list.field(&Terrain::loose, "loose", "The `terrain` effect can cover it.");
        list.field(&Terrain::wet, "wet", "No fire burns on it.");
        list.field(&Terrain::stairs, "stairs", "It leads to the next depth.");
        list.field(&Terrain::hazard, "hazard",
                   "Travel and monsters go round it, and a step into it is asked about.");
        list.field(&Terrain::chasm, "chasm",
                   "What cannot fly falls: the player to the next depth, and all else for good, but for the "
                   "lantern, a `goal`, and what can `win`.");
        list.field(&Terrain::mirror, "mirror", "It turns rays and beams, and stands like / or else like \\.");
        list.field(&Terrain::glow, "glow", "It lights itself and its neighbours, in this colour.");
        list.field(&Terrain::noise, "noise", "Added to how far a step on it carries.", {-99, 99});
        list.field(&Terrain::flammable, "flammable", "Percent chance each turn to catch from a fire beside it.",
                   {0, 100});
        list.field(&Terrain::burns_for, "burns_for", "Turns added to a fire on it.", {0, 999});
        list.field(&Terrain::burns_to, "burns_to", "What fire makes of it.");
        list.field(&Terrain::turns_to, "turns_to",
                   "What each type of damage makes of it. A fire beside it counts as `fire`, so ice can melt.");
        list.field(&Terrain::gives_off, "gives_off", "What each type of damage raises from it, in the same way.");
        list.field(&Terrain::conducts, "conducts", "Types of damage that run through all of it that is joined.");
        list.field(&Terrain::trodden_to, "trodden_to", "What it becomes when a creature steps in.");
        list.field(&Terrain::vacated_to, "vacated_to", "What it becomes when a creature leaves it empty.");
        list.field(&Terrain::worked_to, "worked_to",
                   "If it is solid: what it becomes when the player walks into it.");
        list.field(&Terrain::key, "key", "An item that this takes from them.");
        list.field(&Terrain::on, "on", "Its behaviour: `enter` and `touch`.");
        list.field(&Terrain::sprite, "sprite", "Its picture.");
        list.field(&Terrain::face, "face", "Its picture where there is no wall below it.");
        list.field(&Terrain::edge, "edge",
                   "Four frames (north, east, south, west), laid on each side where it ends.");
        list.field(&Terrain::under, "under", "A picture drawn beneath.");
        list.field(&Terrain::decor, "decor", "One of its frames is laid on some cells; on a wall, on its face.");
        list.field(&Terrain::decor_chance, "decor_chance", "The percent of cells that have one.", {0, 100});
        list.field(&Terrain::tall, "tall", "It stands up, and hides the feet of what is behind it.");
        list.field(&Terrain::footstep, "footstep", "What is played when the player steps onto it.");
    }
};

} // namespace game
