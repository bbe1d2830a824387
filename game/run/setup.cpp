#include "game/run/setup.hpp"

#include <charconv>

namespace game {

Setup::Setup(DataFolder data, content::Selection asked, std::string spoken)
    : folder{std::move(data)}, settings{read_settings(folder, settings_problems)}, asked_{std::move(asked)},
      spoken_{std::move(spoken)} {
    load();
}

void Setup::toggle(const std::string& name) {
    Settings next = settings;
    if (!is_on(name)) {
        next.mods.push_back(name);
    } else {
        std::erase(next.mods, name);
    }
    store(next);
    settings = std::move(next);
    std::erase(asked_.mods, name);
    load();
}

void Setup::change(Settings next) {
    const Settings before = std::exchange(settings, std::move(next));
    if (settings.language != before.language && !folder.path.empty()) {
        asked_.language.clear();
        load();
    }
    store(settings);
}

void Setup::store(const Settings& next) {
    if (next != stored_ && !folder.path.empty()) {
        store_settings(folder, stored_, next, asked_.shelves.assets / "settings.toml");
    }
    stored_ = next;
}

bool Setup::is_on(const std::string& name) const {
    return std::ranges::count(settings.mods, name) + std::ranges::count(asked_.mods, name) > 0;
}

void Setup::load() {
    content::Selection selection = asked_;
    selection.language = !asked_.language.empty()     ? asked_.language
                         : !settings.language.empty() ? settings.language
                                                      : spoken_;
    selection.mods.insert(selection.mods.begin(), settings.mods.begin(), settings.mods.end());
    loaded = content::load_what_works(selection);
}

std::optional<std::uint64_t> seed_in(std::string_view text) {
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    return text == "daily"                                            ? daily_seed()
           : error == std::errc{} && end == text.data() + text.size() ? std::optional{seed}
                                                                      : std::nullopt;
}

} // namespace game
