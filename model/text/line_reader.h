#pragma once

#include <iosfwd>
#include <string>

namespace farlook {

/// A stream's lines as UTF-8, in the encodings of decode_text. It never waits for more than the line that it gives.
class LineReader {
public:
    LineReader(std::istream& input, std::size_t longest_line) : input_(input), longest_line_(longest_line) {}

    /// Waits for the next byte.
    bool at_end();
    /// Without its line end. Throws BadInput for a line that is too long or no text; the next can still be read.
    std::string next();

private:
    void read_to_line_end(std::string& bytes);

    std::istream& input_;
    std::size_t longest_line_;
    bool is_first_ = true;
    /// Set where the first line's byte order mark speaks for them all.
    std::string wide_encoding_;
    std::string line_end_ = "\n";
};

} // namespace farlook
