#include "model/pages/matching/pasted_line.h"

#include "model/pages/markup/message_pattern.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::pages {

PastedLine::PastedLine(std::string_view text) : written(simplified(text)), lowered(lower_case(written)), telling_(1) {
    for (std::size_t start = 0; start < lowered.size();) {
        std::size_t end = start;
        while (end < lowered.size() && markup::is_word_letter(lowered[end])) {
            ++end;
        }
        const bool is_telling = markup::is_telling_word(std::string_view(lowered).substr(start, end - start));
        for (end = std::max(end, start + 1); start < end; ++start) {
            telling_.push_back(telling_.back() + (is_telling ? 1 : 0));
        }
    }
}

std::size_t PastedLine::sentence_end(std::size_t start) const {
    for (std::size_t space = lowered.find(' ', start); space != std::string::npos;
         space = lowered.find(' ', space + 1)) {
        const std::string_view sentence = std::string_view(lowered).substr(start, space - start);
        const std::size_t last = sentence.find_last_not_of("\")");
        if (last != std::string_view::npos && is_stop(sentence[last]) && sentence != "..." &&
            !sentence.ends_with("mr.") && sentence != "ms." && !sentence.ends_with(" ms.")) {
            return space;
        }
    }
    return lowered.size();
}

std::size_t PastedLine::prompt_keys_end(std::size_t start) const {
    const std::size_t close = lowered.find(']', start);
    if (start == 0 || lowered[start] != '[' || close == std::string::npos) {
        return start;
    }
    std::size_t end = close + 1;
    const auto take = [&](const auto& is_wanted) {
        const std::size_t word_end = std::min(lowered.find(' ', end + 1), lowered.size());
        if (end < lowered.size() && is_wanted(std::string_view(written).substr(end + 1, word_end - end - 1))) {
            end = word_end;
        }
    };
    take([](std::string_view usual) { return usual.starts_with('('); });
    take([](std::string_view reply) { return (reply.size() == 1 && reply != "A") || reply == "yes" || reply == "no"; });
    return end;
}

std::vector<PastedLine> pasted_lines(std::string_view text) {
    std::string straight(text);
    for (const auto& [typographic, plain] : {std::pair("‘", "'"), std::pair("’", "'"), std::pair("“", "\""),
                                             std::pair("”", "\""), std::pair("…", "..."), std::pair("\u00a0", " ")}) {
        straight = replaced(straight, typographic, plain);
    }
    constexpr std::string_view more = "--more--";
    const std::string lowered = lower_case(straight);
    std::vector<PastedLine> lines;
    for (std::size_t start = 0; start < straight.size();) {
        const std::size_t end = std::min(lowered.find(more, start), straight.size());
        if (const std::string_view line = trimmed(std::string_view(straight).substr(start, end - start));
            !line.empty()) {
            lines.emplace_back(line);
        }
        start = end + more.size();
    }
    return lines;
}

bool is_stop(char letter) {
    return letter == '.' || letter == '!' || letter == '?';
}

bool is_whole_sentence(std::string_view text) {
    const std::size_t first = text.find_first_not_of("\"(");
    const std::size_t last = text.find_last_not_of("\")");
    return first != std::string_view::npos && last != std::string_view::npos && text[first] >= 'A' &&
           text[first] <= 'Z' && is_stop(text[last]);
}

} // namespace farlook::pages
