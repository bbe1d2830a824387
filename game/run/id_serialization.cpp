#include "game/run/id_serialization.hpp"

namespace game {
namespace {

/// The most memory that deserializing may allocate. This is several times what the largest game state needs, even
/// with mods that reach every size limit.
constexpr std::size_t deserialize_memory_limit = 256U << 20U;

} // namespace

ecs::Dialect make_id_hooks(const Catalog& catalog, std::set<std::string>* missing_ids) {
    const auto id_for_index = [catalog](std::string_view kind, int index) {
        std::string_view id;
        Catalog::each_kind([&]<class T>(std::type_identity<T>) {
            id = kind == T::about.name ? std::string_view{catalog.id(Ref<T>{index})} : id;
        });
        return id;
    };
    const auto index_for_id = [catalog, missing_ids](std::string_view kind, std::string_view id) {
        int index = -1;
        Catalog::each_kind([&]<class T>(std::type_identity<T>) {
            index = kind == T::about.name ? catalog.all<T>().find(id).index : index;
        });
        if (index < 0 && missing_ids != nullptr) {
            missing_ids->emplace(id);
        }
        return index;
    };
    return {id_for_index, index_for_id, {}, deserialize_memory_limit};
}

ecs::Dialect IdInterner::id_hooks() {
    const auto id_for_index = [this](std::string_view kind, int index) -> std::string_view {
        return ids_by_kind_[kind].ids[index];
    };
    const auto index_for_id = [this](std::string_view kind, std::string_view id) {
        InternedIdList& interned = ids_by_kind_[kind];
        if (!interned.index_by_id.contains(id)) {
            const auto new_index = static_cast<int>(interned.ids.size());
            interned.index_by_id.emplace(interned.ids.emplace_back(id), new_index);
        }
        return interned.index_by_id[id];
    };
    return {id_for_index, index_for_id, {}, deserialize_memory_limit};
}

} // namespace game
