#include "export/wiki/command_comment.h"

#include "export/formats/unicode.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

std::string shell_word(const std::string& argument) {
    const bool is_plain = !argument.empty() && std::all_of(argument.begin(), argument.end(), [](char character) {
        return is_ascii_letter(character) || is_ascii_digit(character) ||
               std::string_view("-+=.,/:@%").find(character) != std::string_view::npos;
    });
    if (is_plain) {
        return argument;
    }
    // An empty pair of quotes keeps "-->" from ending the comment, and "~~~" from becoming a signature.
    const std::string word = replaced(replaced(printable(argument), "'", "'\\''"), "->", "-''>");
    return '\'' + replaced(word, "~", "~''") + '\'';
}

std::vector<std::string> shell_words(std::string_view text) {
    std::vector<std::string> words;
    bool in_word = false;
    char quote = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char character = text[index];
        if (quote == 0 && std::string_view(" \t\r\n").find(character) != std::string_view::npos) {
            in_word = false;
            continue;
        }
        if (!in_word) {
            words.emplace_back();
            in_word = true;
        }
        if (quote != 0 && character == quote) {
            quote = 0;
        } else if (quote == 0 && (character == '\'' || character == '"')) {
            quote = character;
        } else if (character == '\\' && quote != '\'' && index + 1 < text.size()) {
            words.back() += text[++index];
        } else {
            words.back() += character;
        }
    }
    if (quote != 0) {
        throw BadInput(tr("a quote is never closed"));
    }
    return words;
}

bool holds_option_value(std::string_view argument, std::string_view name) {
    return argument.starts_with(name) && argument.substr(name.size()).starts_with('=');
}

} // namespace

std::string shell_command(const std::vector<std::string>& arguments) {
    std::string command = "farlook";
    for (const std::string& argument : arguments) {
        command += ' ' + shell_word(argument);
    }
    return command;
}

std::string command_comment(const std::vector<std::string>& arguments) {
    return "<!-- " + shell_command(arguments) + " -->";
}

std::optional<std::vector<std::string>> comment_arguments(std::string_view comment) {
    constexpr std::string_view opening = "<!--";
    constexpr std::string_view closing = "-->";
    constexpr std::string_view program = "farlook ";
    if (comment.size() < opening.size() + closing.size()) {
        return std::nullopt;
    }
    const std::string_view text =
        trimmed(comment.substr(opening.size(), comment.size() - opening.size() - closing.size()));
    if (!text.starts_with(program)) {
        return std::nullopt;
    }
    return shell_words(text.substr(program.size()));
}

std::optional<std::string> option_value(const std::vector<std::string>& arguments, std::string_view name) {
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        if (arguments[index] == name && index + 1 < arguments.size()) {
            return arguments[index + 1];
        }
        if (holds_option_value(arguments[index], name)) {
            return arguments[index].substr(name.size() + 1);
        }
    }
    return std::nullopt;
}

std::vector<std::string> without_option(const std::vector<std::string>& arguments, std::string_view name) {
    std::vector<std::string> rest;
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        if (arguments[index] == name) {
            ++index;
        } else if (!holds_option_value(arguments[index], name)) {
            rest.push_back(arguments[index]);
        }
    }
    return rest;
}

} // namespace farlook
