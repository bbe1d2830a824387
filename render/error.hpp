#pragma once

#include <stdexcept>

namespace render {

/// Something outside the program is missing or broken: the display, a font, a file.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace render
