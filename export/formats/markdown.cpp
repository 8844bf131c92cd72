#include "export/formats/formats.h"
#include "export/formats/layout.h"
#include "export/formats/unicode.h"
#include "model/document/cells.h"
#include "model/document/map.h"
#include "model/text/overloaded.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

std::string markdown_text(std::string_view raw) {
    const std::string text = printable(raw);
    std::string result;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char character = text[index];
        const bool starts_address = (character == ':' && text.compare(index, 3, "://") == 0) ||
                                    (character == '.' && index >= 3 && text.compare(index - 3, 3, "www") == 0);
        if (starts_address || std::string_view("\\`*_[]<>|&~#$").find(character) != std::string_view::npos ||
            (character == '!' && index + 1 == text.size())) {
            result += '\\';
        }
        result += character;
    }
    return result;
}

/// Keeps a line from being read as a list, a rule or a code block.
std::string markdown_line(std::string text) {
    const std::size_t after_digits = text.find_first_not_of("0123456789");
    if (text.starts_with(' ')) {
        text.replace(0, 1, "&#32;");
    } else if (after_digits != std::string::npos &&
               text.find_first_of(after_digits == 0 ? "-+=" : ".)", after_digits) == after_digits) {
        text.insert(after_digits, "\\");
    }
    return text;
}

std::string markdown_code(std::string_view raw) {
    const std::string text = printable(raw);
    // Inside a code span nothing can be escaped, and a bar would end a table's cell.
    const bool fits_span = !text.empty() && text.find_first_of("`|\\") == std::string::npos && trimmed(text) == text;
    return fits_span ? '`' + text + '`' : markdown_text(text);
}

class MarkdownWriter {
public:
    MarkdownWriter(const doc::Document& document, const ExportOptions& options)
        : document_(document), options_(options) {}

    std::string write() {
        std::vector<std::string> parts;
        if (!document_.title.empty()) {
            parts.push_back(block(doc::Heading{document_.title, 1}));
        }
        const doc::Block* previous = nullptr;
        for (const doc::Block& each : document_.blocks) {
            if (previous != nullptr && std::holds_alternative<doc::List>(*previous) &&
                std::holds_alternative<doc::List>(each)) {
                parts.emplace_back("<!-- -->\n");
            }
            parts.push_back(std::visit([&](const auto& content) { return block(content); }, each));
            previous = &each;
        }
        if (!footnotes_.sources().empty()) {
            parts.push_back(block(doc::Heading{tr("Sources")}));
            std::string& list = parts.emplace_back();
            std::size_t number = 0;
            for (const Source& source : footnotes_.sources()) {
                list += std::to_string(++number) + ". " + source_link(source, full_source_text(source)) + '\n';
            }
        }
        std::erase(parts, "");
        return joined(parts, "\n");
    }

private:
    std::string said(const Phrase& phrase) const { return markdown_text(phrase.in(options_.language)); }

    static std::string linked(const std::string& label, const std::string& address) {
        return address.empty() ? label : '[' + label + "](" + address + ')';
    }

    static std::string source_link(const Source& source, const std::string& label) {
        return linked(markdown_text(label), web_address(source));
    }

    /// Emphasis opens and closes only at the edges of words; elsewhere the text stays plain.
    static std::string emphasized(const std::string& text, const std::string& mark, const std::string& before,
                                  const std::string& after) {
        const std::string core(trimmed(text));
        const std::size_t start = text.find(core);
        const std::size_t end = start + core.size();
        const bool opens = start > 0 || before.empty() || before.back() == ' ' || before.back() == '(';
        const bool closes = end < text.size() || after.empty() || after.find_first_of(" .,:;)") == 0;
        return core.empty() || !opens || !closes ? text : text.substr(0, start) + mark + core + mark + text.substr(end);
    }

    std::string marked_up(const doc::Inlines& content) {
        std::string result;
        for (std::size_t index = 0; index < content.size(); ++index) {
            const Overloaded part{
                [&](const doc::Text& text) {
                    if (text.style == doc::Style::Plain || text.style == doc::Style::Muted) {
                        return said(text.text);
                    }
                    if (text.style == doc::Style::Code) {
                        return result.ends_with('`') ? said(text.text) : markdown_code(text.text.in(options_.language));
                    }
                    const doc::Inlines rest(content.begin() + static_cast<long>(index) + 1, content.end());
                    return emphasized(said(text.text), text.style == doc::Style::Emphasis ? "*" : "**", result,
                                      doc::plain_text(rest, options_.language));
                },
                [&](const doc::Link& link) {
                    return linked(markdown_text(link_label(link, options_.language)),
                                  options_.link_target ? options_.link_target(link) : "");
                },
                [&](const doc::Glyph& glyph) -> std::string {
                    const std::string_view symbol(&glyph.symbol, 1);
                    return symbol == " " ? "&nbsp;" : (result.ends_with('`') ? markdown_text : markdown_code)(symbol);
                },
                [&](const doc::Chance& chance) { return said(Phrase::chance(chance.value)); },
                [&](const doc::Message& message) {
                    return markdown_text('"' + message.text + '"') + (message.meaning.empty() ? "" : " ") +
                           said(message.meaning);
                },
                [&](const doc::Citation& citation) {
                    return source_link(citation.source, '[' + std::to_string(footnotes_.number(citation.source)) + ']');
                },
            };
            result += std::visit(part, content[index]);
        }
        return result;
    }

    std::string marked_up(const doc::Cell& cell) {
        const std::string text = marked_up(cited_content(cell));
        return cell.differs && text.find("**") == std::string::npos ? emphasized(text, "**", "", "") : text;
    }

    std::string block(const doc::Heading& heading) const {
        return std::string(static_cast<std::size_t>(std::clamp(heading.level, 1, 6)), '#') + ' ' + said(heading.text) +
               '\n';
    }

    std::string block(const doc::Paragraph& paragraph) { return markdown_line(marked_up(paragraph.content)) + '\n'; }

    std::string block(const doc::List& list) { return items(list.items, list.numbered, 0); }

    std::string items(const std::vector<doc::ListItem>& list, bool numbered, std::size_t indent) {
        std::string result;
        std::size_t number = 0;
        for (const doc::ListItem& item : list) {
            const std::string prefix = std::string(indent, ' ') + (numbered ? std::to_string(++number) + ". " : "- ");
            result += prefix + markdown_line(marked_up(item.content)) + '\n';
            result += items(item.children, false, prefix.size());
        }
        return result;
    }

    /// An indented block, since no symbol can end one.
    std::string block(const doc::Map& map) {
        std::string result = block(map_caption(map)) + '\n';
        for (const std::string& row : doc::symbol_rows(map)) {
            result += "    " + printable(row.substr(0, row.find_last_not_of(' ') + 1)) + '\n';
        }
        return result + '\n' + block(doc::legend_of(map));
    }

    static std::string row_line(const std::vector<std::string>& cells) { return "| " + joined(cells, " | ") + " |\n"; }

    std::string block(const doc::FactBox& box) {
        std::string result = row_line({box.glyph ? marked_up(doc::Inlines{*box.glyph}) : "",
                                       markdown_text(box.name) + marked_up(citations(box.sources))});
        result += row_line({"---", "---"});
        for (const doc::Fact& fact : box.facts) {
            result += row_line({said(fact.label), marked_up(fact.cell)});
        }
        return result;
    }

    std::string block(const doc::Table& table) {
        if (table.columns.empty()) {
            return {};
        }
        const TableSources sources(table);
        std::vector<std::string> titles;
        std::vector<std::string> rules;
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            titles.push_back(said(table.columns[column].title));
            rules.emplace_back(is_number_column(table, column) ? "---:" : "---");
        }
        titles.front() += marked_up(citations(sources.common));
        if (sources.fill_column) {
            titles.push_back(said(tr("Source")));
            rules.emplace_back("---");
        }
        const bool has_caption = !table.caption.empty() && table.caption != document_.title;
        std::string result = has_caption ? markdown_line(emphasized(said(table.caption), "**", "", "")) + "\n\n" : "";
        result += row_line(titles) + row_line(rules);
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            std::vector<std::string> cells;
            cells.reserve(titles.size());
            for (std::size_t column = 0; column < table.columns.size(); ++column) {
                cells.push_back(marked_up(cell_at(table.rows[row], column)));
            }
            const std::vector<Source>& own = sources.by_row[row];
            if (sources.fill_column) {
                cells.push_back(own.empty() ? "" : source_link(own.front(), short_source_text(own.front(), document_)));
            } else {
                cells.front() += marked_up(citations(own));
            }
            result += row_line(cells);
        }
        return result;
    }

    const doc::Document& document_;
    const ExportOptions& options_;
    Footnotes footnotes_;
};

} // namespace

std::string write_markdown(const doc::Document& document, const ExportOptions& options) {
    return MarkdownWriter(document, options).write();
}

} // namespace farlook
