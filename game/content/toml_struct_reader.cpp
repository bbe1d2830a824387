#include "game/content/toml_struct_reader.hpp"

#include "game/content/char_grid_rows.hpp"
#include "game/content/formula_parser.hpp"
#include "game/content/media_files.hpp"
#include "game/content/mod_limits.hpp"
#include "game/content/sound_files.hpp"
#include "game/content/table_merge.hpp"
#include "game/content/unicode.hpp"
#include "game/model/spawn_picker.hpp"

#include <fmt/ranges.h>

#include <charconv>

namespace game::content {

void TomlStructReader::read(const TomlValue& value, FieldNameAndRange key, bool& flag) {
    if (expect(value, key, value.as<bool>() != nullptr, "true or false")) {
        flag = *value.as<bool>();
    }
}

void TomlStructReader::read(const TomlValue& value, FieldNameAndRange key, int& number) {
    const auto* given = value.as<std::int64_t>();
    if (expect(value, key, given != nullptr, "a whole number") && check_range(value, key, *given)) {
        number = static_cast<int>(*given);
    }
}

void TomlStructReader::read(const TomlValue& value, FieldNameAndRange key, std::string& text) {
    if (value.text().size() > limits::text_bytes) {
        problems_->add_error(value.origin, fmt::format("a text is at most {} bytes long", limits::text_bytes));
    } else if (expect(value, key, value.as<std::string>() != nullptr, "a string in quotes") &&
               count_against_limits(value, value.text().size() / limits::bytes_per_value)) {
        // Remove carriage returns, so that a multi-line string gives the same paragraph with LF or CRLF line
        // endings.
        std::string written{value.text()};
        std::erase(written, '\r');
        text = to_printable(written);
    }
}

void TomlStructReader::read(const TomlValue& value, FieldNameAndRange key, char32_t& character) {
    const std::u32string given = decode_utf8(to_printable(value.text().substr(0, 8)));
    if (expect(value, key, given.size() == 1, "one character in quotes")) {
        character = given.front();
    }
}

void TomlStructReader::read(const TomlValue& value, FieldNameAndRange key, Rgb& color) {
    const std::string_view text = value.text();
    unsigned bits = 0;
    const bool is_valid =
        text.size() == 7 && text.starts_with('#') &&
        std::from_chars(&text[1], text.data() + text.size(), bits, 16).ptr == text.data() + text.size();
    if (expect(value, key, is_valid, "a colour such as \"#80ff90\"")) {
        color = {static_cast<std::uint8_t>(bits >> 16U), static_cast<std::uint8_t>(bits >> 8U),
                 static_cast<std::uint8_t>(bits)};
    }
}

void TomlStructReader::read(const TomlValue& value, FieldNameAndRange key, Dice& dice) {
    if (value.as<std::int64_t>() != nullptr) {
        read(value, key, dice.bonus);
        return;
    }
    const std::optional<Dice> given = parse_dice(value.text().substr(0, limits::formula_bytes));
    if (expect(value, key, given.has_value(), "a whole number, or up to 100 dice such as \"2d4+1\"") && given &&
        check_range(value, key, given->range().min) && check_range(value, key, given->range().max)) {
        dice = *given;
    }
}

void TomlStructReader::read(const TomlValue& value, FieldNameAndRange key, IntRange& span) {
    const auto* pair = value.as<TomlValue::TomlList>();
    if (value.as<std::int64_t>() != nullptr) {
        read(value, key, span.min);
        span.max = span.min;
    } else if (expect(value, key, pair != nullptr && pair->size() == 2, "a whole number, or two such as [2, 4]")) {
        read(pair->front(), key, span.min);
        span.max = span.min;
        read(pair->back(), key, span.max);
        if (span.min > span.max) {
            problems_->add_error(value.origin, fmt::format("'{}' must have its lesser number first", key.name));
        }
    }
}

void TomlStructReader::read(const TomlValue& value, FieldNameAndRange key, Formula& formula) {
    const auto limit = [](std::int64_t end) {
        return static_cast<int>(std::clamp<std::int64_t>(end, -Formula::max_value, Formula::max_value));
    };
    formula.limits = {limit(key.range.min), limit(key.range.max)};
    formula.text = to_printable(value.text().substr(0, limits::formula_bytes));
    if (const auto* flag = value.as<bool>()) {
        formula.constant = *flag ? 1 : 0;
    } else if (value.as<std::int64_t>() != nullptr) {
        read(value, key, formula.constant);
    } else if (expect(value, key, value.as<std::string>() != nullptr,
                      "a whole number, or a formula in quotes such as \"1d4 + depth\" or \"distance < 3\"")) {
        formula.nodes =
            parse_formula(value, *definitions_, *problems_).value_or(std::vector<Formula::FormulaNode>{});
        if (const std::optional<IntRange> span = formula.range();
            count_against_limits(value, formula.nodes.size()) && span && !formula.nodes.empty() &&
            check_range(value, key, span->min)) {
            check_range(value, key, span->max);
        }
    }
}

void TomlStructReader::read(const TomlValue& value, FieldNameAndRange key, EntityTagFilter& tag) {
    read(value, key, tag.word);
    tag.word = std::string{short_name(tag.word)};
    if (tag) {
        definitions_->check_tag_or_name(tag.word, value.origin, *problems_);
    }
}

void TomlStructReader::read(const TomlValue& value, FieldNameAndRange key, CharGrid& grid) {
    const std::vector<CharGridRow> rows = split_grid_rows(value.text());
    if (!expect(value, key, !rows.empty(), "rows of characters between ''' and '''")) {
        return;
    }
    const Cell size{static_cast<int>(rows.front().characters.size()), static_cast<int>(rows.size())};
    if (size.x > limits::char_grid_side || size.y > limits::char_grid_side) {
        problems_->add_error(value.origin,
                             fmt::format("a drawing is at most {0} by {0} characters", limits::char_grid_side));
        return;
    }
    if (!count_against_limits(value, value.text().size() / limits::bytes_per_value,
                              static_cast<std::size_t>(size.x) * size.y)) {
        return;
    }
    CharGrid parsed{size};
    for (int y = 0; y < size.y; ++y) {
        const std::u32string& row = rows[y].characters;
        if (std::ssize(row) != size.x) {
            problems_->add_error(
                location_of_grid_cell(value, {0, y}),
                fmt::format("this row has {} characters, and the first has {}", row.size(), size.x));
            return;
        }
        for (int x = 0; x < size.x; ++x) {
            parsed[{x, y}] = row[x];
        }
    }
    grid = std::move(parsed);
}

void TomlStructReader::read(const TomlValue& value, FieldNameAndRange key, ImageFile& image) {
    ImageFile& cached = images_[{value.origin.source->mod, std::string{value.text()}}];
    image = cached;
    const std::optional<std::string> file = cached.pixels ? std::nullopt : load_named_file(value, key);
    if (!file) {
        return;
    }
    const std::optional<Cell> size = png_size(*file);
    if (!size) {
        problems_->add_error(value.origin,
                             fmt::format("'{}' is not a PNG file, or is far too large", value.text()));
    } else if (size->x > limits::image_side || size->y > limits::image_side) {
        problems_->add_error(value.origin, fmt::format("an image is at most {} by {} pixels, and this is {} by {}",
                                                       limits::image_side, limits::image_side, size->x, size->y));
    } else if (count_against_limits(value, 0, static_cast<std::size_t>(size->x) * size->y)) {
        if (std::optional<Bitmap> decoded = decode_png(*file)) {
            image = cached = {std::make_shared<const Bitmap>(std::move(*decoded))};
        } else {
            problems_->add_error(value.origin, fmt::format("the PNG file '{}' is damaged", value.text()));
        }
    }
}

void TomlStructReader::read(const TomlValue& value, FieldNameAndRange key, AudioFile& recording) {
    recording.bytes = read_sound_file(value, key, limits::sound_seconds);
}

void TomlStructReader::read(const TomlValue& value, FieldNameAndRange key, MusicFile& music) {
    music.bytes = read_sound_file(value, key, limits::music_seconds);
}

std::shared_ptr<const std::string> TomlStructReader::read_sound_file(const TomlValue& value, FieldNameAndRange key,
                                                                     std::size_t max_seconds) {
    const std::optional<std::string> file = load_named_file(value, key);
    try {
        return file ? std::make_shared<const std::string>(to_playable_sound(*file, max_seconds)) : nullptr;
    } catch (const SoundFileError& error) {
        problems_->add_error(value.origin, fmt::format("'{}' {}", value.text(), error.what()));
        return nullptr;
    }
}

void TomlStructReader::read(const TomlValue& value, FieldNameAndRange key, Selector& selector) {
    if (expect(value, key, value.as<std::string>() != nullptr,
               "a selector in quotes, such as \"other\" or \"other.wielded\"")) {
        selector = parse_selector(value, *definitions_, *problems_).value_or(Selector{});
    }
}

void TomlStructReader::read(const TomlValue& value, FieldNameAndRange key, RangeOrFormula& number) {
    value.as<std::string>() != nullptr ? read(value, key, number.formula) : read(value, key, number.range);
}

void TomlStructReader::read(const TomlValue& value, FieldNameAndRange key, Currency& currency) {
    const std::string_view word = value.text();
    if (definitions_->find(CounterDefinition::about.name, word, value.origin) != nullptr) {
        read(value, key, currency.counter);
        return;
    }
    currency.word = short_name(word);
    if (word == Currency::oil || word == Currency::health) {
        return;
    }
    ModLoadProblems as_tag;
    definitions_->check_tag_or_name(currency.word, value.origin, as_tag);
    if (as_tag.has_errors()) {
        problems_->add_error(value.origin,
                             fmt::format("a price is paid in a counter, in oil, in health or in items with a tag "
                                         "or name, and '{}' is none of them{}",
                                         word,
                                         did_you_mean(word, FormulaNames{*definitions_}.all(
                                                                CounterDefinition::about.name, value.origin))));
    }
}

void TomlStructReader::read(const TomlValue& value, FieldNameAndRange key, Ref<TextTemplate>& text) {
    const auto can_be_in_id = [](char letter) { return letter == ':' || is_valid_name({&letter, 1}); };
    if (std::ranges::all_of(value.text(), can_be_in_id)) {
        text.index = resolve_reference(value, key, TextTemplate::about.name, false);
        return;
    }
    std::string line;
    read(value, key, line);
    // The id is made from the line itself, so that a save still finds the line after other lines have changed.
    std::uint64_t hash = 0;
    for (const char letter : line) {
        hash = Random{hash, static_cast<unsigned char>(letter)}.next();
    }
    std::string id = fmt::format("{}:#{:016x}", value.origin.source->mod->id, hash);
    const auto [entry, is_new] = inline_text_indexes_.emplace(id, 0);
    if (is_new) {
        const auto is_named = [](const ContentDefinition& each) { return each.catalog_index >= 0; };
        const std::span named = definitions_->of_kind(TextTemplate::about.name);
        const auto last = std::ranges::find_if(named.rbegin(), named.rend(), is_named);
        entry->second =
            (last != named.rend() ? last->catalog_index + 1 : 0) + static_cast<int>(inline_texts_.size());
        inline_texts_.push_back({std::move(id), {std::move(line), value.origin}});
    }
    text.index = entry->second;
}

bool TomlStructReader::is_formula(const TomlValue& value, bool takes_dice) {
    return value.as<std::string>() != nullptr &&
           !(takes_dice && parse_dice(value.text().substr(0, limits::formula_bytes)));
}

Dice TomlStructReader::read_field_formula(const TomlValue& value, std::string_view component,
                                          const ecs::Field& field) {
    FieldFormula& recorded = field_formulas_.emplace_back(FieldFormula{component, field.name, {}});
    read(value, {field.name, field.range}, recorded.formula);
    recorded.is_rolled_once =
        field.role == ecs::Field::Role::initial || (recorded.formula.is_random() && !recorded.is_attack_damage());
    recorded.reads_stats = recorded.formula.reads(FormulaVariable::stat);
    recorded.reads_light = std::ranges::any_of(
        light_variables, [&](FormulaVariable variable) { return recorded.formula.reads(variable); });
    // The bots and the codex need some number before any entity exists. This is the result at depth 1, with all
    // else zero.
    const auto estimate = [&](bool high) {
        Random luck{ForcedRandomResults{.high = high}};
        return std::clamp(evaluator_without_run(0, {})(recorded.formula, luck), recorded.formula.limits.min,
                          recorded.formula.limits.max);
    };
    return recorded.is_attack_damage() ? dice_between(estimate(false), estimate(true))
                                       : to_formula_result(estimate(false));
}

void TomlStructReader::record_origin(const TomlValue& value, Trigger& trigger) {
    const TomlSourceFile& source = *value.origin.source;
    trigger.mod = source.mod->id;
    trigger.origin = fmt::format("{}:{}", std::string_view{source.path}.substr(source.path.find_last_of("/\\") + 1),
                                 value.origin.line);
}

bool TomlStructReader::expect(const TomlValue& value, FieldNameAndRange key, bool satisfied,
                              std::string_view expected) {
    if (!satisfied) {
        const bool is_short = value.as<std::string>() != nullptr && value.text().size() <= 40;
        const std::string given = is_short ? fmt::format("\"{}\"", value.text()) : std::string{value.type_name()};
        const std::string hint = value.entries().size() == 1 && !is_patch_operation(value)
                                     ? did_you_mean(value.entries().front().key, patch_operators)
                                     : "";
        problems_->add_error(value.origin,
                             fmt::format("'{}' must be {}, not {}{}", key.name, expected, given, hint));
    }
    return satisfied && count_against_limits(value, 1);
}

bool TomlStructReader::check_range(const TomlValue& value, FieldNameAndRange key, std::int64_t number) {
    const auto min = std::max<std::int64_t>(key.range.min, std::numeric_limits<int>::min());
    const auto max = std::min<std::int64_t>(key.range.max, std::numeric_limits<int>::max());
    if (number < min || number > max) {
        problems_->add_error(value.origin,
                             fmt::format("'{}' must be from {} to {}, not {}", key.name, min, max, number));
        return false;
    }
    return true;
}

bool TomlStructReader::count_against_limits(const TomlValue& value, std::size_t values, std::size_t pixels) {
    value_count_ += values;
    pixel_count_ += pixels;
    if ((value_count_ > limits::total_values || pixel_count_ > limits::total_pixels) &&
        !std::exchange(over_limit_, true)) {
        problems_->add_error(
            value.origin,
            pixel_count_ > limits::total_pixels
                ? fmt::format("all maps and sprites together have at most {} cells and pixels",
                              limits::total_pixels)
                : fmt::format("all definitions together, with what they inherit, have at most {} values",
                              limits::total_values));
    }
    return !over_limit_;
}

const TomlValue* TomlStructReader::find_field_value(const ecs::Field& field, TableKeyChecklist& checklist) const {
    if (field.role == ecs::Field::Role::state) {
        return nullptr;
    }
    const TomlValue* value = checklist.found < checklist.table.entries().size() || checklist.is_error_pass
                                 ? checklist.table.find(field.name)
                                 : nullptr;
    checklist.found += value != nullptr ? 1 : 0;
    const bool may_be_missing = current_ != nullptr ? current_->incomplete || current_->catalog_index < 0
                                                    : !checklist.table.origin.source->unparsed_text.empty();
    const bool missing = value == nullptr && field.role == ecs::Field::Role::required && !may_be_missing;
    checklist.lacks_required = checklist.lacks_required || missing;
    if (checklist.is_error_pass) {
        checklist.names.push_back(field.name);
        if (missing) {
            checklist.missing.push_back(field.name);
        }
    }
    return value;
}

void TomlStructReader::report_key_errors(const TableKeyChecklist& checklist) {
    std::vector<std::string_view> missing = checklist.missing;
    std::vector<std::string_view> choices = checklist.names;
    const bool is_top_level = current_ != nullptr && &checklist.table == &current_->value;
    if (is_top_level) {
        choices.insert(choices.end(), ContentDefinition::meta_keys.begin(), ContentDefinition::meta_keys.end());
    }
    for (const TomlValue::TomlTableEntry& entry : checklist.table.entries()) {
        if (!checklist.can_check_keys || std::ranges::find(checklist.names, entry.key) != checklist.names.end() ||
            !count_against_limits(entry.value, entry.key.size())) {
            continue;
        }
        if (!problems_->would_report_error_at(entry.origin) && missing.empty()) {
            continue;
        }
        // If an unknown key is a misspelling of a required key, do not also report that key as missing. If
        // `extends` is misspelled, report no missing keys, because the parent might have supplied them.
        const std::string_view intended_key = closest_match(entry.key, choices);
        std::erase_if(missing,
                      [&](std::string_view name) { return name == intended_key || intended_key == "extends"; });
        std::string hint = did_you_mean(entry.key, choices);
        if (const auto parent_key = checklist.nested_keys.lower_bound(entry.key);
            checklist.nested_keys.contains(entry.key)) {
            hint = fmt::format("; it goes inside another, as in {} = {{ {} = … }}", parent_key->second, entry.key);
        } else if (intended_key.empty()) {
            hint = checklist.names.empty()
                       ? fmt::format("; '{}' has no keys", checklist.key.name)
                       : fmt::format("; '{}' has {}", checklist.key.name, fmt::join(checklist.names, ", "));
        }
        problems_->add_error(entry.origin, fmt::format("unknown key '{}'{}", entry.key, hint));
    }
    const std::string hint =
        is_top_level && !missing.empty() && problems_->would_report_error_at(checklist.table.origin)
            ? definitions_->suggest_patch_target(*current_)
            : "";
    for (const std::string_view name : missing) {
        problems_->add_error(checklist.table.origin,
                             fmt::format("'{}' needs the key '{}'{}", checklist.key.name, name, hint));
    }
}

std::optional<std::size_t> TomlStructReader::read_choice(const TomlValue& value, FieldNameAndRange key,
                                                         std::span<const std::string_view> choices) {
    const auto* name = value.as<std::string>();
    if (!expect(value, key, name != nullptr, "a word in quotes")) {
        return std::nullopt;
    }
    if (const auto found = std::ranges::find(choices, *name); found != choices.end()) {
        return static_cast<std::size_t>(found - choices.begin());
    }
    const std::string hint = did_you_mean(*name, choices);
    problems_->add_error(
        value.origin,
        fmt::format("'{}' cannot be '{}'{}", key.name, *name,
                    hint.empty() ? fmt::format("; it is one of {}", fmt::join(choices, ", ")) : hint));
    return std::nullopt;
}

int TomlStructReader::resolve_reference(const TomlValue& value, FieldNameAndRange key, std::string_view kind,
                                        bool may_be_removed) {
    const ContentDefinition* found = expect(value, key, value.as<std::string>() != nullptr, "an id in quotes")
                                         ? definitions_->resolve(kind, value.text(), value.origin, *problems_)
                                         : nullptr;
    if (found == nullptr) {
        return -1;
    }
    if (found->status == ContentDefinition::DefinitionMergeStatus::concrete) {
        current_->references.push_back(found);
    } else if (found->status == ContentDefinition::DefinitionMergeStatus::abstract) {
        problems_->add_error(value.origin,
                             fmt::format("{} '{}' is abstract, so it can only be extended", kind, value.text()));
    } else if (!may_be_removed && current_->catalog_index >= 0) {
        const auto removal = std::find_if(found->layers.rbegin(), found->layers.rend(),
                                          [](const TomlValue& layer) { return layer.find("remove") != nullptr; });
        problems_->add_error((*removal)["remove"].origin,
                             fmt::format("{} '{}' cannot be removed while {} names it; patch that too", kind,
                                         value.text(), format_location(value.origin)));
    }
    return found->catalog_index;
}

std::span<const TomlValue> TomlStructReader::expect_list(const TomlValue& value, FieldNameAndRange key) {
    if (value.elements().size() > limits::list_length) {
        problems_->add_error(value.origin, fmt::format("a list holds at most {}", limits::list_length));
        return {};
    }
    const bool lacks_brackets =
        value.as<TomlValue::TomlTable>() != nullptr &&
        line_at(value.origin.source->text, value.origin.line).ends_with(fmt::format(".{}]", key.name));
    return expect(value, key, value.as<TomlValue::TomlList>() != nullptr,
                  lacks_brackets ? "a list, so its heading needs [[ ]]" : "a list, as in [ ]")
               ? value.elements()
               : std::span<const TomlValue>{};
}

std::span<const TomlValue::TomlTableEntry> TomlStructReader::expect_table(const TomlValue& value,
                                                                          FieldNameAndRange key) {
    return expect(value, key, value.as<TomlValue::TomlTable>() != nullptr, "a table, as in { }") &&
                   count_against_limits(value, value.entries().size())
               ? value.entries()
               : std::span<const TomlValue::TomlTableEntry>{};
}

std::optional<std::string> TomlStructReader::load_named_file(const TomlValue& value, FieldNameAndRange key) {
    if (!expect(value, key, value.as<std::string>() != nullptr, "the name of a file, in quotes") || over_limit_ ||
        !problems_->would_report_error_at(value.origin)) {
        return std::nullopt;
    }
    std::string error_message;
    std::optional<std::string> bytes = value.origin.source->mod->read_named_file(value.text(), error_message);
    if (!bytes) {
        problems_->add_error(value.origin, error_message);
    }
    return bytes && count_against_limits(value, bytes->size() / limits::bytes_per_value) ? std::move(bytes)
                                                                                         : std::nullopt;
}

} // namespace game::content
