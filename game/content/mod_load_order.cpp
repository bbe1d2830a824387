#include "game/content/mod_load_order.hpp"

#include "game/content/mod_versions.hpp"
#include "game/content/unicode.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace game::content {
namespace {

bool contains_toml_file(const std::filesystem::path& folder) {
    std::error_code error;
    return std::any_of(std::filesystem::directory_iterator{folder, error}, {},
                       [](const std::filesystem::path& file) {
                           return to_lower(file.filename().string()).find(".toml") != std::string::npos;
                       });
}

/// Reads the requested mods and their dependencies, and sorts them into load order.
class ModDependencyResolver {
public:
    ModDependencyResolver(const ModSearchPaths& search_paths, ModLoadProblems& problems)
        : search_paths_{&search_paths}, problems_{&problems} {}

    /// Reads the mod that the user named by path or id. If `name` is both a known mod's id and a folder with no
    /// TOML files, it is treated as the id.
    Mod* request(const std::string& name) {
        std::error_code error;
        const std::filesystem::path path{name};
        const bool is_path = std::filesystem::exists(path, error) &&
                             (!is_valid_name(name) || contains_toml_file(path) || path_for_id(name).empty());
        Mod* mod = is_path ? read_from_path(path) : find_or_read(name);
        if (mod != nullptr) {
            mod->is_requested = true;
        } else if (!is_path && path_for_id(name).empty()) {
            problems_->add_error(name, "there is no such file or folder, and no installed mod has this id" +
                                           suggest_mod_id(name));
            all_found_ = false;
        }
        return mod;
    }

    /// Appends the mod to the load order, after first adding its dependencies.
    void add_to_load_order(Mod* mod) {
        if (mod == nullptr || !mod->visible_mods.empty()) {
            return;
        }
        in_progress_.push_back(mod);
        std::vector<const Mod*> scope;
        std::vector<std::string> required_ids{std::string{interface_mod_id}};
        std::ranges::copy(mod->required_mods, std::back_inserter(required_ids));
        for (const std::string& id : required_ids) {
            if (const Mod* needed = resolve_dependency(*mod, id)) {
                std::erase_if(scope, [&](const Mod* each) { return needed->can_see(each); });
                scope.insert(scope.begin(), needed->visible_mods.begin(), needed->visible_mods.end());
            }
        }
        for (const std::string& id : mod->after) {
            if (Mod* earlier = find_loaded(id); earlier != mod && std::ranges::count(in_progress_, earlier) > 0) {
                problems_->add_error(mod->origin,
                                     fmt::format("'{}' and '{}' must each load after the other", mod->id, id));
            } else if (earlier != mod) {
                add_to_load_order(earlier);
            }
        }
        scope.insert(scope.begin(), mod);
        mod->visible_mods = std::move(scope);
        in_progress_.pop_back();
        order_.push_back(mod);
    }

    /// True if the mod `id` has already been read, or is a dependency of a mod that has. Reads those dependencies
    /// as a side effect.
    bool is_needed(std::string_view id) {
        // Loop by index, because `find_or_read` may append to `mods_`.
        for (std::size_t n = 0; n < mods_.size(); ++n) {
            std::ranges::for_each(mods_[n]->required_mods,
                                  [&](const std::string& needed) { find_or_read(needed); });
        }
        return find_loaded(id) != nullptr;
    }

    void add_translations(std::string_view language) {
        for (const auto& listed : available_mods()) {
            // A translation with the language code "ru" also matches the locale "ru_RU.UTF-8".
            const std::string code = to_lower(language);
            if ((listed->language == code.substr(0, code.find('.')) ||
                 listed->language == code.substr(0, code.find_first_of("._-@"))) &&
                !listed->language.empty() && !is_replaced(*listed) &&
                std::ranges::all_of(listed->required_mods,
                                    [&](const std::string& id) { return find_loaded(id) != nullptr; })) {
                add_to_load_order(find_or_read(listed->id));
            }
        }
    }

    Mod* find_or_read(std::string_view id) {
        if (Mod* mod = find_loaded(id)) {
            return mod;
        }
        const std::filesystem::path path = path_for_id(id);
        return path.empty() ? nullptr : read_from_path(path);
    }

    OrderedModList release_in_load_order() {
        std::ranges::sort(mods_, {}, [&](const auto& mod) { return std::ranges::find(order_, mod.get()); });
        check_version_rules(mods_, *problems_);
        return all_found_ ? std::move(mods_) : OrderedModList{};
    }

private:
    const OrderedModList& available_mods() {
        if (!available_mods_) {
            available_mods_ = list_mods(*search_paths_);
        }
        return *available_mods_;
    }

    /// True if `translation` is bundled with the game, and the player has installed another translation for the
    /// same language and mods. The installed one has priority.
    bool is_replaced(const Mod& translation) {
        const auto is_installed = [&](const Mod& mod) {
            return mod.path.parent_path() == search_paths_->installed;
        };
        return !is_installed(translation) && std::ranges::any_of(available_mods(), [&](const auto& other) {
            return is_installed(*other) && other->language == translation.language &&
                   other->required_mods == translation.required_mods;
        });
    }

    std::filesystem::path path_for_id(std::string_view id) {
        if (id == base_mod_id || id == interface_mod_id) {
            return search_paths_->assets / id;
        }
        const auto listed = std::ranges::find_if(available_mods(), [&](const auto& mod) { return mod->id == id; });
        return listed != available_mods().end() ? (*listed)->path : "";
    }

    std::string suggest_mod_id(std::string_view id) {
        std::vector<std::string_view> ids{base_mod_id};
        for (const auto& listed : available_mods()) {
            ids.emplace_back(listed->id);
        }
        return did_you_mean(id, ids);
    }

    Mod* find_loaded(std::string_view id) {
        const auto mod = std::ranges::find_if(mods_, [&](const auto& each) { return each->id == id; });
        return mod == mods_.end() ? nullptr : mod->get();
    }

    Mod* read_from_path(const std::filesystem::path& path) {
        for (const auto& mod : mods_) {
            if (std::error_code error; std::filesystem::equivalent(mod->path, path, error)) {
                return mod.get();
            }
        }
        std::unique_ptr<Mod> mod = read_mod(path, *problems_);
        if (const Mod* duplicate = find_loaded(mod->id)) {
            problems_->add_error(mod->origin, fmt::format("the mod '{}' is already loaded from {}", mod->id,
                                                          duplicate->path.string()));
        } else if (!mod->id.empty()) {
            return mods_.emplace_back(std::move(mod)).get();
        }
        all_found_ = false;
        return nullptr;
    }

    Mod* resolve_dependency(const Mod& mod, const std::string& id) {
        Mod* needed = find_or_read(id);
        if (needed == &mod) {
            return nullptr;
        }
        if (needed != nullptr && std::ranges::count(in_progress_, needed) == 0) {
            add_to_load_order(needed);
            return needed;
        }
        const auto rule = std::ranges::find(mod.version_rules, id, &ModVersionRule::id);
        const SourceLocation origin = rule != mod.version_rules.end() ? rule->origin : mod.origin;
        if (needed != nullptr) {
            problems_->add_error(origin, fmt::format("'{}' and '{}' {}", mod.id, id,
                                                     needed->after.empty() ? "require each other"
                                                                           : "must each load after the other"));
        } else if (path_for_id(id).empty()) {
            problems_->add_error(origin,
                                 fmt::format("this mod requires '{}', which is not installed or given with --mod{}",
                                             id, suggest_mod_id(id)));
        }
        all_found_ = false;
        return nullptr;
    }

    const ModSearchPaths* search_paths_;
    ModLoadProblems* problems_;
    std::optional<OrderedModList> available_mods_;
    OrderedModList mods_;
    std::vector<const Mod*> in_progress_;
    std::vector<const Mod*> order_;
    bool all_found_ = true;
};

bool has_rules(const Mod* mod) {
    return mod != nullptr &&
           std::ranges::any_of(mod->documents, [](const TomlValue& file) { return file.find("rules") != nullptr; });
}

} // namespace

OrderedModList list_mods(const ModSearchPaths& search_paths) {
    OrderedModList listed;
    for (const std::filesystem::path& folder : {search_paths.installed, search_paths.assets / "mods"}) {
        std::error_code error;
        std::vector<std::filesystem::path> paths;
        for (std::filesystem::directory_iterator entry{folder, error}; entry != std::filesystem::end(entry);
             entry.increment(error)) {
            if (!entry->path().filename().string().starts_with('.') &&
                (entry->is_directory(error) || is_zip_file(*entry) ||
                 to_lower(entry->path().extension().string()) == ".toml")) {
                paths.push_back(*entry);
            }
        }
        std::ranges::sort(paths);
        for (const std::filesystem::path& path : paths) {
            ModLoadProblems ignored;
            std::unique_ptr<Mod> mod = read_mod(path, ignored, true);
            mod->id = mod->id.empty() ? to_printable(path.stem().string()) : mod->id;
            if (std::ranges::none_of(listed, [&](const auto& earlier) { return earlier->id == mod->id; })) {
                listed.push_back(std::move(mod));
            }
        }
    }
    return listed;
}

OrderedModList read_mods(const ModSelection& selection, ModLoadProblems& problems) {
    ModDependencyResolver resolver{selection.search_paths, problems};
    // Read the mods given by path first, so that an id in the selection or in `requires` can refer to one of them.
    std::vector<Mod*> requested(selection.mods.size());
    for (const bool by_id : {false, true}) {
        for (std::size_t n = 0; n < requested.size(); ++n) {
            requested[n] =
                is_valid_name(selection.mods[n]) == by_id ? resolver.request(selection.mods[n]) : requested[n];
        }
    }
    if (resolver.is_needed(base_mod_id) || std::ranges::none_of(requested, has_rules)) {
        Mod* base = resolver.find_or_read(base_mod_id);
        resolver.add_to_load_order(base);
        if (requested.empty() && base != nullptr) {
            base->is_requested = true;
        }
    }
    for (Mod* mod : requested) {
        resolver.add_to_load_order(mod);
    }
    if (!selection.language.empty()) {
        resolver.add_translations(selection.language);
    }
    return resolver.release_in_load_order();
}

} // namespace game::content
