#include "game/content/value.hpp"

#include <algorithm>
#include <array>

namespace game::content {

const Value* Value::find(std::string_view key) const {
    if (const auto* table = as<Table>()) {
        const auto entry = std::ranges::find(*table, key, &Entry::key);
        return entry == table->end() ? nullptr : &entry->value;
    }
    return nullptr;
}

std::string_view Value::what() const {
    constexpr std::array whats{"a table", "a list", "a string", "a number", "true or false"};
    const auto* foreign = as<Foreign>();
    return foreign != nullptr ? foreign->what : whats.at(data.index());
}

void Value::merge(const Value& over) {
    auto* table = std::get_if<Table>(&data);
    const auto* entries = over.as<Table>();
    if (table == nullptr || entries == nullptr) {
        *this = over;
        return;
    }
    for (const Entry& entry : *entries) {
        if (const auto old = std::ranges::find(*table, entry.key, &Entry::key); old != table->end()) {
            old->value.merge(entry.value);
        } else {
            table->push_back(entry);
        }
    }
}

void Value::erase(std::string_view key) {
    if (auto* table = std::get_if<Table>(&data)) {
        std::erase_if(*table, [&](const Entry& entry) { return entry.key == key; });
    }
}

} // namespace game::content
