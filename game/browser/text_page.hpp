#pragma once

#include "game/profile/settings_and_content.hpp"
#include "game/text_mode/text_mode_session.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace game::browser {

/// The text mode behind a page's log and input field.
class TextPage {
public:
    explicit TextPage(SettingsAndContent setup) : setup_{std::move(setup)} {}

    /// Handles a request of the page's script. `choices` returns what the page's form offers. The others return the
    /// `text` to add to the log, and whether a run `is_open`:
    ///
    ///     start        starts the run that the given link query asks for
    ///     resume       resumes the run with the given id
    ///     line         executes the given line
    ///     history      lists the runs and records
    ///     language     changes the language to the given code
    ///     drop         opens the file with the given path
    nlohmann::json handle(std::string_view request, const nlohmann::json& argument);

private:
    [[nodiscard]] nlohmann::json list_choices() const;
    void open_file(const std::filesystem::path& file);
    void open_run(AutosavedRun run);
    void close_run();

    SettingsAndContent setup_;
    std::ostringstream output_;
    std::optional<AutosavedRun> run_;
    std::optional<text_mode::TextModeSession> session_;
};

} // namespace game::browser
