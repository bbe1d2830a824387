#include "game/replays/replay_log.hpp"

#include "ecs/pack.hpp"
#include "game/content/unicode.hpp"
#include "game/replays/replay_frames.hpp"
#include "game/run/id_serialization.hpp"
#include "game/run/record_container.hpp"

namespace game {
namespace {

/// The two fields of a `ReplayFrame` that the log needs. Deserialization skips the others.
struct FrameMessages {
    int step = 0;
    std::vector<content::MessageLine> lines;

    static constexpr ecs::About about = ReplayFrame::about;
    static void fields(auto& list) {
        list.state(&FrameMessages::step, "step", "The frame's number.");
        list.state(&FrameMessages::lines, "lines", "The messages shown to the player.");
    }
};

/// The only field of a `ReplayChunk` that the message log needs: its frames. Deserialization skips the others.
struct ChunkMessages {
    std::vector<FrameMessages> frames;

    static constexpr ecs::About about = ReplayChunk::about;
    static void fields(auto& list) { list.state(&ChunkMessages::frames, "frames", "The frames."); }
};

} // namespace

std::vector<content::MessageLine> read_replay_log(std::string_view file, int last_step) {
    std::vector<FrameMessages> frames;
    for (const FileRecord& record : scan_records(file).records) {
        try {
            for (FrameMessages& frame : ecs::unpack<ChunkMessages>(record.decompress(), make_id_hooks({})).frames) {
                // If the run was resumed from an older save, step numbers repeat. Discard the frames already read
                // whose step number is the same as this frame's, or higher.
                while (!frames.empty() && frames.back().step >= frame.step) {
                    frames.pop_back();
                }
                frames.push_back(std::move(frame));
            }
        } catch (const ecs::Unreadable&) {
            continue;
        }
    }
    std::erase_if(frames, [&](const FrameMessages& frame) { return frame.step > last_step; });
    std::vector<content::MessageLine> log;
    for (const FrameMessages& frame : frames) {
        for (const auto& [text, tone] : frame.lines) {
            log.push_back({content::to_printable(text), tone});
        }
    }
    return log;
}

} // namespace game
