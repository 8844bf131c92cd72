#include "data/importer/c/cursors.h"

namespace farlook::importer {

std::string taken_string(CXString string) {
    const char* letters = clang_getCString(string);
    std::string text = letters ? letters : "";
    clang_disposeString(string);
    return text;
}

std::string name_of(CXCursor cursor) {
    return taken_string(clang_getCursorSpelling(cursor));
}

std::vector<CXCursor> children_of(CXCursor cursor) {
    std::vector<CXCursor> children;
    const auto collect = [](CXCursor child, CXCursor /*parent*/, CXClientData list) {
        static_cast<std::vector<CXCursor>*>(list)->push_back(child);
        return CXChildVisit_Continue;
    };
    clang_visitChildren(cursor, collect, &children);
    return children;
}

Place place_of(CXSourceLocation location) {
    CXFile file = nullptr;
    unsigned line = 0;
    clang_getExpansionLocation(location, &file, &line, nullptr, nullptr);
    return {taken_string(clang_getFileName(file)), static_cast<int>(line)};
}

Place place_of(CXCursor cursor) {
    return place_of(clang_getCursorLocation(cursor));
}

CXCursor unwrapped(CXCursor expression) {
    while (expression.kind == CXCursor_ParenExpr || expression.kind == CXCursor_CStyleCastExpr ||
           expression.kind == CXCursor_UnexposedExpr) {
        const std::vector<CXCursor> children = children_of(expression);
        if (children.empty() || (children.size() > 1 && expression.kind != CXCursor_CStyleCastExpr)) {
            break;
        }
        expression = children.back();
    }
    return expression;
}

std::optional<Integer> constant_number(CXCursor expression) {
    std::optional<Integer> number;
    if (CXEvalResult result = clang_Cursor_Evaluate(expression)) {
        if (clang_EvalResult_getKind(result) == CXEval_Int) {
            number = clang_EvalResult_getAsLongLong(result);
        } else if (clang_EvalResult_getKind(result) == CXEval_Float) {
            const double real = clang_EvalResult_getAsDouble(result);
            if (real > -1e18 && real < 1e18) {
                number = static_cast<Integer>(real);
            }
        }
        clang_EvalResult_dispose(result);
    }
    return number;
}

std::string literal_text(CXCursor string_literal) {
    const std::string spelled = name_of(string_literal);
    std::string text;
    for (std::size_t at = spelled.find('"') + 1; at + 1 < spelled.size(); ++at) {
        // Escapes of unprintable letters stay as they are written.
        if (spelled[at] == '\\' && (spelled[at + 1] == '"' || spelled[at + 1] == '\\')) {
            ++at;
        }
        text += spelled[at];
    }
    return text;
}

} // namespace farlook::importer
