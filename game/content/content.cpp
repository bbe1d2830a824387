#include "game/content/content.hpp"

#include "game/content/checks.hpp"
#include "game/content/reader.hpp"

namespace game::content {
namespace {

template <class Kind>
Table<Kind> read_table(const Definitions& definitions, Problems& problems) {
    std::vector<std::string> ids;
    std::vector<Kind> read;
    for (const Definition& definition : definitions.of(Kind::about.name)) {
        ids.push_back(definition.id);
        Reader{&definitions, problems, definition.orphan}.read(definition.value, {bare(definition.id)},
                                                               read.emplace_back());
    }
    return {std::move(ids), std::move(read)};
}

} // namespace

Content load(const Shelves& shelves, const std::vector<std::string>& wanted) {
    std::vector<std::string_view> kinds;
    Catalog::each_kind([&]<class Kind>(std::type_identity<Kind>) { kinds.push_back(Kind::about.name); });

    Content content;
    Mods mods = read_mods(shelves, wanted, content.problems);
    // With a file or a mod missing, all that it defined would be reported as missing too.
    if (!content.problems.empty()) {
        return content;
    }
    content.definitions = Definitions{std::move(mods), kinds, content.problems};
    Catalog::each_kind([&]<class Kind>(std::type_identity<Kind>) {
        content.catalog.set(read_table<Kind>(content.definitions, content.problems));
    });
    check_together(content);
    return content;
}

} // namespace game::content
