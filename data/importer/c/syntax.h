#pragma once

#include "data/importer/c/datum.h"

#include <map>

namespace farlook::importer {

/// A statement or expression of the part of C that the interpreter knows.
struct Syntax {
    // clang-format off
    enum class Kind : char {
        Unknown, Value, Variable, Member, Element, Call, Prefix, Postfix, Binary, Assignment, Choice,
        Block, Declaration, If, For, While, Switch, Case, Default, Break, Continue, Return,
    };
    // clang-format on

    Kind kind = Kind::Unknown;
    std::string name; ///< Of a variable, member, function or operator. For Unknown, its place.
    Datum value;      ///< Of a Value, or what a Declaration starts with if it has no part.
    std::vector<Syntax> parts;
};

struct Function {
    std::vector<std::string> parameters;
    Syntax body;
};

using Functions = std::map<std::string, Function, std::less<>>;

} // namespace farlook::importer
