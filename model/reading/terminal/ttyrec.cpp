#include "model/reading/terminal/ttyrec.h"

#include <algorithm>
#include <optional>

namespace farlook {
namespace {

/// Far more than a recorder reads at once, and less than any text spells in those four bytes, even as UTF-16.
constexpr std::size_t largest_record = std::size_t{512} * 1024;

std::size_t little_endian(std::string_view bytes) {
    std::size_t number = 0;
    for (std::size_t left = bytes.size(); left > 0; --left) {
        number = number << 8U | static_cast<unsigned char>(bytes[left - 1]);
    }
    return number;
}

/// A header is seconds, microseconds and a length.
std::optional<std::size_t> record_length(std::string_view header) {
    const std::size_t length = little_endian(header.substr(8, 4));
    return little_endian(header.substr(4, 4)) <= 1'000'000 && length <= largest_record ? std::optional(length)
                                                                                       : std::nullopt;
}

} // namespace

bool is_ttyrec(std::string_view start) {
    return start.size() >= ttyrec_header_size && record_length(start) > 0U;
}

void TtyrecReader::read(std::string_view bytes, const Sink& sink) {
    while (!bytes.empty() && !damaged_) {
        const std::string_view part = bytes.substr(0, left_ > 0 ? left_ : ttyrec_header_size - header_.size());
        bytes.remove_prefix(part.size());
        offset_ += part.size();
        if (left_ > 0) {
            left_ -= part.size();
            sink(part, left_ == 0);
        } else if (header_.append(part).size() == ttyrec_header_size) {
            const auto length = record_length(header_);
            damaged_ = !length;
            left_ = length.value_or(0);
            header_.clear();
        }
    }
}

Phrase TtyrecReader::fault() const {
    if (damaged_) {
        return tr("the recording is damaged after byte %1, so the hero is as she stood there")
            .arg(std::to_string(offset_ - ttyrec_header_size));
    }
    return left_ > 0 || !header_.empty() ? tr("the recording is cut short, so the hero is as she stood at the cut")
                                         : Phrase();
}

} // namespace farlook
