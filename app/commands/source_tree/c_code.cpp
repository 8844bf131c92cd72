#include "app/commands/source_tree/c_code.h"

#include "model/text/strings.h"

#include <algorithm>
#include <cctype>

namespace farlook::commands {

bool is_identifier_letter(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

std::size_t literal_end(std::string_view code, std::size_t start) {
    std::size_t place = start + 1;
    while (place < code.size() && code[place] != code[start] && code[place] != '\n') {
        place += code[place] == '\\' ? 2U : 1U;
    }
    return std::min(place + 1, code.size());
}

std::string without_comments(std::string_view source) {
    std::string code(source);
    for (std::size_t place = 0; (place = source.find_first_of("\"'/", place)) != std::string_view::npos;) {
        const std::string_view opening = source.substr(place, 2);
        if (opening != "/*" && opening != "//") {
            place = source[place] == '/' ? place + 1 : literal_end(source, place);
            continue;
        }
        const std::string_view closing = opening == "/*" ? "*/" : "\n";
        const std::size_t found = source.find(closing, place + 2);
        for (const std::size_t end = found == std::string_view::npos ? source.size() : found + closing.size();
             place < end; ++place) {
            code[place] = source[place] == '\n' ? '\n' : ' ';
        }
    }
    return code;
}

CallArguments arguments_at(std::string_view code, std::size_t opening_parenthesis) {
    CallArguments call{{}, opening_parenthesis + 1};
    std::size_t start = call.end;
    for (int depth = 1; depth > 0 && call.end < code.size();) {
        const char letter = code[call.end];
        depth += (letter == '(' ? 1 : 0) - (letter == ')' ? 1 : 0);
        if (depth == 0 || (depth == 1 && letter == ',')) {
            call.arguments.emplace_back(trimmed(code.substr(start, call.end - start)));
            start = call.end + 1;
        }
        call.end = letter == '"' || letter == '\'' ? literal_end(code, call.end) : call.end + 1;
    }
    return call;
}

std::vector<std::string> string_literals(std::string_view code) {
    std::vector<std::string> texts;
    for (std::size_t end = 0, start = 0; (start = code.find_first_of("\"'", end)) != std::string_view::npos;) {
        const bool goes_on = !texts.empty() && trimmed(code.substr(end, start - end)).empty();
        end = literal_end(code, start);
        if (code[start] == '"' && end >= start + 2) {
            (goes_on ? texts.back() : texts.emplace_back()) +=
                replaced(replaced(code.substr(start + 1, end - start - 2), "\\\"", "\""), "\\\n", "");
        }
    }
    return texts;
}

} // namespace farlook::commands
