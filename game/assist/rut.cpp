#include "game/assist/rut.hpp"

namespace game::assist {
namespace {

std::ptrdiff_t count_known(const Grid<Spot>& map) {
    return std::ranges::count_if(map, [](const Spot& spot) { return static_cast<bool>(spot.terrain); });
}

bool is_own_blow(const Event& event) {
    return event.who.you && (event.deed == Deed::struck || event.deed == Deed::ambushed);
}

} // namespace

std::optional<Command> Rut::escape(const Catalog& catalog, const Update& update, Random& random) {
    constexpr int most_arrivals = 20;
    constexpr int longest_lull = 600;
    const Perception& now = update.perception;
    if (std::exchange(depth_, now.depth) != now.depth) {
        escapes_ = steps_left_ = 0;
    }
    const std::ptrdiff_t known = count_known(now.map);
    if (std::exchange(known_, known) != known || std::ranges::any_of(update.events, is_own_blow)) {
        count_from(now.turn);
    }
    const bool has_moved = std::exchange(last_, now.you.cell) != now.you.cell;
    if (steps_left_ == 0) {
        const bool is_circling = has_moved && ++arrivals_[last_] > most_arrivals;
        if (!is_circling && now.turn - headway_ <= longest_lull) {
            return std::nullopt;
        }
        steps_left_ = 6 * ++escapes_;
        count_from(now.turn);
    }
    --steps_left_;
    return stray(catalog, update, random);
}

void Rut::count_from(int turn) {
    headway_ = turn;
    arrivals_.clear();
}

/// It keeps to one way, until that is barred or the whim takes it.
Command Rut::stray(const Catalog& catalog, const Update& update, Random& random) {
    // After so many escapes, a chasm is a way out too.
    constexpr int desperate = 6;
    const Perception& now = update.perception;
    const auto is_open = [&](Cell way) {
        const Ref<Terrain> known = now.map.at(now.you.cell + way).terrain;
        return way != Cell{} && known && !catalog[known].solid && (!catalog[known].chasm || escapes_ >= desperate);
    };
    for (int tries = 0; tries < 8 && (!is_open(way_) || (tries == 0 && (update.refusal || random.chance(15))));
         ++tries) {
        way_ = random.pick(compass);
    }
    return is_open(way_) ? Command{command::Move{way_}} : command::Wait{};
}

} // namespace game::assist
