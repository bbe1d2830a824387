#include "game/content/extending.hpp"

#include "game/content/limits.hpp"
#include "game/content/overlay.hpp"
#include "game/model/catalog.hpp"

#include <fmt/format.h>

namespace game::content {
namespace {

using Standing = Definition::Standing;

/// The defaults, as a mod would write them: only numbers, spans and lists, which operators work on.
template <class T>
std::optional<Value> usual_value(const T& usual) {
    if constexpr (std::is_same_v<T, int>) {
        return Value{std::int64_t{usual}, {}};
    } else if constexpr (std::is_same_v<T, Span>) {
        return Value{Value::List{{std::int64_t{usual.min}, {}}, {std::int64_t{usual.max}, {}}}, {}};
    } else if constexpr (requires { usual.has_value(); }) {
        return usual_value(typename T::value_type{});
    } else if constexpr (requires { T{}.emplace_back(); }) {
        return Value{Value::List{}, {}};
    } else if constexpr (ecs::Described<T>) {
        Value::Table entries;
        ecs::each_field(usual, [&](const ecs::Field& field, const auto& member) {
            if (const std::optional<Value> value = usual_value(member);
                value && field.role != ecs::Field::Role::required && field.role != ecs::Field::Role::state) {
                entries.push_back({std::string{field.name}, {}, *value});
            }
        });
        std::ranges::sort(entries, {}, &Value::Entry::key);
        return entries.empty() ? std::nullopt : std::optional{Value{std::move(entries), {}}};
    } else {
        return std::nullopt;
    }
}

/// The value that the last layer to have this key gives it.
const Value* last_word_on(const Definition& definition, std::string_view key) {
    const Value* found = nullptr;
    for (const Value& layer : definition.layers) {
        found = layer.find(key) != nullptr ? layer.find(key) : found;
    }
    return found;
}

bool is_flagged(const Definition& definition, std::string_view key, Problems& problems) {
    const Value* flag = last_word_on(definition, key);
    if (flag != nullptr && flag->as<bool>() == nullptr) {
        problems.add(flag->origin, fmt::format("'{}' must be true or false, not {}", key, flag->what()));
        return false;
    }
    return flag != nullptr && *flag->as<bool>();
}

Value without_own_keys(const Value& layer) {
    const auto is_own = [](const Value::Entry& entry) {
        return std::ranges::count(Definition::own_keys, entry.key) > 0;
    };
    Value::Table entries;
    entries.reserve(layer.entries().size());
    std::ranges::remove_copy_if(layer.entries(), std::back_inserter(entries), is_own);
    return {std::move(entries), layer.origin};
}

/// The definitions of one kind, each of which is filled in after what it extends.
class Lineage {
public:
    /// `cost` is that of all the overlaying so far, of every kind.
    Lineage(Definitions& definitions, std::string_view kind, Value usual, Problems& problems, std::size_t& cost)
        : definitions_{definitions}, all_{definitions.of(kind)}, usual_{std::move(usual)}, problems_{problems},
          cost_{cost}, met_(all_.size()), depths_(all_.size()) {}

    /// Climbs from each definition to one that is finished, then fills in on the way back down.
    void extend() {
        std::vector<Definition*> line;
        for (Definition& start : all_) {
            Definition* at = &start;
            for (; at != nullptr && !met_[place(*at)]; at = parent_of(*at)) {
                met_[place(*at)] = true;
                line.push_back(at);
            }
            for (; !line.empty(); at = line.back(), line.pop_back()) {
                descend(*line.back(), at);
            }
        }
        int number = 0;
        for (Definition& definition : all_) {
            definition.number = definition.standing == Standing::concrete ? number++ : -1;
        }
    }

private:
    [[nodiscard]] std::size_t place(const Definition& definition) const {
        return static_cast<std::size_t>(&definition - all_.data());
    }

    /// Null if it names none; or one that it cannot have, which is reported and leaves it doubtful.
    Definition* parent_of(Definition& child) {
        const Value* name = last_word_on(child, "extends");
        if (name == nullptr) {
            return nullptr;
        }
        if (name->as<std::string>() == nullptr) {
            problems_.add(name->origin, fmt::format("'extends' must be an id in quotes, not {}", name->what()));
        } else if (const Definition* parent =
                       definitions_.resolve(child.kind, name->text(), name->origin, problems_)) {
            if (const std::size_t at = place(*parent); !met_[at] || depths_[at] > 0) {
                return &all_[at];
            }
            problems_.add(name->origin,
                          fmt::format("{} '{}' ends up extending itself{}", child.kind, bare(child.id),
                                      parent == &child ? "; give another mod's by its full id" : ""));
        }
        child.doubtful = true;
        return nullptr;
    }

    void descend(Definition& child, const Definition* parent) {
        const std::size_t depth = parent != nullptr ? depths_[place(*parent)] + 1 : 1;
        depths_[place(child)] = depth;
        if (depth == limits::extends_depth + 1) {
            problems_.add(child.origin,
                          fmt::format("a line of 'extends' is at most {} long", limits::extends_depth));
        }
        const bool too_deep = depth > limits::extends_depth;
        child.doubtful = child.doubtful || too_deep;
        fill_in(child, too_deep ? nullptr : parent);
    }

    void fill_in(Definition& child, const Definition* parent) {
        child.standing = is_flagged(child, "remove", problems_)     ? Standing::removed
                         : is_flagged(child, "abstract", problems_) ? Standing::abstract
                                                                    : Standing::concrete;
        child.doubtful = child.doubtful || (parent != nullptr && parent->doubtful);
        child.value = parent != nullptr ? parent->value : Value{Value::Table{}, child.origin};
        Problems unsure;
        for (const Value& layer : child.layers) {
            child.doubtful = child.doubtful || !layer.origin.source->dropped.empty();
            if (cost_ > limits::values) {
                child.doubtful = true;
                child.value = {Value::Table{}, child.origin};
                return;
            }
            child.value =
                overlay(&child.value, without_own_keys(layer), &usual_, child.doubtful ? unsure : problems_, cost_)
                    .value_or(child.value);
            if (cost_ > limits::values) {
                problems_.add(
                    layer.origin,
                    fmt::format("all definitions together, with what they inherit, have at most {} values",
                                limits::values));
            }
        }
    }

    const Definitions& definitions_;
    std::span<Definition> all_;
    Value usual_;
    Problems& problems_;
    std::size_t& cost_;
    std::vector<bool> met_;
    /// How many each extends, counting itself; zero until it is filled in.
    std::vector<std::size_t> depths_;
};

} // namespace

void extend_all(Definitions& definitions, Problems& problems) {
    std::size_t cost = 0;
    Catalog::each_kind([&]<class T>(std::type_identity<T>) {
        Lineage{definitions, T::about.name, usual_value(T{}).value_or(Value{}), problems, cost}.extend();
    });
}

} // namespace game::content
