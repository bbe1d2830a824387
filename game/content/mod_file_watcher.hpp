#pragma once

#include "game/content/content.hpp"

namespace game::content {

/// Reloads the selected mods when any of their files changes. Changes are detected by file size and modification
/// time.
class ModReloader {
public:
    explicit ModReloader(const LoadedContent& content);
    /// Reloads the mods and returns the new content, which may have errors. Returns null if no file has changed
    /// since the last call.
    std::shared_ptr<const LoadedContent> reload_if_changed();

private:
    void watch(const LoadedContent& content);

    ModSelection selection_;
    std::map<std::filesystem::path, std::size_t> stamps_;
};

} // namespace game::content
