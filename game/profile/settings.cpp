#include "game/profile/settings.hpp"

#include "game/content/key_binding_checks.hpp"
#include "game/content/toml_editing.hpp"
#include "game/content/toml_struct_reader.hpp"

namespace game {
namespace {

Settings parse_settings_file(const std::filesystem::path& file, content::Mod& source_owner,
                             content::ModLoadProblems& problems) {
    Settings settings;
    if (std::error_code error; std::filesystem::exists(file, error)) {
        content::add_toml_file(file, source_owner, problems);
    }
    for (const content::TomlValue& document : source_owner.documents) {
        content::TomlStructReader{problems}.read(document, {Settings::about.name}, settings);
        for (const auto& [key, device, bindings] :
             {std::tuple{"keyboard", InputDevice::keyboard, &settings.keyboard},
              {"pad", InputDevice::pad, &settings.pad}}) {
            for (const InputAction invalid_action :
                 content::check_key_names(document[key], *bindings, device, problems)) {
                bindings->erase(invalid_action);
            }
        }
    }
    std::erase(settings.mods, "");
    return settings;
}

void write_setting(std::string& file, std::string_view key, const auto& value) {
    content::set_toml_key(file, key, content::to_toml(value));
}

void write_setting(std::string& file, std::string_view key, const KeyBindings& bindings) {
    content::remove_toml_table(file, key);
    for (const auto& [action, names] : bindings) {
        write_setting(file, fmt::format("{}.{}", key, name_of(action)), names);
    }
}

} // namespace

Settings load_settings(const DataFolder& folder, content::ModLoadProblems& problems) {
    content::Mod source_owner;
    return parse_settings_file(folder.settings(), source_owner, problems);
}

void save_settings(const DataFolder& folder, const Settings& before, const Settings& after,
                   const std::filesystem::path& template_file) {
    content::Mod source_owner;
    content::ModLoadProblems problems;
    parse_settings_file(std::filesystem::exists(folder.settings()) ? folder.settings() : template_file,
                        source_owner, problems);
    if (problems.has_errors()) {
        throw std::runtime_error{problems.list().front().headline()};
    }
    std::string file = source_owner.sources.empty() ? "" : source_owner.sources.front().text;
    ecs::each_member<Settings>([&](const ecs::Field& field, auto member) {
        if (before.*member != after.*member) {
            write_setting(file, field.name, after.*member);
        }
    });
    folder.disk->create_folder(folder.path);
    folder.disk->replace_atomically(folder.settings(), file);
}

} // namespace game
