#include "game/text_mode/text_request_parser.hpp"

#include "game/assist/aim_preview.hpp"
#include "game/assist/auto_fight.hpp"
#include "game/content/load_problems.hpp"
#include "game/content/unicode.hpp"
#include "game/messages/console_commands.hpp"
#include "game/messages/menu_text.hpp"
#include "game/messages/warning_text.hpp"
#include "game/text_mode/text_reports.hpp"
#include "game/text_mode/typed_target_resolver.hpp"

namespace game::text_mode {
namespace {

using assist::AutoAction;
using assist::NextStep;

/// Converts the words of one input line into a `TextRequest`.
class TextRequestParser {
public:
    TextRequestParser(const content::Localizer& localizer, const Perception& perception)
        : localizer_{localizer}, perception_{perception}, resolver_{localizer, perception} {}

    [[nodiscard]] TextRequest parse(std::string_view line) const {
        const std::vector<std::string> words = tokenize(line);
        const InputTokens tokens = words;
        if (tokens.empty()) {
            return TextRequestParseError{localizer_("text_empty")};
        }
        const InputTokens rest = tokens.subspan(1);
        if (const std::optional<Cell> direction = parse_direction(tokens[0]); direction && rest.empty()) {
            return NextStep{command::Move{*direction}};
        }
        if (is_console_command(tokens)) {
            return parse_console_command(line);
        }
        if (parse_number(tokens[0])) {
            return perception_.menu ? parse_choose(tokens) : parse_quick_slot(tokens);
        }
        std::vector<std::string_view> known;
        for (const auto& [word, request] : simple_commands()) {
            if (word == join_tokens(tokens)) {
                return request();
            }
            known.push_back(word);
        }
        for (const auto& [word, parser_method] : commands_with_arguments) {
            if (word == tokens[0]) {
                return (this->*parser_method)(rest);
            }
            known.push_back(word);
        }
        constexpr std::size_t max_quoted_length = 40;
        const std::string quoted =
            content::encode_utf8(content::decode_utf8(join_tokens(tokens)).substr(0, max_quoted_length));
        const std::string_view suggestion = content::closest_match(tokens[0], known);
        return TextRequestParseError{localizer_(suggestion.empty() ? "text_unknown" : "text_near_miss",
                                                {{"word", quoted}, {"near", suggestion}})};
    }

private:
    using SimpleCommandEntry = std::pair<std::string_view, std::function<TextRequest()>>;

    [[nodiscard]] std::vector<SimpleCommandEntry> simple_commands() const {
        const auto command_factory = [](Command command) { return [command] { return NextStep{command}; }; };
        const auto auto_action_factory = [this](AutoAction::AutoActionKind kind) {
            return [this, kind] { return AutoAction{kind, perception_}; };
        };
        const auto report_factory = [this](auto report) {
            return [this, report] { return InfoCommandResponse{report(localizer_, perception_)}; };
        };
        return {{"wait", command_factory(command::Wait{})},
                {"get", command_factory(command::PickUp{})},
                {"take", command_factory(command::PickUp{})},
                {"pick up", command_factory(command::PickUp{})},
                {"shutter", command_factory(command::ToggleShutter{})},
                {"flare", command_factory(command::ToggleFlare{})},
                {"set down", command_factory(command::DropItem{perception_.lantern.id})},
                {"fight", [this] { return assist::auto_fight(localizer_.catalog(), perception_); }},
                {"explore", auto_action_factory(AutoAction::AutoActionKind::explore)},
                {"descend", auto_action_factory(AutoAction::AutoActionKind::descend)},
                {"rest", auto_action_factory(AutoAction::AutoActionKind::rest)},
                {"map", report_factory(draw_map)},
                {"near", report_factory(list_surroundings)},
                {"ways", report_factory(list_directions)},
                {"inventory", report_factory(list_inventory)},
                {"i", report_factory(list_inventory)},
                {"pack", report_factory(list_inventory)},
                {"status", report_factory(list_status)},
                {"character", report_factory(list_character)},
                {"help", report_factory(list_help)},
                {"leave", [this] { return leave_menu(); }},
                {"log", [] { return LogOrCodexRequest{LogOrCodexRequest::LogOrCodexChoice::log}; }},
                {"badges", [] { return LogOrCodexRequest{LogOrCodexRequest::LogOrCodexChoice::badges}; }},
                {"records", [] { return LogOrCodexRequest{LogOrCodexRequest::LogOrCodexChoice::records}; }},
                {"yes", [] { return ConfirmRequest{}; }},
                {"no", [this] { return InfoCommandResponse{{localizer_("text_declined")}}; }},
                {"abandon run", [] { return QuitRequest{true}; }},
                {"quit", [] { return QuitRequest{}; }}};
    }

    static bool is_console_command(InputTokens tokens) {
        constexpr std::array<std::string_view, 5> verbs{"spawn", "reveal", "depth", "eval", "trace"};
        return std::ranges::count(verbs, tokens[0]) > 0 || (tokens[0] == "set" && tokens.size() > 2);
    }

    [[nodiscard]] TextRequest parse_console_command(std::string_view line) const {
        const auto parsed = messages::parse_console_command(localizer_, line);
        if (const auto* formula = std::get_if<Formula>(&parsed)) {
            return EvaluateRequest{*formula};
        }
        const auto* command = std::get_if<Command>(&parsed);
        return command != nullptr ? TextRequest{NextStep{*command}}
                                  : TextRequestParseError{std::get<std::string>(parsed)};
    }

    /// Returns the error message for typed words that do not identify exactly one item. The message says either
    /// that several items match, or that none does.
    [[nodiscard]] TextRequestParseError no_item_error(InputTokens tokens) const {
        for (std::size_t length = tokens.size(); length > 0; --length) {
            TextLines candidates;
            for (const CarriedItem* item : resolver_.items_named(tokens.first(length))) {
                candidates.push_back(
                    localizer_("text_carried", {{"letter", letter_of(*item)},
                                                {"name", messages::item_label(localizer_, item->instance())}}));
            }
            if (candidates.size() > 1) {
                return {localizer_("text_which_item", {{"items", localizer_.join(candidates)}})};
            }
        }
        return {localizer_(tokens.empty() ? "text_no_item" : "text_not_carried")};
    }
    [[nodiscard]] TextRequestParseError item_error(std::string_view key, const CarriedItem& item) const {
        return {content::capitalized(localizer_(key, {{"who", localizer_.participant_name({.kind = item.kind})}}))};
    }
    [[nodiscard]] TextRequestParseError no_place_error() const { return {localizer_("text_no_place")}; }

    [[nodiscard]] TextRequest parse_use(InputTokens tokens) const {
        const auto [item, rest] = resolver_.find_item_and_rest(tokens);
        const int range =
            item != nullptr ? localizer_.catalog()[item->kind].find<Item>().value_or(Item{}).range : 0;
        if (range == 0) {
            return item == nullptr ? no_item_error(tokens)
                   : rest.empty()  ? TextRequest{NextStep{command::UseItem{item->id}}}
                                   : item_error("text_not_aimed", *item);
        }
        const std::optional<Cell> cell = resolver_.find_cell(rest, range);
        return cell ? TextRequest{NextStep{command::UseItem{item->id, cell}}} : no_place_error();
    }

    /// Parses a command such as "drink" or "light", which uses an item only if that verb is the item's own. For
    /// example, "drink petard" gives an error and does not light the petard (a bomb). For an unidentified item, the
    /// verb depends on what the item appears to be.
    [[nodiscard]] TextRequest parse_use_with_verb(std::string_view verb_key, InputTokens tokens) const {
        const Catalog& catalog = localizer_.catalog();
        const CarriedItem* item = resolver_.find_item_and_rest(tokens).first;
        if (item == nullptr) {
            return no_item_error(tokens);
        }
        const Ref<TextTemplate> verb = catalog[item->kind].find<Item>().value_or(Item{}).verb;
        return verb && short_name(catalog.id(verb)) == verb_key ? parse_use(tokens)
                                                                : item_error("text_wrong_verb", *item);
    }
    [[nodiscard]] TextRequest parse_drink(InputTokens tokens) const {
        return parse_use_with_verb("verb_drink", tokens);
    }
    [[nodiscard]] TextRequest parse_light(InputTokens tokens) const {
        if (const CarriedItem* item = resolver_.find_item(tokens);
            item != nullptr && item->id == perception_.lantern.id) {
            return perception_.lantern.shutter == Shutter::closed
                       ? TextRequest{NextStep{command::ToggleShutter{}}}
                       : InfoCommandResponse{{localizer_("text_already")}};
        }
        return parse_use_with_verb("verb_light", tokens);
    }

    /// Parses a command to equip an item, or to remove it if `Equip` is false. The command accepts only equipment
    /// and lantern lenses. Unlike `use`, it does not toggle: "equip" never removes an item that is already
    /// equipped.
    template <bool Equip>
    [[nodiscard]] TextRequest parse_equip(InputTokens tokens) const {
        const CarriedItem* named = resolver_.find_item(tokens);
        if (named == nullptr) {
            return no_item_error(tokens);
        }
        const Prototype& kind = localizer_.catalog()[named->kind];
        if (!kind.is_equipment() && !kind.find<Lens>()) {
            return item_error("text_not_equipment", *named);
        }
        // If the player typed an item's name, any carried item of that kind can be chosen. If the player typed an
        // inventory letter or a quick slot number, only that exact item can.
        const bool by_name = !resolver_.items_named(tokens).empty();
        for (const CarriedItem& item : perception_.inventory) {
            if ((by_name ? item.kind == named->kind : &item == named) && item.equipped != Equip) {
                return NextStep{command::UseItem{item.id}};
            }
        }
        return InfoCommandResponse{
            {item_error(Equip ? "text_already_equipped" : "text_not_equipped", *named).message}};
    }

    template <class ItemCommand>
    [[nodiscard]] TextRequest parse_item_command(InputTokens tokens) const {
        const CarriedItem* item = resolver_.find_item(tokens);
        // A name that fits both an item in use and a spare one means the spare one.
        for (const CarriedItem& other : perception_.inventory) {
            if (item != nullptr && item->equipped && tokens[0].size() > 1 && !other.equipped &&
                other.instance() == item->instance()) {
                item = &other;
            }
        }
        return item != nullptr ? TextRequest{NextStep{ItemCommand{item->id}}} : no_item_error(tokens);
    }

    [[nodiscard]] TextRequest parse_throw(InputTokens tokens) const {
        const auto [item, rest] = resolver_.find_item_and_rest(tokens);
        const std::optional<Cell> cell = resolver_.find_cell(rest, localizer_.catalog().rules().throw_range);
        return item == nullptr ? no_item_error(tokens)
               : cell          ? TextRequest{NextStep{command::ThrowItem{item->id, *cell}}}
                               : no_place_error();
    }

    [[nodiscard]] TextRequest parse_quick_slot(InputTokens tokens) const {
        const CarriedItem* item = resolver_.find_item(tokens.first(1));
        return item != nullptr &&
                       assist::quick_slot_use_mode(localizer_.catalog(), localizer_.catalog()[item->kind]) ==
                           assist::ItemUseMode::throw_item
                   ? parse_throw(tokens)
                   : parse_use(tokens);
    }

    [[nodiscard]] TextRequest parse_assign(InputTokens tokens) const {
        const auto [item, rest] =
            resolver_.find_item_and_rest(tokens.first(tokens.size() - (tokens.empty() ? 0 : 1)));
        const std::optional<int> slot = item != nullptr ? parse_number(tokens.back()) : std::nullopt;
        return slot ? TextRequest{NextStep{command::AssignQuickSlot{item->id, *slot}}}
                    : TextRequestParseError{localizer_("text_no_slot")};
    }

    /// Parses the `aim` command, which previews the effect of using or throwing an item at a target. With no item,
    /// the command previews a weapon attack.
    [[nodiscard]] TextRequest parse_aim(InputTokens tokens) const {
        const bool with_weapon = tokens.empty() || tokens[0] == "at";
        const CarriedItem* item = with_weapon ? nullptr : resolver_.find_item_and_rest(tokens).first;
        TextRequest aimed_request =
            with_weapon ? parse_attack(tokens.subspan(tokens.empty() ? 0 : 1))
            : item != nullptr &&
                    assist::default_use_mode(localizer_.catalog()[item->kind]) == assist::ItemUseMode::aim
                ? parse_use(tokens)
                : parse_throw(tokens);
        const auto* next_step = std::get_if<NextStep>(&aimed_request);
        if (next_step == nullptr) {
            return aimed_request;
        }
        const Catalog& catalog = localizer_.catalog();
        const auto& command = std::get<Command>(*next_step);
        TextLines lines =
            list_aim_preview(localizer_, perception_, assist::preview_command(command, catalog, perception_));
        if (const assist::ForeseenDanger danger =
                assist::danger_of(command, assist::CommandSource::player, catalog, perception_)) {
            lines.push_back(messages::danger_text(localizer_, danger));
        }
        return InfoCommandResponse{lines};
    }

    // NOLINTNEXTLINE(readability-convert-member-functions-to-static): the command table needs a member function
    [[nodiscard]] TextRequest parse_codex(InputTokens tokens) const {
        return LogOrCodexRequest{LogOrCodexRequest::LogOrCodexChoice::codex, join_tokens(tokens)};
    }

    [[nodiscard]] TextRequest parse_attack(InputTokens tokens) const {
        const std::optional<Cell> cell = resolver_.find_cell(tokens, perception_.attack.reach);
        return cell ? TextRequest{NextStep{command::Attack{*cell}}} : no_place_error();
    }

    [[nodiscard]] TextRequest parse_go(InputTokens tokens) const {
        const std::optional<Cell> cell =
            tokens.empty() ? std::nullopt
                           : resolver_.find_cell(tokens, perception_.map.size().x + perception_.map.size().y);
        return cell ? TextRequest{AutoAction{AutoAction::AutoActionKind::travel, perception_, *cell}}
                    : no_place_error();
    }

    template <DescriptionLength Length>
    [[nodiscard]] TextRequest parse_look(InputTokens tokens) const {
        if (tokens.empty() && perception_.menu) {
            return InfoCommandResponse{list_menu(localizer_, perception_)};
        }
        if (tokens.empty()) {
            TextLines lines = list_surroundings(localizer_, perception_);
            lines.push_back(list_directions(localizer_, perception_).front());
            return InfoCommandResponse{lines};
        }
        if (const std::optional<Cell> cell = resolver_.find_cell(tokens, 1);
            cell &&
            (tokens.size() > 1 || tokens[0].size() > 1 || parse_direction(tokens[0]) || parse_number(tokens[0]))) {
            return InfoCommandResponse{format_descriptions(
                messages::build_description(localizer_, perception_, *cell), localizer_, Length)};
        }
        for (const StatusOrBoon& status : perception_.info.statuses_and_boons) {
            if (tokens[0].size() > 1 && is_abbreviation_of(tokens, localizer_.entity_name(status.instance())) &&
                resolver_.find_item(tokens) == nullptr) {
                return InfoCommandResponse{format_descriptions(
                    {messages::build_description(localizer_, status.instance())}, localizer_, Length)};
            }
        }
        const CarriedItem* item = resolver_.find_item(tokens);
        return item != nullptr ? TextRequest{InfoCommandResponse{format_descriptions(
                                     {messages::build_description(localizer_, perception_, item->instance())},
                                     localizer_, Length)}}
                               : no_place_error();
    }

    /// Parses the choice of a menu option, by its number or by words of its label.
    [[nodiscard]] TextRequest parse_choose(InputTokens tokens) const {
        std::optional<int> number = tokens.size() == 1 ? parse_number(tokens[0]) : std::nullopt;
        if (!number && perception_.menu) {
            const std::vector options = messages::describe_menu(localizer_, perception_, *perception_.menu).options;
            const auto found = std::ranges::find_if(
                options, [&](const auto& option) { return is_abbreviation_of(tokens, option.label); });
            number = found != options.end() ? std::optional{static_cast<int>(found - options.begin()) + 1}
                                            : std::nullopt;
        }
        return number ? TextRequest{NextStep{command::ChooseOption{*number - 1}}}
                      : TextRequestParseError{localizer_(perception_.menu ? "text_no_number" : "text_not_asked")};
    }

    /// Parses `[at] PLACE` for the ability that the rules put on an action.
    [[nodiscard]] TextRequest parse_ability(InputAction action, InputTokens place) const {
        const CarriedItem* ability = perception_.ability_for(action, localizer_.catalog());
        if (ability == nullptr) {
            return TextRequestParseError{localizer_("text_no_ability")};
        }
        const int range = localizer_.catalog()[ability->kind].find<Item>().value_or(Item{}).range;
        const std::optional<Cell> cell =
            resolver_.find_cell(place.subspan(!place.empty() && place[0] == "at" ? 1 : 0), range);
        return cell || range == 0 ? TextRequest{NextStep{command::UseItem{ability->id, cell}}} : no_place_error();
    }
    [[nodiscard]] TextRequest parse_focus(InputTokens tokens) const {
        return parse_ability(InputAction::focus, tokens);
    }
    [[nodiscard]] TextRequest parse_leave_light(InputTokens tokens) const {
        return !tokens.empty() && tokens[0] == "light" ? parse_ability(InputAction::leave_light, tokens.subspan(1))
                                                       : leave_menu();
    }

    [[nodiscard]] TextRequest leave_menu() const {
        if (!perception_.menu || !perception_.menu->options.back().leaves) {
            return TextRequestParseError{localizer_(perception_.menu ? "text_no_number" : "text_not_asked")};
        }
        return NextStep{command::ChooseOption{static_cast<int>(perception_.menu->options.size()) - 1}};
    }

    using ArgumentCommandEntry = std::pair<std::string_view, TextRequest (TextRequestParser::*)(InputTokens) const>;
    static constexpr std::array commands_with_arguments{
        ArgumentCommandEntry{"use", &TextRequestParser::parse_use},
        ArgumentCommandEntry{"drink", &TextRequestParser::parse_drink},
        ArgumentCommandEntry{"light", &TextRequestParser::parse_light},
        ArgumentCommandEntry{"equip", &TextRequestParser::parse_equip<true>},
        ArgumentCommandEntry{"wear", &TextRequestParser::parse_equip<true>},
        ArgumentCommandEntry{"wield", &TextRequestParser::parse_equip<true>},
        ArgumentCommandEntry{"remove", &TextRequestParser::parse_equip<false>},
        ArgumentCommandEntry{"drop", &TextRequestParser::parse_item_command<command::DropItem>},
        ArgumentCommandEntry{"burn", &TextRequestParser::parse_item_command<command::BurnItem>},
        ArgumentCommandEntry{"focus", &TextRequestParser::parse_focus},
        ArgumentCommandEntry{"leave", &TextRequestParser::parse_leave_light},
        ArgumentCommandEntry{"throw", &TextRequestParser::parse_throw},
        ArgumentCommandEntry{"assign", &TextRequestParser::parse_assign},
        ArgumentCommandEntry{"aim", &TextRequestParser::parse_aim},
        ArgumentCommandEntry{"codex", &TextRequestParser::parse_codex},
        ArgumentCommandEntry{"attack", &TextRequestParser::parse_attack},
        ArgumentCommandEntry{"go", &TextRequestParser::parse_go},
        ArgumentCommandEntry{"look", &TextRequestParser::parse_look<DescriptionLength::with_notes>},
        ArgumentCommandEntry{"examine", &TextRequestParser::parse_look<DescriptionLength::full>},
        ArgumentCommandEntry{"choose", &TextRequestParser::parse_choose}};

    const content::Localizer& localizer_;
    const Perception& perception_;
    TypedTargetResolver resolver_;
};

} // namespace

TextRequest parse_request(std::string_view line, const content::Localizer& localizer,
                          const Perception& perception) {
    constexpr std::size_t max_line_length = 600;
    if (line.size() > max_line_length) {
        return TextRequestParseError{localizer("text_too_long")};
    }
    return TextRequestParser{localizer, perception}.parse(line);
}

} // namespace game::text_mode
