#include "game/bots/bot.hpp"
#include "game/bots/menu_choice.hpp"

namespace game::bots {
namespace {

class RandomBot final : public Bot {
public:
    explicit RandomBot(std::uint64_t seed) : random_{seed, 0xB07} {}

    Command decide(const Update& update) override {
        const Perception& perception = update.perception;
        if (perception.menu) {
            return choose_at_random(*perception.menu, random_);
        }
        const KnownEntityId item =
            perception.inventory.empty() ? KnownEntityId::none : random_.pick(perception.inventory).id;
        const Cell nearby = perception.player.cell + Cell{random_.in_range({-4, 4}), random_.in_range({-4, 4})};
        switch (random_.below(60)) {
        case 0: return command::Wait{};
        case 1: return command::PickUp{};
        case 2: return command::Descend{};
        case 3: return command::ToggleShutter{};
        case 4: return command::ToggleFlare{};
        case 5: return command::UseItem{item};
        case 6: return command::DropItem{item};
        case 7: return command::ThrowItem{item, nearby};
        case 8: return command::Attack{nearby};
        case 9: return command::UseItem{item, nearby};
        case 10: return command::BurnItem{item};
        case 11: return command::AssignQuickSlot{item, random_.below(command::AssignQuickSlot::slots + 2)};
        default: return command::Move{random_.pick(compass_directions)};
        }
    }

private:
    Random random_;
};

} // namespace

std::unique_ptr<Bot> make_random_bot(std::uint64_t seed) {
    return std::make_unique<RandomBot>(seed);
}

} // namespace game::bots
