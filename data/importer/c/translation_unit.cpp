#include "data/importer/c/translation_unit.h"

#include "data/importer/c/function_reader.h"
#include "data/importer/c/initializer.h"
#include "data/importer/c/slicing.h"
#include "model/text/errors.h"

namespace farlook::importer {

struct TranslationUnit::Parsed {
    std::unique_ptr<void, decltype(&clang_disposeIndex)> index{clang_createIndex(0, 0), clang_disposeIndex};
    std::unique_ptr<CXTranslationUnitImpl, decltype(&clang_disposeTranslationUnit)> unit{nullptr,
                                                                                         clang_disposeTranslationUnit};
    std::vector<CXCursor> declarations;
    std::vector<CompileError> errors;

    /// The compiler drops what it cannot parse, so a definition with an error in it would be read wrongly.
    void refuse_errors_in(CXCursor definition) const {
        const CXSourceRange extent = clang_getCursorExtent(definition);
        const Place first = place_of(clang_getRangeStart(extent));
        const Place last = place_of(clang_getRangeEnd(extent));
        for (const CompileError& error : errors) {
            if (error.file == first.file && error.line >= first.line && error.line <= last.line) {
                throw BadInput(error.text());
            }
        }
    }

    std::optional<Datum> first_table(const auto& is_wanted) const {
        for (const CXCursor& cursor : declarations) {
            if (cursor.kind == CXCursor_VarDecl && is_wanted(cursor) &&
                clang_Cursor_getVarDeclInitializer(cursor).kind == CXCursor_InitListExpr) {
                refuse_errors_in(cursor);
                return initial_value(cursor);
            }
        }
        return std::nullopt;
    }
};

namespace {

std::vector<CompileError> compile_errors(CXTranslationUnit unit) {
    std::vector<CompileError> errors;
    for (unsigned number = 0; number < clang_getNumDiagnostics(unit); ++number) {
        CXDiagnostic diagnostic = clang_getDiagnostic(unit, number);
        if (clang_getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error) {
            const CXSourceLocation location = clang_getDiagnosticLocation(diagnostic);
            const Place place = place_of(location);
            errors.push_back({place.file, place.line, taken_string(clang_getDiagnosticSpelling(diagnostic)),
                              clang_Location_isInSystemHeader(location) != 0});
        }
        clang_disposeDiagnostic(diagnostic);
    }
    return errors;
}

void list_calls(const Syntax& syntax, std::vector<std::string>& names) {
    if (syntax.kind == Syntax::Kind::Call) {
        names.push_back(syntax.name);
    }
    for (const Syntax& part : syntax.parts) {
        list_calls(part, names);
    }
}

/// Nothing for a macro whose body could derail the parser when it is tried as an expression.
std::optional<Constant> as_numeric_macro(CXTranslationUnit unit, CXCursor macro) {
    CXToken* tokens = nullptr;
    unsigned count = 0;
    clang_tokenize(unit, clang_getCursorExtent(macro), &tokens, &count);
    Constant constant{.name = name_of(macro), .scope = place_of(macro).file};
    bool numeric = count > 1 && !constant.scope.empty();
    int open_brackets = 0;
    for (unsigned position = 1; numeric && position < count; ++position) {
        const CXTokenKind kind = clang_getTokenKind(tokens[position]);
        const std::string text = taken_string(clang_getTokenSpelling(unit, tokens[position]));
        open_brackets += (text == "(") - (text == ")");
        constant.alias = constant.alias || kind == CXToken_Identifier;
        numeric = open_brackets >= 0 && (kind != CXToken_Punctuation || text.find_first_of("{}[];,.=#") == text.npos);
    }
    clang_disposeTokens(unit, tokens, count);
    return numeric && open_brackets == 0 ? std::optional(constant) : std::nullopt;
}

} // namespace

TranslationUnit::TranslationUnit(const std::string& file, const CompilerSetup& setup, Keep keep)
    : parsed_(std::make_unique<Parsed>()) {
    std::vector<const char*> arguments = {
        "-xc", "-std=gnu11", "-w", "-Wno-everything", "-fsigned-char", "-ferror-limit=0", "-fno-spell-checking"};
    for (const std::string& argument : setup.arguments) {
        arguments.push_back(argument.c_str());
    }
    std::vector<CXUnsavedFile> files;
    files.reserve(setup.virtual_files.size());
    for (const auto& [path, text] : setup.virtual_files) {
        files.push_back({path.c_str(), text.data(), text.size()});
    }
    unsigned options = CXTranslationUnit_KeepGoing;
    if (keep != Keep::Code) {
        options |= CXTranslationUnit_SkipFunctionBodies;
    }
    if (keep == Keep::Macros) {
        options |= CXTranslationUnit_DetailedPreprocessingRecord;
    }
    parsed_->unit.reset(clang_parseTranslationUnit(parsed_->index.get(), file.c_str(), arguments.data(),
                                                   static_cast<int>(arguments.size()), files.data(),
                                                   static_cast<unsigned>(files.size()), options));
    if (!parsed_->unit) {
        throw BadInput(file + ": cannot parse the file");
    }
    parsed_->errors = compile_errors(parsed_->unit.get());
    parsed_->declarations = children_of(clang_getTranslationUnitCursor(parsed_->unit.get()));
    std::erase_if(parsed_->declarations, [](CXCursor cursor) {
        return cursor.kind == CXCursor_MacroExpansion ||
               clang_Location_isInSystemHeader(clang_getCursorLocation(cursor));
    });
}

TranslationUnit::~TranslationUnit() = default;

const std::vector<CompileError>& TranslationUnit::errors() const {
    return parsed_->errors;
}

std::optional<Datum> TranslationUnit::table_of(std::string_view type) const {
    return parsed_->first_table([type](CXCursor variable) {
        const CXType element = clang_getArrayElementType(clang_getCanonicalType(clang_getCursorType(variable)));
        return element.kind == CXType_Record && name_of(clang_getTypeDeclaration(element)) == type;
    });
}

std::optional<Datum> TranslationUnit::table_named(std::string_view name) const {
    return parsed_->first_table([name](CXCursor variable) { return name_of(variable) == name; });
}

std::vector<std::string> TranslationUnit::table_names() const {
    std::vector<std::string> names;
    for (const CXCursor& cursor : parsed_->declarations) {
        if (cursor.kind == CXCursor_VarDecl && clang_getCursorType(cursor).kind == CXType_ConstantArray &&
            clang_Cursor_getVarDeclInitializer(cursor).kind == CXCursor_InitListExpr) {
            names.push_back(name_of(cursor));
        }
    }
    return names;
}

Functions TranslationUnit::function_named(const std::string& name) const {
    for (const CXCursor& cursor : parsed_->declarations) {
        if (cursor.kind == CXCursor_FunctionDecl && clang_isCursorDefinition(cursor) && name_of(cursor) == name) {
            parsed_->refuse_errors_in(cursor);
            return {{name, read_function(cursor)}};
        }
    }
    return {};
}

Functions TranslationUnit::functions_called_in(const Syntax& code) const {
    Functions functions;
    std::vector<std::string> wanted;
    list_calls(code, wanted);
    while (!wanted.empty()) {
        const std::string next = std::move(wanted.back());
        wanted.pop_back();
        if (!functions.contains(next)) {
            for (auto& [name, function] : function_named(next)) {
                list_calls((functions[name] = std::move(function)).body, wanted);
            }
        }
    }
    return functions;
}

Functions TranslationUnit::functions_from(const std::string& name) const {
    return functions_called_in(call_of(name, {}));
}

std::vector<Constant> TranslationUnit::enumerators() const {
    std::vector<Constant> constants;
    for (const CXCursor& cursor : parsed_->declarations) {
        if (cursor.kind != CXCursor_EnumDecl) {
            continue;
        }
        const std::string scope = "enum " + std::to_string(constants.size());
        for (const CXCursor& child : children_of(cursor)) {
            if (child.kind == CXCursor_EnumConstantDecl) {
                constants.push_back({name_of(child), clang_getEnumConstantDeclValue(child), scope});
            }
        }
    }
    return constants;
}

std::vector<Constant> TranslationUnit::numeric_macros() const {
    std::vector<Constant> constants;
    for (const CXCursor& cursor : parsed_->declarations) {
        if (cursor.kind == CXCursor_MacroDefinition && !clang_Cursor_isMacroFunctionLike(cursor)) {
            if (std::optional<Constant> constant = as_numeric_macro(parsed_->unit.get(), cursor)) {
                constants.push_back(std::move(*constant));
            }
        }
    }
    return constants;
}

std::map<std::string, Integer> TranslationUnit::variables_starting(std::string_view prefix) const {
    std::map<std::string, Integer> values;
    for (const CXCursor& cursor : parsed_->declarations) {
        const std::string name = cursor.kind == CXCursor_VarDecl ? name_of(cursor) : "";
        if (name.starts_with(prefix) && !clang_isInvalidDeclaration(cursor)) {
            if (const std::optional<Integer> value = constant_number(cursor)) {
                values[name.substr(prefix.size())] = *value;
            }
        }
    }
    return values;
}

} // namespace farlook::importer
