#pragma once

// The game in a window. Its world is the stage: sprites, tweens and widgets, and nothing of the
// rules but their Updates.
//
//     input.hpp      SDL's events, as actions and clicks
//     scenes/        what each screen does with them; some send Commands
//     session.hpp    Command → Run → Update
//     stage/         Updates, as tiles, figures, light and effects
//     ui/            widgets, their layout, and menus
//     app.hpp        the frame that runs them in that order, and paints

#include "game/model/update.hpp"

#include <filesystem>

namespace game::window {

using Folders = std::vector<std::filesystem::path>;

struct Launch {
    /// For the first run. Later ones have other seeds.
    Start start;
    bool skip_title = false;
    Folders font_folders;
};

// These throw if there is no display or font, or the file cannot be written.

void play(const Catalog& catalog, const Launch& launch);
/// The first frame in which nothing is still moving into place.
void screenshot(const Catalog& catalog, const Launch& launch, const std::filesystem::path& file);
/// A whole level, with no interface.
void draw_map(const Catalog& catalog, const Perception& perception, const Folders& font_folders,
              const std::filesystem::path& file);

} // namespace game::window
