#pragma once

#include "model/text/phrase.h"

#include <string>
#include <string_view>

namespace farlook {

/// The format of packs that this program writes. It reads the earlier ones too.
inline constexpr int fact_format = 2;

/// The whole of a regular file of modest size. Throws BadInput.
std::string read_fact_file(const std::string& file);

/// Throws BadInput with "FILE:LINE: message".
[[noreturn]] void fail_in_fact_file(const std::string& file, std::size_t line, const Phrase& message);

/// Printable ASCII only, as all names in the games are.
bool is_plain_fact_text(std::string_view text);

} // namespace farlook
