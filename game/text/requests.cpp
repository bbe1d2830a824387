#include "game/text/requests.hpp"

#include "game/assist/forecast.hpp"
#include "game/assist/landmarks.hpp"
#include "game/content/console.hpp"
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
        if (terms[0] == "spawn" || terms[0] == "reveal" || terms[0] == "depth") {
            return console(terms);
        }
        if (number_in(terms[0])) {
            return quick(terms);
        }
        std::vector<std::string_view> known;
        for (const auto& [word, request] : plain_commands()) {
            if (word == joined(terms)) {
                return request();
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
    using Plain = std::pair<std::string_view, std::function<Request()>>;

    [[nodiscard]] std::vector<Plain> plain_commands() const {
        const auto order = [](Command command) { return [command] { return Advice{command}; }; };
        const auto errand = [this](Errand::Aim aim) { return [this, aim] { return Errand{aim, now_}; }; };
        const auto answer = [this](auto report) { return [this, report] { return Answer{report(words_, now_)}; }; };
        return {{"wait", order(command::Wait{})},
                {"get", order(command::Get{})},
                {"take", order(command::Get{})},
                {"pick up", order(command::Get{})},
                {"shutter", order(command::Shutter{})},
                {"flare", order(command::Flare{})},
                {"set down", order(command::Drop{now_.lantern.id})},
                {"fight", [this] { return assist::fight(words_.catalog(), now_); }},
                {"explore", errand(Errand::Aim::explore)},
                {"descend", errand(Errand::Aim::descend)},
                {"rest", errand(Errand::Aim::rest)},
                {"map", answer(draw_map)},
                {"near", answer(list_surroundings)},
                {"ways", answer(list_ways)},
                {"inventory", answer(list_pack)},
                {"i", answer(list_pack)},
                {"pack", answer(list_pack)},
                {"status", answer(list_status)},
                {"help", answer(list_help)},
                {"log", [] { return Recall{Recall::Of::log}; }},
                {"yes", [] { return Yes{}; }},
                {"no", [] { return Answer{}; }},
                {"abandon run", [] { return Quit{true}; }},
                {"quit", [] { return Quit{}; }}};
    }

    [[nodiscard]] Request console(Terms terms) const {
        const auto read = content::read_console(words_, joined(terms));
        const auto* command = std::get_if<Command>(&read);
        return command != nullptr ? Request{Advice{*command}} : Misunderstood{std::get<std::string>(read)};
    }

    /// Whether the terms are the name, or the start of one of its words.
    [[nodiscard]] static bool is_called(std::string_view name, Terms terms) {
        return !terms.empty() && (" " + joined(split(name))).find(" " + joined(terms)) != std::string::npos;
    }

    [[nodiscard]] bool is_called(Ref<Prototype> kind, Terms terms) const {
        return is_called(words_.name(kind), terms) || words_.catalog().all<Prototype>().find(joined(terms)) == kind;
    }

    [[nodiscard]] const Belonging* find_item(Terms terms) const {
        if (const std::optional<int> slot = terms.size() == 1 ? number_in(terms[0]) : std::nullopt; slot > 0) {
            const auto item = std::ranges::find(now_.pack, slot, &Belonging::quick);
            return item == now_.pack.end() ? nullptr : &*item;
        }
        if (terms.size() == 1 && terms[0].size() == 1) {
            const auto place = static_cast<std::size_t>(terms[0][0] - 'a');
            return place < now_.pack.size() ? &now_.pack[place] : nullptr;
        }
        const auto item =
            std::ranges::find_if(now_.pack, [&](const Belonging& each) { return is_called(each.kind, terms); });
        return item == now_.pack.end() ? nullptr : &*item;
    }

    /// Two numbers, or a landmark's one; a direction, which goes `far` cells or to the first monster that way; or
    /// the name of the nearest such thing.
    [[nodiscard]] std::optional<Cell> find_cell(Terms terms, int far) const {
        if (const std::optional<int> x = terms.size() == 2 ? number_in(terms[0]) : std::nullopt;
            x && number_in(terms[1])) {
            return Cell{*x, number_in(terms[1]).value_or(0)};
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
        if (thing != now_.things.end()) {
            return thing->cell;
        }
        std::optional<Cell> nearest;
        for (const Cell cell : now_.map.cells()) {
            const Ref<Terrain> known = now_.map[cell].terrain;
            if (known &&
                (is_called(words_.catalog()[known].name, terms) ||
                 bare(words_.catalog().id(known)) == joined(terms)) &&
                (!nearest || distance_squared(cell, now_.you.cell) < distance_squared(*nearest, now_.you.cell))) {
                nearest = cell;
            }
        }
        return nearest;
    }

    [[nodiscard]] Misunderstood no_item() const { return {words_("text_no_item")}; }
    [[nodiscard]] Misunderstood no_place() const { return {words_("text_no_place")}; }

    [[nodiscard]] Request use(Terms terms) const {
        const auto [item, rest] = find_item_and_rest(terms);
        const int range = item != nullptr ? words_.catalog()[item->kind].find<Item>().value_or(Item{}).range : 0;
        if (range == 0) {
            return item != nullptr && rest.empty() ? Request{Advice{command::Use{item->id}}} : no_item();
        }
        const std::optional<Cell> cell = find_cell(rest, range);
        return cell ? Request{Advice{command::Use{item->id, cell}}} : no_place();
    }

    /// Unlike `use`, it never does the opposite.
    template <bool Ready>
    [[nodiscard]] Request make_ready(Terms terms) const {
        const Belonging* item = find_item(terms);
        return item != nullptr && item->equipped == Ready ? Answer{{words_("text_already")}} : use(terms);
    }

    template <class Order>
    [[nodiscard]] Request handle(Terms terms) const {
        const Belonging* item = find_item(terms);
        return item != nullptr ? Request{Advice{Order{item->id}}} : no_item();
    }

    /// The item is as many of the first terms as name one, and the target is the rest.
    [[nodiscard]] std::pair<const Belonging*, Terms> find_item_and_rest(Terms terms) const {
        for (std::size_t length = terms.size(); length > 0; --length) {
            if (const Belonging* item = find_item(terms.first(length))) {
                return {item, terms.subspan(length + (length < terms.size() && terms[length] == "at" ? 1 : 0))};
            }
        }
        return {};
    }

    [[nodiscard]] Request hurl(Terms terms) const {
        const auto [item, rest] = find_item_and_rest(terms);
        const std::optional<Cell> cell = find_cell(rest, words_.catalog().rules().throw_range);
        return item == nullptr ? no_item() : cell ? Request{Advice{command::Throw{item->id, *cell}}} : no_place();
    }

    [[nodiscard]] Request quick(Terms terms) const {
        const Belonging* item = find_item(terms.first(1));
        return item != nullptr && assist::quick_handling_of(words_.catalog(), words_.catalog()[item->kind]) ==
                                      assist::Handling::hurl
                   ? hurl(terms)
                   : use(terms);
    }

    [[nodiscard]] Request assign(Terms terms) const {
        const auto [item, rest] = find_item_and_rest(terms.first(terms.size() - (terms.empty() ? 0 : 1)));
        const std::optional<int> slot = item != nullptr ? number_in(terms.back()) : std::nullopt;
        return slot ? Request{Advice{command::Assign{item->id, *slot}}} : Misunderstood{words_("text_no_slot")};
    }

    /// What an item, or with none the weapon, would do there.
    [[nodiscard]] Request aim(Terms terms) const {
        const bool with_weapon = terms.empty() || terms[0] == "at";
        const Belonging* item = with_weapon ? nullptr : find_item_and_rest(terms).first;
        Request meant =
            with_weapon ? attack(terms.subspan(terms.empty() ? 0 : 1))
            : item != nullptr && assist::handling_of(words_.catalog()[item->kind]) == assist::Handling::aim
                ? use(terms)
                : hurl(terms);
        const auto* advice = std::get_if<Advice>(&meant);
        return advice != nullptr
                   ? Answer{list_forecast(words_, now_,
                                          assist::forecast(std::get<Command>(*advice), words_.catalog(), now_))}
                   : meant;
    }

    // NOLINTNEXTLINE(readability-convert-member-functions-to-static): it is one of a list
    [[nodiscard]] Request codex(Terms terms) const { return Recall{Recall::Of::codex, joined(terms)}; }

    [[nodiscard]] Request attack(Terms terms) const {
        const std::optional<Cell> cell = find_cell(terms, now_.attack.reach);
        return cell ? Request{Advice{command::Attack{*cell}}} : no_place();
    }

    [[nodiscard]] Request go(Terms terms) const {
        const std::optional<Cell> cell =
            terms.empty() ? std::nullopt : find_cell(terms, now_.map.size().x + now_.map.size().y);
        return cell ? Request{Errand{Errand::Aim::travel, now_, *cell}} : no_place();
    }

    [[nodiscard]] Request look(Terms terms) const {
        if (terms.empty()) {
            Lines lines = list_surroundings(words_, now_);
            lines.push_back(list_ways(words_, now_).front());
            return Answer{lines};
        }
        if (const std::optional<Cell> cell = find_cell(terms, 1);
            cell && (terms.size() > 1 || terms[0].size() > 1 || direction_in(terms[0]) || number_in(terms[0]))) {
            return Answer{spell_out(content::explain(words_, now_, *cell), words_)};
        }
        const Belonging* item = find_item(terms);
        return item != nullptr ? Request{Answer{spell_out({content::explain(words_, now_, item->kind)}, words_)}}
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
                                                   Reading{"drop", &Interpreter::handle<command::Drop>},
                                                   Reading{"burn", &Interpreter::handle<command::Burn>},
                                                   Reading{"throw", &Interpreter::hurl},
                                                   Reading{"assign", &Interpreter::assign},
                                                   Reading{"aim", &Interpreter::aim},
                                                   Reading{"codex", &Interpreter::codex},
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
