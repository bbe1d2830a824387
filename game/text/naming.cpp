#include "game/text/naming.hpp"

#include "game/assist/landmarks.hpp"
#include "game/content/unicode.hpp"

#include <charconv>
#include <iterator>
#include <sstream>

namespace game::text {
namespace {

/// Whether the terms are the name, or the start of one of its words.
bool is_short_for(Terms terms, std::string_view name) {
    return !terms.empty() && (" " + joined(split(name))).find(" " + joined(terms)) != std::string::npos;
}

} // namespace

std::vector<std::string> split(std::string_view line) {
    std::string plain = content::lower(content::printable(line));
    std::ranges::replace(plain, ',', ' ');
    std::istringstream stream{plain};
    return {std::istream_iterator<std::string>{stream}, {}};
}

std::string joined(Terms terms) {
    std::string text;
    for (const std::string& term : terms) {
        text.append(text.empty() ? "" : " ").append(term);
    }
    return text;
}

std::optional<int> number_in(std::string_view term) {
    constexpr int largest = 9999;
    int number = 0;
    const auto [end, error] = std::from_chars(term.data(), term.data() + term.size(), number);
    return error == std::errc{} && end == term.data() + term.size() && number >= 0 && number <= largest
               ? std::optional{number}
               : std::nullopt;
}

std::optional<Cell> direction_in(std::string_view term) {
    constexpr std::array in_full{"north", "northeast", "east", "southeast",
                                 "south", "southwest", "west", "northwest"};
    for (std::size_t n = 0; n < compass.size(); ++n) {
        if (term == compass_names.at(n) || term == in_full.at(n)) {
            return compass.at(n);
        }
    }
    return std::nullopt;
}

const Belonging* Naming::item(Terms terms) const {
    if (const std::optional<int> slot = terms.size() == 1 ? number_in(terms[0]) : std::nullopt; slot > 0) {
        const auto found = std::ranges::find(now_.pack, slot, &Belonging::quick);
        return found == now_.pack.end() ? nullptr : &*found;
    }
    if (terms.size() == 1 && terms[0].size() == 1) {
        const auto place = static_cast<std::size_t>(terms[0][0] - 'a');
        return place < now_.pack.size() ? &now_.pack[place] : nullptr;
    }
    const auto found =
        std::ranges::find_if(now_.pack, [&](const Belonging& each) { return is_called(each.kind, terms); });
    return found == now_.pack.end() ? nullptr : &*found;
}

std::pair<const Belonging*, Terms> Naming::item_and_rest(Terms terms) const {
    for (std::size_t length = terms.size(); length > 0; --length) {
        if (const Belonging* found = item(terms.first(length))) {
            return {found, terms.subspan(length + (length < terms.size() && terms[length] == "at" ? 1 : 0))};
        }
    }
    return {};
}

std::optional<Cell> Naming::cell(Terms terms, int far) const {
    if (terms.size() == 2) {
        const std::optional<int> x = number_in(terms[0]);
        const std::optional<int> y = number_in(terms[1]);
        if (x && y) {
            return Cell{*x, *y};
        }
    }
    if (const std::optional<int> number = terms.size() == 1 ? number_in(terms[0]) : std::nullopt) {
        const std::vector<assist::Landmark> all = assist::landmarks(words_.catalog(), now_);
        return *number >= 1 && *number <= std::ssize(all) ? std::optional{all[*number - 1].cell} : std::nullopt;
    }
    if (const std::optional<Cell> way = terms.size() == 1 ? direction_in(terms[0]) : std::nullopt) {
        const std::vector<Cell> line = now_.flight_to(now_.you.cell + *way * far, far, words_.catalog());
        return line.empty() ? now_.you.cell + *way : line.back();
    }
    const auto thing = std::ranges::find_if(now_.things, [&](const Thing& each) {
        return terms.empty() ? each.is_foe() : is_called(each.kind, terms);
    });
    return thing != now_.things.end() ? std::optional{thing->cell} : nearest_ground(terms);
}

bool Naming::is_called(Ref<Prototype> kind, Terms terms) const {
    return is_short_for(terms, words_.name(kind)) || words_.catalog().all<Prototype>().find(joined(terms)) == kind;
}

std::optional<Cell> Naming::nearest_ground(Terms terms) const {
    const Catalog& catalog = words_.catalog();
    std::vector<Ref<Terrain>> meant = catalog.all<Terrain>().refs();
    std::erase_if(meant, [&](Ref<Terrain> ground) {
        return !is_short_for(terms, catalog[ground].name) && bare(catalog.id(ground)) != joined(terms);
    });
    std::optional<Cell> nearest;
    for (const Cell each : now_.map.cells()) {
        if (std::ranges::count(meant, now_.map[each].terrain) > 0 &&
            (!nearest || distance_squared(each, now_.you.cell) < distance_squared(*nearest, now_.you.cell))) {
            nearest = each;
        }
    }
    return nearest;
}

} // namespace game::text
