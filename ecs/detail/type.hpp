#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace ecs::detail {

/// What is known of a type at run time. Its address is its identity.
struct Type {
    std::string_view name;
    std::uint32_t hash;
};

/// Cuts the template argument out of "auto f() [with T = Name]".
constexpr std::string_view argument_in(std::string_view signature) {
    const std::size_t first = signature.find("= ") + 2;
    return signature.substr(first, signature.size() - first - 1);
}

template <class T>
constexpr auto name_of() {
    return argument_in(__PRETTY_FUNCTION__);
}

template <auto Function>
constexpr auto name_of() {
    return argument_in(__PRETTY_FUNCTION__);
}

/// Drops the namespaces before a name, and keeps its template arguments.
std::string_view unqualified(std::string_view name);

constexpr std::uint32_t fnv1a(std::string_view text) {
    std::uint32_t hash = 2166136261U;
    for (const char letter : text) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
    }
    return hash ^ (hash >> 16U);
}

template <class T>
inline constexpr Type type_of{name_of<T>(), fnv1a(name_of<T>())};

/// Finds a world's pool or resource by type. The hash is a compile-time constant, so a lookup is a
/// mask and a compare, and no counter is shared between worlds or threads.
class TypeMap {
public:
    [[nodiscard]] void* find(const Type& type) const {
        for (std::size_t at = type.hash;; ++at) {
            const Entry& entry = entries_[at & mask_];
            if (entry.type == &type) [[likely]] {
                return entry.value;
            }
            if (entry.type == nullptr) {
                return nullptr;
            }
        }
    }

    void insert(const Type& type, void* value);

private:
    struct Entry {
        const Type* type = nullptr;
        void* value = nullptr;
    };

    std::size_t mask_ = 63;
    std::size_t count_ = 0;
    std::vector<Entry> entries_ = std::vector<Entry>(mask_ + 1);
};

} // namespace ecs::detail
