#include "game/content/content.hpp"

#include "game/content/checks.hpp"
#include "game/content/extending.hpp"
#include "game/content/placeholders.hpp"
#include "game/content/reader.hpp"
#include "game/content/unused.hpp"

namespace game::content {
namespace {

/// What a definition knows of itself that no key says.
void sign(Prototype& thing, const Definition& definition, const Definitions& /*all*/) {
    thing.key = bare(definition.id);
}

void sign(Text& text, const Definition& definition, const Definitions& all) {
    const Origin origin = definition.value["text"].origin;
    const std::string& code = origin.source->mod->language;
    const Definition* language = all.find("language", code.empty() ? "en" : code, origin);
    text.language.index = language != nullptr ? language->number : -1;
}

void sign(auto& /*read*/, const Definition& /*definition*/, const Definitions& /*all*/) {}

template <class T>
Table<T> read_table(Definitions& definitions, Reader& reader) {
    const std::span all = definitions.of(T::about.name);
    std::vector<std::string> ids;
    std::vector<T> read;
    ids.reserve(all.size());
    read.reserve(all.size());
    for (Definition& definition : all) {
        if (reader.exhausted()) {
            break;
        }
        // One that is not concrete is read only for its mistakes.
        reader.read(definition, read.emplace_back());
        sign(read.back(), definition, definitions);
        if (definition.number >= 0) {
            ids.push_back(definition.id);
        } else {
            read.pop_back();
        }
    }
    return {std::move(ids), std::move(read)};
}

} // namespace

Content load(const Selection& selection) {
    Content content;
    content.selection = selection;
    content.definitions = Definitions{read_mods(selection, content.problems), content.problems};
    if (content.definitions.mods().empty()) {
        return content;
    }
    extend_all(content.definitions, content.problems);
    Reader reader{content.problems, &content.definitions};
    Catalog::each_kind(
        [&]<class T>(std::type_identity<T>) { content.catalog.set(read_table<T>(content.definitions, reader)); });
    if (!reader.exhausted()) {
        check_together(content);
        check_placeholders(content);
    }
    // What an error has cut off would be reported as unused.
    if (!content.problems.failed()) {
        warn_of_unused(content);
    }
    return content;
}

Salvage load_what_works(const Selection& selection) {
    const auto load_to_play = [](const Selection& some) {
        auto content = std::make_shared<Content>(load(some));
        content->definitions.forget_values();
        return content;
    };
    Salvage salvage{load_to_play(selection), {}};
    if (!salvage.content->problems.failed()) {
        return salvage;
    }
    salvage.content = load_to_play({selection.shelves});
    if (salvage.content->problems.failed()) {
        return salvage;
    }
    const auto try_with = [&](const std::string& name, const Selection& more) {
        auto tried = load_to_play(more);
        if (tried->problems.failed()) {
            salvage.left_out[name] = tried->problems;
            return false;
        }
        salvage.left_out.erase(name);
        salvage.content = std::move(tried);
        return true;
    };
    // A mod may require one that is named after it, so those left out are tried again while that helps.
    for (bool gained = true; std::exchange(gained, false);) {
        for (const std::string& name : selection.mods) {
            if (Selection more = salvage.content->selection; std::ranges::count(more.mods, name) == 0) {
                more.mods.push_back(name);
                gained = try_with(name, more) || gained;
            }
        }
    }
    if (!selection.language.empty()) {
        try_with(selection.language, {selection.shelves, salvage.content->selection.mods, selection.language});
    }
    return salvage;
}

} // namespace game::content
