// The reader's drawings, pictures and sounds.

#include "game/content/limits.hpp"
#include "game/content/reader.hpp"
#include "game/content/unicode.hpp"

#include <stb_image.h>

namespace game::content {
namespace {

/// A line of a drawing without the blanks around it, and where it starts in the string.
struct Row {
    std::u32string characters;
    Cell start;
};

std::vector<Row> rows_of(std::string_view text) {
    std::vector<Row> rows;
    int number = 0;
    for (std::size_t start = 0; start < text.size() && std::ssize(rows) <= limits::drawing; ++number) {
        const std::string_view line = text.substr(start, text.find('\n', start) - start);
        start += line.size() + 1;
        if (const std::size_t first = line.find_first_not_of(" \t\r"); first != std::string_view::npos) {
            rows.push_back({decode(line.substr(first, line.find_last_not_of(" \t\r") + 1 - first)),
                            {static_cast<int>(first), number}});
        }
    }
    return rows;
}

/// By its headers, so that it is known before it is decoded.
std::uint64_t seconds_in(std::string_view file, bool is_wav) {
    const auto number = [&](std::size_t mark, std::size_t after, std::size_t size) {
        std::uint64_t bits = 0;
        for (std::size_t n = 0; n < size && mark < file.size() && mark + after + n < file.size(); ++n) {
            bits |= std::uint64_t{static_cast<unsigned char>(file[mark + after + n])} << (8 * n);
        }
        return bits;
    };
    const std::size_t format = file.find("fmt ");
    const std::uint64_t rate =
        is_wav ? number(format, 12, 4) * number(format, 10, 2) * number(format, 22, 2) / 8 : number(0, 40, 4);
    const std::uint64_t length = is_wav ? file.size() : number(file.rfind("OggS"), 6, 8);
    return rate == 0 ? limits::sound_seconds + 1 : length / rate;
}

} // namespace

Origin origin_in_drawing(const Value& drawing, Cell cell) {
    const Origin quotes = drawing.origin;
    const Cell start = rows_of(drawing.text()).at(static_cast<std::size_t>(cell.y)).start;
    // TOML drops a line break that comes straight after the opening quotes.
    const std::string_view line = line_of(quotes.source->text, quotes.line);
    const bool starts_below = line.ends_with("'''") || line.ends_with(R"(""")");
    const int down = start.y + (starts_below ? 1 : 0);
    return {quotes.source, quotes.line + down, down == 0 ? quotes.column : 1 + start.x + cell.x};
}

void Reader::read(const Value& value, Key key, Drawing& drawing) {
    const std::vector<Row> rows = rows_of(value.text());
    if (!expect(value, key, !rows.empty(), "rows of characters between ''' and '''")) {
        return;
    }
    const Cell size{static_cast<int>(rows.front().characters.size()), static_cast<int>(rows.size())};
    if (size.x > limits::drawing || size.y > limits::drawing) {
        problems_->add(value.origin, fmt::format("a drawing is at most {0} by {0} characters", limits::drawing));
        return;
    }
    if (!afford(value, value.text().size() / 32, static_cast<std::size_t>(size.x) * size.y)) {
        return;
    }
    Drawing read{size};
    for (int y = 0; y < size.y; ++y) {
        const std::u32string& row = rows[y].characters;
        if (std::ssize(row) != size.x) {
            problems_->add(origin_in_drawing(value, {0, y}),
                           fmt::format("this row has {} characters, and the first has {}", row.size(), size.x));
            return;
        }
        for (int x = 0; x < size.x; ++x) {
            read[{x, y}] = row[x];
        }
    }
    drawing = std::move(read);
}

void Reader::read(const Value& value, Key key, Bitmap& bitmap) {
    const std::optional<std::string> file = file_named(value, key);
    if (!file) {
        return;
    }
    const auto* bytes =
        reinterpret_cast<const stbi_uc*>(file->data()); // NOLINT(*-reinterpret-cast): stb's type for bytes
    const auto length = static_cast<int>(file->size());
    Cell size;
    // stb knows other formats too, and none of those decoders is given a stranger's file.
    if (!file->starts_with("\x89PNG\r\n") || stbi_info_from_memory(bytes, length, &size.x, &size.y, nullptr) == 0) {
        problems_->add(value.origin, fmt::format("'{}' is not a PNG file, or is far too large", value.text()));
        return;
    }
    if (size.x > limits::image_width || size.y > limits::drawing) {
        problems_->add(value.origin, fmt::format("an image is at most {} by {} pixels, and this is {} by {}",
                                                 limits::image_width, limits::drawing, size.x, size.y));
        return;
    }
    if (!afford(value, 0, static_cast<std::size_t>(size.x) * size.y)) {
        return;
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels{
        stbi_load_from_memory(bytes, length, &size.x, &size.y, nullptr, 4), stbi_image_free};
    if (!pixels) {
        problems_->add(value.origin, fmt::format("the PNG file '{}' is damaged", value.text()));
        return;
    }
    bitmap = Bitmap{size};
    for (const Cell pixel : bitmap.cells()) {
        std::copy_n(pixels.get() + std::ptrdiff_t{4} * (pixel.y * size.x + pixel.x), 4, bitmap[pixel].begin());
    }
}

void Reader::read(const Value& value, Key key, Recording& recording) {
    std::optional<std::string> file = file_named(value, key);
    if (!file) {
        return;
    }
    const auto has = [&](std::size_t at, std::string_view mark) {
        return file->size() > at && file->compare(at, mark.size(), mark) == 0;
    };
    const bool is_wav = has(0, "RIFF") && has(8, "WAVE");
    if (!is_wav && !(has(0, "OggS") && has(29, "vorbis"))) {
        problems_->add(value.origin, fmt::format("'{}' is not a WAV or Ogg Vorbis file", value.text()));
    } else if (seconds_in(*file, is_wav) > limits::sound_seconds) {
        problems_->add(value.origin, fmt::format("'{}' is damaged, or longer than {} seconds", value.text(),
                                                 limits::sound_seconds));
    } else {
        recording.bytes = std::make_shared<const std::string>(std::move(*file));
    }
}

std::optional<std::string> Reader::file_named(const Value& value, Key key) {
    if (!expect(value, key, value.as<std::string>() != nullptr, "the name of a file, in quotes") || exhausted_ ||
        !problems_->wants(value.origin)) {
        return std::nullopt;
    }
    std::string name{value.text().substr(value.text().starts_with("./") ? 2 : 0)};
    std::ranges::replace(name, '\\', '/');
    const auto& files = value.origin.source->mod->files;
    std::string why;
    if (const auto file = files.find(name); file != files.end()) {
        if (std::optional<std::string> bytes = read_file(file->second, why)) {
            return afford(value, bytes->size() / 32) ? bytes : std::nullopt;
        }
    } else if (name.starts_with('/') || name.find(':') == 1 ||
               ("/" + name + "/").find("/../") != std::string::npos) {
        why = "a mod reads nothing outside its folder";
    } else if (files.empty()) {
        why = "only a mod that is a folder can have other files";
    } else {
        std::vector<std::string_view> names;
        names.reserve(files.size());
        for (const auto& [each, path] : files) {
            names.emplace_back(each);
        }
        why = fmt::format("the mod's folder has no file '{}'{}", name, suggest(name, names));
    }
    problems_->add(value.origin, why);
    return std::nullopt;
}

} // namespace game::content
