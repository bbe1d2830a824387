#include "game/run/settings.hpp"

#include "game/content/bindings.hpp"
#include "game/content/editing.hpp"
#include "game/content/reader.hpp"

namespace game {
namespace {

Settings settings_in(const std::filesystem::path& file, content::Mod& holder, content::Problems& problems) {
    Settings settings;
    if (std::error_code error; std::filesystem::exists(file, error)) {
        content::read_source(file, holder, problems);
    }
    for (const content::Value& document : holder.documents) {
        content::Reader{problems}.read(document, {Settings::about.name}, settings);
        for (const auto& [key, device, bindings] :
             {std::tuple{"keyboard", Device::keyboard, &settings.keyboard}, {"pad", Device::pad, &settings.pad}}) {
            for (const Action mistaken : content::check_key_names(document[key], *bindings, device, problems)) {
                bindings->erase(mistaken);
            }
        }
    }
    std::erase(settings.mods, "");
    return settings;
}

void write(std::string& file, std::string_view key, const auto& value) {
    content::set_key(file, key, content::as_toml(value));
}

void write(std::string& file, std::string_view key, const Bindings& bindings) {
    content::remove_table(file, key);
    for (const auto& [action, names] : bindings) {
        write(file, fmt::format("{}.{}", key, name_of(action)), names);
    }
}

} // namespace

Settings read_settings(const DataFolder& folder, content::Problems& problems) {
    content::Mod holder;
    return settings_in(folder.settings(), holder, problems);
}

void store_settings(const DataFolder& folder, const Settings& before, const Settings& after,
                    const std::filesystem::path& blank) {
    content::Mod holder;
    content::Problems problems;
    settings_in(std::filesystem::exists(folder.settings()) ? folder.settings() : blank, holder, problems);
    if (problems.failed()) {
        throw std::runtime_error{problems.list().front().headline()};
    }
    std::string file = holder.sources.empty() ? "" : holder.sources.front().text;
    ecs::each_member<Settings>([&](const ecs::Field& field, auto member) {
        if (before.*member != after.*member) {
            write(file, field.name, after.*member);
        }
    });
    folder.disk->make_folder(folder.path);
    folder.disk->replace(folder.settings(), file);
}

} // namespace game
