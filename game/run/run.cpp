#include "game/run/run.hpp"

#include "game/rules/rules.hpp"
#include "game/run/hash.hpp"

namespace game {

Run::Run(const Catalog& catalog, const Start& start)
    : start_{start}, rules_{std::make_unique<rules::Rules>(catalog, start)} {}
Run::Run(Run&& other) noexcept = default;
Run& Run::operator=(Run&& other) noexcept = default;
Run::~Run() = default;

const Update& Run::submit(const Command& command) {
    rules_->play(command);
    return update();
}

const Update& Run::update() const {
    return rules_->update();
}

std::string Run::hash() const {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text;
    const std::uint64_t hash = hash_state(rules_->world());
    for (int shift = 60; shift >= 0; shift -= 4) {
        text += digits[(hash >> shift) % 16];
    }
    return text;
}

} // namespace game
