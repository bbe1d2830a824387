#include "game/text/requests.hpp"

#include "game/content/problems.hpp"
#include "game/content/unicode.hpp"
#include "game/text/reports.hpp"

#include <charconv>
#include <sstream>

namespace game::text {
namespace {

using assist::Advice;
using assist::Errand;
using Terms = std::span<const std::string>;

std::vector<std::string> split(std::string_view line) {
    std::string plain = content::printable(line);
    std::ranges::transform(plain, plain.begin(), [](char letter) {
        return letter == ','                    ? ' '
               : letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a')
                                                : letter;
    });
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

class Interpreter {
public:
    Interpreter(const content::Words& words, const Perception& perception) : words_{words}, now_{perception} {}

    [[nodiscard]] Request interpret(Terms terms) const {
        if (terms.empty()) {
            return Misunderstood{words_("text_empty")};
        }
        const Terms rest = terms.subspan(1);
        if (const std::optional<Cell> way = direction_in(terms[0]); way && rest.empty()) {
            return Advice{command::Move{*way}};
        }
        std::vector<std::string_view> known;
        for (const auto& [word, request] : plain_commands()) {
            if (word == joined(terms)) {
                return request;
            }
            known.push_back(word);
        }
        for (const auto& [word, read] : commands_with_more) {
            if (word == terms[0]) {
                return (this->*read)(rest);
            }
            known.push_back(word);
        }
        const std::string_view near = content::nearest(terms[0], known);
        return Misunderstood{words_(near.empty() ? "text_unknown" : "text_near_miss",
                                    {{"word", joined(terms).substr(0, 40)}, {"near", near}})};
    }

private:
    [[nodiscard]] std::vector<std::pair<std::string_view, Request>> plain_commands() const {
        return {{"wait", Advice{command::Wait{}}},
                {"get", Advice{command::Get{}}},
                {"take", Advice{command::Get{}}},
                {"pick up", Advice{command::Get{}}},
                {"shutter", Advice{command::Shutter{}}},
                {"flare", Advice{command::Flare{}}},
                {"set down", Advice{command::Drop{now_.lantern.id}}},
                {"fight", assist::fight(words_.catalog(), now_)},
                {"explore", Errand{Errand::Aim::explore, now_}},
                {"descend", Errand{Errand::Aim::descend, now_}},
                {"rest", Errand{Errand::Aim::rest, now_}},
                {"map", Answer{draw_map(words_, now_)}},
                {"inventory", Answer{list_pack(words_, now_)}},
                {"i", Answer{list_pack(words_, now_)}},
                {"status", Answer{list_status(words_, now_)}},
                {"help", Answer{list_help(words_)}},
                {"quit", Quit{}}};
    }

    /// Whether the terms are the name, or the start of one of its words.
    [[nodiscard]] static bool is_called(std::string_view name, Terms terms) {
        return !terms.empty() && (" " + joined(split(name))).find(" " + joined(terms)) != std::string::npos;
    }

    [[nodiscard]] bool is_called(Ref<Prototype> kind, Terms terms) const {
        return is_called(words_.name(kind), terms) || words_.catalog().all<Prototype>().find(joined(terms)) == kind;
    }

    [[nodiscard]] const Belonging* find_item(Terms terms) const {
        if (terms.size() == 1 && terms[0].size() == 1) {
            const auto place = static_cast<std::size_t>(terms[0][0] - 'a');
            return place < now_.pack.size() ? &now_.pack[place] : nullptr;
        }
        const auto item =
            std::ranges::find_if(now_.pack, [&](const Belonging& each) { return is_called(each.kind, terms); });
        return item == now_.pack.end() ? nullptr : &*item;
    }

    /// Two numbers; a direction, which goes `far` cells or to the first monster that way; or the name of the
    /// nearest such thing.
    [[nodiscard]] std::optional<Cell> find_cell(Terms terms, int far) const {
        if (const std::optional<int> x = terms.size() == 2 ? number_in(terms[0]) : std::nullopt;
            x && number_in(terms[1])) {
            return Cell{*x, number_in(terms[1]).value_or(0)};
        }
        if (const std::optional<Cell> way = terms.size() == 1 ? direction_in(terms[0]) : std::nullopt) {
            const std::vector<Cell> line = now_.flight_to(now_.you.cell + *way * far, far, words_.catalog());
            return line.empty() ? now_.you.cell + *way : line.back();
        }
        const auto thing = std::ranges::find_if(now_.things, [&](const Thing& each) {
            return terms.empty() ? each.is_monster() : is_called(each.kind, terms);
        });
        if (thing != now_.things.end()) {
            return thing->cell;
        }
        std::optional<Cell> nearest;
        for (const Cell cell : now_.map.cells()) {
            const Ref<Terrain> known = now_.map[cell].terrain;
            if (known && is_called(words_.catalog()[known].name, terms) &&
                (!nearest || distance_squared(cell, now_.you.cell) < distance_squared(*nearest, now_.you.cell))) {
                nearest = cell;
            }
        }
        return nearest;
    }

    [[nodiscard]] Misunderstood no_item() const { return {words_("text_no_item")}; }
    [[nodiscard]] Misunderstood no_place() const { return {words_("text_no_place")}; }

    [[nodiscard]] Request use(Terms terms) const {
        const Belonging* item = find_item(terms);
        return item != nullptr ? Request{Advice{command::Use{item->id}}} : no_item();
    }

    /// Unlike `use`, it never does the opposite.
    template <bool Ready>
    [[nodiscard]] Request make_ready(Terms terms) const {
        const Belonging* item = find_item(terms);
        return item != nullptr && item->equipped == Ready ? Answer{{words_("text_already")}} : use(terms);
    }

    [[nodiscard]] Request drop(Terms terms) const {
        const Belonging* item = find_item(terms);
        return item != nullptr ? Request{Advice{command::Drop{item->id}}} : no_item();
    }

    /// The item is as many of the first terms as name one, and the target is the rest.
    [[nodiscard]] Request hurl(Terms terms) const {
        for (std::size_t length = terms.size(); length > 0; --length) {
            if (const Belonging* item = find_item(terms.first(length))) {
                const bool has_at = length < terms.size() && terms[length] == "at";
                const std::optional<Cell> cell =
                    find_cell(terms.subspan(length + (has_at ? 1 : 0)), words_.catalog().rules().throw_range);
                return cell ? Request{Advice{command::Throw{item->id, *cell}}} : no_place();
            }
        }
        return no_item();
    }

    [[nodiscard]] Request attack(Terms terms) const {
        const std::optional<Cell> cell = find_cell(terms, now_.reach);
        return cell ? Request{Advice{command::Attack{*cell}}} : no_place();
    }

    [[nodiscard]] Request go(Terms terms) const {
        const std::optional<Cell> cell =
            terms.empty() ? std::nullopt : find_cell(terms, now_.map.size().x + now_.map.size().y);
        return cell ? Request{Errand{Errand::Aim::travel, now_, *cell}} : no_place();
    }

    [[nodiscard]] Request look(Terms terms) const {
        if (terms.empty()) {
            return Answer{list_surroundings(words_, now_)};
        }
        if (const std::optional<Cell> cell = find_cell(terms, 1);
            cell && (terms.size() > 1 || terms[0].size() > 1 || direction_in(terms[0]))) {
            return Answer{spell_out(content::explain(words_, now_, *cell), words_)};
        }
        const Belonging* item = find_item(terms);
        return item != nullptr ? Request{Answer{spell_out({content::explain(words_, item->kind)}, words_)}}
                               : no_place();
    }

    [[nodiscard]] Request choose(Terms terms) const {
        const std::optional<int> number = terms.size() == 1 ? number_in(terms[0]) : std::nullopt;
        return number ? Request{Advice{command::Choose{*number - 1}}} : Misunderstood{words_("text_no_number")};
    }

    using Reading = std::pair<std::string_view, Request (Interpreter::*)(Terms) const>;
    static constexpr std::array commands_with_more{Reading{"use", &Interpreter::use},
                                                   Reading{"drink", &Interpreter::use},
                                                   Reading{"light", &Interpreter::use},
                                                   Reading{"equip", &Interpreter::make_ready<true>},
                                                   Reading{"wear", &Interpreter::make_ready<true>},
                                                   Reading{"wield", &Interpreter::make_ready<true>},
                                                   Reading{"remove", &Interpreter::make_ready<false>},
                                                   Reading{"drop", &Interpreter::drop},
                                                   Reading{"throw", &Interpreter::hurl},
                                                   Reading{"attack", &Interpreter::attack},
                                                   Reading{"go", &Interpreter::go},
                                                   Reading{"look", &Interpreter::look},
                                                   Reading{"examine", &Interpreter::look},
                                                   Reading{"choose", &Interpreter::choose}};

    const content::Words& words_;
    const Perception& now_;
};

} // namespace

Request interpret(std::string_view line, const content::Words& words, const Perception& perception) {
    constexpr std::size_t longest_line = 200;
    return Interpreter{words, perception}.interpret(split(line.substr(0, longest_line)));
}

} // namespace game::text
