#include "data/importer/c/initializer.h"

#include "model/text/errors.h"

#include <deque>

namespace farlook::importer {

namespace {

constexpr std::size_t most_values_in_table = 1'000'000;

struct Member {
    std::string name;
    CXType type;
    int bits = -1;
};

bool is_aggregate(CXType type) {
    return type.kind == CXType_Record || type.kind == CXType_ConstantArray;
}

std::vector<Member> members_of(CXType type) {
    std::vector<Member> members;
    if (type.kind == CXType_ConstantArray) {
        const auto size = static_cast<std::size_t>(clang_getArraySize(type));
        if (size > most_values_in_table) {
            throw BadInput("a table is too large");
        }
        members.assign(size, {"", clang_getCanonicalType(clang_getArrayElementType(type))});
        return members;
    }
    const auto collect = [](CXCursor field, CXClientData list) {
        static_cast<std::vector<Member>*>(list)->push_back(
            {name_of(field), clang_getCanonicalType(clang_getCursorType(field)), clang_getFieldDeclBitWidth(field)});
        return CXVisit_Continue;
    };
    clang_Type_visitFields(type, collect, &members);
    return members;
}

/// A number that is too big for its field wraps in the game, and so it does here.
Integer as_stored(Integer number, const Member& member) {
    const Integer bits = member.bits > 0 ? member.bits : clang_Type_getSizeOf(member.type) * 8;
    if (bits <= 0 || bits >= 63) {
        return number;
    }
    const Integer range = Integer{1} << bits;
    const Integer low_bits = number & (range - 1);
    const bool is_signed = member.type.kind >= CXType_Char_S && member.type.kind <= CXType_Int128;
    return is_signed && low_bits >= range / 2 ? low_bits - range : low_bits;
}

/// The constant index in an address such as `&hero.properties[3].intrinsic`, or 0.
Integer index_in_address(CXCursor address) {
    for (CXCursor part = address;;) {
        const std::vector<CXCursor> children = children_of(part);
        if (part.kind == CXCursor_ArraySubscriptExpr && children.size() == 2) {
            return constant_number(children[1]).value_or(0);
        }
        if (children.size() != 1) {
            return 0;
        }
        part = children[0];
    }
}

/// A string stands for its text, a table of structs for its name, and an address inside an array for its index.
void read_pointer(Datum& datum, CXType type, CXCursor expression) {
    if (expression.kind == CXCursor_StringLiteral) {
        datum.text = literal_text(expression);
    } else if (expression.kind == CXCursor_DeclRefExpr && clang_getPointeeType(type).kind == CXType_Record) {
        datum.text = name_of(expression);
    } else if (expression.kind == CXCursor_UnaryOperator) {
        datum.number = index_in_address(expression);
    }
}

/// libclang shows an initialiser as it is written, so omitted braces and designators are worked out here.
class InitializerReader {
public:
    using Pending = std::deque<CXCursor>;

    Datum read(const Member& member, Pending& pending, int depth) {
        if (++count_ > most_values_in_table || depth > deepest_nesting) {
            throw BadInput("a table is too large");
        }
        Datum datum{.field = member.name};
        if (!pending.empty() && depth <= 1) {
            const Place place = place_of(pending.front());
            datum.file = place.file;
            datum.line = place.line;
        }
        const bool braced = !pending.empty() && pending.front().kind == CXCursor_InitListExpr;
        Pending inner;
        if (braced) {
            const std::vector<CXCursor> children = children_of(pending.front());
            inner.assign(children.begin(), children.end());
            pending.pop_front();
        }
        if (is_aggregate(member.type) && !is_letter_array(member.type, pending)) {
            read_parts(datum, members_of(member.type), braced ? inner : pending, braced, depth);
        } else {
            read_scalar(datum, member, braced ? inner : pending);
        }
        return datum;
    }

private:
    static bool is_letter_array(CXType type, const Pending& pending) {
        return type.kind == CXType_ConstantArray && clang_Type_getSizeOf(clang_getArrayElementType(type)) == 1 &&
               !pending.empty() && unwrapped(pending.front()).kind == CXCursor_StringLiteral;
    }

    static bool is_designated(CXCursor element) {
        return element.kind == CXCursor_UnexposedExpr && clang_getCursorType(element).kind == CXType_Void;
    }

    /// Replaces the designated element by its value, and returns the position that it names.
    static std::size_t follow_designator(const std::vector<Member>& members, Pending& pending) {
        const std::vector<CXCursor> children = children_of(pending.front());
        for (std::size_t position = 0; children.size() == 2 && position < members.size(); ++position) {
            if (children[0].kind == CXCursor_MemberRef ? name_of(children[0]) == members[position].name
                                                       : constant_number(children[0]) == position) {
                pending.front() = children[1];
                return position;
            }
        }
        throw BadInput(place_of(pending.front()).prefix() + "cannot follow this designator");
    }

    void read_parts(Datum& datum, const std::vector<Member>& members, Pending& pending, bool braced, int depth) {
        std::vector<std::optional<Datum>> given(members.size());
        for (std::size_t position = 0; !pending.empty(); ++position) {
            if (is_designated(pending.front())) {
                if (!braced) {
                    break;
                }
                position = follow_designator(members, pending);
            }
            if (position >= members.size()) {
                break;
            }
            given[position] = read(members[position], pending, depth + 1);
        }
        Pending nothing;
        datum.parts.reserve(members.size());
        for (std::size_t position = 0; position < members.size(); ++position) {
            datum.parts.push_back(given[position] ? std::move(*given[position])
                                                  : read(members[position], nothing, depth + 1));
        }
    }

    static void read_scalar(Datum& datum, const Member& member, Pending& pending) {
        if (pending.empty()) {
            return;
        }
        const CXCursor expression = pending.front();
        pending.pop_front();
        if (member.type.kind == CXType_Pointer || member.type.kind == CXType_ConstantArray) {
            read_pointer(datum, member.type, unwrapped(expression));
        } else if (const std::optional<Integer> number = constant_number(expression)) {
            datum.number = as_stored(*number, member);
        } else {
            throw BadInput(place_of(expression).prefix() + "the value of '" + member.name + "' is not a constant");
        }
    }

    std::size_t count_ = 0;
};

} // namespace

Datum initial_value(CXCursor variable) {
    InitializerReader::Pending pending;
    const CXCursor initializer = clang_Cursor_getVarDeclInitializer(variable);
    if (!clang_Cursor_isNull(initializer)) {
        pending.push_back(initializer);
    }
    return InitializerReader().read({"", clang_getCanonicalType(clang_getCursorType(variable))}, pending, 0);
}

} // namespace farlook::importer
