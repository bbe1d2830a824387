#include "game/bots/stuck_detector.hpp"

namespace game::bots {
namespace {

std::ptrdiff_t count_known_cells(const Grid<KnownCell>& map) {
    return std::ranges::count_if(map,
                                 [](const KnownCell& known_cell) { return static_cast<bool>(known_cell.terrain); });
}

bool is_successful_player_attack(const Event& event) {
    return event.who.is_player && (event.type == EventType::struck || event.type == EventType::ambushed);
}

} // namespace

std::optional<Command> StuckDetector::next_escape_step(const Catalog& catalog, const Update& update,
                                                       Random& random) {
    constexpr int max_visits_per_cell = 20;
    constexpr int max_turns_without_progress = 600;
    const Perception& now = update.perception;
    if (const Place here{now.region, now.depth}; std::exchange(place_, here) != here) {
        escape_count_ = steps_left_ = 0;
    }
    const std::ptrdiff_t known = count_known_cells(now.map);
    if (std::exchange(known_cell_count_, known) != known ||
        std::ranges::any_of(update.events, is_successful_player_attack)) {
        record_progress(now.turn);
    }
    const bool has_moved = std::exchange(last_cell_, now.player.cell) != now.player.cell;
    if (steps_left_ == 0) {
        const bool is_circling = has_moved && ++visit_counts_[last_cell_] > max_visits_per_cell;
        if (!is_circling && now.turn - last_progress_turn_ <= max_turns_without_progress) {
            return std::nullopt;
        }
        steps_left_ = 6 * ++escape_count_;
        ++total_escapes_;
        record_progress(now.turn);
    }
    --steps_left_;
    return random_walk_step(catalog, update, random);
}

void StuckDetector::record_progress(int turn) {
    last_progress_turn_ = turn;
    visit_counts_.clear();
}

/// Returns one step of a random walk. The walk keeps its direction until the way is blocked or a move is refused,
/// and also has a small chance of turning at each step.
Command StuckDetector::random_walk_step(const Catalog& catalog, const Update& update, Random& random) {
    // After getting stuck this many times on one level, the bot may also jump into a chasm to leave the level.
    constexpr int escapes_before_chasm = 6;
    const Perception& now = update.perception;
    const auto is_open = [&](Cell direction) {
        const Ref<Terrain> known = now.map.at(now.player.cell + direction).terrain;
        return direction != Cell{} && known && !catalog[known].solid &&
               (!catalog[known].chasm || escape_count_ >= escapes_before_chasm);
    };
    for (int tries = 0;
         tries < 8 && (!is_open(direction_) || (tries == 0 && (update.refusal || random.chance(15)))); ++tries) {
        direction_ = random.pick(compass_directions);
    }
    return is_open(direction_) ? Command{command::Move{direction_}} : command::Wait{};
}

} // namespace game::bots
