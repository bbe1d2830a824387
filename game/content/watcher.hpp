#pragma once

#include "game/content/content.hpp"

namespace game::content {

/// Loads some mods again whenever one of their files is saved, which it tells by sizes and times.
class Watcher {
public:
    explicit Watcher(const Content& content);
    /// Null if nothing has changed since it was last asked. What it gives may have failed.
    std::shared_ptr<const Content> reload();

private:
    void watch(const Content& content);

    Selection selection_;
    std::map<std::filesystem::path, std::size_t> stamps_;
};

} // namespace game::content
