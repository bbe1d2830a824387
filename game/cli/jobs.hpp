#pragma once

// What the subcommands do. Each prints to standard output, and throws on bad input.

#include "game/cli/options.hpp"
#include "game/content/content.hpp"
#include "game/model/update.hpp"

namespace game::cli {

class BadInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// With `origins`, a key `origin` mirrors the rest with the file and line that set each value.
void dump(const content::Content& content, const std::string& id, bool origins);
void new_mod(const std::filesystem::path& assets, const std::filesystem::path& folder);
void print_schema();
void print_reference();
void show_map(const Catalog& catalog, const Start& start, const Options& options);
void simulate(const Catalog& catalog, const Start& start, const Options& options);

} // namespace game::cli
