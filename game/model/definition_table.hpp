#pragma once

#include "game/model/enum_names.hpp"

#include <algorithm>
#include <compare>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace game {

/// A typed index of one definition in the catalog. A default `Ref` is empty. Mods write a reference as an id, such
/// as "base:rat".
template <class Definition>
struct Ref {
    int index = -1;

    static std::string_view kind() { return Definition::about.name; }
    explicit operator bool() const { return index >= 0; }
    auto operator<=>(const Ref&) const = default;
};

/// Returns an id without its mod prefix, such as "rat" for "base:rat".
inline std::string_view short_name(std::string_view id) {
    return id.substr(id.find(':') + 1);
}

/// All the definitions of one type, ordered by mod load order and then by name. The table is immutable, and its
/// copies share their data.
template <class Definition>
class DefinitionTable {
public:
    DefinitionTable() = default;
    DefinitionTable(std::vector<std::string> ids, std::vector<Definition> definitions) {
        auto contents = std::make_shared<SharedDefinitionStorage>(
            SharedDefinitionStorage{std::move(ids), std::move(definitions), {}, {}});
        for (int index = 0; index < static_cast<int>(contents->ids.size()); ++index) {
            contents->refs.push_back({index});
        }
        std::vector<std::string_view> names(contents->ids.size());
        std::ranges::transform(contents->ids, names.begin(), short_name);
        contents->by_name.assign(contents->refs.rbegin(), contents->refs.rend());
        std::ranges::stable_sort(contents->by_name, {}, [&](Ref<Definition> ref) { return names[ref.index]; });
        contents_ = std::move(contents);
    }

    const Definition& operator[](Ref<Definition> ref) const { return contents_->definitions[ref.index]; }
    [[nodiscard]] const std::string& id(Ref<Definition> ref) const { return contents_->ids[ref.index]; }
    [[nodiscard]] const std::vector<Ref<Definition>>& refs() const { return contents_->refs; }

    /// Finds a definition by its full id ("base:rat") or its short name ("rat"). If several mods define the short
    /// name, the last one loaded wins. Returns an empty reference if there is no match.
    [[nodiscard]] Ref<Definition> find(std::string_view name) const {
        for (const Ref<Definition> ref : all_named(short_name(name))) {
            if (name == short_name(name) || name == id(ref)) {
                return ref;
            }
        }
        return {};
    }

    /// Finds a definition by its short name. If several mods define the name, the first one loaded wins. The game's
    /// own code looks up its text and sprites in this way.
    [[nodiscard]] Ref<Definition> find_first_defined(std::string_view name) const {
        const auto all = all_named(name);
        return all.empty() ? Ref<Definition>{} : all.back();
    }

private:
    /// Returns all the definitions with this short name, in reverse mod load order.
    [[nodiscard]] auto all_named(std::string_view name) const {
        return std::ranges::equal_range(contents_->by_name, name, {},
                                        [&](Ref<Definition> ref) { return short_name(id(ref)); });
    }

    struct SharedDefinitionStorage {
        std::vector<std::string> ids;
        std::vector<Definition> definitions;
        std::vector<Ref<Definition>> refs;
        std::vector<Ref<Definition>> by_name;
    };

    std::shared_ptr<const SharedDefinitionStorage> contents_ = std::make_shared<SharedDefinitionStorage>();
};

} // namespace game
