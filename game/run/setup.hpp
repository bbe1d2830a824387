#pragma once

#include "game/run/settings.hpp"

namespace game {

/// What new runs are played with: the mods of the settings and of the command line, as far as they load.
class Setup {
public:
    /// `asked` has the command line's mods and language. With no language there or in the settings, it is `spoken`.
    Setup(DataFolder data, content::Selection asked, std::string spoken);
    /// With this content, and no files of the player's.
    explicit Setup(std::shared_ptr<const content::Content> content) : loaded{std::move(content), {}} {}

    /// Turns an installed mod on or off, in the settings too; or one from the command line off, for now. Throws,
    /// and changes nothing, if the settings cannot be stored.
    void toggle(const std::string& name);
    /// For all but the mods. Throws if they cannot be stored; they then hold until the game is left.
    void change(Settings next);
    /// Whether it is wanted, by either; it may still have been left out.
    [[nodiscard]] bool is_on(const std::string& name) const;
    [[nodiscard]] const std::vector<std::string>& asked() const { return asked_.mods; }

    DataFolder folder;
    content::Problems settings_problems;
    Settings settings;
    content::Salvage loaded;

private:
    void load();
    void store(const Settings& next);

    content::Selection asked_;
    std::string spoken_;
    /// As the file has them, so that what could not be stored goes with the next change that can.
    Settings stored_ = settings;
};

/// What is asked of a new run. Unlike a `Start`, it holds for any catalog.
struct Wish {
    std::uint64_t seed = 0;
    std::string hero{};
    std::string level{};
    bool rehearsal = false;

    /// What the catalog does not have is left to its default.
    [[nodiscard]] Start in(const Catalog& catalog) const {
        return {seed, catalog.all<Class>().find(hero), catalog.all<DrawnLevel>().find(level), {}, rehearsal};
    }
};

/// A whole number, or "daily".
std::optional<std::uint64_t> seed_in(std::string_view text);

} // namespace game
