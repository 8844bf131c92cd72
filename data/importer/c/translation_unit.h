#pragma once

#include "data/importer/c/syntax.h"

#include <memory>
#include <optional>

namespace farlook::importer {

struct CompilerSetup {
    std::vector<std::string> arguments;
    /// Files that exist only for the parser: their text by path.
    std::map<std::string, std::string> virtual_files;
};

struct CompileError {
    std::string file;
    int line = 0;
    std::string message;
    bool in_system_header = false;

    std::string text() const { return file + ':' + std::to_string(line) + ": " + message; }
};

/// A C file parsed by libclang. Errors do not stop the parse, but whatever has one inside it is refused with BadInput.
class TranslationUnit {
public:
    enum class Keep : char { Data, Macros, Code };

    TranslationUnit(const std::string& file, const CompilerSetup& setup, Keep keep = Keep::Data);
    ~TranslationUnit();

    const std::vector<CompileError>& errors() const;

    /// The first array of `struct type` that has an initialiser.
    std::optional<Datum> table_of(std::string_view type) const;
    std::optional<Datum> table_named(std::string_view name) const;
    /// Of the arrays that have an initialiser.
    std::vector<std::string> table_names() const;
    /// That function alone; empty if this file does not define it.
    Functions function_named(const std::string& name) const;
    /// The functions of this file that the code may call, directly or not.
    Functions functions_called_in(const Syntax& code) const;
    /// The function, and those of this file that it may call.
    Functions functions_from(const std::string& name) const;

    /// Enumerators, then macros that look like numbers and are not yet evaluated. Neither comes from system headers.
    std::vector<Constant> enumerators() const;
    std::vector<Constant> numeric_macros() const;
    /// The values of the constant variables whose names start so, by the rest of their names.
    std::map<std::string, Integer> variables_starting(std::string_view prefix) const;

private:
    struct Parsed;
    std::unique_ptr<Parsed> parsed_;
};

} // namespace farlook::importer
