#include "export/audit/cell_reading.h"
#include "export/audit/page_audit.h"
#include "export/formats/layout.h"
#include "model/document/cells.h"
#include "model/text/strings.h"

#include <algorithm>
#include <array>

namespace farlook {
namespace {

/// Words can differ and still be true, so a difference is an error only where the game has a closed list of them.
constexpr std::array<std::string_view, 5> closed_vocabularies{"material", "size", "resistances", "spell-school",
                                                              "skill"};

enum class Verdict { Agrees, Disagrees, Unreadable, NoFigure };

struct Judgement {
    Verdict verdict = Verdict::Unreadable;
    CellReading reading;
};

bool is_games_word(PageAudit& audit, const FactIndex& index, std::size_t column, const std::string& word) {
    const std::vector<std::string>& games = audit.options().other_games;
    return index.uses_word(column, word) || std::any_of(games.begin(), games.end(), [&](const std::string& game) {
               const FactIndex& other = audit.facts(index.subject(), game);
               const auto other_column = other.column_keyed(index.key_of(column));
               return other_column && other.uses_word(*other_column, word);
           });
}

bool is_decisive(PageAudit& audit, const FactIndex& index, std::size_t column, const doc::Value& found) {
    // Where Farlook has only the die from a game's table, the page may know what the game's code adds to it.
    if (is_dice(found)) {
        return !index.title_of(column).starts_with("Base die");
    }
    if (doc::numeric_value(found)) {
        return true;
    }
    const auto* list = std::get_if<std::vector<std::string>>(&found);
    const std::vector<std::string> words = list == nullptr ? std::vector{doc::plain_text(found)} : *list;
    return std::count(closed_vocabularies.begin(), closed_vocabularies.end(), index.key_of(column)) > 0 &&
           std::all_of(words.begin(), words.end(),
                       [&](const std::string& word) { return is_games_word(audit, index, column, word); });
}

bool shows_same_glyph(const VisibleText& seen, const doc::Cell& cell) {
    const auto* glyph = cell.shown.size() == 1 ? std::get_if<doc::Glyph>(&cell.shown.front()) : nullptr;
    return glyph != nullptr && !seen.glyphs.empty() &&
           (seen.glyphs == std::string(1, glyph->symbol) || same_ignoring_case(seen.glyphs, glyph->monster));
}

Judgement judge(PageAudit& audit, const FactIndex& index, const doc::Row& row, std::size_t column,
                const VisibleText& seen) {
    const doc::Cell& cell = cell_at(row, column);
    if (seen.text.empty() && !seen.glyphs.empty()) {
        return {shows_same_glyph(seen, cell) ? Verdict::Agrees : Verdict::Unreadable};
    }
    if (seen.text == simplified(doc::plain_text(cell))) {
        return {Verdict::Agrees};
    }
    if (says_nothing(seen.text)) {
        return {is_nothing(cell.value) ? Verdict::Agrees : Verdict::Unreadable};
    }
    // Words in place of a number say that it does not simply hold, as for the weight of a corpse.
    const bool is_qualified = std::holds_alternative<long>(cell.value) && !read_cell(doc::plain_text(cell), cell.value);
    if (is_qualified || std::holds_alternative<std::monostate>(cell.value)) {
        return {Verdict::NoFigure};
    }
    const auto reading = read_cell(seen.text, cell.value);
    if (!reading) {
        return {};
    }
    if (same_value(reading->value, cell.value)) {
        return {Verdict::Agrees};
    }
    return {is_decisive(audit, index, column, reading->value) ? Verdict::Disagrees : Verdict::Unreadable, *reading};
}

std::vector<std::string> games_with_value(PageAudit& audit, AuditSubject subject, const AuditFinding& finding) {
    std::vector<std::string> games;
    for (const std::string& game : audit.options().other_games) {
        const FactIndex& other = audit.facts(subject, game);
        const auto column = other.column_keyed(finding.column);
        const FactIndex::Rows rows = other.rows_named(finding.name);
        if (column && std::any_of(rows.begin(), rows.end(), [&](const doc::Row* row) {
                return same_value(cell_at(*row, *column).value, finding.found);
            })) {
            games.push_back(game);
        }
    }
    return games;
}

/// The markup to replace. Words take their links with them, unless the link simply names them.
TextRange replaced_markup(const VisibleText& seen, const CellReading& reading) {
    TextRange range = seen.origin(reading.part);
    for (const VisibleLink& link : seen.links) {
        const bool overlaps = link.label.begin < reading.part.end && reading.part.begin < link.label.end;
        const bool holds_all = link.label.begin <= reading.part.begin && reading.part.end <= link.label.end;
        const bool can_stay = std::holds_alternative<long>(reading.value) ||
                              (!link.is_piped && std::holds_alternative<std::string>(reading.value));
        if (overlaps && !(holds_all && can_stay)) {
            range = {std::min(range.begin, link.markup.begin), std::max(range.end, link.markup.end)};
        }
    }
    return range;
}

void correct_cell(PageAudit& audit, const StatedFact& fact, const VisibleText& seen, const CellReading& reading,
                  const doc::Value& expected, std::size_t finding) {
    const std::string& page = audit.page().text();
    const TextRange range = replaced_markup(seen, reading);
    // Replacing across a footnote or a change of style would lose it or unbalance it.
    if (range.begin >= range.end || range.in(page).find_first_of("<{}\r\n") != std::string_view::npos ||
        range.in(page).find("''") != std::string_view::npos) {
        return;
    }
    std::vector<PageEdit> edits{{range, corrected_markup(expected, reading.part.in(seen.text))}};
    const auto sort_value = attribute_value(page, fact.cell.attributes, "data-sort-value");
    if (const auto number = doc::numeric_value(expected); sort_value && number) {
        edits.push_back({*sort_value, decimal_text(*number)});
    }
    audit.correct(fact, finding, std::move(edits));
}

/// The rows that agree with the most cells, and the judgements by the first of them.
struct BestFit {
    FactIndex::Rows rows;
    std::vector<Judgement> judgements;
};

BestFit best_fit(PageAudit& audit, const FactIndex& index, const FactIndex::Rows& rows,
                 const std::vector<StatedFact>& stated, const std::vector<VisibleText>& seen) {
    BestFit best;
    long most_agreeing = -1;
    for (const doc::Row* row : rows) {
        std::vector<Judgement> judgements;
        long agreeing = 0;
        for (std::size_t each = 0; each < stated.size(); ++each) {
            judgements.push_back(judge(audit, index, *row, stated[each].column, seen[each]));
            agreeing += judgements.back().verdict == Verdict::Agrees ? 1 : 0;
        }
        if (agreeing > most_agreeing) {
            best = {{row}, std::move(judgements)};
            most_agreeing = agreeing;
        } else if (agreeing == most_agreeing) {
            best.rows.push_back(row);
        }
    }
    return best;
}

} // namespace

void check_facts(PageAudit& audit, const FactIndex& index, const FactIndex::Rows& rows,
                 const std::vector<StatedFact>& stated) {
    std::vector<VisibleText> seen;
    seen.reserve(stated.size());
    for (const StatedFact& fact : stated) {
        seen.push_back(audit.visible(fact.cell.content));
    }
    const BestFit best = best_fit(audit, index, rows, stated, seen);
    const doc::Row& row = *best.rows.front();
    const std::string name = index.name_of(row);
    for (std::size_t each = 0; each < stated.size(); ++each) {
        const StatedFact& fact = stated[each];
        const std::size_t offset = fact.cell.content.begin;
        const std::string& key = index.key_of(fact.column);
        const doc::Cell& cell = cell_at(row, fact.column);
        const auto& [verdict, reading] = best.judgements[each];
        if (verdict == Verdict::Agrees) {
            audit.count_checked();
        } else if (verdict == Verdict::NoFigure) {
            audit.skip(offset, tr("Farlook has no %1 for %2 in this game.").arg(key).arg(name));
        } else if (verdict == Verdict::Unreadable) {
            audit.skip(offset, tr("Farlook cannot compare %1 with the %2 of %3, which is %4.")
                                   .arg(in_quotes(seen[each].text + seen[each].glyphs))
                                   .arg(key)
                                   .arg(name)
                                   .arg(in_quotes(doc::plain_text(cell.value))));
        } else if (!same_value(cell.value, cell_at(*best.rows.back(), fact.column).value)) {
            audit.skip(offset, tr("The game has more than one %1, and the row fits none of them.").arg(name));
        } else {
            audit.count_checked();
            AuditFinding finding{0, name, key, reading.value, cell.value, sources_of(cell)};
            finding.sources = finding.sources.empty() ? row.sources : finding.sources;
            finding.true_in = games_with_value(audit, index.subject(), finding);
            correct_cell(audit, fact, seen[each], reading, cell.value, audit.report(offset, std::move(finding)));
        }
    }
}

} // namespace farlook
