#include "game/assist/bots.hpp"

namespace game::assist {
namespace {

class RandomBot final : public Bot {
public:
    explicit RandomBot(std::uint64_t seed) : random_{seed, 0xB07} {}

    Command decide(const Update& update) override {
        const Perception& perception = update.perception;
        if (!perception.offer.empty()) {
            return command::Choose{random_.below(static_cast<int>(perception.offer.size()))};
        }
        const ThingId item = perception.pack.empty() ? ThingId::none : random_.pick(perception.pack).id;
        const Cell nearby = perception.you.cell + Cell{random_.in({-4, 4}), random_.in({-4, 4})};
        switch (random_.below(60)) {
        case 0: return command::Wait{};
        case 1: return command::Get{};
        case 2: return command::Descend{};
        case 3: return command::Shutter{};
        case 4: return command::Flare{};
        case 5: return command::Use{item};
        case 6: return command::Drop{item};
        case 7: return command::Throw{item, nearby};
        case 8: return command::Attack{nearby};
        case 9: return command::Use{item, nearby};
        case 10: return command::Burn{item};
        case 11: return command::Assign{item, random_.below(command::Assign::slots + 2)};
        default: return command::Move{random_.pick(compass)};
        }
    }

private:
    Random random_;
};

} // namespace

std::unique_ptr<Bot> random_bot(std::uint64_t seed) {
    return std::make_unique<RandomBot>(seed);
}

} // namespace game::assist
