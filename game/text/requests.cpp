#include "game/text/requests.hpp"

#include "game/assist/forecast.hpp"
#include "game/content/problems.hpp"
#include "game/content/unicode.hpp"
#include "game/prose/console.hpp"
#include "game/text/naming.hpp"
#include "game/text/reports.hpp"

namespace game::text {
namespace {

using assist::Advice;
using assist::Errand;

class Interpreter {
public:
    Interpreter(const content::Words& words, const Perception& perception)
        : words_{words}, now_{perception}, named_{words, perception} {}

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
        constexpr std::size_t most_quoted = 40;
        const std::string quoted = content::encode(content::decode(joined(terms)).substr(0, most_quoted));
        const std::string_view near = content::nearest(terms[0], known);
        return Misunderstood{
            words_(near.empty() ? "text_unknown" : "text_near_miss", {{"word", quoted}, {"near", near}})};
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
        const auto read = prose::read_console(words_, joined(terms));
        const auto* command = std::get_if<Command>(&read);
        return command != nullptr ? Request{Advice{*command}} : Misunderstood{std::get<std::string>(read)};
    }

    [[nodiscard]] Misunderstood no_item() const { return {words_("text_no_item")}; }
    [[nodiscard]] Misunderstood no_place() const { return {words_("text_no_place")}; }

    [[nodiscard]] Request use(Terms terms) const {
        const auto [item, rest] = named_.item_and_rest(terms);
        const int range = item != nullptr ? words_.catalog()[item->kind].find<Item>().value_or(Item{}).range : 0;
        if (range == 0) {
            return item != nullptr && rest.empty() ? Request{Advice{command::Use{item->id}}} : no_item();
        }
        const std::optional<Cell> cell = named_.cell(rest, range);
        return cell ? Request{Advice{command::Use{item->id, cell}}} : no_place();
    }

    /// Unlike `use`, it never does the opposite.
    template <bool Ready>
    [[nodiscard]] Request make_ready(Terms terms) const {
        const Belonging* item = named_.item(terms);
        return item != nullptr && item->equipped == Ready ? Answer{{words_("text_already")}} : use(terms);
    }

    template <class Order>
    [[nodiscard]] Request handle(Terms terms) const {
        const Belonging* item = named_.item(terms);
        return item != nullptr ? Request{Advice{Order{item->id}}} : no_item();
    }

    [[nodiscard]] Request hurl(Terms terms) const {
        const auto [item, rest] = named_.item_and_rest(terms);
        const std::optional<Cell> cell = named_.cell(rest, words_.catalog().rules().throw_range);
        return item == nullptr ? no_item() : cell ? Request{Advice{command::Throw{item->id, *cell}}} : no_place();
    }

    [[nodiscard]] Request quick(Terms terms) const {
        const Belonging* item = named_.item(terms.first(1));
        return item != nullptr && assist::quick_handling_of(words_.catalog(), words_.catalog()[item->kind]) ==
                                      assist::Handling::hurl
                   ? hurl(terms)
                   : use(terms);
    }

    [[nodiscard]] Request assign(Terms terms) const {
        const auto [item, rest] = named_.item_and_rest(terms.first(terms.size() - (terms.empty() ? 0 : 1)));
        const std::optional<int> slot = item != nullptr ? number_in(terms.back()) : std::nullopt;
        return slot ? Request{Advice{command::Assign{item->id, *slot}}} : Misunderstood{words_("text_no_slot")};
    }

    /// What an item, or with none the weapon, would do there.
    [[nodiscard]] Request aim(Terms terms) const {
        const bool with_weapon = terms.empty() || terms[0] == "at";
        const Belonging* item = with_weapon ? nullptr : named_.item_and_rest(terms).first;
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
        const std::optional<Cell> cell = named_.cell(terms, now_.attack.reach);
        return cell ? Request{Advice{command::Attack{*cell}}} : no_place();
    }

    [[nodiscard]] Request go(Terms terms) const {
        const std::optional<Cell> cell =
            terms.empty() ? std::nullopt : named_.cell(terms, now_.map.size().x + now_.map.size().y);
        return cell ? Request{Errand{Errand::Aim::travel, now_, *cell}} : no_place();
    }

    [[nodiscard]] Request look(Terms terms) const {
        if (terms.empty()) {
            Lines lines = list_surroundings(words_, now_);
            lines.push_back(list_ways(words_, now_).front());
            return Answer{lines};
        }
        if (const std::optional<Cell> cell = named_.cell(terms, 1);
            cell && (terms.size() > 1 || terms[0].size() > 1 || direction_in(terms[0]) || number_in(terms[0]))) {
            return Answer{spell_out(prose::explain(words_, now_, *cell), words_)};
        }
        const Belonging* item = named_.item(terms);
        return item != nullptr ? Request{Answer{spell_out({prose::explain(words_, now_, item->kind)}, words_)}}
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
    Naming named_;
};

} // namespace

Request interpret(std::string_view line, const content::Words& words, const Perception& perception) {
    constexpr std::size_t longest_line = 200;
    return Interpreter{words, perception}.interpret(split(line.substr(0, longest_line)));
}

} // namespace game::text
