// The docs cannot go stale unnoticed: each link leads somewhere, and each excerpt is in the file that it names. The
// whole programs in docs/ecs.md are built and run by examples/CMakeLists.txt.

#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace {

namespace fs = std::filesystem;
using Lines = std::vector<std::string>;

const fs::path root = UNDERGLEAM_SOURCE;

Lines lines_of(const fs::path& file) {
    Lines lines;
    std::ifstream in{file};
    for (std::string line; std::getline(in, line);) {
        lines.push_back(line.substr(std::min(line.find_first_not_of(' '), line.size())));
    }
    return lines;
}

std::vector<fs::path> pages() {
    std::vector all{root / "README.md"};
    std::copy_if(fs::recursive_directory_iterator{root / "docs"}, {}, std::back_inserter(all),
                 [](const fs::path& file) { return file.extension() == ".md"; });
    return all;
}

bool has_anchor(const fs::path& page, std::string_view anchor) {
    return std::ranges::any_of(lines_of(page), [&](const std::string& line) {
        std::string slug;
        for (const unsigned char letter : line.starts_with('#') ? line.substr(line.find(' ') + 1) : "") {
            if (std::isalnum(letter) != 0 || letter == ' ' || letter == '-' || letter == '_') {
                slug += letter == ' ' ? '-' : static_cast<char>(std::tolower(letter));
            }
        }
        return slug == anchor;
    });
}

/// A line that is only `// ...` stands for any number.
bool is_excerpt(const Lines& shown, const Lines& source) {
    auto from = source.begin();
    for (auto first = shown.begin(); first < shown.end();) {
        const auto last = std::find(first, shown.end(), "// ...");
        from = std::search(from, source.end(), first, last);
        if (from == source.end()) {
            return false;
        }
        from += last - first;
        first = last == shown.end() ? last : last + 1;
    }
    return true;
}

TEST(Docs, LinkOnlyToWhatExists) {
    int links = 0;
    for (const fs::path& page : pages()) {
        bool in_code = false;
        for (const std::string& line : lines_of(page)) {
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

TEST(Docs, QuoteTheCodeAsItIs) {
    constexpr std::string_view mark = "<!-- from ";
    int excerpts = 0;
    for (const fs::path& page : pages()) {
        const Lines lines = lines_of(page);
        for (auto at = lines.begin();
             page.filename() != "ecs.md" && (at = std::find(at, lines.end(), "```cpp")) != lines.end();
             ++excerpts) {
            const std::string& credit = at[-1];
            ASSERT_THAT(credit, testing::StartsWith(mark)) << page << " has code that names no source";
            const std::string source = credit.substr(mark.size(), credit.rfind(' ') - mark.size());
            const auto first = at + 1;
            at = std::find(first, lines.end(), "```");
            EXPECT_TRUE(is_excerpt({first, at}, lines_of(root / source)))
                << page << " misquotes " << source << ": " << *first;
        }
    }
    EXPECT_GT(excerpts, 8);
}

} // namespace
