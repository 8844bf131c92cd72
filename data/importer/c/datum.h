#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace farlook::importer {

using Integer = std::int64_t;

/// A value of a C program: a number, a string, a pointer, or an array or struct of those.
struct Datum {
    Integer number = 0;
    std::string text; ///< Empty for a null pointer.
    Datum* target = nullptr;
    std::vector<Datum> parts;
    std::string field; ///< Its name in the struct that holds it.
    std::string file;  ///< Set for the entries of a table.
    int line = 0;

    const Datum* find(std::string_view name) const;
    /// Throws BadInput if the struct has no such field.
    const Datum& operator[](std::string_view name) const;
    /// For a field that only some games have.
    Integer number_or(std::string_view name, Integer fallback) const;
    /// A field's number as an int.
    int figure(std::string_view name) const;
};

/// An enumerator, or a macro that stands for a number.
struct Constant {
    std::string name;
    Integer value = 0;
    std::string scope;  ///< Shared by the enumerators of one enum, and by the macros of one file.
    bool alias = false; ///< It is a macro made of other constants.
};

} // namespace farlook::importer
