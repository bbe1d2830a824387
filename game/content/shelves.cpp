#include "game/content/shelves.hpp"

#include "game/content/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace game::content {
namespace {

bool holds_toml(const std::filesystem::path& folder) {
    std::error_code error;
    return std::any_of(std::filesystem::directory_iterator{folder, error}, {},
                       [](const std::filesystem::path& file) {
                           return lower(file.filename().string()).find(".toml") != std::string::npos;
                       });
}

class Librarian {
public:
    Librarian(const Shelves& shelves, Problems& problems) : shelves_{&shelves}, problems_{&problems} {}

    /// Reads the mod at a path, or with an id. A folder that merely has the name of an installed mod is not meant.
    Mod* want(const std::string& name) {
        std::error_code error;
        const std::filesystem::path path{name};
        const bool is_path =
            std::filesystem::exists(path, error) && (!is_name(name) || holds_toml(path) || shelved(name).empty());
        Mod* mod = is_path ? read(path) : find(name);
        if (mod != nullptr) {
            mod->wanted = true;
        } else if (!is_path && shelved(name).empty()) {
            problems_->add(name,
                           "there is no such file or folder, and no installed mod has this id" + near_miss(name));
            whole_ = false;
        }
        return mod;
    }

    /// Puts the mod in the order, after all that it requires.
    void place(Mod* mod) {
        if (mod == nullptr || !mod->scope.empty()) {
            return;
        }
        placing_.push_back(mod);
        std::vector<const Mod*> scope;
        std::vector<std::string> needs{std::string{interface_id}};
        std::ranges::copy(mod->needs, std::back_inserter(needs));
        for (const std::string& id : needs) {
            if (const Mod* needed = require(*mod, id)) {
                std::erase_if(scope, [&](const Mod* each) { return needed->sees(each); });
                scope.insert(scope.begin(), needed->scope.begin(), needed->scope.end());
            }
        }
        scope.insert(scope.begin(), mod);
        mod->scope = std::move(scope);
        placing_.pop_back();
        order_.push_back(mod);
    }

    /// Whether it is among those read, or what they require.
    bool is_needed(std::string_view id) {
        // By number, because finding one may add another.
        for (std::size_t n = 0; n < mods_.size(); ++n) {
            std::ranges::for_each(mods_[n]->needs, [&](const std::string& needed) { find(needed); });
        }
        return known(id) != nullptr;
    }

    void add_translations(std::string_view language) {
        for (const auto& listed : listing()) {
            // "ru" serves for "ru_RU.UTF-8" too.
            const std::string code = lower(language);
            if ((listed->language == code.substr(0, code.find('.')) ||
                 listed->language == code.substr(0, code.find_first_of("._-@"))) &&
                !listed->language.empty() && !is_replaced(*listed) &&
                std::ranges::all_of(listed->needs, [&](const std::string& id) { return known(id) != nullptr; })) {
                place(find(listed->id));
            }
        }
    }

    Mod* find(std::string_view id) {
        if (Mod* mod = known(id)) {
            return mod;
        }
        const std::filesystem::path path = shelved(id);
        return path.empty() ? nullptr : read(path);
    }

    Mods in_order() {
        std::ranges::sort(mods_, {}, [&](const auto& mod) { return std::ranges::find(order_, mod.get()); });
        return whole_ ? std::move(mods_) : Mods{};
    }

private:
    const Mods& listing() {
        if (!listing_) {
            listing_ = list_mods(*shelves_);
        }
        return *listing_;
    }

    /// A bundled translation gives way to one that the player has installed for the same mods.
    bool is_replaced(const Mod& translation) {
        const auto is_installed = [&](const Mod& mod) { return mod.path.parent_path() == shelves_->installed; };
        return !is_installed(translation) && std::ranges::any_of(listing(), [&](const auto& other) {
            return is_installed(*other) && other->language == translation.language &&
                   other->needs == translation.needs;
        });
    }

    std::filesystem::path shelved(std::string_view id) {
        if (id == base_id || id == interface_id) {
            return shelves_->assets / id;
        }
        const auto listed = std::ranges::find_if(listing(), [&](const auto& mod) { return mod->id == id; });
        return listed != listing().end() ? (*listed)->path : "";
    }

    std::string near_miss(std::string_view id) {
        std::vector<std::string_view> ids{base_id};
        for (const auto& listed : listing()) {
            ids.emplace_back(listed->id);
        }
        return suggest(id, ids);
    }

    Mod* known(std::string_view id) {
        const auto mod = std::ranges::find_if(mods_, [&](const auto& each) { return each->id == id; });
        return mod == mods_.end() ? nullptr : mod->get();
    }

    Mod* read(const std::filesystem::path& path) {
        for (const auto& mod : mods_) {
            if (std::error_code error; std::filesystem::equivalent(mod->path, path, error)) {
                return mod.get();
            }
        }
        std::unique_ptr<Mod> mod = read_mod(path, *problems_);
        if (const Mod* twin = known(mod->id)) {
            problems_->add(mod->origin,
                           fmt::format("the mod '{}' is already loaded from {}", mod->id, twin->path.string()));
        } else if (!mod->id.empty()) {
            return mods_.emplace_back(std::move(mod)).get();
        }
        whole_ = false;
        return nullptr;
    }

    Mod* require(const Mod& mod, const std::string& id) {
        Mod* needed = find(id);
        if (needed == &mod) {
            return nullptr;
        }
        if (needed != nullptr && std::ranges::count(placing_, needed) == 0) {
            place(needed);
            return needed;
        }
        Origin origin = mod.origin;
        for (const Value& document : mod.documents) {
            for (const Value& named : document["mod"]["requires"].elements()) {
                origin = named.text() == id ? named.origin : origin;
            }
        }
        if (needed != nullptr) {
            problems_->add(origin, fmt::format("'{}' and '{}' require each other", mod.id, id));
        } else if (shelved(id).empty()) {
            problems_->add(origin,
                           fmt::format("this mod requires '{}', which is not installed or given with --mod{}", id,
                                       near_miss(id)));
        }
        whole_ = false;
        return nullptr;
    }

    const Shelves* shelves_;
    Problems* problems_;
    std::optional<Mods> listing_;
    Mods mods_;
    std::vector<const Mod*> placing_;
    std::vector<const Mod*> order_;
    bool whole_ = true;
};

bool has_rules(const Mod* mod) {
    return mod != nullptr &&
           std::ranges::any_of(mod->documents, [](const Value& file) { return file.find("rules") != nullptr; });
}

} // namespace

Mods list_mods(const Shelves& shelves) {
    Mods listed;
    for (const std::filesystem::path& shelf : {shelves.installed, shelves.assets / "mods"}) {
        std::error_code error;
        std::vector<std::filesystem::path> paths;
        for (std::filesystem::directory_iterator at{shelf, error}; at != std::filesystem::end(at);
             at.increment(error)) {
            if (!at->path().filename().string().starts_with('.') &&
                (at->is_directory(error) || lower(at->path().extension().string()) == ".toml")) {
                paths.push_back(*at);
            }
        }
        std::ranges::sort(paths);
        for (const std::filesystem::path& path : paths) {
            Problems ignored;
            std::unique_ptr<Mod> mod = read_mod(path, ignored, true);
            mod->id = mod->id.empty() ? printable(path.stem().string()) : mod->id;
            if (std::ranges::none_of(listed, [&](const auto& earlier) { return earlier->id == mod->id; })) {
                listed.push_back(std::move(mod));
            }
        }
    }
    return listed;
}

Mods read_mods(const Selection& selection, Problems& problems) {
    Librarian librarian{selection.shelves, problems};
    // Paths are read first, so that an id, here or in `requires`, may mean a mod that is given by its path.
    std::vector<Mod*> wanted(selection.mods.size());
    for (const bool by_id : {false, true}) {
        for (std::size_t n = 0; n < wanted.size(); ++n) {
            wanted[n] = is_name(selection.mods[n]) == by_id ? librarian.want(selection.mods[n]) : wanted[n];
        }
    }
    if (librarian.is_needed(base_id) || std::ranges::none_of(wanted, has_rules)) {
        Mod* base = librarian.find(base_id);
        librarian.place(base);
        if (wanted.empty() && base != nullptr) {
            base->wanted = true;
        }
    }
    for (Mod* mod : wanted) {
        librarian.place(mod);
    }
    if (!selection.language.empty()) {
        librarian.add_translations(selection.language);
    }
    return librarian.in_order();
}

} // namespace game::content
