#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace farlook::importer {

struct DesToken {
    enum class Kind { Word, Number, Text, Symbol, Sign, Map, EndOfLine, EndOfFile };

    Kind kind = Kind::EndOfFile;
    std::string text; ///< Without quotes. A Symbol is a quoted character, a Sign punctuation, a Map its rows.
    int line = 0;
};

/// The words of a .des file or of dungeon.def, without comments. The last is EndOfFile. Throws BadInput.
std::vector<DesToken> des_tokens(const std::string& file, std::string_view text);

} // namespace farlook::importer
