#include "game/content/mod_file_watcher.hpp"

#include <utility>

namespace game::content {

ModReloader::ModReloader(const LoadedContent& content) : selection_{content.selection} {
    watch(content);
}

void ModReloader::watch(const LoadedContent& content) {
    for (const auto& mod : content.definitions.mods()) {
        stamps_.try_emplace(mod->path, mod_change_stamp(mod->path));
    }
}

std::shared_ptr<const LoadedContent> ModReloader::reload_if_changed() {
    bool changed = false;
    for (auto& [path, stamp] : stamps_) {
        const std::size_t now = mod_change_stamp(path);
        changed = std::exchange(stamp, now) != now || changed;
    }
    if (!changed) {
        return nullptr;
    }
    auto content = std::make_shared<const LoadedContent>(load_content(selection_));
    watch(*content);
    return content;
}

} // namespace game::content
