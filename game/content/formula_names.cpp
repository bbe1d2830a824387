#include "game/content/formula_names.hpp"

#include <fmt/format.h>

namespace game::content {

int FormulaNames::find(std::string_view kind, std::string_view name, SourceLocation origin) const {
    int index = -1;
    if (definitions_ == nullptr) {
        Catalog::each_kind([&]<class T>(std::type_identity<T>) {
            index = kind == T::about.name ? catalog_->all<T>().find(name).index : index;
        });
    } else if (const ContentDefinition* found = definitions_->find(kind, name, origin)) {
        index = found->catalog_index;
    }
    return index;
}

int FormulaNames::resolve(std::string_view kind, std::string_view name, SourceLocation origin,
                          ModLoadProblems& problems) const {
    if (definitions_ != nullptr) {
        definitions_->resolve(kind, name, origin, problems);
    } else if (find(kind, name, origin) < 0) {
        problems.add_error(origin,
                           fmt::format("there is no {} '{}'{}", kind, name, did_you_mean(name, all(kind, origin))));
    }
    return find(kind, name, origin);
}

std::vector<std::string_view> FormulaNames::all(std::string_view kind, SourceLocation origin) const {
    std::vector<std::string_view> found;
    if (definitions_ == nullptr) {
        Catalog::each_kind([&]<class T>(std::type_identity<T>) {
            for (const Ref<T> ref :
                 kind == T::about.name ? std::span{catalog_->all<T>().refs()} : std::span<const Ref<T>>{}) {
                found.push_back(short_name(catalog_->id(ref)));
            }
        });
        return found;
    }
    for (const ContentDefinition& each : definitions_->of_kind(kind)) {
        if (each.catalog_index >= 0 && origin.source->mod->can_see(&each.mod())) {
            found.push_back(short_name(each.id));
        }
    }
    return found;
}

void FormulaNames::check_tag_or_name(std::string_view word, SourceLocation origin,
                                     ModLoadProblems& problems) const {
    if (definitions_ != nullptr) {
        definitions_->check_tag_or_name(word, origin, problems);
    } else if (std::ranges::none_of(catalog_->all<Prototype>().refs(),
                                    [&](Ref<Prototype> kind) { return (*catalog_)[kind].is(word); })) {
        problems.add_error(origin, fmt::format("no entity has the tag or name '{}'{}", word,
                                               did_you_mean(word, all(Prototype::about.name, origin))));
    }
}

} // namespace game::content
