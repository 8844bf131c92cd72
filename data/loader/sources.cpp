#include "data/loader/sources.h"

#include "model/text/strings.h"

namespace farlook::loader {

std::optional<Source> parse_source(std::string_view text, const Entry& entry) {
    const std::vector<std::string> words = split(text, ' ');
    if (words.size() == 1 || words.size() == 2) {
        const std::vector<std::string> place = split(words[0], ':');
        const long line = place.size() == 2 ? parse_integer(place[1]).value_or(0) : 0;
        if (line > 0 && line < 1'000'000) {
            return Source{
                .file = place[0], .line = static_cast<int>(line), .function = words.size() == 2 ? words[1] : ""};
        }
    }
    entry.complain(in_quotes(text) + " is not FILE:LINE FUNCTION, as in 'src/read.c:1089 seffects'");
    return std::nullopt;
}

} // namespace farlook::loader
