#pragma once

#include <string>
#include <string_view>

namespace farlook {

bool is_html_page(std::string_view text);
/// The text of a UTF-8 page, in the lines that a browser shows.
std::string text_of_html(std::string_view page);

} // namespace farlook
