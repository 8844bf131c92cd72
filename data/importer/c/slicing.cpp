#include "data/importer/c/slicing.h"

#include <algorithm>

namespace farlook::importer {

bool mentions(const Syntax& syntax, std::string_view prefix) {
    return syntax.name.starts_with(prefix) ||
           std::ranges::any_of(syntax.parts, [prefix](const Syntax& part) { return mentions(part, prefix); });
}

Syntax statements_leading_to(const Syntax& statement, std::string_view prefix) {
    using enum Syntax::Kind;
    const bool is_label = statement.kind == Case || statement.kind == Default;
    // Blocks stay for the sake of any 'break' that ends one.
    if (!is_label && statement.kind != Block && statement.kind != Break && !mentions(statement, prefix)) {
        return {.kind = Block};
    }
    Syntax kept = statement;
    if (is_label || statement.kind == Block || statement.kind == If || statement.kind == Switch) {
        const std::size_t first = statement.kind == Block || statement.kind == Default ? 0 : 1;
        for (std::size_t part = first; part < kept.parts.size(); ++part) {
            kept.parts[part] = statements_leading_to(statement.parts[part], prefix);
        }
    }
    return kept;
}

Syntax variable_named(std::string name) {
    return {.kind = Syntax::Kind::Variable, .name = std::move(name)};
}

Syntax call_of(const std::string& name, std::vector<Syntax> arguments) {
    arguments.insert(arguments.begin(), variable_named(name));
    return {.kind = Syntax::Kind::Call, .name = name, .parts = std::move(arguments)};
}

} // namespace farlook::importer
