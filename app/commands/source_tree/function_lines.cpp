#include "app/commands/source_tree/function_lines.h"

#include "app/commands/source_tree/c_code.h"
#include "model/text/strings.h"

namespace farlook::commands {
namespace {

/// The identifier just before the line's first parenthesis.
std::string_view declared_name(std::string_view line) {
    const std::string_view head = trimmed(line.substr(0, line.find('(')));
    std::size_t start = head.size();
    while (start > 0 && is_identifier_letter(head[start - 1])) {
        --start;
    }
    return line.find('(') == std::string_view::npos ? std::string_view() : head.substr(start);
}

bool is_prototype(const std::vector<std::string>& lines, std::size_t index) {
    for (int depth = 0; index < lines.size(); ++index) {
        const std::string& line = lines[index];
        for (std::size_t at = 0; at < line.size(); ++at) {
            depth += line[at] == '(' ? 1 : 0;
            if (line[at] == ')' && --depth == 0) {
                const std::string_view rest = std::string_view(line).substr(at + 1);
                return trimmed(rest.substr(0, rest.find("/*"))).ends_with(';');
            }
        }
    }
    return true;
}

/// The index of the definition's last line.
std::size_t definition_end(const std::vector<std::string>& lines, std::size_t index) {
    const bool macro = lines[index].starts_with('#');
    while (index + 1 < lines.size() &&
           (macro ? trimmed(lines[index]).ends_with('\\') : !lines[index].starts_with('}'))) {
        ++index;
    }
    return index;
}

} // namespace

bool lies_in_function(const std::vector<std::string>& lines, std::size_t line, std::string_view function) {
    for (std::size_t index = 0; index < line && index < lines.size(); ++index) {
        const std::string& text = lines[index];
        if (text.empty() || declared_name(text) != function) {
            continue;
        }
        const bool macro = text.starts_with('#') && text.find("define") != std::string::npos;
        if ((macro || (is_identifier_letter(text[0]) && !is_prototype(lines, index))) &&
            line - 1 <= definition_end(lines, index)) {
            return true;
        }
    }
    return false;
}

} // namespace farlook::commands
