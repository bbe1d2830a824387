#include "game/content/table_merge.hpp"

#include "game/content/formula_parser.hpp"
#include "game/content/mod_files.hpp"
#include "game/content/mod_limits.hpp"

#include <fmt/format.h>

#include <cmath>

namespace game::content {
namespace {

/// True if a list element equals `pattern`. A table matches if it has at least the pattern's keys and values, and
/// an id matches with or without its `mod:` prefix.
bool matches_pattern(const TomlValue& element, const TomlValue& pattern) {
    if (element.type_name() != pattern.type_name()) {
        return false;
    }
    if (pattern.as<TomlValue::TomlTable>() != nullptr) {
        return std::ranges::all_of(pattern.entries(), [&](const TomlValue::TomlTableEntry& entry) {
            return element.find(entry.key) != nullptr && matches_pattern(element[entry.key], entry.value);
        });
    }
    if (pattern.as<TomlValue::TomlList>() != nullptr) {
        return std::ranges::equal(element.elements(), pattern.elements(), matches_pattern);
    }
    if (pattern.as<std::string>() != nullptr) {
        const std::string_view a = element.text();
        const std::string_view b = pattern.text();
        return a == b || short_name(a) == b || a == short_name(b);
    }
    const auto same = [&]<class T>(T /*type*/) {
        return pattern.as<T>() != nullptr && *pattern.as<T>() == *element.as<T>();
    };
    return same(std::int64_t{}) || same(bool{});
}

/// Merging does not know the types of values. A string counts as a formula if it has a digit, a dot or a bracket,
/// and does not read like a sentence or a colour.
bool may_be_formula(std::string_view text) {
    return text.find_first_of("0123456789.(") != std::string_view::npos &&
           text.find_first_of("#{ABCEFGHIJKLMNOPQRSTUVWXYZ") == std::string_view::npos;
}

/// One patch operator, such as `add` or `append`, with its operand. If the operator cannot be applied to a value,
/// `apply_to` reports an error and returns nullopt.
class TomlPatchOperation {
public:
    /// `operation` is the table that holds the operator.
    TomlPatchOperation(std::string_view name, const TomlValue& operation, ModLoadProblems& problems)
        : name_{name}, operation_{operation}, operand_{operation[name]}, problems_{problems} {}

    [[nodiscard]] std::optional<TomlValue> apply_to(const TomlValue& old) const {
        return name_ == "add" || name_ == "scale" ? apply_to_number(old) : apply_to_list(old);
    }

private:
    [[nodiscard]] std::nullopt_t report_error(const std::string& message) const {
        problems_.add_error(operand_.origin, fmt::format("'{}' {}", name_, message));
        return std::nullopt;
    }

    [[nodiscard]] std::optional<TomlValue> apply_to_list(const TomlValue& old) const {
        const std::span operands = operand_.elements();
        if (operand_.as<TomlValue::TomlList>() == nullptr) {
            return report_error(fmt::format("takes a list, as in [ ], not {}", operand_.type_name()));
        }
        if (old.as<TomlValue::TomlList>() == nullptr) {
            return report_error(fmt::format("is for a list, and this is {}", old.type_name()));
        }
        if (name_ == "replace") {
            return operand_;
        }
        if (old.elements().size() + (name_ == "remove" ? 0 : operands.size()) > limits::list_length ||
            operands.size() > limits::list_length) {
            return report_error(fmt::format("is for lists of at most {}", limits::list_length));
        }
        TomlValue::TomlList list = *old.as<TomlValue::TomlList>();
        if (name_ == "insert") {
            return insert_into(std::move(list));
        }
        if (name_ != "remove") {
            list.insert(name_ == "append" ? list.end() : list.begin(), operands.begin(), operands.end());
            return TomlValue{std::move(list), operand_.origin};
        }
        for (const TomlValue& pattern : operands) {
            if (std::erase_if(list, [&](const TomlValue& element) { return matches_pattern(element, pattern); }) ==
                0) {
                problems_.add_warning(pattern.origin, "the list has nothing like this to remove");
            }
        }
        return TomlValue{std::move(list), operand_.origin};
    }

    /// Inserts the operands before the first element that matches `before`, or after the last that matches `after`.
    [[nodiscard]] std::optional<TomlValue> insert_into(TomlValue::TomlList list) const {
        const TomlValue* before = operation_.find("before");
        const TomlValue* after = operation_.find("after");
        if ((before == nullptr) == (after == nullptr)) {
            return report_error("needs either 'before' or 'after', as in after = { step = \"join\" }");
        }
        const TomlValue& pattern = before != nullptr ? *before : *after;
        const auto matches = [&](const TomlValue& element) { return matches_pattern(element, pattern); };
        if (std::ranges::none_of(list, matches)) {
            problems_.add_error(pattern.origin, "the list has nothing like this to insert beside");
            return std::nullopt;
        }
        list.insert(before != nullptr ? std::ranges::find_if(list, matches)
                                      : std::ranges::find_if(list.rbegin(), list.rend(), matches).base(),
                    operand_.elements().begin(), operand_.elements().end());
        return TomlValue{std::move(list), operand_.origin};
    }

    /// Applies `add` or `scale` to a number, and rounds the result to the nearest integer.
    [[nodiscard]] std::int64_t adjusted(std::int64_t number) const {
        constexpr double max_magnitude = 1e15;
        const double amount = operand_.as<double>() != nullptr ? *operand_.as<double>()
                                                               : static_cast<double>(*operand_.as<std::int64_t>());
        return std::llround(
            std::clamp(name_ == "add" ? static_cast<double>(number) + amount : static_cast<double>(number) * amount,
                       -max_magnitude, max_magnitude));
    }

    [[nodiscard]] std::optional<TomlValue> apply_to_number(const TomlValue& old) const {
        const auto* fraction = name_ == "scale" ? operand_.as<double>() : nullptr;
        if (operand_.as<std::int64_t>() == nullptr && (fraction == nullptr || !std::isfinite(*fraction))) {
            return report_error(fmt::format("takes a {}, not {}",
                                            name_ == "add" ? "whole number" : "number such as 1.5",
                                            operand_.type_name()));
        }
        if (const auto* number = old.as<std::int64_t>()) {
            return TomlValue{adjusted(*number), operand_.origin};
        }
        if (const std::optional<Dice> dice = parse_dice(old.text())) {
            const std::int64_t side_count =
                name_ == "add" ? dice->sides : std::max<std::int64_t>(adjusted(dice->sides), 1);
            const std::int64_t bonus = adjusted(dice->bonus);
            return TomlValue{
                fmt::format("{}d{}{}", dice->count, side_count, bonus != 0 ? fmt::format("{:+}", bonus) : ""),
                operand_.origin};
        }
        if (old.as<std::string>() != nullptr && may_be_formula(old.text())) {
            constexpr std::int64_t precision = 1000;
            return TomlValue{name_ == "add"
                                 ? fmt::format("({}) + {}", old.text(), adjusted(0))
                                 : fmt::format("({}) * {} / {}", old.text(), adjusted(precision), precision),
                             old.origin.source != nullptr ? old.origin : operand_.origin};
        }
        const std::span bounds = old.elements();
        if (bounds.size() == 2 && bounds[0].as<std::int64_t>() != nullptr &&
            bounds[1].as<std::int64_t>() != nullptr) {
            return TomlValue{TomlValue::TomlList{apply_to_number(bounds[0]).value_or(old),
                                                 apply_to_number(bounds[1]).value_or(old)},
                             operand_.origin};
        }
        return report_error(
            fmt::format("is for a number, a span, dice or a formula, and this is {}", old.type_name()));
    }

    std::string_view name_;
    const TomlValue& operation_;
    const TomlValue& operand_;
    ModLoadProblems& problems_;
};

std::optional<TomlValue> apply_patch_operators(const TomlValue* old, const TomlValue& operation,
                                               ModLoadProblems& problems) {
    std::optional<TomlValue> result = old != nullptr ? std::optional{*old} : std::nullopt;
    for (const std::string_view name : patch_operators) {
        const TomlValue* operand = operation.find(name);
        if (operand == nullptr) {
            continue;
        }
        if (const auto* removing = name == "remove" ? operand->as<bool>() : nullptr) {
            result = *removing ? std::nullopt : result;
        } else if (!result) {
            problems.add_error(
                operand->origin,
                fmt::format("there is nothing here for '{}' to work on; give the value itself", name));
        } else if (std::optional<TomlValue> updated =
                       TomlPatchOperation{name, operation, problems}.apply_to(*result)) {
            result = std::move(updated);
        }
    }
    return result;
}

} // namespace

bool is_patch_operation(const TomlValue& value) {
    // `insert` counts only with a list, so that a counter or an entity can still have that name.
    const bool inserts = value["insert"].as<TomlValue::TomlList>() != nullptr;
    return !value.entries().empty() &&
           std::ranges::all_of(value.entries(), [&](const TomlValue::TomlTableEntry& entry) {
               const bool is_for_insert = entry.key == "insert" || entry.key == "before" || entry.key == "after";
               return is_for_insert ? inserts : std::ranges::count(patch_operators, entry.key) > 0;
           });
}

std::optional<TomlValue> merge_values(const TomlValue* base, const TomlValue& patch, const TomlValue* defaults,
                                      ModLoadProblems& problems, std::size_t& cost) {
    if (patch.as<TomlValue::TomlTable>() == nullptr) {
        return patch;
    }
    if (is_patch_operation(patch)) {
        if (base == nullptr && patch["remove"].as<bool>() != nullptr) {
            problems.add_warning(patch.origin, "there is nothing here to remove");
        }
        cost += base != nullptr ? base->elements().size() * (1 + patch["remove"].elements().size()) : 0;
        return apply_patch_operators(base != nullptr ? base : defaults, patch, problems);
    }
    // Both tables are sorted by key, so one pass merges them.
    std::span old = base != nullptr ? base->entries() : std::span<const TomlValue::TomlTableEntry>{};
    TomlValue::TomlTable merged;
    merged.reserve(old.size() + patch.entries().size());
    for (const TomlValue::TomlTableEntry& entry : patch.entries()) {
        for (; !old.empty() && old.front().key < entry.key; old = old.subspan(1)) {
            merged.push_back(old.front());
        }
        const bool replaces = !old.empty() && old.front().key == entry.key;
        const bool is_table = entry.value.as<TomlValue::TomlTable>() != nullptr;
        if (std::optional<TomlValue> value = merge_values(
                replaces ? &old.front().value : nullptr, entry.value,
                defaults != nullptr && is_table ? defaults->find(entry.key) : nullptr, problems, cost)) {
            merged.push_back({entry.key, entry.origin, std::move(*value)});
        }
        old = old.subspan(replaces ? 1 : 0);
    }
    merged.insert(merged.end(), old.begin(), old.end());
    cost += merged.size();
    return TomlValue{std::move(merged), patch.origin};
}

void report_patch_conflicts(const TomlValue& earlier, const TomlValue& later, const std::string& name,
                            ModLoadProblems& problems) {
    const auto removes = [](const TomlValue& value) {
        return value["remove"].as<bool>() != nullptr && is_patch_operation(value);
    };
    const bool replaces = later.find("replace") != nullptr && is_patch_operation(later);
    const bool merges =
        later.as<TomlValue::TomlTable>() != nullptr && !replaces && !removes(later) && !removes(earlier);
    if (!merges && earlier.origin.source->mod == later.origin.source->mod) {
        // Two conflicting patches in one mod are an error, because the result would depend on the order of the file
        // names.
        problems.add_error(later.origin, fmt::format("this mod already patches '{}' at {}", name,
                                                     format_location(earlier.origin)));
        return;
    }
    if (!merges) {
        problems.add_warning(
            later.origin, fmt::format("the mods '{}' and '{}' both set '{}', and neither requires the other; this "
                                      "is used, not {}",
                                      earlier.origin.source->mod->id, later.origin.source->mod->id, name,
                                      format_location(earlier.origin)));
        return;
    }
    if (is_patch_operation(later)) {
        return;
    }
    for (const TomlValue::TomlTableEntry& entry : later.entries()) {
        if (const TomlValue* earlier_value = earlier.find(entry.key)) {
            report_patch_conflicts(*earlier_value, entry.value, name + "." + entry.key, problems);
        }
    }
}

} // namespace game::content
