#include "game/cli/subcommands.hpp"
#include "game/messages/entity_descriptions.hpp"

#include <fmt/format.h>

namespace game::cli {
namespace {

void print_description(const std::string& id, const messages::EntityDescription& description, bool in_full) {
    fmt::print("{} [{}]\n", description.title, id);
    for (const content::MessageLine& line : description.lines) {
        fmt::print("  {}\n", line.text);
    }
    for (const content::MessageLine& line : description.notes) {
        fmt::print("  - {}\n", line.text);
    }
    for (const content::MessageLine& line : in_full ? description.details : std::vector<content::MessageLine>{}) {
        fmt::print("  + {}\n", line.text);
    }
}

} // namespace

void describe_entities(const content::LoadedContent& content, const CommandLineOptions& options) {
    const Catalog& catalog = content.catalog;
    const content::Localizer localizer{catalog};
    for (const std::string& id : options.ids) {
        const Ref<Prototype> kind = catalog.all<Prototype>().find(id);
        const Ref<Terrain> terrain = catalog.all<Terrain>().find(id);
        if (!kind && !terrain) {
            std::vector<std::string_view> names;
            std::ranges::transform(catalog.all<Prototype>().refs(), std::back_inserter(names),
                                   [&](Ref<Prototype> each) { return short_name(catalog.id(each)); });
            throw BadInputError{
                fmt::format("no entity or terrain has the id '{}'{}", id, content::did_you_mean(id, names))};
        }
        if (kind) {
            print_description(catalog.id(kind), messages::build_description(localizer, {kind}), options.details);
        }
        if (terrain) {
            print_description(catalog.id(terrain), messages::describe_terrain(localizer, terrain), options.details);
        }
    }
}

} // namespace game::cli
