#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace ecs::detail {

/// Each program and shared library has its own copy of this variable, at its own address.
[[gnu::visibility("hidden")]] inline constexpr char this_module = 0;

/// Run-time information about a type. Within a module (a program or a shared library) there is one object per type,
/// so its address serves as the type's id. A plugin may have its own objects, which are then matched by name.
struct TypeInfo {
    std::string_view name;
    std::uint32_t hash;
    std::size_t size;
    const void* module;

    bool operator==(const TypeInfo& other) const {
        return this == &other || (hash == other.hash && is_same_in_other_module(other));
    }
    /// Throws `Error` if two modules give one name to types of different sizes.
    [[nodiscard, gnu::cold]] bool is_same_in_other_module(const TypeInfo& other) const;
};

/// Extracts "Name" from a `__PRETTY_FUNCTION__` string such as "auto f() [with T = Name]".
constexpr std::string_view extract_template_argument(std::string_view signature) {
    const std::size_t first = signature.find("= ") + 2;
    return signature.substr(first, signature.size() - first - 1);
}

template <class T>
constexpr auto name_of() {
    return extract_template_argument(__PRETTY_FUNCTION__);
}

template <auto Function>
constexpr auto name_of() {
    return extract_template_argument(__PRETTY_FUNCTION__);
}

/// Removes the leading namespaces from a name, and keeps its template arguments.
std::string_view unqualified(std::string_view name);

constexpr std::uint32_t fnv1a(std::string_view text) {
    std::uint32_t hash = 2166136261U;
    for (const char letter : text) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
    }
    return hash ^ (hash >> 16U);
}

template <class T>
inline constexpr TypeInfo type_of{name_of<T>(), fnv1a(name_of<T>()), sizeof(T), &this_module}; // NOLINT(*-sizeof-*)

/// A hash map from a type to a pointer, used to find a world's pools, resources and groups. Each type's hash is a
/// compile-time constant, so a typical lookup is one mask and one comparison. No global type counter is shared
/// between worlds or threads.
class TypeMap {
public:
    [[nodiscard]] void* find(const TypeInfo& type) const {
        for (std::size_t at = type.hash;; ++at) {
            const TypeMapEntry& entry = entries_[at & mask_];
            if (entry.type == &type) [[likely]] {
                return entry.value;
            }
            if (entry.type == nullptr || *entry.type == type) {
                return entry.value;
            }
        }
    }

    void insert(const TypeInfo& type, void* value);

private:
    struct TypeMapEntry {
        const TypeInfo* type = nullptr;
        void* value = nullptr;
    };

    std::size_t mask_ = 63;
    std::size_t count_ = 0;
    std::vector<TypeMapEntry> entries_ = std::vector<TypeMapEntry>(mask_ + 1);
};

} // namespace ecs::detail
