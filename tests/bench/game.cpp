// bench_game: what loading mods, snapshots and resuming cost, each beside its peer. Turns and levels are in
// turns.cpp.

#include "tests/bench/game.hpp"

#include "ecs/snapshot.hpp"
#include "game/bots/bot.hpp"
#include "game/replays/replay.hpp"
#include "game/saves/autosaved_run.hpp"
#include "tests/bench/bench.hpp"

#include <fmt/format.h>
#include <malloc.h>
#include <toml++/toml.h>
#include <unistd.h>

#include <cstring>
#include <fstream>

#ifdef ENTT_FOLDER
#include <entt/entity/registry.hpp>
#include <entt/entity/snapshot.hpp>
#endif

namespace bench {

namespace fs = std::filesystem;
using game::content::LoadedContent;

const fs::path& scratch() {
    static const fs::path folder = fs::temp_directory_path() / fmt::format("undergleam-bench-{}", getpid());
    return folder;
}

LoadedContent load(const std::vector<std::string>& mods) {
    LoadedContent content = game::content::load_content({{SOURCE_FOLDER "/assets"}, mods});
    if (content.problems.has_errors()) {
        throw std::runtime_error{content.problems.format_report()};
    }
    return content;
}

namespace {

/// Monsters with a trigger, items, and heirs of those monsters that change one number, a hundred to a file.
std::string make_mod(int definitions) {
    const fs::path folder = scratch() / std::to_string(definitions);
    fs::create_directories(folder);
    std::ofstream{folder / "mod.toml"} << "[mod]\nid = \"many\"\n";
    for (int n = 0; n < definitions; ++n) {
        std::ofstream file{folder / fmt::format("{}.toml", n / 100), std::ios::app};
        file << fmt::format("[entity.thing_{0}]\nname = \"thing {0}\"\ndescription = \"The thing that is number "
                            "{0} of its kind.\"\n",
                            n);
        if (n % 3 == 0) {
            file << fmt::format("extends = \"rat\"\ncolor = \"#6b8e23\"\nhealth = {{ max = {} }}\nlight = {{ "
                                "radius = 2, color = \"#80ff90\" }}\n"
                                "on = [{{ when = \"death\", if = \"chance(50)\", do = [{{ effect = \"spawn\", "
                                "entity = \"thing_{}\" }}] }}]\n\n",
                                n % 50 + 1, n + 1);
        } else if (n % 3 == 1) {
            file << "extends = \"flask\"\ntags = [\"supply\"]\nspawn = { depths = [1, 3], weight = 2 }\n"
                    "on = [{ when = \"use\", do = [{ effect = \"heal\", amount = \"2d4 + depth\" }] }]\n\n";
        } else {
            file << fmt::format("extends = \"thing_{}\"\nhealth = {{ max = {{ add = 3 }} }}\n\n", n - 2);
        }
    }
    return folder.string();
}

struct Cost {
    double seconds;
    double bytes;
};

/// Both sides read the files and keep what they make; neither is timed on freeing it.
Cost measure_loading(std::string_view name, const std::vector<std::string>& mods) {
    std::vector<std::string> files;
    const std::size_t before = bytes_in_use();
    std::optional<LoadedContent> content = load(mods);
    const std::size_t held = bytes_in_use() - before;
    for (const auto& mod : content->definitions.mods()) {
        std::ranges::transform(mod->sources, std::back_inserter(files), &game::content::TomlSourceFile::path);
    }
    Stopwatch ours{1};
    Stopwatch theirs{1};
    for (int round = 0; round < (mods.empty() ? 40 : 7); ++round) {
        content.reset();
        ours.once([&] { content = load(mods); });
        std::vector<toml::table> parsed;
        theirs.once([&] {
            std::ranges::transform(files, std::back_inserter(parsed), [](const std::string& file) {
                return toml::parse(game::read_file_or_empty(file));
            });
        });
    }
    fmt::print("load {:<20} {:8.2f} ms, toml++ alone {:8.2f} ms, ratio {:.2f}; {:.1f} MB held\n", name,
               ours.best * 1e3, theirs.best * 1e3, ours.best / theirs.best, static_cast<double>(held) / 1e6);
    return {ours.best, static_cast<double>(held)};
}

void loading() {
    const Cost base = measure_loading("the base game", {});
    const Cost few = measure_loading("3,000 definitions", {make_mod(3000)});
    const Cost many = measure_loading("30,000 definitions", {make_mod(30'000)});
    fmt::print("30,000 over 3,000, the base game taken from both: time {:.1f}, memory {:.1f}\n",
               (many.seconds - base.seconds) / (few.seconds - base.seconds),
               (many.bytes - base.bytes) / (few.bytes - base.bytes));
}

template <int Number>
struct Pair {
    float x = 0;
    float y = 0;

    static constexpr ecs::About about{Number == 0 ? "place" : "speed", ""};
    static void fields(auto& list) {
        list.field(&Pair::x, "x", "");
        list.field(&Pair::y, "y", "");
    }
};

/// All have a place; a random half a speed, and another half health. A tenth of the ids have been used before.
void populate(auto create, auto destroy, auto give) {
    constexpr std::size_t count = 100'000;
    std::vector<decltype(create())> entities(count);
    std::ranges::generate(entities, create);
    const std::vector<std::uint32_t> order = shuffled(count, 1);
    for (const std::uint32_t n : std::span{order}.first(count / 10)) {
        destroy(entities[n]);
        entities[n] = create();
    }
    for (std::size_t n = 0; n < count; ++n) {
        give(entities[n], Pair<0>{static_cast<float>(order[n]) / 7, static_cast<float>(n) / 3});
        if (n < count / 2) {
            give(entities[order[n]], Pair<1>{static_cast<float>(n % 97) / 9, -static_cast<float>(n % 13)});
        }
        if (order[n] % 2 == 0) {
            give(entities[n], game::Health{static_cast<int>(n % 40) + 10, 0, static_cast<int>(n % 7)});
        }
    }
}

#ifdef ENTT_FOLDER
/// The plainest archive that there can be: each value's memory, as it is.
struct Archive {
    std::vector<char> bytes;
    std::size_t at = 0;
};

void entt_round(const entt::registry& registry, Stopwatch& writing, Stopwatch& reading, std::size_t& size) {
    Archive archive{std::vector<char>(size)};
    const auto write = [&](const auto& value) {
        std::memcpy(&archive.bytes[archive.at], &value, sizeof value);
        archive.at += sizeof value;
    };
    const auto read = [&](auto& value) {
        std::memcpy(static_cast<void*>(&value), &archive.bytes[archive.at], sizeof value);
        archive.at += sizeof value;
    };
    writing.once([&] {
        entt::snapshot{registry}.get<entt::entity>(write).get<Pair<0>>(write).get<Pair<1>>(write).get<game::Health>(
            write);
    });
    size = std::exchange(archive.at, 0);
    entt::registry copy;
    reading.once([&] {
        entt::snapshot_loader{copy}.get<entt::entity>(read).get<Pair<0>>(read).get<Pair<1>>(read).get<game::Health>(
            read);
    });
    if (copy.view<game::Health>().size() != registry.view<game::Health>().size()) {
        throw std::runtime_error{"EnTT's copy differs"};
    }
}
#endif

void snapshots() {
    ecs::World world;
    populate([&] { return world.create(); }, [&](ecs::Entity entity) { world.destroy(entity); },
             [&](ecs::Entity entity, auto component) { world.add(entity, component); });
#ifdef ENTT_FOLDER
    entt::registry registry;
    populate(
        [&] { return registry.create(); }, [&](entt::entity entity) { registry.destroy(entity); },
        [&](entt::entity entity, auto component) { registry.emplace<decltype(component)>(entity, component); });
    std::size_t their_size = 10'000'000;
#endif
    std::array<Stopwatch, 4> watches{Stopwatch{1}, Stopwatch{1}, Stopwatch{1}, Stopwatch{1}};
    ecs::Snapshots writer{world};
    writer.components<Pair<0>, Pair<1>, game::Health>();
    std::string bytes;
    for (int round = 0; round < 40; ++round) {
        watches[0].once([&] { bytes = writer.write(); });
        ecs::World copy;
        watches[1].once([&] { ecs::Snapshots{copy}.components<Pair<0>, Pair<1>, game::Health>().read(bytes); });
        if (ecs::Snapshots{copy}.components<Pair<0>, Pair<1>, game::Health>().write() != bytes) {
            throw std::runtime_error{"our copy differs"};
        }
#ifdef ENTT_FOLDER
        entt_round(registry, watches[2], watches[3], their_size);
#endif
    }
    fmt::print("snapshot of 100,000: ours {:.2f} ms to write and {:.2f} to read, {} bytes\n", watches[0].best * 1e3,
               watches[1].best * 1e3, bytes.size());
#ifdef ENTT_FOLDER
    fmt::print("                     EnTT {:.2f} ms to write and {:.2f} to read, {} bytes; EnTT over ours {:.2f}\n",
               watches[2].best * 1e3, watches[3].best * 1e3, their_size,
               (watches[2].best + watches[3].best) / (watches[0].best + watches[1].best));
#else
    fmt::print("EnTT 3.16 was not found, so there is no ratio; see docs/benchmarks.md\n");
#endif
}

/// The player cannot be hurt or go down, so a run can be as long as is wanted.
void resuming() {
    std::ofstream{scratch() / "long.toml"}
        << "[mod]\nid = 'long'\n[patch.entity.lamplighter]\nhealth.max = 99999\n[patch.terrain.stairs]\nstairs = "
           "false\n"
           "[patch.entity.lantern]\nlantern = { oil = 99999, capacity = 99999 }\n";
    const auto content = std::make_shared<const LoadedContent>(load({(scratch() / "long.toml").string()}));
    const std::array turns{200, 20'000};
    std::vector<double> submits;
    for (const int turn : turns) {
        game::AutosavedRun expedition{content, {1}, game::DataFolder{scratch() / fmt::format("turn-{}", turn)}};
        for (const auto bot = game::bots::make_careful_bot(content->catalog, 1);
             expedition.summary().turn < turn;) {
            const game::Command command = bot->decide(expedition.run().update());
            Stopwatch watch{1};
            watch.once([&] { expedition.submit(command); });
            submits.push_back(watch.best);
        }
    }
    std::array watches{Stopwatch{1}, Stopwatch{1}};
    for (int round = 0; round < 30; ++round) {
        for (std::size_t n = 0; n < turns.size(); ++n) {
            std::optional<game::AutosavedRun> resumed;
            watches.at(n).once([&] {
                resumed =
                    game::AutosavedRun::resume({scratch() / fmt::format("turn-{}", turns.at(n))}, {}, content);
            });
        }
    }
    std::ranges::sort(submits);
    fmt::print("resume at turn 200 {:.2f} ms, at turn 20,000 {:.2f} ms, ratio {:.2f}\n", watches[0].best * 1e3,
               watches[1].best * 1e3, watches[1].best / watches[0].best);
    fmt::print("a command and its saving: median {:.2f} ms, 99th percentile {:.2f} ms, longest {:.2f} ms\n",
               submits[submits.size() / 2] * 1e3, submits[submits.size() * 99 / 100] * 1e3, submits.back() * 1e3);
}

} // namespace
} // namespace bench

int main(int argc, char** argv) {
    // Freed memory stays with the process, so that no side is timed on the kernel's page faults.
    mallopt(M_MMAP_MAX, 0);             // NOLINT(concurrency-mt-unsafe): there is one thread
    mallopt(M_TRIM_THRESHOLD, 1 << 30); // NOLINT(concurrency-mt-unsafe)
    try {
        std::filesystem::create_directories(bench::scratch());
        for (const auto& [name, part] : {std::pair{"loading", &bench::loading},
                                         {"snapshots", &bench::snapshots},
                                         {"resuming", &bench::resuming},
                                         {"turns", &bench::turns},
                                         {"levels", &bench::levels}}) {
            if (argc < 2 || std::string_view{argv[1]} == name) {
                part();
            }
        }
        std::filesystem::remove_all(bench::scratch());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_game: %s\n", error.what());
        return 1;
    }
}
