#pragma once

#include "game/messages/messages.hpp"
#include "game/model/formula.hpp"

#include <string>

namespace game::messages {

/// Puts formulas and selectors into words for the player.
class FormulaWording {
public:
    /// `other_name` is the text to show for the subject `other`. If `self_is_player` is true, `self` is called
    /// "you".
    explicit FormulaWording(const Localizer& localizer, std::string other_name = {}, bool self_is_player = false)
        : localizer_{localizer}, catalog_{localizer.catalog()},
          other_name_{other_name.empty() ? localizer("aim_other") : std::move(other_name)},
          self_is_player_{self_is_player} {}

    /// Describes a number: as a range such as "2–8" if the range is known, or else in words, such as "health ÷ 2".
    [[nodiscard]] std::string amount(const Formula& formula) const;

    /// Describes a condition, such as "in light and not asleep".
    [[nodiscard]] std::string condition(const Formula& formula) const;

    /// Describes the entities that a selector picks, such as "your wielded weapon".
    [[nodiscard]] std::string entities(const Selector& selector) const;

    /// Adds a condition to `text`, with the text template `key`. A condition that reads a hidden counter is not
    /// explained.
    [[nodiscard]] std::string with_condition(const std::string& text, std::string_view key,
                                             const Formula& formula) const;

private:
    /// Whether the result of a node is used as a number, or as true or false.
    enum class NodeUse { number, truth };

    [[nodiscard]] std::string node_text(const Formula& formula, int index, NodeUse use,
                                        int min_precedence = 0) const;
    [[nodiscard]] std::string negated_text(const Formula& formula, int index) const;
    [[nodiscard]] std::string fact_text(const Formula::FormulaNode& node, std::string_view prefix) const;
    [[nodiscard]] std::string selection_fact_text(const Selector& selector, NodeUse use,
                                                  std::string_view prefix) const;
    [[nodiscard]] std::string argument_name(const Formula::FormulaNode& node) const;
    [[nodiscard]] std::string with_subject(const std::string& text, std::string_view key,
                                           const Selector& subject) const;

    const Localizer& localizer_;
    const Catalog& catalog_;
    std::string other_name_;
    bool self_is_player_;
};

} // namespace game::messages
