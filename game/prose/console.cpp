#include "game/prose/console.hpp"

#include "game/content/problems.hpp"
#include "game/content/unicode.hpp"

#include <sstream>

namespace game::prose {

std::variant<Command, std::string> read_console(const Words& words, std::string_view line) {
    const Catalog& catalog = words.catalog();
    std::istringstream terms{content::lower(content::printable(line))};
    std::string verb;
    std::string name;
    terms >> verb;
    if (verb == "reveal") {
        return command::Reveal{};
    }
    if (int depth = 0; verb == "depth" && terms >> depth) {
        return command::Warp{depth};
    }
    for (std::string term; verb == "spawn" && terms >> term;) {
        name += (name.empty() ? "" : "_") + term;
    }
    if (name.empty()) {
        return words("console_help");
    }
    if (const Ref<Prototype> kind = catalog.all<Prototype>().find(name)) {
        return command::Conjure{kind};
    }
    std::vector<std::string_view> names;
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        names.push_back(bare(catalog.id(kind)));
    }
    const std::string_view near = content::nearest(name, names);
    return words(near.empty() ? "console_no_entity" : "console_near_miss", {{"name", name}, {"near", near}});
}

} // namespace game::prose
