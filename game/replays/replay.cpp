#include "game/replays/replay.hpp"

#include "ecs/pack.hpp"
#include "game/content/unicode.hpp"
#include "game/messages/event_messages.hpp"
#include "game/replays/mod_paths.hpp"
#include "game/run/id_serialization.hpp"
#include "game/run/new_run_options.hpp"
#include "game/run/record_container.hpp"

namespace game {
namespace {

/// A replay chunk whose header has been deserialized, but whose frames have not.
struct ScannedReplayChunk {
    FileRecord record;
    ReplayChunkHeader header;
};

/// Returns the chunks of a replay file whose headers can be read. Throws if there are none, or if the file is from
/// a newer version of the game.
std::vector<ScannedReplayChunk> scan_chunks(std::string_view file, const std::string& file_name,
                                            const content::Localizer& localizer, bool& damaged) {
    const RecordScanResult record_scan = scan_records(file);
    std::vector<ScannedReplayChunk> chunks;
    // A broken chunk in the middle of the file does not count as damage: if the game was killed while writing a
    // chunk, it wrote the chunk again afterwards. A chunk that is really lost is detected later, as a gap in the
    // frame numbers.
    damaged = record_scan.valid_end < file.size();
    for (const FileRecord& record :
         record_scan.has_newer_version ? std::vector<FileRecord>{} : record_scan.records) {
        try {
            if (record.kind == FileRecord::FileRecordKind::replay_chunk && !record.bytes.empty()) {
                chunks.push_back({record, ecs::unpack<ReplayChunkHeader>(record.decompress(), make_id_hooks({}))});
            }
        } catch (const ecs::Unreadable&) {
            damaged = true;
        }
    }
    if (chunks.empty()) {
        throw std::runtime_error{
            localizer(record_scan.has_newer_version ? "save_newer" : "replay_unreadable", {{"file", file_name}})};
    }
    return chunks;
}

/// A replay stores a placeholder (a name and an appearance) for each definition that it uses. For each placeholder
/// that is in one of `categories` and is missing from the catalog, this function adds a definition to the catalog.
/// `apply_category` sets the fields of the new definition that depend on the category.
template <class T>
void add_placeholders(Catalog& catalog, const std::vector<ScannedReplayChunk>& chunks,
                      std::initializer_list<ReplayFallbackDefinition::ReplayFallbackCategory> categories,
                      auto apply_category) {
    std::map<std::string, ReplayFallbackDefinition> missing;
    for (const auto& [record, header] : chunks) {
        for (const ReplayFallbackDefinition& placeholder : header.placeholders) {
            if (std::ranges::count(categories, placeholder.category) > 0 &&
                !catalog.all<T>().find(placeholder.id)) {
                missing.emplace(placeholder.id, placeholder);
            }
        }
    }
    if (missing.empty()) {
        return;
    }
    std::vector<std::string> ids;
    std::vector<T> definitions;
    for (const Ref<T> ref : catalog.all<T>().refs()) {
        ids.push_back(catalog.id(ref));
        definitions.push_back(catalog[ref]);
    }
    for (const auto& [id, placeholder] : missing) {
        ids.push_back(id);
        T& definition = definitions.emplace_back();
        definition.name = content::to_printable(placeholder.name);
        if constexpr (!std::is_same_v<T, CounterDefinition>) {
            definition.glyph =
                content::decode_utf8(content::to_printable(content::encode_utf8(placeholder.glyph))).front();
            definition.color = placeholder.color;
        }
        apply_category(definition, placeholder.category);
    }
    catalog.set(DefinitionTable<T>{std::move(ids), std::move(definitions)});
}

bool has_valid_refs(const std::vector<CounterValue>& counters, const std::vector<StatusOrBoon>& statuses) {
    return std::ranges::count(counters, Ref<CounterDefinition>{}, &CounterValue::counter) == 0 &&
           std::ranges::all_of(statuses, [](const StatusOrBoon& status) {
               return status.kind && has_valid_refs(status.counters, {});
           });
}

bool has_valid_refs(const EntityInstance& entity) {
    return entity.kind && has_valid_refs(entity.counters, entity.statuses);
}

bool has_valid_refs(const CreatureInfo& creature) {
    return has_valid_refs(creature.counters, creature.statuses_and_boons) &&
           std::ranges::count(creature.carried, Ref<Prototype>{}) == 0;
}

/// Returns true if the window and the text mode can safely display the frame: its catalog references are valid, and
/// its entities and sounds are inside the map.
bool is_displayable(const ReplayFrame& frame, CellRect map) {
    const Perception& perception = frame.perception;
    const auto is_valid_entity = [&](const KnownEntity& entity) {
        const CellRect area = entity.area();
        return has_valid_refs(entity.instance()) && area.contains(entity.cell) && map.contains(area.corner) &&
               map.contains(area.corner + area.size - Cell{1, 1}) && (!entity.info || has_valid_refs(*entity.info));
    };
    return is_valid_entity(perception.player) && has_valid_refs(perception.info) &&
           std::ranges::all_of(perception.entities, is_valid_entity) &&
           std::ranges::all_of(perception.inventory,
                               [](const CarriedItem& item) { return has_valid_refs(item.instance()); }) &&
           std::ranges::all_of(perception.heard, [&](Cell cell) { return map.contains(cell); });
}

} // namespace

RunSummary Replay::read_summary(std::string_view file, const std::string& file_name,
                                const content::Localizer& localizer) {
    bool damaged = false;
    return scan_chunks(file, file_name, localizer, damaged).back().header.summary;
}

Replay::Replay(std::string_view file, const std::string& file_name, const content::Localizer& localizer)
    : catalog_{localizer.catalog()} {
    using Category = ReplayFallbackDefinition::ReplayFallbackCategory;
    const std::vector<ScannedReplayChunk> chunks = scan_chunks(file, file_name, localizer, damaged_);
    add_placeholders<Prototype>(catalog_, chunks, {Category::creature, Category::item, Category::thing},
                                [](Prototype& prototype, Category category) {
                                    prototype.OptionalComponent<Actor>::component =
                                        category == Category::creature ? std::optional{Actor{}} : std::nullopt;
                                    prototype.OptionalComponent<Item>::component =
                                        category == Category::item ? std::optional{Item{}} : std::nullopt;
                                });
    add_placeholders<Terrain>(
        catalog_, chunks, {Category::ground, Category::wall},
        [](Terrain& terrain, Category category) { terrain.solid = category == Category::wall; });
    add_placeholders<CounterDefinition>(catalog_, chunks, {Category::counter}, [](CounterDefinition&, Category) {});

    for (const auto& [record, header] : chunks) {
        try {
            if (index_chunk(ecs::unpack<ReplayChunk>(record.decompress(), make_id_hooks(catalog_)),
                            encoded_chunks_.size())) {
                encoded_chunks_.emplace_back(record.bytes);
                summaries_.push_back(header.summary);
                continue;
            }
        } catch (const ecs::Unreadable&) { // NOLINT(bugprone-empty-catch): the replay is marked as damaged below
        }
        damaged_ = true;
    }
    if (frame_positions_.empty()) {
        throw std::runtime_error{localizer("replay_unreadable", {{"file", file_name}})};
    }
    damaged_ = damaged_ || frame_positions_.back().step + 1 != std::ssize(frame_positions_);
}

/// Validates a chunk's frames and adds them to the frame index. Returns false if the chunk is invalid. The new
/// frames replace any indexed frames with the same or later step numbers, which exist if the run was resumed from
/// an older save.
bool Replay::index_chunk(const ReplayChunk& chunk, std::size_t chunk_index) {
    constexpr std::size_t max_frames = 4 * frames_per_chunk;
    std::vector<ReplayFramePosition> frame_positions;
    Grid<KnownCell> map;
    for (const ReplayFrame& frame : chunk.frames) {
        if (!frame.apply_map_changes(map) || !is_displayable(frame, map.cells()) ||
            (!frame_positions.empty() && frame.step <= frame_positions.back().step) ||
            frame_positions.size() == max_frames) {
            return false;
        }
        frame_positions.push_back(
            {frame.step, frame.perception.turn, frame.perception.depth, chunk_index, frame_positions.size()});
    }
    while (!frame_positions.empty() && !frame_positions_.empty() &&
           frame_positions_.back().step >= frame_positions.front().step) {
        frame_positions_.pop_back();
    }
    frame_positions_.insert(frame_positions_.end(), frame_positions.begin(), frame_positions.end());
    return true;
}

Replay::DecodedReplayFrame Replay::decode_frame(std::size_t frame_index) {
    const ReplayFramePosition& position = frame_positions_.at(frame_index);
    if (std::exchange(open_chunk_, position.chunk_index) != position.chunk_index) {
        frames_ = ecs::unpack<ReplayChunk>(
                      scan_records(encoded_chunks_[position.chunk_index]).records.front().decompress(),
                      make_id_hooks(catalog_))
                      .frames;
        applied_frame_count_ = 0;
    }
    for (applied_frame_count_ = applied_frame_count_ > position.frame_index + 1 ? 0 : applied_frame_count_;
         applied_frame_count_ <= position.frame_index; ++applied_frame_count_) {
        frames_[applied_frame_count_].apply_map_changes(map_);
    }
    const ReplayFrame& frame = frames_[position.frame_index];
    DecodedReplayFrame decoded{{frame.perception, frame.events, {}}, frame.lines, frame.command, frame.hash};
    decoded.update.perception.map = map_;
    decoded.update.perception.sort_entities();
    for (content::MessageLine& line : decoded.lines) {
        line.text = content::to_printable(line.text);
    }
    return decoded;
}

Run Replay::start_again(const Catalog& catalog) const {
    const NewRunOptions start{summary().seed, summary().player_class, summary().level,
                              summary().began_in_practice_mode, summary().options};
    return Run{catalog, start.to_start_options(catalog)};
}

std::vector<content::MessageLine> Replay::reword_log(const Catalog& catalog) {
    const content::Localizer localizer{catalog};
    Run run = start_again(catalog);
    std::vector<content::MessageLine> log;
    bool matches = !damaged_;
    for (std::size_t frame_index = 0; frame_index < frame_positions_.size(); ++frame_index) {
        DecodedReplayFrame recorded = decode_frame(frame_index);
        if (matches && recorded.command) {
            run.submit(*recorded.command);
        }
        matches = matches && static_cast<std::uint32_t>(run.hash()) == recorded.hash;
        if (matches && (recorded.command || frame_index == 0)) {
            recorded.lines = messages::log_lines_for_update(localizer, run.update());
        }
        std::ranges::move(recorded.lines, std::back_inserter(log));
    }
    return log;
}

std::optional<std::string> Replay::verify(const content::LoadedContent& content) {
    const Catalog& catalog = content.catalog;
    const content::Localizer localizer{catalog};
    RunSummary current_summary = summary();
    record_rules_and_mods(current_summary, content);
    const auto other_version = std::ranges::find_if(summaries_, [&](const RunSummary& summary) {
        return summary.rules_version != current_summary.rules_version;
    });
    if (other_version != summaries_.end()) {
        return localizer("replay_other_rules",
                         {{"then", other_version->rules_version}, {"now", current_summary.rules_version}});
    }
    Run run = start_again(catalog);
    for (std::size_t frame_index = 0;
         frame_index < frame_positions_.size() && std::cmp_equal(frame_positions_[frame_index].step, frame_index);
         ++frame_index) {
        const DecodedReplayFrame recorded = decode_frame(frame_index);
        if (recorded.command) {
            run.submit(*recorded.command);
        }
        if (static_cast<std::uint32_t>(run.hash()) != recorded.hash) {
            const bool same_mods = std::ranges::all_of(
                summaries_, [&](const RunSummary& summary) { return summary.has_same_rules_as(current_summary); });
            return localizer(
                same_mods ? "replay_differs" : "replay_other_mods",
                {{"turn", frame_positions_[frame_index].turn}, {"step", frame_positions_[frame_index].step}});
        }
    }
    return damaged_ ? std::optional{localizer("replay_damaged")} : std::nullopt;
}

std::shared_ptr<const content::LoadedContent>
load_content_for_replay(const std::filesystem::path& file, RunSummary summary,
                        const std::shared_ptr<const content::LoadedContent>& current_content,
                        const std::vector<std::string>& extra_mods, const std::optional<DataFolder>& folder) {
    const content::ModSearchPaths& search_paths = current_content->selection.search_paths;
    restore_mod_paths(summary.mods, {std::filesystem::absolute(file).parent_path() / ".."}, search_paths);
    if (folder) {
        restore_mod_paths(summary.mods, *folder, search_paths);
    }
    return load_content_for_run(summary, current_content, extra_mods);
}

Replay open_replay(const std::filesystem::path& file,
                   const std::shared_ptr<const content::LoadedContent>& current_content,
                   const std::vector<std::string>& extra_mods, const std::optional<DataFolder>& folder) {
    const std::string bytes = read_file_or_empty(file);
    const RunSummary summary =
        Replay::read_summary(bytes, file.string(), content::Localizer{current_content->catalog});
    Catalog catalog;
    try {
        catalog = load_content_for_replay(file, summary, current_content, extra_mods, folder)->catalog;
    } catch (const std::runtime_error&) {
        catalog = current_content->catalog;
    }
    return {bytes, file.string(), content::Localizer{catalog}};
}

ReplayRecorder::ReplayRecorder(const content::LoadedContent& content, const RunStartOptions& start, const Run& run)
    : localizer_{content.catalog}, summary_{make_run_summary(content, start)},
      frames_{encode_frame(run, 0, {}, localizer_)} {}

void ReplayRecorder::record(const Run& run, const Command& command) {
    if (run.update().refusal) {
        return;
    }
    if (frames_.size() == frames_per_chunk) {
        encoded_chunks_ += encode_chunk(std::exchange(frames_, {}), summary_, localizer_.catalog());
    }
    frames_.push_back(encode_frame(run, ++summary_.step, command, localizer_));
}

std::string ReplayRecorder::finish(const Run& run) {
    record_progress(summary_, localizer_, run.perception());
    return encoded_chunks_ + encode_chunk(frames_, summary_, localizer_.catalog());
}

} // namespace game
