#pragma once

// Heuristics that detect and explain common TOML mistakes from the raw text, without parsing it.

#include "game/content/load_problems.hpp"

namespace game::content {

/// Checks a file for input that would crash toml++ or get a confusing error from it. Reports the first such problem
/// and returns false.
bool precheck_toml_text(const TomlSourceFile& source, ModLoadProblems& problems);

/// Returns a clearer message for a toml++ syntax error if the source line shows a common mistake. Otherwise returns
/// `parser_message` unchanged.
std::string explain_toml_error(std::string_view parser_message, SourceLocation origin);

/// Finds a `'''` string that seems to be unclosed, because it continues into later TOML statements or to the end of
/// the text. Returns the line where the string opens, counted from 1, or zero if there is none.
int find_unclosed_quotes(std::string_view text);

/// True if the line looks like a table header, such as `[a.table]`.
bool starts_table(std::string_view line);
/// True if the line looks like a table header or like `key = ...`.
bool starts_statement(std::string_view line);

} // namespace game::content
