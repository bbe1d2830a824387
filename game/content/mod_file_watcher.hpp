#pragma once

#include "game/content/content.hpp"

namespace game::content {

/// Loads some mods again whenever one of their files is saved, which it tells by sizes and times.
class ModFileWatcher {
public:
    explicit ModFileWatcher(const LoadedContent& content);
    /// Null if nothing has changed since it was last asked. What it gives may have failed.
    std::shared_ptr<const LoadedContent> reload_if_changed();

private:
    void watch(const LoadedContent& content);

    ModSelection selection_;
    std::map<std::filesystem::path, std::size_t> stamps_;
};

} // namespace game::content
