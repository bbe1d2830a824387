// Checks that the documentation is up to date: every link has a target, and every C++ excerpt appears in the source
// file that it names. The code in docs/ecs.md is not checked here, because examples/CMakeLists.txt builds and runs
// it.

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace {

namespace fs = std::filesystem;
using Lines = std::vector<std::string>;

const fs::path root = UNDERGLEAM_SOURCE;

Lines read_unindented_lines(const fs::path& file) {
    Lines lines;
    std::ifstream in{file};
    for (std::string line; std::getline(in, line);) {
        lines.push_back(line.substr(std::min(line.find_first_not_of(' '), line.size())));
    }
    return lines;
}

std::vector<fs::path> markdown_pages() {
    std::vector pages{root / "README.md"};
    std::copy_if(fs::recursive_directory_iterator{root / "docs"}, {}, std::back_inserter(pages),
                 [](const fs::path& file) { return file.extension() == ".md"; });
    return pages;
}

bool has_anchor(const fs::path& page, std::string_view anchor) {
    return std::ranges::any_of(read_unindented_lines(page), [&](const std::string& line) {
        std::string slug;
        for (const unsigned char letter : line.starts_with('#') ? line.substr(line.find(' ') + 1) : "") {
            if (std::isalnum(letter) != 0 || letter == ' ' || letter == '-' || letter == '_') {
                slug += letter == ' ' ? '-' : static_cast<char>(std::tolower(letter));
            }
        }
        return slug == anchor;
    });
}

/// True if the lines of `excerpt` appear in `source`. A line that contains only `// ...` matches any number of
/// source lines.
bool is_excerpt(const Lines& excerpt, const Lines& source) {
    auto from = source.begin();
    for (auto first = excerpt.begin(); first < excerpt.end();) {
        const auto last = std::find(first, excerpt.end(), "// ...");
        from = std::search(from, source.end(), first, last);
        if (from == source.end()) {
            return false;
        }
        from += last - first;
        first = last == excerpt.end() ? last : last + 1;
    }
    return true;
}

TEST(Docs, LinksPointToExistingFilesAndHeadings) {
    int links = 0;
    for (const fs::path& page : markdown_pages()) {
        bool in_code = false;
        for (const std::string& line : read_unindented_lines(page)) {
            in_code = in_code != line.starts_with("```");
            for (std::size_t at = 0; !in_code && (at = line.find("](", at)) != std::string::npos; ++links) {
                at += 2;
                const std::string target = line.substr(at, line.find(')', at) - at);
                const std::size_t hash = target.find('#');
                const fs::path file = hash == 0 ? page : page.parent_path() / target.substr(0, hash);
                EXPECT_TRUE(fs::exists(file) &&
                            (hash == std::string::npos || has_anchor(file, target.substr(hash + 1))))
                    << page << " links to " << target;
            }
        }
    }
    EXPECT_GT(links, 100);
}

TEST(Docs, CodeExcerptsMatchTheirSourceFiles) {
    constexpr std::string_view source_prefix = "<!-- from ";
    int excerpts = 0;
    for (const fs::path& page : markdown_pages()) {
        const Lines lines = read_unindented_lines(page);
        for (auto at = lines.begin();
             page.filename() != "ecs.md" && (at = std::find(at, lines.end(), "```cpp")) != lines.end();
             ++excerpts) {
            const std::string& source_comment = at[-1];
            ASSERT_THAT(source_comment, testing::StartsWith(source_prefix))
                << page << " has code that names no source";
            const std::string source =
                source_comment.substr(source_prefix.size(), source_comment.rfind(' ') - source_prefix.size());
            const auto first = at + 1;
            at = std::find(first, lines.end(), "```");
            EXPECT_TRUE(is_excerpt({first, at}, read_unindented_lines(root / source)))
                << page << " misquotes " << source << ": " << *first;
        }
    }
    EXPECT_GT(excerpts, 8);
}

} // namespace
