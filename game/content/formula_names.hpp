#pragma once

#include "game/content/definition_index.hpp"
#include "game/model/catalog.hpp"

namespace game::content {

/// Looks up the definitions and tags that a formula names. A formula in a mod sees the definitions of that mod and
/// its dependencies. A formula that is typed in the console sees the whole catalog.
class FormulaNames {
public:
    FormulaNames(const DefinitionIndex& definitions) : definitions_{&definitions} {}
    FormulaNames(const Catalog& catalog) : catalog_{&catalog} {}

    /// Returns the catalog index of a definition, or -1 if there is none.
    [[nodiscard]] int find(std::string_view kind, std::string_view name, SourceLocation origin) const;

    /// The same as `find`, but reports an error if the name is not found.
    int resolve(std::string_view kind, std::string_view name, SourceLocation origin,
                ModLoadProblems& problems) const;

    /// Returns the names of all definitions of a kind, for spelling suggestions.
    [[nodiscard]] std::vector<std::string_view> all(std::string_view kind, SourceLocation origin) const;

    /// Reports an error if no entity has this tag or name.
    void check_tag_or_name(std::string_view word, SourceLocation origin, ModLoadProblems& problems) const;

private:
    const DefinitionIndex* definitions_ = nullptr;
    const Catalog* catalog_ = nullptr;
};

} // namespace game::content
