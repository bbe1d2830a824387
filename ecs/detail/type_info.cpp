#include "ecs/detail/type_info.hpp"

#include "ecs/error.hpp"

#include <utility>

namespace ecs::detail {

bool TypeInfo::is_same_in_other_module(const TypeInfo& other) const {
    // A type in an unnamed namespace or in a function belongs to one module. Its name has a bracket, as in
    // "{anonymous}::Name" and "f()::Name".
    if (module == other.module || name != other.name || name.find_first_of("({") != std::string_view::npos) {
        return false;
    }
    if (size != other.size) {
        throw_error({"a plugin and its host have different definitions of ", name});
    }
    return true;
}

std::string_view unqualified(std::string_view name) {
    const std::size_t colons = name.substr(0, name.find('<')).rfind("::");
    return colons == std::string_view::npos ? name : name.substr(colons + 2);
}

void TypeMap::insert(const TypeInfo& type, void* value) {
    const auto place = [this](const TypeMapEntry& entry) {
        std::size_t at = entry.type->hash;
        while (entries_[at & mask_].type != nullptr) {
            ++at;
        }
        entries_[at & mask_] = entry;
    };
    // Keep the table at most a quarter full, so that nearly every lookup succeeds on its first probe.
    if (++count_ * 4 > entries_.size()) {
        const auto old = std::exchange(entries_, std::vector<TypeMapEntry>(entries_.size() * 2));
        mask_ = entries_.size() - 1;
        for (const TypeMapEntry& entry : old) {
            if (entry.type != nullptr) {
                place(entry);
            }
        }
    }
    place({&type, value});
}

} // namespace ecs::detail
