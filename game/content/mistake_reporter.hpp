#pragma once

#include "game/content/mod_vocabulary_use.hpp"

namespace game::content {

/// Base class for the code that warns about likely mistakes.
class MistakeReporter {
public:
    MistakeReporter(LoadedContent& content, const ModVocabularyUse& use)
        : catalog_{content.catalog}, use_{use}, problems_{content.problems} {}

protected:
    /// A line that is inherited from a mod that the user did not select gets no warning, because they cannot edit
    /// it.
    void warn(const TomlValue& value, std::string message) const;

    void check_destination(const Destination& destination, const TomlValue& value) const;

    /// Warns if entities have this tag or name, but `suits` is false for them all. `suitable` describes what suits.
    void check_word(const std::string& word, const TomlValue& value, bool (*suits)(const Prototype&),
                    std::string_view suitable) const;

    /// True if this entity has the counter, and no creature does.
    [[nodiscard]] bool is_own_counter(const Prototype& kind, Ref<CounterDefinition> counter) const {
        return kind.counters.contains(counter) && !use_.on_creatures.contains(counter);
    }

    static bool can_be_in_pack(const Prototype& kind) {
        return kind.find<Item>() && !kind.find<Ability>() && !kind.find<Lantern>();
    }

    const Catalog& catalog_;
    const ModVocabularyUse& use_;

private:
    ModLoadProblems& problems_;
};

} // namespace game::content
