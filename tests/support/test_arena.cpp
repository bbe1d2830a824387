#include "tests/support/test_arena.hpp"

#include "game/messages/event_messages.hpp"
#include "game/messages/warning_text.hpp"
#include "game/text_mode/text_request_parser.hpp"

#include <fmt/format.h>

#include <fstream>

namespace game::test {
namespace {

constexpr std::string_view test_entities_toml = R"(
[entity.dummy]
name = "dummy"
glyph = "d"
actor = {}
health = { max = 99 }
mind = {}

[entity.sleeper]
extends = "rat"
name = "sleeper"
glyph = "z"
health = { max = 99 }
senses = { hearing = 0 }
mind = { habits = [] }
spawn = { weight = 0 }
)";

/// Returns the catalog with `drawing` as its only hand-made level. Several entities can share a glyph, so the
/// legend prefers the common ones listed below, then those of the mod `test`, then catalog order. A glyph that
/// means a terrain never means an entity.
Catalog with_arena_level(Catalog catalog, std::string_view drawing) {
    HandMadeLevel level;
    const auto width = static_cast<int>(std::min(drawing.find('/'), drawing.size()));
    level.map = CharGrid{{width, static_cast<int>(drawing.size() + 1) / (width + 1)}};
    for (const Cell cell : level.map.cells()) {
        level.map[cell] = static_cast<char32_t>(drawing[cell.y * (width + 1) + cell.x]);
    }
    for (const char* name : {"rat", "sconce", "beacon", "oil_flask", "shade", "brazier", "smoke", "fire", "barrel",
                             "gate_lamp", "hound", "statue", "moth", "thief", "watchman"}) {
        const Ref<Prototype> kind = catalog.all<Prototype>().find(name);
        level.legend.emplace(catalog[kind].glyph, kind);
    }
    std::vector<Ref<Prototype>> kinds = catalog.all<Prototype>().refs();
    std::ranges::stable_partition(kinds,
                                  [&](Ref<Prototype> kind) { return catalog.id(kind).starts_with("test:"); });
    for (const Ref<Prototype> kind : kinds) {
        if (catalog[kind].glyph != HandMadeLevel::arrival) {
            level.legend.emplace(catalog[kind].glyph, kind);
        }
    }
    for (const char* name : {"oil", "pillar", "web"}) {
        const Ref<Terrain> terrain = catalog.all<Terrain>().find(name);
        level.terrain.emplace(catalog[terrain].glyph, terrain);
    }
    for (const auto& [glyph, name] : {std::pair{U':', "chasm"}, {U'\\', "mirror_falling"}}) {
        level.terrain.emplace(glyph, catalog.all<Terrain>().find(name));
    }
    for (const auto& [glyph, terrain] : catalog.rules().terrain) {
        level.legend.erase(glyph);
    }
    std::erase_if(level.legend, [&](const auto& entry) { return level.terrain.contains(entry.first); });
    catalog.set(DefinitionTable<HandMadeLevel>{{"test:arena"}, {level}});
    return catalog;
}

Catalog arena_catalog(std::string_view drawing, std::string_view definitions) {
    static const Catalog default_catalog = modded_catalog(test_entities_toml);
    return with_arena_level(definitions.empty()
                                ? default_catalog
                                : modded_catalog(fmt::format("{}\n{}", test_entities_toml, definitions)),
                            drawing);
}

} // namespace

TempFolder::TempFolder() {
    std::string pattern = (std::filesystem::temp_directory_path() / "undergleam-XXXXXX").string();
    folder_ = mkdtemp(pattern.data());
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string TempFolder::write(const std::string& name, std::string_view text) const {
    std::filesystem::create_directories((folder_ / name).parent_path());
    std::ofstream{folder_ / name, std::ios::binary} << text;
    return (folder_ / name).string();
}

content::LoadedContent load_with_mods(const std::vector<std::string>& mods) {
    return content::load_content({{source_path("assets")}, mods});
}

std::string source_path(std::string_view name) {
    return std::string{UNDERGLEAM_SOURCE "/"}.append(name);
}

std::shared_ptr<const content::LoadedContent> load_valid_content(const std::vector<std::string>& mods) {
    auto content = std::make_shared<const content::LoadedContent>(load_with_mods(mods));
    if (content->problems.has_errors()) {
        throw std::runtime_error{content->problems.format_report()};
    }
    return content;
}

std::shared_ptr<const content::LoadedContent> content_from_catalog(const Catalog& catalog) {
    auto content = std::make_shared<content::LoadedContent>();
    content->catalog = catalog;
    content->selection.search_paths.assets = source_path("assets");
    return content;
}

std::string read_text(const std::filesystem::path& file) {
    std::ifstream stream{file, std::ios::binary};
    return {std::istreambuf_iterator<char>{stream}, {}};
}

const Catalog& base_catalog() {
    static const Catalog catalog = modded_catalog("");
    return catalog;
}

Catalog modded_catalog(std::string_view definitions) {
    const TempFolder temp_folder;
    return load_valid_content({temp_folder.write("test.toml", fmt::format("[mod]\nid = 'test'\n{}", definitions))})
        ->catalog;
}

TestArena::TestArena(std::string_view drawing, std::string_view definitions, std::uint64_t seed)
    : catalog_{arena_catalog(drawing, definitions)}, run_{catalog_, {.seed = seed, .level = {0}}} {}

TestArena::TestArena(std::string_view drawing, const Catalog& catalog)
    : catalog_{with_arena_level(catalog, drawing)}, run_{catalog_, {.seed = 1, .level = {0}}} {}

void TestArena::repeat(std::string_view line, int times) {
    for (; times > 0; --times) {
        play_line(line);
    }
}

void TestArena::play_line(std::string_view line) {
    const content::Localizer localizer{catalog_};
    const auto apply_step = [&](const assist::NextStep& next_step) {
        if (const auto* stop = std::get_if<assist::AutoActionStop>(&next_step)) {
            log_ += messages::stop_text(localizer, *stop) + "\n";
            return false;
        }
        for (const content::MessageLine& message :
             messages::messages_for_update(localizer, run_.submit(std::get<Command>(next_step)))) {
            log_ += message.text + "\n";
        }
        return true;
    };
    text_mode::TextRequest request = text_mode::parse_request(line, localizer, perception());
    if (auto* auto_action = std::get_if<assist::AutoAction>(&request)) {
        while (apply_step(auto_action->next(catalog_, run_.update()))) {
        }
    } else {
        apply_step(std::get<assist::NextStep>(request));
    }
}

int TestArena::count(std::string_view kind) const {
    return static_cast<int>(
        std::ranges::count(perception().entities, catalog_.all<Prototype>().find(kind), &KnownEntity::kind));
}

const KnownEntity& TestArena::nearest_entity(std::string_view kind) const {
    const auto found =
        std::ranges::find(perception().entities, catalog_.all<Prototype>().find(kind), &KnownEntity::kind);
    if (found == perception().entities.end()) {
        throw std::runtime_error{fmt::format("no {} is perceived\n{}", kind, log_)};
    }
    return *found;
}

std::string_view TestArena::terrain_at(Cell cell) const {
    const Ref<Terrain> known = perception().map[cell].terrain;
    return known ? short_name(catalog_.id(known)) : "unknown";
}

} // namespace game::test
