#include "game/content/mods.hpp"

#include "game/content/reader.hpp"
#include "game/content/unicode.hpp"

#include <fstream>

namespace game::content {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t largest_file = 16U << 20U;

bool is_hidden(const fs::path& path) {
    return path.filename().string().starts_with('.');
}

bool is_toml(const fs::path& path) {
    std::string extension = path.extension().string();
    std::ranges::transform(extension, extension.begin(),
                           [](char letter) { return static_cast<char>(letter | 0x20); });
    return extension == ".toml";
}

/// Links are not followed, so a mod reads nothing outside its folder.
std::vector<fs::path> files_of(const fs::path& path) {
    std::error_code error;
    if (!fs::is_directory(path, error)) {
        return {path};
    }
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator at{path, error}; at != fs::end(at); at.increment(error)) {
        if (is_hidden(*at)) {
            at.disable_recursion_pending();
        } else if (is_toml(*at) && fs::is_regular_file(at->symlink_status(error))) {
            files.push_back(*at);
        }
    }
    std::ranges::sort(files);
    return files;
}

class Librarian {
public:
    Librarian(const Shelves& shelves, Problems& problems) : shelves_{&shelves}, problems_{&problems} {}

    /// Reads the mod at a path, or with an id, unless it has been read.
    void want(const std::string& name) {
        std::error_code error;
        const bool is_path = fs::exists(name, error) && (!is_name(name) || shelved(name).empty());
        if (is_path) {
            read(name);
        } else if (find(name) == nullptr) {
            problems_->add(name, "there is no such file or folder, and no installed mod has this id");
        }
    }

    Mods in_order() {
        for (std::size_t n = 0; n < books_.size(); ++n) {
            place(books_[n]);
        }
        return std::move(ordered_);
    }

private:
    struct Book {
        fs::path path;
        Manifest manifest;
        Origin origin;
        std::unique_ptr<Mod> owned;
        Mod* mod;
        bool placing = false;
    };

    [[nodiscard]] fs::path shelved(const std::string& id) const {
        std::error_code error;
        if (id == "base") {
            return shelves_->base;
        }
        for (const fs::path& shelf : shelves_->installed) {
            for (const fs::path& path : {shelf / id, shelf / (id + ".toml")}) {
                if (is_name(id) && fs::exists(path, error)) {
                    return path;
                }
            }
        }
        return {};
    }

    Book* known(std::string_view id) {
        const auto book =
            std::ranges::find(books_, id, [](const Book& each) -> std::string_view { return each.manifest.id; });
        return book == books_.end() ? nullptr : &*book;
    }

    Book* find(const std::string& id) {
        if (Book* book = known(id)) {
            return book;
        }
        const fs::path path = shelved(id);
        return path.empty() ? nullptr : read(path);
    }

    Book* read(const fs::path& path) {
        std::error_code error;
        for (Book& book : books_) {
            if (fs::equivalent(book.path, path, error)) {
                return &book;
            }
        }
        auto mod = std::make_unique<Mod>();
        Book book{path, {}, {}, nullptr, mod.get()};
        bool whole = true;
        for (const fs::path& file : files_of(path)) {
            whole = read_file(file, *mod) && whole;
        }
        if (!read_manifest(book, whole)) {
            return nullptr;
        }
        if (const Book* twin = known(book.manifest.id)) {
            problems_->add(book.origin, fmt::format("the mod '{}' is already loaded from {}", book.manifest.id,
                                                    twin->path.string()));
            return nullptr;
        }
        mod->id = book.manifest.id;
        book.owned = std::move(mod);
        return &books_.emplace_back(std::move(book));
    }

    bool read_file(const fs::path& file, Mod& mod) {
        std::error_code error;
        const std::uintmax_t size = fs::file_size(file, error);
        if (!error && size > largest_file) {
            problems_->add(file.string(), fmt::format("the file is larger than {} MiB", largest_file >> 20U));
            return false;
        }
        Source& source = mod.sources.emplace_back(Source{file.string(), std::string(error ? 0 : size, '\0'), &mod});
        if (error || !std::ifstream{file, std::ios::binary}.read(source.text.data(), std::ssize(source.text))) {
            problems_->add(file.string(), "the file cannot be read");
            return false;
        }
        if (std::optional<std::string> converted = from_utf16(source.text)) {
            source.text = std::move(*converted);
        }
        std::optional<Value> document = parse(source, *problems_);
        if (document) {
            mod.documents.push_back(std::move(*document));
        }
        return document.has_value();
    }

    bool read_manifest(Book& book, bool whole) {
        for (const Value& document : book.mod->documents) {
            if (const Value* table = document.find("mod"); table != nullptr && book.origin.source != nullptr) {
                problems_->add(table->origin,
                               fmt::format("a mod has one [mod] table, and {} has it", book.origin.source->path));
            } else if (table != nullptr) {
                book.origin = table->origin;
                Reader{nullptr, *problems_}.read(*table, {"mod"}, book.manifest);
                if (const Value* id = table->find("id");
                    id != nullptr && id->as<std::string>() != nullptr && !is_name(book.manifest.id)) {
                    problems_->add(id->origin, "an id is made of lower-case letters, digits, '_' and '-'");
                }
            }
        }
        if (book.origin.source == nullptr && whole) {
            const std::string cause = "there is no [mod] table; a mod starts with [mod] and id = \"name\"";
            if (book.mod->sources.size() == 1) {
                problems_->add({&book.mod->sources.front(), 1, 1}, cause);
            } else {
                problems_->add(book.path.string(), cause);
            }
        }
        return is_name(book.manifest.id);
    }

    void place(Book& book) {
        if (!book.owned) {
            return;
        }
        book.placing = true;
        std::vector<const Mod*>& scope = book.mod->scope;
        for (const std::string& id : book.manifest.needs) {
            Book* needed = find(id);
            if (needed == nullptr) {
                problems_->add(
                    book.origin,
                    fmt::format("this mod requires '{}', which is not installed or given with --mod", id));
            } else if (needed->placing && needed != &book) {
                problems_->add(book.origin, fmt::format("'{}' and '{}' require each other", book.manifest.id, id));
            } else if (needed != &book) {
                place(*needed);
                std::erase_if(scope,
                              [&](const Mod* mod) { return std::ranges::count(needed->mod->scope, mod) > 0; });
                scope.insert(scope.begin(), needed->mod->scope.begin(), needed->mod->scope.end());
            }
        }
        scope.insert(scope.begin(), book.mod);
        book.placing = false;
        ordered_.push_back(std::move(book.owned));
    }

    const Shelves* shelves_;
    Problems* problems_;
    std::deque<Book> books_;
    Mods ordered_;
};

} // namespace

Mods read_mods(const Shelves& shelves, const std::vector<std::string>& wanted, Problems& problems) {
    Librarian librarian{shelves, problems};
    librarian.want(shelves.base.string());
    for (const std::string& name : wanted) {
        librarian.want(name);
    }
    return librarian.in_order();
}

bool is_name(std::string_view name) {
    return !name.empty() &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string_view::npos;
}

} // namespace game::content
