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

void dump(const content::Content& content, const std::string& id);
void show_map(const Catalog& catalog, const Start& start, const Options& options);
void simulate(const Catalog& catalog, const Start& start, const Options& options);

} // namespace game::cli
