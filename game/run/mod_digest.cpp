#include "game/run/mod_digest.hpp"

#include "game/run/record_container.hpp"

namespace game {
namespace {

std::string without_carriage_returns(std::string text) {
    std::erase(text, '\r');
    return text;
}

/// Returns the length, with its quotes, of the TOML string at the start of `text`.
std::size_t toml_string_length(std::string_view text) {
    const char quote = text.front();
    const std::string delimiter(text.starts_with(std::string(3, quote)) ? 3 : 1, quote);
    std::size_t end = delimiter.size();
    while (end < text.size() && (text[end] != quote || !text.substr(end).starts_with(delimiter))) {
        end += quote == '"' && text[end] == '\\' ? 2 : 1;
    }
    // A multi-line TOML string may have extra quote characters just before its closing quotes, so count all
    // consecutive quote characters at the end as part of the string.
    return std::min(text.find_first_not_of(quote, end), text.size());
}

/// Returns TOML text without its comments and blank lines. This function works on the text and not on parsed TOML,
/// because the parsed data is freed before play to save memory.
std::string without_comments_and_blank_lines(std::string_view toml) {
    std::string kept;
    const auto end_line = [&] {
        kept.erase(kept.find_last_not_of(" \t\n") + 1);
        kept += kept.empty() ? "" : "\n";
    };
    while (!toml.empty()) {
        std::size_t length = 1;
        if (toml.front() == '#') {
            length = std::min(toml.find('\n'), toml.size());
        } else if (toml.front() == '\n') {
            end_line();
        } else if (toml.front() == '"' || toml.front() == '\'') {
            length = toml_string_length(toml);
            kept += toml.substr(0, length);
        } else {
            kept += toml.front();
        }
        toml.remove_prefix(length);
    }
    end_line();
    return kept;
}

} // namespace

std::uint64_t compute_text_digest(const content::Mod& mod) {
    std::uint64_t digest = 0;
    for (const content::TomlSourceFile& source : mod.sources) {
        digest += checksum(without_carriage_returns(source.text));
    }
    return digest;
}

std::uint64_t compute_content_digest(const content::Mod& mod) {
    std::uint64_t digest = 0;
    for (const content::TomlSourceFile& source : mod.sources) {
        const std::string text = without_comments_and_blank_lines(without_carriage_returns(source.text));
        digest += text.empty() ? 0 : checksum(text);
    }
    return digest;
}

} // namespace game
