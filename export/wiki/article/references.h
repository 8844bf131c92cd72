#pragma once

#include <string>
#include <string_view>

namespace farlook {

/// Leaves each of Farlook's named references its text once, and makes the others `<ref name="…" />`. The text is
/// outside any table where it can be, since tables are made again.
std::string with_short_references(std::string_view page);

} // namespace farlook
