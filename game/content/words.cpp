#include "game/content/words.hpp"

namespace game::content {

std::string Words::operator()(std::string_view key, const std::vector<Filler>& fillers) const {
    const Ref<Text> text = catalog_.all<Text>().find(key);
    return text ? (*this)(text, fillers) : std::string{key};
}

std::string Words::operator()(Ref<Text> text, const std::vector<Filler>& fillers) const {
    std::string filled;
    for (std::string_view rest = catalog_[text].pattern; !rest.empty();) {
        const std::size_t close = rest.starts_with('{') ? rest.find('}') : std::string_view::npos;
        const auto filler = close == std::string_view::npos
                                ? fillers.end()
                                : std::ranges::find(fillers, rest.substr(1, close - 1), &Filler::name);
        if (filler != fillers.end()) {
            filled += filler->value;
            rest.remove_prefix(close + 1);
        } else {
            filled += rest.front();
            rest.remove_prefix(1);
        }
    }
    return filled;
}

std::string Words::name(Ref<Prototype> kind, int count) const {
    return count == 1 ? catalog_[kind].name : (*this)("counted", {{"name", catalog_[kind].name}, {"count", count}});
}

std::string Words::the(const Party& party) const {
    if (party.you || !party.kind) {
        return (*this)(party.you ? "you" : "something");
    }
    return catalog_[party.kind].find<Status>() ? name(party.kind) : (*this)("the", {{"name", name(party.kind)}});
}

std::string Words::join(const std::vector<std::string>& parts) const {
    std::string joined;
    for (const std::string& part : parts) {
        joined += joined.empty() ? part : (*this)("comma") + part;
    }
    return joined;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
        text.front() = static_cast<char>(text.front() - 'a' + 'A');
    }
    return text;
}

} // namespace game::content
