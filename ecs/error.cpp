#include "ecs/error.hpp"

#include <string>

namespace ecs::detail {

void throw_error(std::initializer_list<std::string_view> parts) {
    std::string message;
    for (const std::string_view part : parts) {
        message += part;
    }
    throw Error{message};
}

} // namespace ecs::detail
