#include "game/run/setup.hpp"

#include <charconv>

namespace game {

Setup::Setup(DataFolder data, content::Selection asked, const std::string& spoken)
    : folder{std::move(data)}, settings{read_settings(folder, settings_problems)}, asked_{std::move(asked)} {
    asked_.language = !asked_.language.empty()     ? asked_.language
                      : !settings.language.empty() ? settings.language
                                                   : spoken;
    load();
}

void Setup::toggle(const std::string& name) {
    std::vector<std::string> stored = settings.mods;
    if (!is_on(name)) {
        stored.push_back(name);
    } else {
        std::erase(stored, name);
    }
    if (stored != settings.mods) {
        store_mods(folder, stored, asked_.shelves.assets / "settings.toml");
    }
    settings.mods = std::move(stored);
    std::erase(asked_.mods, name);
    load();
}

bool Setup::is_on(const std::string& name) const {
    return std::ranges::count(settings.mods, name) + std::ranges::count(asked_.mods, name) > 0;
}

void Setup::load() {
    content::Selection selection = asked_;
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
