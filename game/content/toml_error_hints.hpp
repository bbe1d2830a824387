#pragma once

// What is known of TOML's mistakes without parsing it.

#include "game/content/load_problems.hpp"

namespace game::content {

/// Reports what toml++ would crash on, or explain badly. False if there is any.
bool precheck_toml_text(const TomlSourceFile& source, LoadProblems& problems);

/// toml++ says what it expected. Where the line shows what the author did, this says that instead.
std::string explain_toml_error(std::string_view parser_message, SourceLocation origin);

/// The line, from 1, of a `'''` that opens a string which runs on into what looks like more of the file; or zero.
int find_unclosed_quotes(std::string_view text);

/// Whether the line looks like `[a.table]`, and whether like that or `key = ...`.
bool starts_table(std::string_view line);
bool starts_statement(std::string_view line);

} // namespace game::content
