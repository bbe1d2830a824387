#include "game/replays/replay_frames.hpp"

#include "ecs/pack.hpp"
#include "game/messages/event_messages.hpp"
#include "game/run/id_serialization.hpp"
#include "game/run/record_container.hpp"

namespace game {
namespace {

/// Stores in the frame the cell changes that turn the map `before` into the map `after`.
void compute_map_changes(ReplayFrame& frame, const Grid<KnownCell>& before, const Grid<KnownCell>& after) {
    const bool is_new_map = before.size() != after.size();
    frame.new_map_size = is_new_map ? std::optional{after.size()} : std::nullopt;
    frame.cell_changes.clear();
    int skip = 0;
    for (const Cell cell : after.cells()) {
        if (after[cell] != (is_new_map ? KnownCell{} : before[cell])) {
            frame.cell_changes.push_back({std::exchange(skip, 0), after[cell]});
        } else {
            ++skip;
        }
    }
}

/// Returns a placeholder (the name and appearance that a replay stores) for each entity, terrain and counter id in
/// the interner. If an id is no longer in the catalog, the id itself is used as the name.
std::vector<ReplayFallbackDefinition> make_placeholders(IdInterner& interner, const Catalog& catalog) {
    using ReplayFallbackCategory = ReplayFallbackDefinition::ReplayFallbackCategory;
    std::vector<ReplayFallbackDefinition> placeholders;
    const auto add = [&]<class T>(std::type_identity<T> /*kind*/, ReplayFallbackCategory default_category,
                                  auto fill_in) {
        for (const std::string& id : interner.ids(T::about.name)) {
            ReplayFallbackDefinition& placeholder = placeholders.emplace_back(
                ReplayFallbackDefinition{id, default_category, std::string{short_name(id)}, U'?', {128, 128, 128}});
            if (const Ref<T> ref = catalog.all<T>().find(id)) {
                placeholder.name = catalog[ref].name;
                fill_in(placeholder, catalog[ref]);
            }
        }
    };
    const auto copy_appearance = [](ReplayFallbackDefinition& placeholder, const auto& definition,
                                    ReplayFallbackCategory category) {
        placeholder.glyph = definition.glyph;
        placeholder.color = definition.color;
        placeholder.category = category;
    };
    add(std::type_identity<Prototype>{}, ReplayFallbackCategory::thing,
        [&](ReplayFallbackDefinition& placeholder, const Prototype& prototype) {
            copy_appearance(placeholder, prototype,
                            prototype.find<Actor>()  ? ReplayFallbackCategory::creature
                            : prototype.find<Item>() ? ReplayFallbackCategory::item
                                                     : ReplayFallbackCategory::thing);
        });
    add(std::type_identity<Terrain>{}, ReplayFallbackCategory::ground,
        [&](ReplayFallbackDefinition& placeholder, const Terrain& terrain) {
            copy_appearance(placeholder, terrain,
                            terrain.solid ? ReplayFallbackCategory::wall : ReplayFallbackCategory::ground);
        });
    add(std::type_identity<CounterDefinition>{}, ReplayFallbackCategory::counter,
        [](ReplayFallbackDefinition&, const CounterDefinition&) {});
    return placeholders;
}

} // namespace

bool ReplayFrame::apply_map_changes(Grid<KnownCell>& map) const {
    constexpr IntRange side_length_range{1, 256};
    if (new_map_size &&
        !(side_length_range.contains(new_map_size->x) && side_length_range.contains(new_map_size->y))) {
        return false;
    }
    if (new_map_size) {
        map = Grid<KnownCell>{*new_map_size};
    }
    int cell_index = -1;
    for (const auto& [skip, known_cell] : cell_changes) {
        cell_index += skip + 1;
        if (cell_index >= map.size().x * map.size().y) {
            return false;
        }
        map[{cell_index % map.size().x, cell_index / map.size().x}] = known_cell;
    }
    return true;
}

std::string encode_frame(const Run& run, int step, const std::optional<Command>& command,
                         const content::Localizer& localizer) {
    ReplayFrame frame{step,
                      command,
                      static_cast<std::uint32_t>(run.hash()),
                      run.perception(),
                      {},
                      {},
                      run.update().events,
                      messages::log_lines_for_update(localizer, run.update())};
    if (!command && step > 0) {
        frame.events.clear();
        frame.lines.clear();
    }
    compute_map_changes(frame, {}, std::exchange(frame.perception.map, {}));
    std::ranges::sort(frame.perception.entities, {}, &KnownEntity::id);
    return ecs::pack(frame, make_id_hooks(localizer.catalog()));
}

std::string encode_chunk(std::span<const std::string> frames, const RunSummary& summary, const Catalog& catalog) {
    IdInterner interner;
    const ecs::Dialect dialect = interner.id_hooks();
    ReplayChunk chunk;
    Grid<KnownCell> before;
    for (const std::string& serialized : frames) {
        ReplayFrame& frame = chunk.frames.emplace_back(ecs::unpack<ReplayFrame>(serialized, dialect));
        Grid<KnownCell> after;
        frame.apply_map_changes(after);
        compute_map_changes(frame, before, after);
        before = std::move(after);
    }
    chunk.summary = summary.without_mod_paths();
    chunk.placeholders = make_placeholders(interner, catalog);
    const ReplayFrame& last = chunk.frames.back();
    return encode_record(
        {FileRecord::FileRecordKind::replay_chunk, static_cast<std::uint32_t>(last.step), last.perception.turn},
        ecs::pack(chunk, dialect), chunk_compression_level);
}

} // namespace game
