#pragma once

#include <map>
#include <string>
#include <string_view>

namespace farlook {

/// A dialect's template for a citation, by the name of its reference.
using CitationTemplates = std::map<std::string, std::string, std::less<>>;

/// Leaves each of Farlook's named references its text once, and makes the others `<ref name="…" />`. The text is
/// outside any table where it can be, since tables are made again. One that stands only once becomes its template.
std::string with_short_references(std::string_view page, const CitationTemplates& templated);

} // namespace farlook
