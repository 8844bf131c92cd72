#include "data/importer/levels/des_values.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <set>

namespace farlook::importer {
namespace {

std::string lua_arguments(const std::vector<DesValue>& values) {
    std::vector<std::string> parts;
    parts.reserve(values.size());
    for (const DesValue& value : values) {
        parts.push_back(value.kind == DesValue::Kind::Tuple ? lua_arguments(value.parts) : value.lua);
    }
    return joined(parts, ", ");
}

/// A lone place also serves as a selection.
std::string lua_selection(const DesValue& value) {
    if (value.kind == DesValue::Kind::Tuple) {
        return "selection.set(selection.new(), " + lua_arguments(value.parts) + ')';
    }
    return value.word == "random" ? "selection.set(selection.new())" : value.lua;
}

std::string lua_number(const std::string& text) {
    std::vector<std::string> parts = split(text, 'd');
    for (std::string& part : parts) {
        part = std::to_string(parse_integer(part).value_or(0));
    }
    return parts.size() == 1 ? parts[0] : "d(" + joined(parts, ", ") + ')';
}

} // namespace

DesToken DesValues::take() {
    DesToken token = next();
    ++place_;
    return token;
}

bool DesValues::sees(std::string_view text, std::size_t ahead) const {
    const DesToken& token = next(ahead);
    return token.text == text && (token.kind == DesToken::Kind::Word || token.kind == DesToken::Kind::Sign ||
                                  token.kind == DesToken::Kind::EndOfLine);
}

bool DesValues::skip(std::string_view text) {
    const bool found = sees(text);
    place_ += found ? 1 : 0;
    return found;
}

void DesValues::expect(std::string_view text) {
    if (!skip(text)) {
        throw BadInput("expected " + (text == "\n" ? "the end of the line" : in_quotes(text)) + " before " +
                       in_quotes(next().text));
    }
}

std::vector<DesValue> DesValues::values(int depth) {
    std::vector<DesValue> list{value(depth)};
    while (skip(",")) {
        list.push_back(value(depth));
    }
    return list;
}

DesValue DesValues::value(int depth) {
    DesValue left = term(depth);
    while (sees("&") || sees("+") || sees("==") || sees("|")) {
        const std::string sign = take().text;
        const DesValue right = term(depth);
        left = {.lua = sign == "&"   ? lua_selection(left) + " | " + lua_selection(right)
                       : sign == "|" ? left.lua + " .. '|' .. " + right.lua
                                     : left.lua + ' ' + sign + ' ' + right.lua};
    }
    return left;
}

DesValue DesValues::group(std::string_view end, int depth) {
    DesValue tuple{.kind = DesValue::Kind::Tuple, .parts = values(depth + 1)};
    skip("\n");
    expect(end);
    for (const DesValue& part : tuple.parts) {
        tuple.lua += (tuple.lua.empty() ? "{" : ", ") + part.lua;
    }
    tuple.lua += '}';
    return tuple;
}

DesValue DesValues::term(int depth) {
    if (depth > deepest_des_nesting) {
        throw BadInput("values are nested too deeply");
    }
    skip("+");
    if (skip("(")) {
        const DesValue tuple = group(")", depth);
        // Brackets around one value, or around a terrain and its light.
        const bool is_lit = tuple.parts.back().word == "lit" || tuple.parts.back().word == "unlit";
        return tuple.parts.size() == 1 || is_lit ? tuple.parts.front() : tuple;
    }
    if (skip("{")) {
        skip("\n");
        return group("}", depth);
    }
    const DesToken token = take();
    switch (token.kind) {
    case DesToken::Kind::Number:
        return {.lua = lua_number(token.text), .word = skip("%") ? "percent" : ""};
    case DesToken::Kind::Symbol:
        return {DesValue::Kind::Symbol, lua_string(token.text)};
    case DesToken::Kind::Text: {
        DesValue text{DesValue::Kind::Text, lua_string(token.text)};
        if (skip("[")) {
            text.parts = group("]", depth).parts;
        }
        return text;
    }
    case DesToken::Kind::Word:
        return worded(token.text, depth);
    default:
        throw BadInput("expected a value before " + in_quotes(token.text));
    }
}

DesValue DesValues::worded(const std::string& word, int depth) {
    static const std::set<std::string> shapes{"fillrect", "rect", "line", "floodfill"};
    if (word.starts_with('$') || sees("[")) {
        const std::string name = replaced(replaced(word, "$", "named_"), "-", "_");
        return {.lua = skip("[") ? name + "[1 + " + group("]", depth).parts[0].lua + ']' : name};
    }
    if (word.starts_with("m_") || word == "levregion" || skip(":")) {
        DesValue labelled = value(depth + 1);
        labelled.lua = word == "selection" ? lua_selection(labelled) : labelled.lua;
        labelled.word = word;
        return labelled;
    }
    if (!skip("(")) {
        return {DesValue::Kind::Word, word == "random" ? "nil" : lua_string(word), word};
    }
    std::vector<DesValue> arguments = group(")", depth).parts;
    if (word == "line" || word == "randline") {
        expect(",");
        arguments.push_back(term(depth + 1));
    }
    if (shapes.contains(word)) {
        return {.lua = "selection." + word + '(' + lua_arguments(arguments) + ')'};
    }
    const std::string last = '(' + lua_selection(arguments.back()) + ')';
    if (word == "randline") {
        skip(",");
        term(depth + 1);
        return {.lua = "selection.randline(selection.new())"};
    }
    if (word == "grow" || word == "rndcoord") {
        return {.lua = last + ':' + word + '(' + (arguments.size() > 1 ? arguments.front().lua : "") + ')'};
    }
    if (word == "filter") {
        return {.lua = '(' + lua_selection(arguments.front()) + " & " + last + ')'};
    }
    throw BadInput("Farlook does not know the function " + in_quotes(word));
}

} // namespace farlook::importer
