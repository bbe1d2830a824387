#include "render/image.hpp"

// Compile the header-only stb library into this file, as static functions. See cmake/targets.cmake for the reason.
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include <cerrno>
#include <fstream>
#include <system_error>

namespace render {

void Image::save_png(const std::filesystem::path& path) const {
    // Write the PNG through a stream, because stb's own file writer does not report a full disk.
    std::ofstream file{path, std::ios::binary};
    const auto write = [](void* stream, void* bytes, int size) {
        static_cast<std::ofstream*>(stream)->write(static_cast<const char*>(bytes), size);
    };
    if (!file || stbi_write_png_to_func(write, &file, width_, height_, 4, pixels_.data(), pitch()) == 0) {
        file.setstate(std::ios::failbit);
    }
    // A network file system may report a failed write only when the file is closed.
    file.close();
    if (!file) {
        throw Error{"cannot write " + path.string() + ": " + std::generic_category().message(errno)};
    }
}

} // namespace render
