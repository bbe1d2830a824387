#pragma once

#include <stdexcept>

namespace render {

/// The exception that the renderer throws when the display, a font or a file is missing or broken, when SDL cannot
/// create an object, or when images do not fit in an atlas.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace render
