// The generator step that replaces one pattern of cells with another.
#include "game/levels/level_draft.hpp"

namespace game::levels {

namespace {

using step::RewritePattern;

/// Applies one `rewrite` step.
class PatternRewriter {
public:
    PatternRewriter(LevelDraft& draft, const RewritePattern& step) : draft_{draft}, step_{step} {
        for (int orientation = 0; orientation < (step.turn ? Orientation::count : 1); ++orientation) {
            // A symmetric pattern looks the same in several orientations, and must not match more often for that.
            const Variant variant{Orientation{orientation}.grid(step.from), Orientation{orientation}.grid(step.to)};
            if (std::ranges::count(variants_, variant) == 0) {
                variants_.push_back(variant);
            }
        }
    }

    void run() {
        find_matches(draft_.blueprint.terrain.cells());
        int remaining = step_.count ? draft_.roll(*step_.count) : static_cast<int>(matches_.size());
        while (remaining > 0 && !matches_.empty() && draft_.spend_budget(pattern_area())) {
            std::swap(matches_[draft_.random.below(static_cast<int>(matches_.size()))], matches_.back());
            const Match match = matches_.back();
            matches_.pop_back();
            // An earlier rewrite may have changed these cells since the match was found.
            if (fits(match) && draft_.random.chance(step_.chance)) {
                rewrite(match);
                --remaining;
                if (step_.count) {
                    find_matches({match.corner, match.variant->from.size()});
                }
            }
        }
    }

private:
    struct Variant {
        CharGrid from;
        CharGrid to;
        bool operator==(const Variant&) const = default;
    };
    struct Match {
        const Variant* variant;
        Cell corner;
    };

    [[nodiscard]] int pattern_area() const { return step_.from.size().x * step_.from.size().y; }

    [[nodiscard]] Ref<Terrain> terrain_for(char32_t glyph) const {
        const Legend<Ref<Terrain>>& common = draft_.catalog.rules().terrain;
        if (step_.terrain.contains(glyph)) {
            return step_.terrain.at(glyph);
        }
        if (glyph == Vault::wall) {
            return draft_.region.wall;
        }
        return glyph != GameRules::floor && !step_.legend.contains(glyph) && common.contains(glyph)
                   ? common.at(glyph)
                   : draft_.region.floor;
    }

    /// Adds every match that overlaps the area.
    void find_matches(CellRect area) {
        for (const Variant& variant : variants_) {
            const Cell reach = variant.from.size() - Cell{1, 1};
            for (const Cell corner : CellRect{area.corner - reach, area.size + reach}) {
                if (!draft_.spend_budget(pattern_area())) {
                    return;
                }
                if (fits({&variant, corner})) {
                    matches_.push_back({&variant, corner});
                }
            }
        }
    }

    [[nodiscard]] bool fits(Match match) const {
        for (const Cell offset : match.variant->from.cells()) {
            const Cell cell = match.corner + offset;
            const char32_t from = match.variant->from[offset];
            const char32_t to = match.variant->to[offset];
            if (!draft_.blueprint.terrain.contains(cell) ||
                (from != RewritePattern::any && draft_.blueprint.terrain[cell] != terrain_for(from))) {
                return false;
            }
            if (to != RewritePattern::any && to != from && (!draft_.can_change(cell) || draft_.occupied[cell])) {
                return false;
            }
        }
        return true;
    }

    void rewrite(Match match) {
        for (const Cell offset : match.variant->to.cells()) {
            const Cell cell = match.corner + offset;
            const char32_t glyph = match.variant->to[offset];
            if (glyph == RewritePattern::any || glyph == match.variant->from[offset]) {
                continue;
            }
            const Ref<Terrain> terrain = terrain_for(glyph);
            draft_.blueprint.terrain[cell] = terrain ? terrain : draft_.region.floor;
            if (glyph == HandMadeLevel::arrival) {
                draft_.blueprint.arrival = cell;
                draft_.occupied[cell] = true;
            } else if (const auto entity = step_.legend.find(glyph);
                       entity != step_.legend.end() && entity->second) {
                draft_.blueprint.placements.push_back(draft_.make_placement(entity->second, cell));
            }
        }
    }

    LevelDraft& draft_;
    const RewritePattern& step_;
    std::vector<Variant> variants_;
    std::vector<Match> matches_;
};

} // namespace

void apply_step(LevelDraft& draft, const step::RewritePattern& step) {
    PatternRewriter{draft, step}.run();
    // Later steps place things only in rooms, so the rooms must lose the cells that were filled, and new ground
    // must become rooms.
    Grid<bool> in_room{draft.blueprint.terrain.size()};
    for (LevelDraft::Room& room : draft.rooms) {
        std::erase_if(room.cells, [&](Cell cell) { return draft.is_rock(cell); });
        std::ranges::for_each(room.cells, [&](Cell cell) { in_room[cell] = true; });
    }
    std::erase_if(draft.rooms, [](const LevelDraft::Room& room) { return room.cells.empty(); });
    draft.find_rooms(in_room);
}

} // namespace game::levels
