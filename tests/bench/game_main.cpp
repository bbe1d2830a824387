// Usage: bench_game [loading|snapshots|resuming|turns|levels]
// This file times loading mods (compared with toml++), snapshots (compared with EnTT) and resuming a saved run.
// game_turns.cpp times turns and level generation.

#include "ecs/snapshot.hpp"
#include "game/bots/bot.hpp"
#include "game/replays/replay.hpp"
#include "game/saves/autosaved_run.hpp"
#include "tests/bench/ecs_benchmark.hpp"
#include "tests/bench/game_benchmarks.hpp"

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

const fs::path& scratch_folder() {
    static const fs::path folder = fs::temp_directory_path() / fmt::format("undergleam-bench-{}", getpid());
    return folder;
}

LoadedContent load_mods(const std::vector<std::string>& mods) {
    LoadedContent content = game::content::load_content({{SOURCE_FOLDER "/assets"}, mods});
    if (content.problems.has_errors()) {
        throw std::runtime_error{content.problems.format_report()};
    }
    return content;
}

namespace {

/// Writes a mod with 100 definitions per file, and returns its folder. A third of the definitions are monsters with
/// a trigger, a third are items, and a third extend those monsters and change one number.
std::string write_large_mod(int definitions) {
    const fs::path folder = scratch_folder() / std::to_string(definitions);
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

struct LoadTimeAndMemory {
    double seconds;
    double bytes;
};

/// Times loading the mods, compared with only parsing the same files with toml++. Both timings include reading the
/// files, and neither includes freeing the result.
LoadTimeAndMemory measure_loading(std::string_view name, const std::vector<std::string>& mods) {
    std::vector<std::string> files;
    const std::size_t before = heap_bytes_in_use();
    std::optional<LoadedContent> content = load_mods(mods);
    const std::size_t retained_bytes = heap_bytes_in_use() - before;
    for (const auto& mod : content->definitions.mods()) {
        std::ranges::transform(mod->sources, std::back_inserter(files), &game::content::TomlSourceFile::path);
    }
    BestTimeStopwatch ours{1};
    BestTimeStopwatch theirs{1};
    for (int round = 0; round < (mods.empty() ? 40 : 7); ++round) {
        content.reset();
        ours.time_once([&] { content = load_mods(mods); });
        std::vector<toml::table> parsed;
        theirs.time_once([&] {
            std::ranges::transform(files, std::back_inserter(parsed), [](const std::string& file) {
                return toml::parse(game::read_file_or_empty(file));
            });
        });
    }
    fmt::print("load {:<20} {:8.2f} ms, toml++ alone {:8.2f} ms, ratio {:.2f}; {:.1f} MB held\n", name,
               ours.best_seconds * 1e3, theirs.best_seconds * 1e3, ours.best_seconds / theirs.best_seconds,
               static_cast<double>(retained_bytes) / 1e6);
    return {ours.best_seconds, static_cast<double>(retained_bytes)};
}

void time_loading() {
    const LoadTimeAndMemory base = measure_loading("the base game", {});
    const LoadTimeAndMemory few = measure_loading("3,000 definitions", {write_large_mod(3000)});
    const LoadTimeAndMemory many = measure_loading("30,000 definitions", {write_large_mod(30'000)});
    fmt::print("30,000 over 3,000, the base game taken from both: time {:.1f}, memory {:.1f}\n",
               (many.seconds - base.seconds) / (few.seconds - base.seconds),
               (many.bytes - base.bytes) / (few.bytes - base.bytes));
}

/// A serializable component of two floats. Number 0 is a position, and number 1 is a velocity.
template <int Number>
struct SnapshotBenchmarkVec2 {
    float x = 0;
    float y = 0;

    static constexpr ecs::About about{Number == 0 ? "place" : "speed", ""};
    static void fields(auto& list) {
        list.field(&SnapshotBenchmarkVec2::x, "x", "");
        list.field(&SnapshotBenchmarkVec2::y, "y", "");
    }
};

/// Creates 100,000 entities for the snapshot benchmark. All have a position, a random half have a velocity, and
/// another random half have health. A tenth of the entity ids are recycled. Returns the entities.
auto populate(auto create, auto destroy, auto add_component) {
    constexpr std::size_t count = 100'000;
    std::vector<decltype(create())> entities(count);
    std::ranges::generate(entities, create);
    const std::vector<std::uint32_t> order = shuffled_indices(count, 1);
    for (const std::uint32_t n : std::span{order}.first(count / 10)) {
        destroy(entities[n]);
        entities[n] = create();
    }
    for (std::size_t n = 0; n < count; ++n) {
        add_component(entities[n],
                      SnapshotBenchmarkVec2<0>{static_cast<float>(order[n]) / 7, static_cast<float>(n) / 3});
        if (n < count / 2) {
            add_component(entities[order[n]],
                          SnapshotBenchmarkVec2<1>{static_cast<float>(n % 97) / 9, -static_cast<float>(n % 13)});
        }
        if (order[n] % 2 == 0) {
            add_component(entities[n], game::Health{static_cast<int>(n % 40) + 10, 0, static_cast<int>(n % 7)});
        }
    }
    return entities;
}

#ifdef ENTT_FOLDER
/// The simplest possible archive for an EnTT snapshot: a copy of each value's raw bytes.
struct RawMemoryArchive {
    std::vector<char> bytes;
    std::size_t offset = 0;
};

/// Times writing a snapshot of the registry and reading it back. Returns the registry that was read.
entt::registry time_entt_snapshot(const entt::registry& registry, BestTimeStopwatch& writing,
                                  BestTimeStopwatch& reading, std::size_t& size) {
    RawMemoryArchive archive{std::vector<char>(size)};
    const auto write = [&](const auto& value) {
        std::memcpy(&archive.bytes[archive.offset], &value, sizeof value);
        archive.offset += sizeof value;
    };
    const auto read = [&](auto& value) {
        std::memcpy(static_cast<void*>(&value), &archive.bytes[archive.offset], sizeof value);
        archive.offset += sizeof value;
    };
    writing.time_once([&] {
        entt::snapshot{registry}
            .get<entt::entity>(write)
            .get<SnapshotBenchmarkVec2<0>>(write)
            .get<SnapshotBenchmarkVec2<1>>(write)
            .get<game::Health>(write);
    });
    size = std::exchange(archive.offset, 0);
    entt::registry copy;
    reading.time_once([&] {
        entt::snapshot_loader{copy}
            .get<entt::entity>(read)
            .get<SnapshotBenchmarkVec2<0>>(read)
            .get<SnapshotBenchmarkVec2<1>>(read)
            .get<game::Health>(read);
    });
    return copy;
}

bool have_same_values(const game::Health& a, const game::Health& b) {
    return a.max == b.max && a.max_bonus == b.max_bonus && a.lost == b.lost;
}

template <int Number>
bool have_same_values(const SnapshotBenchmarkVec2<Number>& a, const SnapshotBenchmarkVec2<Number>& b) {
    return a.x == b.x && a.y == b.y;
}

/// Throws unless each of our entities and the EnTT entity at the same index have the same components and values.
template <class... Components>
void require_same_components(const ecs::World& world, std::span<const ecs::Entity> entities,
                             const entt::registry& registry, std::span<const entt::entity> entt_entities) {
    const auto are_equal = [](const auto* ours, const auto* theirs) {
        return ours != nullptr && theirs != nullptr ? have_same_values(*ours, *theirs) : ours == theirs;
    };
    for (std::size_t n = 0; n < entities.size(); ++n) {
        if (!registry.valid(entt_entities[n]) ||
            !(are_equal(world.find<Components>(entities[n]), registry.try_get<Components>(entt_entities[n])) &&
              ...)) {
            throw std::runtime_error{
                fmt::format("our snapshot and EnTT's restored different data for entity {}", n)};
        }
    }
}
#endif

void time_snapshots() {
    ecs::World world;
    [[maybe_unused]] const std::vector<ecs::Entity> entities =
        populate([&] { return world.create(); }, [&](ecs::Entity entity) { world.destroy(entity); },
                 [&](ecs::Entity entity, auto component) { world.add(entity, component); });
#ifdef ENTT_FOLDER
    entt::registry registry;
    const std::vector<entt::entity> entt_entities = populate(
        [&] { return registry.create(); }, [&](entt::entity entity) { registry.destroy(entity); },
        [&](entt::entity entity, auto component) { registry.emplace<decltype(component)>(entity, component); });
    std::size_t entt_size = 10'000'000;
#endif
    std::array<BestTimeStopwatch, 4> stopwatches{BestTimeStopwatch{1}, BestTimeStopwatch{1}, BestTimeStopwatch{1},
                                                 BestTimeStopwatch{1}};
    ecs::Snapshots writer{world};
    writer.components<SnapshotBenchmarkVec2<0>, SnapshotBenchmarkVec2<1>, game::Health>();
    std::string bytes;
    for (int round = 0; round < 40; ++round) {
        stopwatches[0].time_once([&] { bytes = writer.write(); });
        ecs::World copy;
        stopwatches[1].time_once([&] {
            ecs::Snapshots{copy}
                .components<SnapshotBenchmarkVec2<0>, SnapshotBenchmarkVec2<1>, game::Health>()
                .read(bytes);
        });
        if (ecs::Snapshots{copy}
                .components<SnapshotBenchmarkVec2<0>, SnapshotBenchmarkVec2<1>, game::Health>()
                .write() != bytes) {
            throw std::runtime_error{"our copy differs"};
        }
#ifdef ENTT_FOLDER
        const entt::registry entt_copy = time_entt_snapshot(registry, stopwatches[2], stopwatches[3], entt_size);
        if (round == 0) {
            require_same_components<SnapshotBenchmarkVec2<0>, SnapshotBenchmarkVec2<1>, game::Health>(
                copy, entities, entt_copy, entt_entities);
        }
#endif
    }
    fmt::print("snapshot of 100,000: ours {:.2f} ms to write and {:.2f} to read, {} bytes\n",
               stopwatches[0].best_seconds * 1e3, stopwatches[1].best_seconds * 1e3, bytes.size());
#ifdef ENTT_FOLDER
    fmt::print("                     EnTT {:.2f} ms to write and {:.2f} to read, {} bytes; EnTT over ours {:.2f}\n",
               stopwatches[2].best_seconds * 1e3, stopwatches[3].best_seconds * 1e3, entt_size,
               (stopwatches[2].best_seconds + stopwatches[3].best_seconds) /
                   (stopwatches[0].best_seconds + stopwatches[1].best_seconds));
#else
    fmt::print("EnTT 3.16 was not found, so there is no ratio; see docs/benchmarks.md\n");
#endif
}

/// Times resuming a short and a long saved run. A mod gives the player almost unlimited health and oil and disables
/// the stairs, so that a run can last for any number of turns.
void time_resuming() {
    std::ofstream{scratch_folder() / "long.toml"}
        << "[mod]\nid = 'long'\n[patch.entity.lamplighter]\nhealth.max = 99999\n[patch.rules.main]\ndark_stages = "
           "[]\n[patch.terrain.stairs]\nstairs = "
           "false\n"
           "[patch.entity.lantern]\nlantern = { oil = 99999, capacity = 99999 }\n";
    const auto content =
        std::make_shared<const LoadedContent>(load_mods({(scratch_folder() / "long.toml").string()}));
    const std::array turns{200, 20'000};
    std::vector<double> submit_seconds;
    for (const int turn : turns) {
        game::AutosavedRun saved_run{
            content, {1}, game::DataFolder{scratch_folder() / fmt::format("turn-{}", turn)}};
        for (const auto bot = game::bots::make_careful_bot(content->catalog, 1); saved_run.summary().turn < turn;) {
            const game::Command command = bot->decide(saved_run.run().update());
            BestTimeStopwatch stopwatch{1};
            stopwatch.time_once([&] { saved_run.submit(command); });
            submit_seconds.push_back(stopwatch.best_seconds);
        }
    }
    std::array stopwatches{BestTimeStopwatch{1}, BestTimeStopwatch{1}};
    for (int round = 0; round < 30; ++round) {
        for (std::size_t n = 0; n < turns.size(); ++n) {
            std::optional<game::AutosavedRun> resumed;
            stopwatches.at(n).time_once([&] {
                resumed = game::AutosavedRun::resume({scratch_folder() / fmt::format("turn-{}", turns.at(n))}, {},
                                                     content);
            });
            if (resumed->summary().turn < turns.at(n)) {
                throw std::runtime_error{fmt::format("the run that was saved at turn {} resumed at turn {}",
                                                     turns.at(n), resumed->summary().turn)};
            }
        }
    }
    std::ranges::sort(submit_seconds);
    fmt::print("resume at turn 200 {:.2f} ms, at turn 20,000 {:.2f} ms, ratio {:.2f}\n",
               stopwatches[0].best_seconds * 1e3, stopwatches[1].best_seconds * 1e3,
               stopwatches[1].best_seconds / stopwatches[0].best_seconds);
    fmt::print("a command and its saving: median {:.2f} ms, 99th percentile {:.2f} ms, longest {:.2f} ms\n",
               submit_seconds[submit_seconds.size() / 2] * 1e3,
               submit_seconds[submit_seconds.size() * 99 / 100] * 1e3, submit_seconds.back() * 1e3);
}

} // namespace
} // namespace bench

int main(int argc, char** argv) {
    // Keep freed memory in the process, so that the timings do not include page faults.
    mallopt(M_MMAP_MAX, 0);             // NOLINT(concurrency-mt-unsafe): only one thread is running
    mallopt(M_TRIM_THRESHOLD, 1 << 30); // NOLINT(concurrency-mt-unsafe)
    try {
        std::filesystem::create_directories(bench::scratch_folder());
        for (const auto& [name, part] : {std::pair{"loading", &bench::time_loading},
                                         {"snapshots", &bench::time_snapshots},
                                         {"resuming", &bench::time_resuming},
                                         {"turns", &bench::time_turns},
                                         {"levels", &bench::time_level_generation}}) {
            if (argc < 2 || std::string_view{argv[1]} == name) {
                part();
            }
        }
        std::filesystem::remove_all(bench::scratch_folder());
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_game: %s\n", error.what());
        return 1;
    }
}
