#include "export/formats/formats.h"
#include "export/formats/html.h"
#include "export/formats/unicode.h"

#include <algorithm>

namespace farlook {

std::string markup_escaped(std::string_view text) {
    std::string result;
    std::size_t copied = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (const char byte = text[index]; byte == '&' || byte == '<' || byte == '>' || byte == '"') {
            result.append(text, copied, index - copied);
            result.append(byte == '&' ? "&amp;" : byte == '<' ? "&lt;" : byte == '>' ? "&gt;" : "&quot;");
            copied = index + 1;
        }
    }
    result.append(text, copied);
    return result;
}

std::string html_style_sheet() {
    return R"(:root { color-scheme: light dark; }
body { font-family: system-ui, sans-serif; line-height: 1.5; max-width: 70em; margin: 1em auto; padding: 0 1em; }
table { border-collapse: collapse; margin: 1em 0; }
caption { font-weight: bold; text-align: left; white-space: nowrap; }
th, td { border: 1px solid #8886; padding: 0.2em 0.6em; text-align: left; vertical-align: top; }
th { background: #8882; }
.wide { overflow-x: auto; }
.number { text-align: right; white-space: nowrap; }
.differs { background: #fc04; font-weight: bold; }
.glyph { background: #000; font-family: monospace; padding: 0 0.25em; white-space: pre; }
.map { background: #000; line-height: 1.15; overflow-x: auto; padding: 0.5em; width: fit-content; max-width: 100%; }
.legend ul { columns: 14em; list-style: none; padding: 0; }
.muted, .source, .sources { font-size: 0.9em; opacity: 0.8; }
.danger { color: #d33; }
.message { font-style: italic; }
sup a { text-decoration: none; }
.index ul { columns: 16em; }
)";
}

std::string html_page(const Phrase& title, const Language& language, const std::string& head, const std::string& body) {
    return "<!DOCTYPE html>\n<html lang=\"" + markup_escaped(language.code) +
           "\">\n<head>\n<meta charset=\"utf-8\"/>\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n<title>" +
           markup_escaped(printable(title.empty() ? "Farlook" : title.in(language))) + "</title>\n" + head +
           "</head>\n<body>\n" + body + "</body>\n</html>\n";
}

std::string write_html(const doc::Document& document, const ExportOptions& options) {
    return html_page(document.title, options.language, "<style>\n" + html_style_sheet() + "</style>\n",
                     html_body(document, options));
}

} // namespace farlook
