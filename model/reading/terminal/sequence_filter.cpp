#include "model/reading/terminal/sequence_filter.h"

#include <algorithm>

namespace farlook {
namespace {

constexpr char escape = '\x1B';
constexpr std::size_t longest_sequence = 10; ///< Room for a row and a column.

} // namespace

std::string SequenceFilter::filtered(std::string_view bytes) {
    std::string kept;
    kept.reserve(bytes.size() + longest_sequence);
    for (const char byte : bytes) {
        take(byte, kept);
    }
    return kept;
}

void SequenceFilter::take(char byte, std::string& kept) {
    if (byte == escape) {
        sequence_ = escape;
        in_string_ = false;
    } else if (in_string_) {
        in_string_ = byte != '\a' && byte != '\n';
    } else if (sequence_.empty()) {
        const bool is_wide_control = last_ == '\xC2' && static_cast<unsigned char>(byte) < 0xA0;
        last_ = is_wide_control && static_cast<unsigned char>(byte) >= 0x80 ? '#' : byte;
        kept += last_;
    } else {
        sequence_.resize(std::min(sequence_.size(), longest_sequence));
        sequence_ += byte;
        const bool is_control = sequence_[1] == '[';
        if (byte >= ' ' && (is_control ? sequence_.size() == 2 || byte < '@' : byte < '0')) {
            return;
        }
        in_string_ = sequence_.size() == 2 && std::string_view("]PX^_").find(byte) != std::string_view::npos;
        if (is_wanted()) {
            kept += sequence_;
            last_ = '\0';
        }
        sequence_.clear();
    }
}

bool SequenceFilter::is_wanted() const {
    const auto ends_in = [&](std::string_view letters) {
        return letters.find(sequence_.back()) != std::string_view::npos;
    };
    if (sequence_[1] != '[') {
        return sequence_.size() == 2 ? ends_in("78DEMc")
                                     : sequence_.size() == 3 && (sequence_[1] == '(' || sequence_[1] == ')');
    }
    if (sequence_.size() > longest_sequence || sequence_.find_first_not_of("0123456789;", 2) != sequence_.size() - 1) {
        return false;
    }
    return ends_in("@ABCDEFGHJKLMPSTX`dfrhl") || (ends_in("b") && last_ >= ' ' && last_ <= '~');
}

} // namespace farlook
