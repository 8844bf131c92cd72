#include "data/importer/c/function_reader.h"

#include "data/importer/c/initializer.h"

namespace farlook::importer {

namespace {

Syntax::Kind syntax_kind(CXCursorKind kind) {
    using enum Syntax::Kind;
    static const std::map<CXCursorKind, Syntax::Kind> kinds = {
        {CXCursor_DeclRefExpr, Variable},
        {CXCursor_MemberRefExpr, Member},
        {CXCursor_ArraySubscriptExpr, Element},
        {CXCursor_CallExpr, Call},
        {CXCursor_UnaryOperator, Prefix},
        {CXCursor_BinaryOperator, Binary},
        {CXCursor_CompoundAssignOperator, Assignment},
        {CXCursor_ConditionalOperator, Choice},
        {CXCursor_CompoundStmt, Block},
        {CXCursor_DeclStmt, Block},
        {CXCursor_NullStmt, Block},
        {CXCursor_IfStmt, If},
        {CXCursor_ForStmt, For},
        {CXCursor_WhileStmt, While},
        {CXCursor_SwitchStmt, Switch},
        {CXCursor_CaseStmt, Case},
        {CXCursor_DefaultStmt, Default},
        {CXCursor_BreakStmt, Break},
        {CXCursor_ContinueStmt, Continue},
        {CXCursor_ReturnStmt, Return},
    };
    const auto found = kinds.find(kind);
    return found == kinds.end() ? Unknown : found->second;
}

Syntax read_syntax(CXCursor cursor, int depth);

Syntax read_declaration(CXCursor variable, int depth) {
    Syntax declaration{.kind = Syntax::Kind::Declaration, .name = name_of(variable)};
    const CXCursor initializer = clang_Cursor_getVarDeclInitializer(variable);
    if (clang_Cursor_isNull(initializer) || initializer.kind == CXCursor_InitListExpr) {
        declaration.value = initial_value(variable);
    } else {
        declaration.parts.push_back(read_syntax(initializer, depth + 1));
    }
    return declaration;
}

void name_syntax(Syntax& syntax, CXCursor cursor) {
    if (cursor.kind == CXCursor_UnaryOperator) {
        const CXUnaryOperatorKind operation = clang_getCursorUnaryOperatorKind(cursor);
        syntax.name = taken_string(clang_getUnaryOperatorKindSpelling(operation));
        if (operation == CXUnaryOperator_PostInc || operation == CXUnaryOperator_PostDec) {
            syntax.kind = Syntax::Kind::Postfix;
        }
    } else if (syntax.kind == Syntax::Kind::Binary || syntax.kind == Syntax::Kind::Assignment) {
        syntax.name = taken_string(clang_getBinaryOperatorKindSpelling(clang_getCursorBinaryOperatorKind(cursor)));
        if (syntax.kind == Syntax::Kind::Assignment || syntax.name == "=") {
            syntax.kind = Syntax::Kind::Assignment;
            syntax.name.pop_back();
        }
    } else if (clang_isExpression(cursor.kind)) {
        syntax.name = name_of(cursor);
    }
}

Syntax read_syntax(CXCursor cursor, int depth) {
    cursor = unwrapped(cursor);
    if (cursor.kind == CXCursor_VarDecl) {
        return read_declaration(cursor, depth);
    }
    if (cursor.kind == CXCursor_StructDecl) {
        return {.kind = Syntax::Kind::Block};
    }
    if (cursor.kind == CXCursor_StringLiteral) {
        return {.kind = Syntax::Kind::Value, .value = {.text = literal_text(cursor)}};
    }
    // Only leaves are folded, because libclang would drop the side effects of anything else.
    const bool is_leaf = cursor.kind == CXCursor_IntegerLiteral || cursor.kind == CXCursor_CharacterLiteral ||
                         cursor.kind == CXCursor_UnaryExpr || cursor.kind == CXCursor_DeclRefExpr;
    if (const std::optional<Integer> number = is_leaf ? constant_number(cursor) : std::nullopt) {
        return {.kind = Syntax::Kind::Value, .value = {.number = *number}};
    }

    Syntax syntax{.kind = syntax_kind(cursor.kind)};
    const std::vector<CXCursor> children = children_of(cursor);
    // libclang does not say which clause a 'for' leaves out.
    const bool lacks_clause = syntax.kind == Syntax::Kind::For && children.size() != 4;
    if (syntax.kind == Syntax::Kind::Unknown || lacks_clause || depth > deepest_nesting) {
        return {.name = place_of(cursor).prefix()};
    }
    name_syntax(syntax, cursor);
    for (const CXCursor& child : children) {
        syntax.parts.push_back(read_syntax(child, depth + 1));
    }
    return syntax;
}

} // namespace

Function read_function(CXCursor definition) {
    Function function;
    const auto count = static_cast<unsigned>(clang_Cursor_getNumArguments(definition));
    for (unsigned position = 0; position < count; ++position) {
        function.parameters.push_back(name_of(clang_Cursor_getArgument(definition, position)));
    }
    function.body = read_syntax(children_of(definition).back(), 0);
    return function;
}

} // namespace farlook::importer
