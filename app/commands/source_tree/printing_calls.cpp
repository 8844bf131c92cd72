#include "app/commands/source_tree/printing_calls.h"

#include "app/commands/source_tree/c_code.h"
#include "model/text/strings.h"

#include <algorithm>
#include <map>
#include <utility>

namespace farlook::commands {
namespace {

constexpr std::size_t most_likely_texts = 16;

struct Printer {
    std::string opening;
    std::size_t format_argument = 0;
    std::string closing;
};

const std::map<std::string_view, Printer>& printers() {
    static const std::map<std::string_view, Printer> all{
        {"pline", {}},
        {"Norep", {}},
        {"urgent_pline", {}},
        {"custompline", {"", 1}},
        {"pline_mon", {"", 1}},
        {"pline_dir", {"", 1}},
        {"pline_xy", {"", 2}},
        {"strange_feeling", {"", 1}},
        {"You", {"You "}},
        {"Your", {"Your "}},
        {"You_feel", {"You feel "}},
        {"You_hear", {"You hear "}},
        {"You_see", {"You see "}},
        {"You_cant", {"You can't "}},
        {"pline_The", {"The "}},
        {"There", {"There "}},
        {"verbalize", {"\"", 0, "\""}},
    };
    return all;
}

/// What the game's naming functions give, by a part of their names.
std::vector<std::string> likely_words(const std::string& argument) {
    static const std::vector<std::pair<std::string_view, std::string>> namers{{"s_suffix", "the jackal's"},
                                                                              {"monnam", "the jackal"},
                                                                              {"mon_nam", "the jackal"},
                                                                              {"yname", "your dagger"},
                                                                              {"doname", "a dagger"},
                                                                              {"the(", "the dagger"},
                                                                              {"an(", "a dagger"},
                                                                              {"xname", "dagger"},
                                                                              {"hcolor", "red"},
                                                                              {"hliquid", "water"},
                                                                              {"surface", "floor"},
                                                                              {"ceiling", "ceiling"},
                                                                              {"currency", "zorkmids"},
                                                                              {"plur(", "s"},
                                                                              {"mhis", "its"},
                                                                              {"gname", "Tyr"},
                                                                              {"body_part", "hand"}};
    const std::string code = lower_case(argument);
    std::vector<std::string> literals = string_literals(argument);
    if (code.find("objnam(") != std::string::npos || code.find("objnam2(") != std::string::npos) {
        const std::string owner = code.starts_with('a') ? "" : (code.starts_with('y') ? "your " : "the ");
        return {owner + "daggers" + (literals.empty() ? "" : ' ' + literals.front())};
    }
    if (!literals.empty()) {
        return literals;
    }
    const auto namer =
        std::ranges::find_if(namers, [&](const auto& one) { return code.find(one.first) != std::string::npos; });
    return namer == namers.end() ? std::vector<std::string>{"the jackal", "dagger", ""} : std::vector{namer->second};
}

std::vector<std::string> filled_format(std::string_view format, const std::vector<std::string>& arguments) {
    std::vector<std::string> texts(1);
    for (std::size_t next = 0; !format.empty();) {
        const std::size_t length = format.front() == '%'
                                       ? std::min(format.find_first_of("sdcu%", 1), format.size() - 1) + 1
                                       : format.find('%');
        const std::string_view part = format.substr(0, length);
        format.remove_prefix(part.size());
        std::vector<std::string> choices{std::string(part == "%%" ? "%" : part)};
        if (part.front() == '%' && part.back() != '%') {
            const std::string argument = next < arguments.size() ? arguments[next++] : "";
            choices =
                part.back() == 's' ? likely_words(argument) : std::vector<std::string>{part.back() == 'c' ? "." : "12"};
        }
        std::vector<std::string> longer;
        for (const std::string& text : texts) {
            for (auto choice = choices.begin(); choice != choices.end() && longer.size() < most_likely_texts;
                 ++choice) {
                longer.push_back(text + *choice);
            }
        }
        texts = std::move(longer);
    }
    return texts;
}

} // namespace

std::vector<PrintingCall> printing_calls(std::string_view source) {
    const std::string text = without_comments(source);
    const std::string_view code = text;
    std::vector<PrintingCall> calls;
    std::string function;
    bool is_outermost = false;
    long line = 1;
    for (std::size_t start = 0, end = 0; start < code.size(); start = end) {
        end = code[start] == '"' || code[start] == '\'' ? literal_end(code, start) : start + 1;
        while (is_identifier_letter(code[start]) && end < code.size() && is_identifier_letter(code[end])) {
            ++end;
        }
        std::string_view token = code.substr(start, end - start);
        if (start == 0 || code[start - 1] == '\n') {
            // In the games' layout only a definition or a label starts in the first column.
            is_outermost = is_identifier_letter(code[start]);
        }
        line += std::ranges::count(token, '\n');
        const std::size_t next = is_identifier_letter(code[start]) ? code.find_first_not_of(" \t", end) : start;
        if (next == start || next == std::string_view::npos || (code[next] != '(' && code[next] != ':')) {
            continue;
        }
        if (std::exchange(is_outermost, false)) {
            function = code[next] == '(' ? std::string(token) : function;
            continue;
        }
        // pline1() and its like take a text that is no format.
        token.remove_suffix(token.ends_with('1') ? 1 : 0);
        const auto printer = printers().find(token);
        if (printer == printers().end() || code[next] != '(') {
            continue;
        }
        const auto [arguments, call_end] = arguments_at(code, next);
        const auto& [opening, format_argument, closing] = printer->second;
        if (format_argument < arguments.size()) {
            const std::string_view whole = code.substr(start, call_end - start);
            PrintingCall call{line, line + std::ranges::count(whole, '\n'), function, simplified(whole)};
            for (const std::string& format : string_literals(arguments[format_argument])) {
                call.formats.push_back(std::string(opening).append(format).append(closing));
            }
            call.arguments.assign(arguments.begin() + static_cast<std::ptrdiff_t>(format_argument) + 1,
                                  arguments.end());
            calls.push_back(std::move(call));
        }
    }
    return calls;
}

std::vector<std::string> likely_texts(const PrintingCall& call) {
    std::vector<std::string> texts;
    for (const std::string& format : call.formats) {
        for (const std::string& text : filled_format(format, call.arguments)) {
            texts.push_back(capitalized(text));
        }
    }
    return texts;
}

} // namespace farlook::commands
