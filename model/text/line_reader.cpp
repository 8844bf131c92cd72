#include "model/text/line_reader.h"

#include "model/text/encoding.h"
#include "model/text/errors.h"

#include <istream>
#include <utility>

namespace farlook {

bool LineReader::at_end() {
    return input_.peek() == std::istream::traits_type::eof();
}

void LineReader::read_to_line_end(std::string& bytes) {
    const std::size_t unit = line_end_.size();
    // Of a line that is too long, enough is kept to tell so in the widest encoding.
    const std::size_t most_kept = 4 * (longest_line_ + 4);
    while ((bytes.size() % unit != 0 || !bytes.ends_with(line_end_)) && !at_end()) {
        if (bytes.size() == most_kept) {
            bytes.resize(most_kept - unit);
        }
        bytes += static_cast<char>(input_.rdbuf()->sbumpc());
    }
}

std::string LineReader::next() {
    std::string bytes;
    read_to_line_end(bytes);
    const std::string encoding = wide_encoding_.empty() ? encoding_of(bytes) : wide_encoding_;
    if (std::exchange(is_first_, false)) {
        line_end_ = encode_text("\n", encoding);
        wide_encoding_ = line_end_.size() > 1 ? encoding : "";
        read_to_line_end(bytes);
    }
    auto decoded = decode_text_as(bytes, encoding);
    if (decoded && decoded->text.ends_with('\n')) {
        decoded->text.resize(decoded->text.size() - (decoded->text.ends_with("\r\n") ? 2 : 1));
    }
    if ((decoded ? decoded->text.size() : bytes.size()) > longest_line_) {
        throw BadInput(tr("the line is longer than %1 bytes").arg(std::to_string(longest_line_)));
    }
    if (!decoded) {
        throw BadInput(not_text());
    }
    return std::move(decoded->text);
}

} // namespace farlook
