#pragma once

#include "data/importer/c/syntax.h"

#include <string_view>

/// Ways to cut out of a game's function the part that the interpreter can run on tables alone.
namespace farlook::importer {

/// Whether a variable, member or function whose name starts so occurs anywhere inside.
bool mentions(const Syntax& syntax, std::string_view prefix);

/// Only the statements that mention the prefix, with the branches and loops that lead to them.
Syntax statements_leading_to(const Syntax& statement, std::string_view prefix);

Syntax variable_named(std::string name);
/// `name(arguments)`
Syntax call_of(const std::string& name, std::vector<Syntax> arguments);

} // namespace farlook::importer
