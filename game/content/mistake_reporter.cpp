#include "game/content/mistake_reporter.hpp"

#include <fmt/format.h>

namespace game::content {

void MistakeReporter::warn(const TomlValue& value, std::string message) const {
    if (value.origin.source != nullptr && value.origin.source->mod->is_requested) {
        problems_.add_warning(value.origin, std::move(message));
    }
}

void MistakeReporter::check_destination(const Destination& destination, const TomlValue& value) const {
    if (!destination.region) {
        return;
    }
    const Region& region = catalog_[destination.region];
    if (destination.depth && destination.depth->nodes.empty() &&
        !region.depths.contains(destination.depth->constant)) {
        warn(value["depth"],
             fmt::format("this region has only the depths {} to {}", region.depths.min, region.depths.max));
    }
    const auto is_replaced = [&](Ref<Region> other) {
        return other.index < destination.region.index && !catalog_[other].side &&
               catalog_[other].depths.contains(region.depths.min);
    };
    if (!region.side && std::ranges::any_of(catalog_.all<Region>().refs(), is_replaced)) {
        warn(value["region"],
             "this region takes the place of another on the main line; for a branch, give it side = true");
    }
}

void MistakeReporter::check_word(const std::string& word, const TomlValue& value, bool (*suits)(const Prototype&),
                                 std::string_view suitable) const {
    if (word.empty() || value.origin.source == nullptr || !value.origin.source->mod->is_requested) {
        return;
    }
    bool exists = false;
    for (const Ref<Prototype> kind : catalog_.all<Prototype>().refs()) {
        if (catalog_[kind].is(word)) {
            if (suits(catalog_[kind])) {
                return;
            }
            exists = true;
        }
    }
    if (exists) {
        warn(value, fmt::format("'{}' is never {}", word, suitable));
    }
}

} // namespace game::content
