#include "game/run/settings.hpp"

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
    }
    std::erase(settings.mods, "");
    return settings;
}

/// Where a line starts, counting from 1.
std::size_t start_of(std::string_view text, int line) {
    return static_cast<std::size_t>(content::line_of(text, line).data() - text.data());
}

} // namespace

Settings read_settings(const DataFolder& folder, content::Problems& problems) {
    content::Mod holder;
    return settings_in(folder.settings(), holder, problems);
}

void store_mods(const DataFolder& folder, const std::vector<std::string>& mods,
                const std::filesystem::path& blank) {
    content::Mod holder;
    content::Problems problems;
    settings_in(std::filesystem::exists(folder.settings()) ? folder.settings() : blank, holder, problems);
    if (problems.failed()) {
        throw std::runtime_error{problems.list().front().headline()};
    }
    std::string list;
    for (const std::string& id : mods) {
        list += list.empty() ? "\"" : ", \"";
        for (const char letter : id) {
            list += letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
        }
        list += '"';
    }
    std::string text = holder.sources.empty() ? "" : holder.sources.front().text;
    if (const content::Value* old = holder.documents.empty() ? nullptr : holder.documents.front().find("mods")) {
        // The list ends at the first bracket after which the file is still sound.
        const std::size_t first = text.find('[', start_of(text, old->origin.line));
        for (std::size_t last = text.find(']', first); last != std::string::npos; last = text.find(']', last + 1)) {
            content::Source edited{{}, text.substr(0, first + 1) + list + text.substr(last)};
            if (content::Problems mistakes; content::parse(edited, mistakes), !mistakes.failed()) {
                text = edited.text;
                break;
            }
        }
    } else {
        text += (text.empty() || text.ends_with('\n') ? "mods = [" : "\nmods = [") + list + "]\n";
    }
    folder.disk->make_folder(folder.path);
    folder.disk->replace(folder.settings(), text);
}

} // namespace game
