#pragma once

namespace game::window {

/// A resource that stops a held key from walking the player into danger.
struct KeyRepeatGuard {
    /// If true, key repeat is ignored until the next real key press. The flag is set when a monster notices the
    /// player or winds up an attack, when something is done to the player, and when an auto action stops.
    bool blocks_repeat = false;
};

} // namespace game::window
