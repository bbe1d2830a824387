#pragma once

#include "game/run/run_link.hpp"
#include "game/window/main_loop.hpp"

#include <nlohmann/json.hpp>

namespace game::browser {

/// The windowed game in a page's canvas. The page decides when it takes a step.
class WindowPage {
public:
    /// Starts the run that `query` asks for, or else opens the title screen.
    WindowPage(SettingsAndContent setup, const LinkQuery& query, bool starts_with_touch);

    /// Returns the code of the language that the game is shown in.
    [[nodiscard]] std::string language() const;
    /// Handles a request of the page's script:
    ///
    ///     step                 handles input and paints; returns true if a frame was shown
    ///     drop, type           act as a dropped file with the given path, and as the given typed text
    ///     cancel_touch         forgets the fingers on the screen
    ///     reload_fonts         makes use of a font that has been downloaded
    ///     restore_graphics     makes a new WebGL context, after the old one was lost
    ///     state                returns the scene, the run and the places of the texts, for tests
    nlohmann::json handle(std::string_view request, const nlohmann::json& argument);

private:
    [[nodiscard]] nlohmann::json describe_state() const;

    render::Screen screen_;
    window::App app_;
    window::MainLoop loop_;
};

} // namespace game::browser
