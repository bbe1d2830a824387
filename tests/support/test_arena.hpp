#pragma once

#include "game/content/content.hpp"
#include "game/run/run.hpp"

#include <gmock/gmock.h>

namespace game::test {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// A folder that lasts as long as this does.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    [[nodiscard]] std::string path() const { return folder_.string(); }
    /// Returns the file's path.
    std::string write(const std::string& name, std::string_view text) const;

private:
    std::filesystem::path folder_;
};

/// A path in the source folder.
std::string source_path(std::string_view name);
content::LoadedContent load_with_mods(const std::vector<std::string>& mods);
/// Throws if they are not sound.
std::shared_ptr<const content::LoadedContent> load_valid_content(const std::vector<std::string>& mods = {});
/// Content that is only a catalog, with no files behind it.
std::shared_ptr<const content::LoadedContent> content_from_catalog(const Catalog& catalog);
std::string read_text(const std::filesystem::path& file);
const Catalog& base_catalog();
/// Base, and a mod `test` that holds these definitions. Throws if they are not sound.
Catalog modded_catalog(std::string_view definitions);

/// A run on a drawn level, played by the words of the text mode. Rows end with `/`. Each monster and
/// fixture has its usual glyph, `:` is a chasm, `z` is a deaf rat and `d` a dummy, and neither ever acts.
class TestArena {
public:
    explicit TestArena(std::string_view drawing, std::string_view definitions = {}, std::uint64_t seed = 1);

    /// Throws for a line that is not understood.
    template <class... Lines>
    void play(Lines... lines) {
        (play_line(lines), ...);
    }
    void repeat(std::string_view line, int times);

    [[nodiscard]] const Catalog& catalog() const { return catalog_; }
    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] const Perception& perception() const { return run_.perception(); }
    [[nodiscard]] int health() const { return perception().vitals.health; }
    [[nodiscard]] int max_health() const { return perception().vitals.max_health; }
    /// Of those perceived.
    [[nodiscard]] int count(std::string_view kind) const;
    /// The nearest that is perceived. Throws if none is.
    [[nodiscard]] const KnownEntity& nearest_entity(std::string_view kind) const;
    [[nodiscard]] CreatureInfo creature_info(std::string_view kind) const {
        return nearest_entity(kind).vitals.value_or(CreatureInfo{});
    }
    [[nodiscard]] std::string_view terrain_at(Cell cell) const;
    /// The log so far, and why errands stopped.
    [[nodiscard]] const std::string& log() const { return log_; }

private:
    void play_line(std::string_view line);

    Catalog catalog_;
    Run run_;
    std::string log_;
};

} // namespace game::test
