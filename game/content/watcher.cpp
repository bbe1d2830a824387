#include "game/content/watcher.hpp"

#include <utility>

namespace game::content {

Watcher::Watcher(const Content& content) : selection_{content.selection} {
    watch(content);
}

void Watcher::watch(const Content& content) {
    for (const auto& mod : content.definitions.mods()) {
        stamps_.try_emplace(mod->path, stamp_of(mod->path));
    }
}

std::shared_ptr<const Content> Watcher::reload() {
    bool changed = false;
    for (auto& [path, stamp] : stamps_) {
        const std::size_t now = stamp_of(path);
        changed = std::exchange(stamp, now) != now || changed;
    }
    if (!changed) {
        return nullptr;
    }
    auto content = std::make_shared<const Content>(load(selection_));
    watch(*content);
    return content;
}

} // namespace game::content
