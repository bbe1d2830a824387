#include "ecs/dump.hpp"

#include <charconv>

namespace ecs {

std::string detail::to_text(Entity entity) {
    return entity ? std::to_string(entity.index) + "v" + std::to_string(entity.generation) : "none";
}

std::string detail::to_text(double number) {
    std::array<char, 32> digits{};
    const auto written =
        std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::general, 6);
    return {digits.data(), written.ptr};
}

std::vector<std::string> Dump::components(const World& world, Entity entity) const {
    std::vector<std::string> lines;
    for (const auto& pool : detail::registry_of(world).pools()) {
        if (pool->find(entity) == detail::absent || pool.get() == &detail::registry_of(world).nodes()) {
            continue;
        }
        std::string& line = lines.emplace_back(detail::unqualified(pool->type().name));
        if (const auto printer = std::ranges::find_if(
                printers_, [&](const ComponentPrinter& each) { return *each.type == pool->type(); });
            printer != printers_.end()) {
            line.append(" ").append(printer->print(world, entity));
        }
    }
    std::ranges::sort(lines);
    return lines;
}

std::string Dump::text(const World& world) const {
    // Limit the indentation, so that the output size is not quadratic for a very deep hierarchy.
    constexpr std::size_t deepest_indent = 32;
    const Tree tree{world};
    std::string text;
    std::vector<Entity> ancestors;
    const auto write = [&](Entity entity) {
        while (!ancestors.empty() && ancestors.back() != tree.parent(entity)) {
            ancestors.pop_back();
        }
        const std::string indent(4 * std::min(ancestors.size(), deepest_indent), ' ');
        text.append(indent).append("entity ").append(detail::to_text(entity)).append("\n");
        for (const std::string& line : components(world, entity)) {
            text.append(indent).append("  ").append(line).append("\n");
        }
        ancestors.push_back(entity);
    };
    for (const Entity root : world.entities()) {
        if (!tree.parent(root)) {
            write(root);
            for (const Entity descendant : tree.descendants(root)) {
                write(descendant);
            }
        }
    }
    return text;
}

} // namespace ecs
