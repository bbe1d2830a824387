#pragma once

#include "game/content/content.hpp"
#include "game/content/drawings.hpp"
#include "game/content/limits.hpp"
#include "game/content/unicode.hpp"

#include <fmt/format.h>

namespace game::content {

/// The ways to find fault with one definition. They choose whose line is blamed, and keep quiet about what only
/// follows from a mistake that has been reported.
class Checker {
public:
    Checker(Content& content, const Definition& definition)
        : catalog_{content.catalog}, definitions_{content.definitions}, definition_{definition},
          problems_{content.problems} {}

protected:
    /// What is sound in its own mod and wrong here is the fault of the last layer.
    void blame(const Value& value, std::string cause) {
        const Origin last = definition_.value.origin;
        const bool inherited = value.origin.source->mod != last.source->mod && !value.origin.source->mod->wanted;
        problems_.add(inherited ? last : value.origin, std::move(cause));
    }

    void refuse(bool wrong, const Value& value, std::string_view key, std::string_view cause) {
        if (wrong) {
            blame(value[key], std::string{cause});
        }
    }

    void needs(bool lacking, const Value& value, std::string_view key, std::string_view other) {
        // A key that is only misspelt has been reported as that.
        const auto misspells = [&](const Value::Entry& entry) {
            return !nearest(entry.key, {&other, 1}).empty() && !problems_.wants(entry.origin);
        };
        if (lacking && std::ranges::none_of(value.entries(), misspells)) {
            blame(value[key], fmt::format("an entity with '{}' also needs '{}'", key, other));
        }
    }

    void one_of(const Value& value, std::string_view what, std::string_view one, std::string_view other) {
        const auto is_sound = [&](const Value::Entry& entry) { return problems_.wants(entry.origin); };
        if ((value.find(one) == nullptr) == (value.find(other) == nullptr) &&
            std::ranges::all_of(value.entries(), is_sound)) {
            blame(value, fmt::format("'{}' needs either '{}' or '{}'", what, one, other));
        }
    }

    template <class Component>
    void must_have(Ref<Prototype> kind, const Value& value) {
        if (kind && !catalog_[kind].find<Component>() && !is_doubtful(value)) {
            blame(value, fmt::format("this must be an entity with '{}', and '{}' has none", Component::about.name,
                                     catalog_.id(kind)));
        }
    }

    /// Each character that is not `known` is reported where it first stands.
    void check_characters(const Drawing& drawing, const Value& value, std::string_view complaint, auto known) {
        std::set<char32_t> reported;
        char32_t last = replacement;
        for (const Cell cell : drawing.cells()) {
            const char32_t glyph = drawing[cell];
            if (std::exchange(last, glyph) != glyph && !known(glyph) && reported.size() < limits::problems &&
                reported.insert(glyph).second) {
                problems_.add(origin_in_drawing(value, cell), fmt::format("'{}' {}", encode(glyph), complaint));
            }
        }
    }

    const Catalog& catalog_;
    const Definitions& definitions_;
    const Definition& definition_;
    Problems& problems_;

private:
    [[nodiscard]] bool is_doubtful(const Value& name) const {
        const Definition* entity = definitions_.find("entity", name.text(), name.origin);
        return entity != nullptr && entity->doubtful;
    }
};

} // namespace game::content
