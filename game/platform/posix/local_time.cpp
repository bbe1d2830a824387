#include "game/platform/operating_system.hpp"

namespace game {

std::tm to_local_time(std::time_t time) {
    std::tm local{};
    localtime_r(&time, &local);
    return local;
}

} // namespace game
