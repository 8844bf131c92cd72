#pragma once

#include "model/text/phrase.h"

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace farlook {

constexpr std::size_t ttyrec_header_size = 12;

/// Whether a file that starts with these bytes is a ttyrec: records of a terminal's output, each after a header of its
/// time and length.
bool is_ttyrec(std::string_view start);

/// Splits a ttyrec, given in pieces of any size, and keeps no more of it than a header.
class TtyrecReader {
public:
    /// Is given each part of a record's output, and whether that was its last.
    using Sink = std::function<void(std::string_view output, bool ends_record)>;

    /// What follows a damaged header is passed over.
    void read(std::string_view bytes, const Sink& sink);
    bool is_damaged() const { return damaged_; }
    /// Why the recording does not end well here; empty if it does.
    Phrase fault() const;

private:
    std::string header_;
    std::size_t left_ = 0; ///< Of the current record.
    std::size_t offset_ = 0;
    bool damaged_ = false;
};

} // namespace farlook
