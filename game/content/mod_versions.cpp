#include "game/content/mod_versions.hpp"

#include <fmt/format.h>

#include <charconv>

namespace game::content {

namespace {

/// Returns the numbers of a version such as "1.20" or "v2.0-beta", without zeros at the end. Returns nothing if it
/// does not start with a number.
std::optional<std::vector<unsigned>> parse_version(std::string_view text) {
    text.remove_prefix(text.starts_with('v') ? 1 : 0);
    std::vector<unsigned> numbers;
    for (bool has_more = true; has_more;) {
        unsigned number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc{}) {
            break;
        }
        numbers.push_back(number);
        text.remove_prefix(static_cast<std::size_t>(end - text.data()));
        has_more = text.starts_with('.');
        text.remove_prefix(has_more ? 1 : 0);
    }
    if (numbers.empty()) {
        return std::nullopt;
    }
    while (!numbers.empty() && numbers.back() == 0) {
        numbers.pop_back();
    }
    return numbers;
}

std::optional<ModVersionRule> parse_rule(const TomlValue& entry, bool is_conflict) {
    constexpr std::array<std::string_view, 5> comparisons{"<", "<=", "==", ">=", ">"};
    std::string text{entry.text()};
    std::erase(text, ' ');
    const std::size_t comparison = std::min(text.find_first_of("<=>"), text.size());
    const std::size_t version = std::min(text.find_first_not_of("<=>", comparison), text.size());
    const ModVersionRule rule{text.substr(0, comparison), text.substr(comparison, version - comparison),
                              text.substr(version), is_conflict, entry.origin};
    const bool is_valid = rule.comparison.empty()
                              ? is_valid_name(entry.text())
                              : is_valid_name(rule.id) && std::ranges::count(comparisons, rule.comparison) > 0 &&
                                    parse_version(rule.version);
    return is_valid ? std::optional{rule} : std::nullopt;
}

/// A mod whose version is not a number matches only a rule that names no version.
bool matches(const ModVersionRule& rule, const Mod& mod) {
    const std::optional<std::vector<unsigned>> version = parse_version(mod.version);
    if (rule.comparison.empty() || !version) {
        return rule.comparison.empty();
    }
    const std::vector<unsigned> wanted = parse_version(rule.version).value_or(std::vector<unsigned>{});
    return rule.comparison.find(*version < wanted ? '<' : *version == wanted ? '=' : '>') != std::string::npos;
}

} // namespace

void read_version_rules(const TomlValue& manifest, Mod& mod, ModLoadProblems& problems) {
    for (const bool is_conflict : {false, true}) {
        const TomlValue& list = manifest[is_conflict ? "conflicts" : "requires"];
        if (list.elements().empty()) {
            continue;
        }
        std::vector<std::string>& ids = is_conflict ? mod.conflicts : mod.required_mods;
        ids.clear();
        for (const TomlValue& entry : list.elements()) {
            if (const std::optional<ModVersionRule> rule = parse_rule(entry, is_conflict)) {
                ids.push_back(rule->id);
                mod.version_rules.push_back(*rule);
            } else if (entry.as<std::string>() != nullptr) {
                problems.add_error(entry.origin,
                                   "this must be the id of a mod, or an id and a version as in \"spells >= 1.2\"");
            }
        }
    }
}

void check_version_rules(std::span<const std::unique_ptr<Mod>> mods, ModLoadProblems& problems) {
    for (const auto& mod : mods) {
        for (const ModVersionRule& rule : mod->version_rules) {
            const auto other =
                std::ranges::find_if(mods, [&](const auto& each) { return each->id == rule.id && each != mod; });
            if (other == mods.end() || matches(rule, **other) != rule.is_conflict) {
                continue;
            }
            const std::string version =
                (*other)->version.empty() ? "has no version" : fmt::format("has version {}", (*other)->version);
            problems.add_error(rule.origin,
                               rule.is_conflict
                                   ? fmt::format("the mod '{}' cannot be loaded with '{}'{}; turn one of them off",
                                                 mod->id, rule.id,
                                                 rule.comparison.empty() ? "" : ", which " + version)
                                   : fmt::format("this mod requires '{}' {} {}, and the one that is loaded {}",
                                                 rule.id, rule.comparison, rule.version, version));
        }
    }
}

} // namespace game::content
