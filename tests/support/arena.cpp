#include "tests/support/arena.hpp"

#include "game/prose/narrator.hpp"
#include "game/text/requests.hpp"

#include <fmt/format.h>

#include <fstream>

namespace game::test {
namespace {

constexpr std::string_view stage_props = R"(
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

/// Adds a level in which each glyph stands for the first of the usual things that have it.
Catalog with_level(Catalog catalog, std::string_view drawing) {
    DrawnLevel level;
    const auto width = static_cast<int>(std::min(drawing.find('/'), drawing.size()));
    level.map = Drawing{{width, static_cast<int>(drawing.size() + 1) / (width + 1)}};
    for (const Cell cell : level.map.cells()) {
        level.map[cell] = static_cast<char32_t>(drawing[cell.y * (width + 1) + cell.x]);
    }
    for (const char* name :
         {"rat", "sconce", "beacon", "oil_flask", "shade", "brazier", "smoke", "fire", "barrel", "gate_lamp"}) {
        const Ref<Prototype> kind = catalog.all<Prototype>().find(name);
        level.legend.emplace(catalog[kind].glyph, kind);
    }
    std::vector<Ref<Prototype>> kinds = catalog.all<Prototype>().refs();
    std::ranges::stable_partition(kinds,
                                  [&](Ref<Prototype> kind) { return catalog.id(kind).starts_with("test:"); });
    for (const Ref<Prototype> kind : kinds) {
        if (catalog[kind].glyph != DrawnLevel::arrival) {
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
    catalog.set(Table<DrawnLevel>{{"test:arena"}, {level}});
    return catalog;
}

Catalog arena_catalog(std::string_view drawing, std::string_view definitions) {
    static const Catalog usual = modded(stage_props);
    return with_level(definitions.empty() ? usual : modded(fmt::format("{}\n{}", stage_props, definitions)),
                      drawing);
}

} // namespace

Scratch::Scratch() {
    std::string pattern = (std::filesystem::temp_directory_path() / "undergleam-XXXXXX").string();
    folder_ = mkdtemp(pattern.data());
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(const std::string& name, std::string_view text) const {
    std::filesystem::create_directories((folder_ / name).parent_path());
    std::ofstream{folder_ / name, std::ios::binary} << text;
    return (folder_ / name).string();
}

content::Content load_with(const std::vector<std::string>& mods) {
    return content::load({{source_path("assets")}, mods});
}

std::string source_path(std::string_view name) {
    return std::string{UNDERGLEAM_SOURCE "/"}.append(name);
}

std::shared_ptr<const content::Content> sound_content(const std::vector<std::string>& mods) {
    auto content = std::make_shared<const content::Content>(load_with(mods));
    if (content->problems.failed()) {
        throw std::runtime_error{content->problems.report()};
    }
    return content;
}

std::shared_ptr<const content::Content> content_of(const Catalog& catalog) {
    auto content = std::make_shared<content::Content>();
    content->catalog = catalog;
    content->selection.shelves.assets = source_path("assets");
    return content;
}

std::string read_text(const std::filesystem::path& file) {
    std::ifstream stream{file, std::ios::binary};
    return {std::istreambuf_iterator<char>{stream}, {}};
}

const Catalog& base() {
    static const Catalog catalog = modded("");
    return catalog;
}

Catalog modded(std::string_view definitions) {
    const Scratch scratch;
    return sound_content({scratch.write("test.toml", fmt::format("[mod]\nid = 'test'\n{}", definitions))})->catalog;
}

Arena::Arena(std::string_view drawing, std::string_view definitions, std::uint64_t seed)
    : catalog_{arena_catalog(drawing, definitions)}, run_{catalog_, {.seed = seed, .level = {0}}} {}

void Arena::repeat(std::string_view line, int times) {
    for (; times > 0; --times) {
        play_line(line);
    }
}

void Arena::play_line(std::string_view line) {
    const content::Words words{catalog_};
    const auto follow = [&](const assist::Advice& advice) {
        if (const auto* stop = std::get_if<assist::Stop>(&advice)) {
            log_ += prose::stop_text(words, name_of(stop->reason), stop->about) + "\n";
            return false;
        }
        for (const content::Line& told : prose::narrate(words, run_.submit(std::get<Command>(advice)))) {
            log_ += told.text + "\n";
        }
        return true;
    };
    text::Request request = text::interpret(line, words, now());
    if (auto* errand = std::get_if<assist::Errand>(&request)) {
        while (follow(errand->next(catalog_, run_.update()))) {
        }
    } else {
        follow(std::get<assist::Advice>(request));
    }
}

int Arena::count(std::string_view kind) const {
    return static_cast<int>(std::ranges::count(now().things, catalog_.all<Prototype>().find(kind), &Thing::kind));
}

const Thing& Arena::thing(std::string_view kind) const {
    const auto found = std::ranges::find(now().things, catalog_.all<Prototype>().find(kind), &Thing::kind);
    if (found == now().things.end()) {
        throw std::runtime_error{fmt::format("no {} is perceived\n{}", kind, log_)};
    }
    return *found;
}

std::string_view Arena::ground(Cell cell) const {
    const Ref<Terrain> known = now().map[cell].terrain;
    return known ? bare(catalog_.id(known)) : "unknown";
}

} // namespace game::test
