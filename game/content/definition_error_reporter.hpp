#pragma once

#include "game/content/char_grid_rows.hpp"
#include "game/content/content.hpp"
#include "game/content/mod_limits.hpp"
#include "game/content/unicode.hpp"

#include <fmt/format.h>

namespace game::content {

/// Base class with the functions that report errors in one definition. They choose which source line to report, and
/// suppress errors that are only a result of an earlier error.
class DefinitionErrorReporter {
public:
    DefinitionErrorReporter(LoadedContent& content, const ContentDefinition& definition)
        : catalog_{content.catalog}, definitions_{content.definitions}, definition_{definition},
          problems_{content.problems} {}

protected:
    /// Reports an error at the source line of `value`. There is one exception: the value may be inherited from
    /// another mod that the user did not select. It is then assumed to be valid in that mod, and the error is
    /// reported at this definition instead (at its last patch, if it has patches).
    void report_error(const TomlValue& value, std::string message) {
        const SourceLocation last = definition_.value.origin;
        const bool inherited =
            value.origin.source->mod != last.source->mod && !value.origin.source->mod->is_requested;
        problems_.add_error(inherited ? last : value.origin, std::move(message));
    }

    void report_if(bool is_error, const TomlValue& value, std::string_view key, std::string_view message) {
        if (is_error) {
            report_error(value[key], std::string{message});
        }
    }

    void report_missing_component(bool is_missing, const TomlValue& value, std::string_view key,
                                  std::string_view other) {
        // Do not report a component as missing if its key is present but misspelled. The misspelling has already
        // been reported.
        const auto is_misspelling = [&](const TomlValue::TomlTableEntry& entry) {
            return !closest_match(entry.key, {&other, 1}).empty() && !problems_.would_report_error_at(entry.origin);
        };
        if (is_missing && std::ranges::none_of(value.entries(), is_misspelling)) {
            report_error(value[key], fmt::format("an entity with '{}' also needs '{}'", key, other));
        }
    }

    void require_exactly_one(const TomlValue& value, std::string_view table_name, std::string_view one,
                             std::string_view other) {
        const auto has_no_error = [&](const TomlValue::TomlTableEntry& entry) {
            return problems_.would_report_error_at(entry.origin);
        };
        if ((value.find(one) == nullptr) == (value.find(other) == nullptr) &&
            std::ranges::all_of(value.entries(), has_no_error)) {
            report_error(value, fmt::format("'{}' needs either '{}' or '{}'", table_name, one, other));
        }
    }

    template <class Component>
    void require_component(Ref<Prototype> kind, const TomlValue& value) {
        if (kind && !catalog_[kind].find<Component>() && !is_incomplete(value)) {
            report_error(value, fmt::format("this must be an entity with '{}', and '{}' has none",
                                            Component::about.name, catalog_.id(kind)));
        }
    }

    /// Reports each character of the grid that `is_known` rejects, once, at its first position.
    void check_characters(const CharGrid& grid, const TomlValue& value, std::string_view message, auto is_known) {
        std::set<char32_t> reported;
        char32_t last = replacement_character;
        for (const Cell cell : grid.cells()) {
            const char32_t glyph = grid[cell];
            if (std::exchange(last, glyph) != glyph && !is_known(glyph) &&
                reported.size() < limits::reported_problems && reported.insert(glyph).second) {
                problems_.add_error(location_of_grid_cell(value, cell),
                                    fmt::format("'{}' {}", encode_utf8(glyph), message));
            }
        }
    }

    const Catalog& catalog_;
    const DefinitionIndex& definitions_;
    const ContentDefinition& definition_;
    ModLoadProblems& problems_;

private:
    [[nodiscard]] bool is_incomplete(const TomlValue& name) const {
        const ContentDefinition* entity = definitions_.find("entity", name.text(), name.origin);
        return entity != nullptr && entity->incomplete;
    }
};

} // namespace game::content
