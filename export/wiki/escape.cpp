#include "export/wiki/escape.h"

#include "export/formats/unicode.h"
#include "model/text/strings.h"

namespace farlook {
namespace {

std::string wiki_entity(char character) {
    switch (character) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    default:
        return "&#" + std::to_string(int{character}) + ';';
    }
}

/// Editors read the markup, so a character is escaped only where it could mean something.
bool is_wiki_markup(std::string_view text, std::size_t index) {
    const char character = text[index];
    const bool is_last = index + 1 == text.size();
    const std::string_view before = text.substr(0, index);
    switch (character) {
    case '\'': // ''italics''
    case '_':  // __TOC__
    case '~':  // a signature
        return index == 0 || is_last || before.back() == character || text[index + 1] == character;
    case '!': // the next heading cell
        return index == 0 || before.back() == character;
    case ':': // a web or mail address
        return is_last ? index == 0 : text[index + 1] != ' ' && !is_ascii_digit(text[index + 1]);
    case ' ': // links that some wikis make by themselves
        return before.ends_with("ISBN") || before.ends_with("RFC") || before.ends_with("PMID");
    case '&':
    case '<':
    case '>':
    case '[':
    case ']':
    case '{':
    case '}':
    case '|':
    case '=':
        return true;
    default:
        return false;
    }
}

} // namespace

std::string wiki_text(std::string_view text) {
    std::string clean = printable(text);
    std::string result;
    std::size_t copied = 0;
    for (std::size_t index = 0; index < clean.size(); ++index) {
        if (is_wiki_markup(clean, index)) {
            result.append(clean, copied, index - copied).append(wiki_entity(clean[index]));
            copied = index + 1;
        }
    }
    return copied == 0 ? std::move(clean) : std::move(result.append(clean, copied));
}

std::string wiki_line(std::string markup) {
    if (markup.find_first_of("*#:;- ") == 0) {
        markup.replace(0, 1, wiki_entity(markup.front()));
    }
    return markup;
}

bool is_wiki_title(std::string_view name) {
    constexpr std::size_t longest_title = 200;
    return !name.empty() && name.size() <= longest_title && printable(name) == name && simplified(name) == name &&
           name.find_first_of("#<>[]{}|&%~_:") == std::string_view::npos && name.find_first_of("./") != 0 &&
           name.find("''") == std::string_view::npos && name.find("!!") == std::string_view::npos &&
           name.find("/.") == std::string_view::npos && name.find("\uFFFD") == std::string_view::npos;
}

} // namespace farlook
