#pragma once

#include "export/writer.h"

namespace farlook {

/// Safe in HTML and XML, as content or in a quoted attribute.
std::string markup_escaped(std::string_view text);

/// The document's elements, without a page around them.
std::string html_body(const doc::Document& document, const ExportOptions& options);
/// A whole page. `head` and `body` are markup.
std::string html_page(const Phrase& title, const Language& language, const std::string& head, const std::string& body);
std::string html_style_sheet();

} // namespace farlook
