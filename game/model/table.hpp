#pragma once

#include <algorithm>
#include <compare>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace game {

/// Names one definition of the catalog. In a mod it is written as an id.
template <class Definition>
struct Ref {
    int index = -1;

    explicit operator bool() const { return index >= 0; }
    auto operator<=>(const Ref&) const = default;
};

/// The "rat" of "base:rat".
inline std::string_view bare(std::string_view id) {
    return id.substr(id.find(':') + 1);
}

/// The definitions of one kind, by mod in load order and then by name. It never changes, and its
/// copies share their contents.
template <class Definition>
class Table {
public:
    Table() = default;
    Table(std::vector<std::string> ids, std::vector<Definition> definitions) {
        auto contents = std::make_shared<Contents>(Contents{std::move(ids), std::move(definitions), {}, {}});
        for (int index = 0; index < static_cast<int>(contents->ids.size()); ++index) {
            contents->refs.push_back({index});
        }
        contents->by_name.assign(contents->refs.rbegin(), contents->refs.rend());
        std::ranges::stable_sort(contents->by_name, {},
                                 [&](Ref<Definition> ref) { return bare(contents->ids[ref.index]); });
        contents_ = std::move(contents);
    }

    const Definition& operator[](Ref<Definition> ref) const { return contents_->definitions[ref.index]; }
    [[nodiscard]] const std::string& id(Ref<Definition> ref) const { return contents_->ids[ref.index]; }
    [[nodiscard]] const std::vector<Ref<Definition>>& refs() const { return contents_->refs; }

    /// By full id, or by bare name, which means that of the last mod to use it.
    [[nodiscard]] Ref<Definition> find(std::string_view name) const {
        const auto name_of = [&](Ref<Definition> ref) { return bare(id(ref)); };
        for (const Ref<Definition> ref : std::ranges::equal_range(contents_->by_name, bare(name), {}, name_of)) {
            if (name == bare(name) || name == id(ref)) {
                return ref;
            }
        }
        return {};
    }

private:
    struct Contents {
        std::vector<std::string> ids;
        std::vector<Definition> definitions;
        std::vector<Ref<Definition>> refs;
        std::vector<Ref<Definition>> by_name;
    };

    std::shared_ptr<const Contents> contents_ = std::make_shared<Contents>();
};

/// An enum is written in a mod by name: each has a function `names` beside it.
template <class Enum>
constexpr std::string_view name_of(Enum value) {
    return names(value)[static_cast<std::size_t>(value)];
}

} // namespace game
