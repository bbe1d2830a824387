#include "game/run/dialects.hpp"

namespace game {
namespace {

/// Several times what the largest state needs, at the limits for mods.
constexpr std::size_t most_memory = 256U << 20U;

} // namespace

ecs::Dialect dialect_of(const Catalog& catalog, std::set<std::string>* missing) {
    const auto name_of = [catalog](std::string_view kind, int index) {
        std::string_view id;
        Catalog::each_kind([&]<class T>(std::type_identity<T>) {
            id = kind == T::about.name ? std::string_view{catalog.id(Ref<T>{index})} : id;
        });
        return id;
    };
    const auto index_of = [catalog, missing](std::string_view kind, std::string_view id) {
        int index = -1;
        Catalog::each_kind([&]<class T>(std::type_identity<T>) {
            index = kind == T::about.name ? catalog.all<T>().find(id).index : index;
        });
        if (index < 0 && missing != nullptr) {
            missing->emplace(id);
        }
        return index;
    };
    return {name_of, index_of, {}, most_memory};
}

ecs::Dialect Glossary::dialect() {
    const auto name_of = [this](std::string_view kind, int index) -> std::string_view {
        return pages_[kind].ids[index];
    };
    const auto index_of = [this](std::string_view kind, std::string_view id) {
        Page& page = pages_[kind];
        if (!page.numbers.contains(id)) {
            const auto number = static_cast<int>(page.ids.size());
            page.numbers.emplace(page.ids.emplace_back(id), number);
        }
        return page.numbers[id];
    };
    return {name_of, index_of, {}, most_memory};
}

} // namespace game
