#pragma once

#include "tests/support/test_arena.hpp"

namespace game::test {

/// Plays `input` in the text mode, with questions, on a map that is written as for `TestArena`. The player is a
/// Lamplighter who carries the lantern and the items in `kit`. Returns the whole output. The map has these extra
/// characters: `m` is molten glass, `g` is miasma on the stairs, `v` is a sunvine, `k` is murk, `t` is a mantrap,
/// `L` is a locked door and `T` is a tollkeeper. The kit may have a "thorn", which costs 24 health, and "fumes",
/// which cause reeling.
std::string play_typed(std::string_view drawing, const std::vector<std::string>& kit, const std::string& input,
                       std::string_view definitions = {});

} // namespace game::test
