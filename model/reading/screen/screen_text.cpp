#include "model/reading/screen/screen_text.h"

#include "model/text/encoding.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

bool is_box_drawing(char32_t character) {
    return character >= 0x2500 && character <= 0x25FF;
}

/// Passes what follows an escape character, and gives what it stands for in plain text.
std::u32string_view pass_escape_sequence(std::string_view text, std::size_t& position) {
    const char opener = position < text.size() && text[position] >= ' ' ? text[position++] : '\0';
    if (opener == '(' || opener == ')') {
        position = std::min(position + 1, text.size());
    } else if (opener == '[') {
        position = std::min(text.find_first_not_of("0123456789;:?", position), text.size());
        const char command = position < text.size() && text[position] >= '@' ? text[position++] : '\0';
        // A move of the cursor separates words or lines.
        return command == 'H' || command == 'B' || command == 'd' ? U"\n"
               : command == 'C' || command == 'G'                 ? U" "
                                                                  : U"";
    }
    return {};
}

std::u32string plain_screen(std::string_view text) {
    std::u32string plain;
    for (std::size_t position = 0; position < text.size();) {
        const char32_t character = next_character(text, position).value_or(U'?');
        if (character == 0x1B) {
            plain += pass_escape_sequence(text, position);
        } else if (character == '\r') {
            const std::size_t after = std::min(text.find_first_not_of('\r', position), text.size());
            plain += after < text.size() && text[after] == '\n' ? U"" : U"\n";
            position = after;
        } else if (character == '\n' || character == 0x85 || character == 0x2028 || character == 0x2029) {
            plain += '\n';
        } else if (character == '\t' || character == 0xA0 || character == 0x202F || character == 0x3000 ||
                   (character >= 0x2000 && character <= 0x200A)) {
            plain += ' ';
        } else if (character == 0x2212 || (character >= 0x2010 && character <= 0x2014)) {
            plain += '-';
        } else if (character == 0x2019) {
            plain += '\'';
        } else if (character >= ' ' && character != 0x7F && character != 0xFEFF && character != 0x200B) {
            plain += character;
        }
    }
    return plain;
}

} // namespace

std::vector<std::u32string> screen_rows(std::string_view text) {
    const std::u32string plain = plain_screen(text);
    std::vector<std::u32string> rows;
    for (std::size_t start = 0; start < plain.size();) {
        const std::size_t end = std::min(plain.find(U'\n', start), plain.size());
        rows.push_back(plain.substr(start, end - start));
        start = end + 1;
    }
    return rows;
}

std::string tidied_row(std::u32string_view row) {
    std::string text;
    for (const char32_t character : row) {
        append_character(text, is_box_drawing(character) ? U'|' : character);
    }
    const std::string words = replaced(text, "--More--", " ");
    const std::size_t first = words.find_first_not_of(" |");
    return first == std::string::npos ? "" : simplified(words.substr(first, words.find_last_not_of(" |") + 1 - first));
}

std::vector<std::string> screen_lines(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::u32string& row : screen_rows(text)) {
        lines.push_back(tidied_row(row));
    }
    return lines;
}

bool is_map_debris(std::string_view text) {
    // Copied out of a terminal, line-drawing characters turn into these letters.
    constexpr std::string_view wall_letters = "lqkxmjtuvwna";
    const std::string ascii = replaced(replaced(text, "\u00B7", "."), "\u2248", "}");
    int letters = 0;
    bool only_walls = true;
    for (const char symbol : ascii) {
        const bool is_letter = (symbol >= 'a' && symbol <= 'z') || (symbol >= 'A' && symbol <= 'Z');
        letters = is_letter ? letters + 1 : 0;
        only_walls = !is_letter || (only_walls && wall_letters.find(symbol) != std::string_view::npos);
        if ((letters >= 3 && !only_walls) || static_cast<unsigned char>(symbol) > 127) {
            return false;
        }
    }
    // A monster or a door may stand alone.
    const auto words = split(ascii, ' ');
    return ascii.find_first_of("|-.#~@}`") != std::string::npos || ascii.find("qq") != std::string::npos ||
           (!words.empty() &&
            std::all_of(words.begin(), words.end(), [](const auto& word) { return word.size() == 1; }));
}

} // namespace farlook
