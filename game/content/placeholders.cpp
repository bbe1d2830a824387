#include "game/content/placeholders.hpp"

#include "game/content/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace game::content {
namespace {

/// What the line for an event may use.
constexpr std::array<std::string_view, 5> event_placeholders{"who", "whom", "name", "amount", "region"};

/// A line that the game asks for by name is given the placeholders that its first writer used. One that
/// tells of an event, or is named by an effect, is given the narrator's. Any may name an action, for its key.
std::vector<std::string_view> placeholders_for(const Definition& line, const Definition* original, bool is_said) {
    std::vector<std::string_view> names;
    if (is_said || bare(line.id).starts_with("event_")) {
        names.assign(event_placeholders.begin(), event_placeholders.end());
    }
    const std::string_view first_written = original != nullptr ? original->layers.front()["text"].text() : "";
    for (const Piece& piece : pieces_of(first_written)) {
        if (piece.is_placeholder && std::ranges::count(names, piece.text) == 0) {
            names.push_back(piece.text);
        }
    }
    return names;
}

void check_line(const Definition& line, const Definition* original, bool is_said, const Language* language,
                Problems& problems) {
    const Value& written = line.value["text"];
    if (written.text().find_first_of("{}") == std::string_view::npos) {
        return;
    }
    const std::vector<std::string_view> given = placeholders_for(line, original, is_said);
    for (const Piece& piece : pieces_of(written.text())) {
        const auto blame = [&](std::string cause) {
            problems.add(written.origin_at(piece.offset), std::move(cause));
        };
        if (piece.is_stray) {
            blame(fmt::format("this '{0}' has no partner; for a brace itself, write {0}{0}", piece.text));
        } else if (piece.is_placeholder && std::ranges::count(given, piece.text) == 0 &&
                   std::ranges::count(names(Action{}), piece.text) == 0) {
            const std::string hint = suggest(piece.text, given);
            blame(fmt::format("'{}' has no placeholder '{}'{}", bare(line.id), piece.text,
                              hint.empty() && !given.empty() ? fmt::format("; it has {}", fmt::join(given, ", "))
                                                             : hint));
        } else if (language != nullptr && !piece.forms.empty() &&
                   piece.forms.size() != language->plurals.size() + 1) {
            blame(fmt::format("a word in {} has {} forms, and this has {}", language->name,
                              language->plurals.size() + 1, piece.forms.size()));
        }
    }
}

} // namespace

void check_placeholders(Content& content) {
    const Catalog& catalog = content.catalog;
    const std::span lines = std::as_const(content.definitions).of(Text::about.name);
    // An item's verb is named too, but it is a label and is given nothing.
    std::vector<bool> said(catalog.all<Text>().refs().size(), true);
    for (const Ref<Prototype> kind : catalog.all<Prototype>().refs()) {
        if (const auto& item = catalog[kind].find<Item>(); item && item->verb) {
            said[item->verb.index] = false;
        }
    }
    std::set<const Definition*> named;
    for (const std::string_view kind :
         {Prototype::about.name, Terrain::about.name, Region::about.name, Hint::about.name}) {
        for (const Definition& definition : content.definitions.of(kind)) {
            std::ranges::copy_if(definition.mentions, std::inserter(named, named.end()),
                                 [&](const Definition* mentioned) { return mentioned->kind == Text::about.name; });
        }
    }
    for (const Definition& line : lines) {
        if (line.number >= 0) {
            const Ref<Language> language = catalog[Ref<Text>{line.number}].language;
            // With an error elsewhere, what would have named it may not have been read.
            const bool is_said =
                said[line.number] &&
                (named.contains(&line) || (content.problems.failed() && line.mod().id != interface_id));
            // A line that only has the name of one of the game's is pointed out as unused.
            const Definition* original =
                named.contains(&line) && line.mod().id != interface_id
                    ? nullptr
                    : content.definitions.find(Text::about.name, fmt::format("{}:{}", interface_id, bare(line.id)),
                                               line.origin);
            check_line(line, original, is_said, language ? &catalog[language] : nullptr, content.problems);
        }
    }
}

} // namespace game::content
