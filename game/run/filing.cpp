#include "game/run/filing.hpp"

#include "ecs/pack.hpp"
#include "game/run/frames.hpp"

namespace game {

std::string reels_of(std::span<const std::string> moments, const Catalog& catalog) {
    // They are taken from the last back, and the reels put before each other.
    std::string reels;
    std::vector<std::string> frames;
    Card last;
    const auto finish_reel = [&] {
        std::ranges::reverse(frames);
        reels.insert(0, frames.empty() ? "" : splice(std::exchange(frames, {}), last, catalog));
    };
    std::optional<int> next_step;
    for (auto sealed = moments.rbegin(); sealed != moments.rend(); ++sealed) {
        std::optional<Moment> moment = Moment::in(scan(*sealed).records.front());
        if (!moment || next_step.value_or(moment->card.step + 1) != moment->card.step + 1) {
            break;
        }
        if (frames.size() == 2 * reel_length) {
            finish_reel();
        }
        next_step = moment->card.step;
        last = frames.empty() ? moment->card : last;
        frames.push_back(std::move(moment->frame));
    }
    finish_reel();
    return reels;
}

void add_to_replay(const DataFolder& folder, const std::string& id, std::string_view reels) {
    const std::filesystem::path file = folder.replay(id);
    if (!reels.empty()) {
        folder.disk->make_folder(file.parent_path());
        folder.disk->write(file, reels, Disk::Mode::append);
        folder.disk->sync(file);
        folder.disk->sync(file.parent_path());
    }
}

void add_to_history(const DataFolder& folder, const std::string& id, const Card& card) {
    if (!std::filesystem::exists(folder.result(id))) {
        folder.disk->make_folder(folder.history());
        folder.disk->replace(folder.summary(id), card.summary);
        folder.disk->replace(folder.result(id), seal({Record::Kind::card, 0, card.turn}, ecs::pack(card)));
    }
    folder.disk->sync(folder.path);
}

} // namespace game
