#include "game/content/overlay.hpp"

#include "game/content/formulas.hpp"
#include "game/content/limits.hpp"
#include "game/content/mod.hpp"

#include <fmt/format.h>

#include <cmath>

namespace game::content {
namespace {

/// Whether the element is the pattern; or, for tables, has at least its keys and values.
bool matches(const Value& element, const Value& pattern) {
    if (element.what() != pattern.what()) {
        return false;
    }
    if (pattern.as<Value::Table>() != nullptr) {
        return std::ranges::all_of(pattern.entries(), [&](const Value::Entry& entry) {
            return element.find(entry.key) != nullptr && matches(element[entry.key], entry.value);
        });
    }
    if (pattern.as<Value::List>() != nullptr) {
        return std::ranges::equal(element.elements(), pattern.elements(), matches);
    }
    if (pattern.as<std::string>() != nullptr) {
        const std::string_view a = element.text();
        const std::string_view b = pattern.text();
        return a == b || bare(a) == b || a == bare(b);
    }
    const auto same = [&]<class T>(T /*type*/) {
        return pattern.as<T>() != nullptr && *pattern.as<T>() == *element.as<T>();
    };
    return same(std::int64_t{}) || same(bool{});
}

/// One operator, and what it is given. Each returns nothing if it cannot be done, and has said why.
class Operation {
public:
    Operation(std::string_view name, const Value& operand, Problems& problems)
        : name_{name}, operand_{operand}, problems_{problems} {}

    [[nodiscard]] std::optional<Value> on(const Value& old) const {
        return name_ == "add" || name_ == "scale" ? on_number(old) : on_list(old);
    }

private:
    [[nodiscard]] std::nullopt_t refuse(const std::string& cause) const {
        problems_.add(operand_.origin, fmt::format("'{}' {}", name_, cause));
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Value> on_list(const Value& old) const {
        const std::span given = operand_.elements();
        if (operand_.as<Value::List>() == nullptr) {
            return refuse(fmt::format("takes a list, as in [ ], not {}", operand_.what()));
        }
        if (old.as<Value::List>() == nullptr) {
            return refuse(fmt::format("is for a list, and this is {}", old.what()));
        }
        if (old.elements().size() + (name_ == "remove" ? 0 : given.size()) > limits::list_length ||
            given.size() > limits::list_length) {
            return refuse(fmt::format("is for lists of at most {}", limits::list_length));
        }
        Value::List list = *old.as<Value::List>();
        if (name_ != "remove") {
            list.insert(name_ == "append" ? list.end() : list.begin(), given.begin(), given.end());
            return Value{std::move(list), operand_.origin};
        }
        for (const Value& pattern : given) {
            if (std::erase_if(list, [&](const Value& element) { return matches(element, pattern); }) == 0) {
                problems_.warn(pattern.origin, "the list has nothing like this to remove");
            }
        }
        return Value{std::move(list), operand_.origin};
    }

    /// Scaling rounds to the nearest.
    [[nodiscard]] std::int64_t changed(std::int64_t number) const {
        constexpr double vast = 1e15;
        const double by = operand_.as<double>() != nullptr ? *operand_.as<double>()
                                                           : static_cast<double>(*operand_.as<std::int64_t>());
        return std::llround(std::clamp(
            name_ == "add" ? static_cast<double>(number) + by : static_cast<double>(number) * by, -vast, vast));
    }

    [[nodiscard]] std::optional<Value> on_number(const Value& old) const {
        const auto* fraction = name_ == "scale" ? operand_.as<double>() : nullptr;
        if (operand_.as<std::int64_t>() == nullptr && (fraction == nullptr || !std::isfinite(*fraction))) {
            return refuse(fmt::format("takes a {}, not {}", name_ == "add" ? "whole number" : "number such as 1.5",
                                      operand_.what()));
        }
        if (const auto* number = old.as<std::int64_t>()) {
            return Value{changed(*number), operand_.origin};
        }
        if (const std::optional<Dice> dice = parse_dice(old.text())) {
            const std::int64_t faces =
                name_ == "add" ? dice->sides : std::max<std::int64_t>(changed(dice->sides), 1);
            const std::int64_t bonus = changed(dice->bonus);
            return Value{fmt::format("{}d{}{}", dice->count, faces, bonus != 0 ? fmt::format("{:+}", bonus) : ""),
                         operand_.origin};
        }
        const std::span ends = old.elements();
        if (ends.size() == 2 && ends[0].as<std::int64_t>() != nullptr && ends[1].as<std::int64_t>() != nullptr) {
            return Value{Value::List{on_number(ends[0]).value_or(old), on_number(ends[1]).value_or(old)},
                         operand_.origin};
        }
        return refuse(fmt::format("is for a number, a span or dice, and this is {}", old.what()));
    }

    std::string_view name_;
    const Value& operand_;
    Problems& problems_;
};

std::optional<Value> operate(const Value* old, const Value& operation, Problems& problems) {
    std::optional<Value> result = old != nullptr ? std::optional{*old} : std::nullopt;
    for (const std::string_view name : operators) {
        const Value* operand = operation.find(name);
        if (operand == nullptr) {
            continue;
        }
        if (const auto* removing = name == "remove" ? operand->as<bool>() : nullptr) {
            result = *removing ? std::nullopt : result;
        } else if (!result) {
            problems.add(operand->origin,
                         fmt::format("there is nothing here for '{}' to work on; give the value itself", name));
        } else if (std::optional<Value> changed = Operation{name, *operand, problems}.on(*result)) {
            result = std::move(changed);
        }
    }
    return result;
}

} // namespace

bool is_operation(const Value& value) {
    return !value.entries().empty() && std::ranges::all_of(value.entries(), [](const Value::Entry& entry) {
        return std::ranges::find(operators, entry.key) != operators.end();
    });
}

std::optional<Value> overlay(const Value* under, const Value& over, const Value* usual, Problems& problems,
                             std::size_t& cost) {
    if (over.as<Value::Table>() == nullptr) {
        return over;
    }
    if (is_operation(over)) {
        if (under == nullptr && over["remove"].as<bool>() != nullptr) {
            problems.warn(over.origin, "there is nothing here to remove");
        }
        cost += under != nullptr ? under->elements().size() * (1 + over["remove"].elements().size()) : 0;
        return operate(under != nullptr ? under : usual, over, problems);
    }
    // Both are in the order of their keys, so one pass merges them.
    std::span old = under != nullptr ? under->entries() : std::span<const Value::Entry>{};
    Value::Table merged;
    merged.reserve(old.size() + over.entries().size());
    for (const Value::Entry& entry : over.entries()) {
        for (; !old.empty() && old.front().key < entry.key; old = old.subspan(1)) {
            merged.push_back(old.front());
        }
        const bool replaces = !old.empty() && old.front().key == entry.key;
        const bool is_table = entry.value.as<Value::Table>() != nullptr;
        if (std::optional<Value> value =
                overlay(replaces ? &old.front().value : nullptr, entry.value,
                        usual != nullptr && is_table ? usual->find(entry.key) : nullptr, problems, cost)) {
            merged.push_back({entry.key, entry.origin, std::move(*value)});
        }
        old = old.subspan(replaces ? 1 : 0);
    }
    merged.insert(merged.end(), old.begin(), old.end());
    cost += merged.size();
    return Value{std::move(merged), over.origin};
}

void warn_of_conflicts(const Value& earlier, const Value& later, const std::string& name, Problems& problems) {
    const auto removes = [](const Value& value) {
        return value["remove"].as<bool>() != nullptr && is_operation(value);
    };
    const bool merges = later.as<Value::Table>() != nullptr && !removes(later) && !removes(earlier);
    if (!merges && earlier.origin.source->mod == later.origin.source->mod) {
        // Which is used would depend on the names of the files.
        problems.add(later.origin,
                     fmt::format("this mod already patches '{}' at {}", name, place_of(earlier.origin)));
        return;
    }
    if (!merges) {
        problems.warn(later.origin,
                      fmt::format("the mods '{}' and '{}' both set '{}', and neither requires the other; this "
                                  "is used, not {}",
                                  earlier.origin.source->mod->id, later.origin.source->mod->id, name,
                                  place_of(earlier.origin)));
        return;
    }
    if (is_operation(later)) {
        return;
    }
    for (const Value::Entry& entry : later.entries()) {
        if (const Value* rival = earlier.find(entry.key)) {
            warn_of_conflicts(*rival, entry.value, name + "." + entry.key, problems);
        }
    }
}

} // namespace game::content
