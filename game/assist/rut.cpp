#include "game/assist/rut.hpp"

namespace game::assist {

void Rut::note(const Update& update) {
    constexpr int most_arrivals = 20;
    constexpr int longest_lull = 600;
    const Perception& now = update.perception;
    const auto known =
        std::ranges::count_if(now.map, [](const Spot& spot) { return static_cast<bool>(spot.terrain); });
    const auto is_telling = [](const Event& event) {
        return event.who.you && (event.deed == Deed::struck || event.deed == Deed::ambushed);
    };
    if (std::exchange(depth_, now.depth) != now.depth) {
        escapes_ = steps_left_ = 0;
    }
    if (std::exchange(known_, known) != known || std::ranges::any_of(update.events, is_telling)) {
        headway_ = now.turn;
        arrivals_.clear();
    }
    const bool has_moved = std::exchange(last_, now.you.cell) != now.you.cell;
    if (steps_left_ == 0 &&
        ((has_moved && ++arrivals_[last_] > most_arrivals) || now.turn - headway_ > longest_lull)) {
        steps_left_ = 6 * ++escapes_;
        headway_ = now.turn;
        arrivals_.clear();
    }
}

std::optional<Command> Rut::escape(const Catalog& catalog, const Update& update, Random& random) {
    // After so many, a chasm is a way out too.
    constexpr int desperate = 6;
    note(update);
    if (steps_left_ == 0) {
        return std::nullopt;
    }
    --steps_left_;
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
