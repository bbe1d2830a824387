#include "game/messages/console_commands.hpp"

#include "game/content/load_problems.hpp"
#include "game/content/unicode.hpp"

#include <sstream>

namespace game::messages {

std::variant<Command, std::string> parse_console_command(const Localizer& localizer, std::string_view line) {
    const Catalog& catalog = localizer.catalog();
    std::istringstream terms{content::fold_for_matching(content::to_printable(line))};
    std::string verb;
    std::string name;
    terms >> verb;
    if (verb == "reveal") {
        return command::DebugRevealMap{};
    }
    if (int depth = 0; verb == "depth" && terms >> depth) {
        return command::DebugGoToDepth{depth};
    }
    for (std::string term; verb == "spawn" && terms >> term;) {
        name += (name.empty() ? "" : "_") + term;
    }
    if (name.empty()) {
        return localizer("console_help");
    }
    if (const Ref<Prototype> kind = catalog.all<Prototype>().find(name)) {
        return command::DebugSpawn{kind};
    }
    std::vector<std::string_view> names;
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        names.push_back(short_name(catalog.id(kind)));
    }
    const std::string_view near = content::closest_match(name, names);
    return localizer(near.empty() ? "console_no_entity" : "console_near_miss", {{"name", name}, {"near", near}});
}

} // namespace game::messages
