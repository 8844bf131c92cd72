#include "export/formats/formats.h"
#include "export/formats/layout.h"
#include "export/formats/text_grid.h"
#include "model/document/cells.h"
#include "model/document/map.h"
#include "model/text/overloaded.h"
#include "model/text/strings.h"

#include <algorithm>
#include <array>

namespace farlook {
namespace {

namespace ansi {
constexpr std::string_view bold = "1";
constexpr std::string_view faint = "2";
constexpr std::string_view link = "36";
constexpr std::string_view message = "3";
constexpr std::string_view difference = "1;33";
constexpr std::array<std::string_view, 6> by_style{"", bold, "3", "32", faint, "1;31"};
} // namespace ansi

/// "src/objects.c:350-410", for each file that the rows cite: all there is room for beside a wide table.
std::string source_ranges(const TableSources& sources, const doc::Document& document) {
    std::map<std::pair<std::string, std::string>, std::pair<int, int>> lines_by_file;
    for (const std::vector<Source>& own : sources.by_row) {
        for (const Source& source : own) {
            auto& [first, last] =
                lines_by_file.try_emplace({source.game, source.file}, source.line, source.line).first->second;
            first = std::min(first, source.line);
            last = std::max(last, source.line);
        }
    }
    std::vector<std::string> ranges;
    ranges.reserve(lines_by_file.size());
    for (const auto& [file, lines] : lines_by_file) {
        ranges.push_back(short_source_text({file.first, file.second, lines.first}, document) +
                         (lines.second == lines.first ? "" : '-' + std::to_string(lines.second)));
    }
    return joined(ranges, ", ");
}

class TextWriter {
public:
    TextWriter(const doc::Document& document, const ExportOptions& options)
        : document_(document), options_(options), width_(static_cast<std::size_t>(std::max(options.width, 0))) {}

    std::string write() {
        std::vector<std::string> parts;
        if (!document_.title.empty()) {
            parts.push_back(block(doc::Heading{document_.title, 1}));
        }
        for (const doc::Block& each : document_.blocks) {
            parts.push_back(std::visit([&](const auto& content) { return block(content); }, each));
        }
        parts.push_back(source_list());
        std::erase(parts, "");
        return joined(parts, "\n");
    }

private:
    std::string said(const Phrase& phrase) const { return phrase.in(options_.language); }

    std::string lines(const StyledText& text, const std::string& prefix = {}) const {
        return hanging_lines(text, prefix, prefix.size(), width_, options_.color);
    }

    StyledText styled(const doc::Inlines& content) {
        StyledText result;
        const Overloaded add{
            [&](const doc::Text& text) {
                result.add(said(text.text), ansi::by_style.at(static_cast<std::size_t>(text.style)));
            },
            [&](const doc::Link& link) { result.add(link_label(link, options_.language), ansi::link); },
            [&](const doc::Glyph& glyph) {
                result.add({&glyph.symbol, 1}, "40;" + std::string(glyph_color(glyph.color).terminal));
            },
            [&](const doc::Chance& chance) { result.add(chance_text(chance.value, options_.language.decimal_point)); },
            [&](const doc::Message& message) {
                result.add('"' + message.text + '"', ansi::message);
                result.add(message.meaning.empty() ? "" : " " + said(message.meaning));
            },
            [&](const doc::Citation& citation) {
                result.add('[' + std::to_string(footnotes_.number(citation.source)) + ']', ansi::faint);
            },
        };
        for (const doc::Inline& part : content) {
            std::visit(add, part);
        }
        return result;
    }

    StyledText styled(const doc::Cell& cell) {
        StyledText result(cell.differs ? "*" : "", ansi::difference);
        result.add(styled(cited_content(cell)));
        marks_differences_ = marks_differences_ || cell.differs;
        return result;
    }

    std::string block(const doc::Heading& heading) const {
        const StyledText text(said(heading.text), ansi::bold);
        if (heading.level > 2) {
            return lines(text);
        }
        const std::size_t length = width_ == 0 ? text.width() : std::min(width_, text.width());
        return lines(text) + lines({std::string(length, heading.level == 1 ? '=' : '-'), ansi::faint});
    }

    std::string block(const doc::Paragraph& paragraph) { return lines(styled(paragraph.content)); }

    std::string block(const doc::List& list) { return items(list.items, list.numbered, 0); }

    std::string items(const std::vector<doc::ListItem>& list, bool numbered, std::size_t indent) {
        std::string result;
        std::size_t number = 0;
        for (const doc::ListItem& item : list) {
            const std::string prefix = std::string(indent, ' ') + (numbered ? std::to_string(++number) + ". " : "- ");
            result += lines(styled(item.content), prefix);
            result += items(item.children, false, prefix.size());
        }
        return result;
    }

    std::string block(const doc::FactBox& box) {
        StyledText name;
        if (box.glyph) {
            name = styled(doc::Inlines{*box.glyph, doc::Text{" "}});
        }
        name.add(box.name, ansi::bold);
        name.add(styled(citations(box.sources)));
        std::string result = lines(name);
        std::size_t label_width = 0;
        for (const doc::Fact& fact : box.facts) {
            label_width = std::max(label_width, StyledText(said(fact.label)).width());
        }
        for (const doc::Fact& fact : box.facts) {
            StyledText label("  " + said(fact.label));
            label.add(std::string(label_width + 4 - label.width(), ' '));
            result += hanging_lines(styled(fact.cell), label.rendered(false), label.width(), width_, options_.color);
        }
        return result;
    }

    /// Its rows are never wrapped.
    std::string block(const doc::Map& map) {
        std::string result = block(map_caption(map));
        for (std::size_t row = 0; row < map.rows.size(); ++row) {
            StyledText line;
            for (const doc::MapRun& run : doc::runs_of(map, row)) {
                line.add(run.symbols, "40;" + std::string(glyph_color(run.key->glyph.color).terminal));
            }
            line.add(std::string(options_.color ? map.rows[row].size() - line.width() : 0, ' '), "40");
            result += line.rendered(options_.color) + '\n';
        }
        StyledText legend;
        for (const doc::ListItem& entry : doc::legend_of(map).items) {
            const StyledText text = styled(entry.content);
            if (legend.width() > 0 && legend.width() + 3 + text.width() > (width_ == 0 ? 80 : width_)) {
                result += lines(std::exchange(legend, {}));
            }
            legend.add(legend.width() > 0 ? "   " : "");
            legend.add(text);
        }
        return result + lines(legend);
    }

    StyledText source_cell(const std::vector<Source>& sources, bool written_out) {
        if (!written_out || sources.empty()) {
            return styled(citations(sources));
        }
        return {short_source_text(sources.front(), document_), ansi::faint};
    }

    std::string block(const doc::Table& table) {
        const TableSources sources(table);
        const bool rows_cite =
            std::any_of(sources.by_row.begin(), sources.by_row.end(), [](const auto& own) { return !own.empty(); });
        marks_differences_ = false;
        TextGrid grid;
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            grid.columns.push_back({{said(table.columns[column].title), ansi::bold}, is_number_column(table, column)});
        }
        if (rows_cite) {
            grid.columns.push_back({{said(tr("Source")), ansi::faint}});
        }
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            std::vector<StyledText>& cells = grid.rows.emplace_back();
            for (std::size_t column = 0; column < table.columns.size(); ++column) {
                cells.push_back(styled(cell_at(table.rows[row], column)));
            }
            if (rows_cite) {
                cells.push_back(source_cell(sources.by_row[row], sources.fill_column));
            }
        }
        const bool sums_up_sources = sources.fill_column && !fits_in_columns(grid, width_);
        if (sums_up_sources) {
            grid.columns.pop_back();
            for (std::vector<StyledText>& cells : grid.rows) {
                cells.pop_back();
            }
        }
        const bool has_caption = !table.caption.empty() && table.caption != document_.title;
        std::string result = has_caption ? lines({said(table.caption), ansi::bold}) : "";
        result += grid_text(grid, width_, options_.color);
        if (sums_up_sources) {
            result += lines({said(tr("Sources")) + ' ' + source_ranges(sources, document_), ansi::faint});
        }
        if (marks_differences_) {
            result += lines({said(tr("An asterisk marks a difference.")), ansi::faint});
        }
        if (!sources.common.empty()) {
            StyledText note(said(tr("Sources")) + ' ', ansi::faint);
            for (const Source& source : sources.common) {
                note.add(styled(citations({source})));
                note.add(" ");
            }
            result += lines(note);
        }
        return result;
    }

    std::string source_list() const {
        std::string result;
        std::size_t number = 0;
        for (const Source& source : footnotes_.sources()) {
            result += lines({'[' + std::to_string(++number) + "] " + full_source_text(source), ansi::faint});
        }
        return result;
    }

    const doc::Document& document_;
    const ExportOptions& options_;
    std::size_t width_;
    Footnotes footnotes_;
    bool marks_differences_ = false;
};

} // namespace

std::string write_text(const doc::Document& document, const ExportOptions& options) {
    return TextWriter(document, options).write();
}

} // namespace farlook
