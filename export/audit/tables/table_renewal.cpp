#include "export/audit/tables/table_renewal.h"

#include "export/audit/cells/cell_reading.h"
#include "export/audit/cells/citations.h"
#include "export/audit/cells/rewriting.h"
#include "export/audit/checks.h"
#include "export/audit/facts/headings.h"
#include "export/formats/layout.h"
#include "model/text/strings.h"

#include <algorithm>
#include <utility>

namespace farlook {
namespace {

/// "src/read.c:1089", for the dialect's template and for a named reference, with its text or without.
std::string cited_line(std::string_view markup) {
    if (const std::vector<std::string> parts = split(markup, '|'); markup.starts_with("{{") && parts.size() == 4) {
        return parts[1] + ':' + parts[2];
    }
    const std::vector<std::string> parts = split(markup, '"');
    const std::vector<std::string> name = split(parts.size() < 3 ? "" : parts[1], ' ');
    return name.size() < 2 ? std::string(markup) : name[1];
}

/// Swaps the citations that the table was made with for today's. The editor's own stay.
void renew_citations(PageAudit& audit, const VisibleText& seen, const MadeCell& original, const MadeCell& right) {
    std::string markup = joined(right.citations, "");
    for (const TextRange citation : seen.citations) {
        const bool is_original =
            std::any_of(original.citations.begin(), original.citations.end(),
                        [&](const std::string& own) { return cited_line(own) == cited_line(audit.markup(citation)); });
        if (is_original && original.citations != right.citations) {
            const std::string_view kept = is_used_by_name(audit, citation) ? audit.markup(citation) : "";
            audit.edit({citation, std::exchange(markup, "").append(kept)});
        }
    }
}

class SectionRenewal {
public:
    SectionRenewal(PageAudit& audit, const WikiTable& table, const TableSection& section, const Renewal& renewal,
                   bool is_unedited)
        : audit_(audit),
          table_(table),
          renewal_(renewal),
          is_unedited_(is_unedited),
          uses_(cell_uses(table)),
          written_(audit, table, section),
          right_(written_, renewal.right),
          original_(written_, renewal.original == nullptr ? renewal.right : *renewal.original) {}

    void run(std::set<std::string>& names) {
        if (!right_.name_column) {
            audit_.skip(table_.range.begin, tr("Farlook cannot tell which column names the rows."));
            return;
        }
        for (std::size_t column = 0; column < written_.headings.size(); ++column) {
            if (!right_.columns[column] && !is_unedited_) {
                audit_.skip(written_.headings[column].offset, unknown_heading_phrase(written_.headings[column].text));
            }
        }
        for (std::size_t row = 0; row < written_.cells.size(); ++row) {
            const VisibleText& seen = written_.cells[row][*right_.name_column];
            const std::string name = row_name(seen);
            names.insert(lower_case(name));
            if (!right_.rows[row]) {
                audit_unmade_row(row, name_in_cell(seen, {}, offset_of(row, *right_.name_column)), names);
                continue;
            }
            for (std::size_t column = 0; column < written_.headings.size(); ++column) {
                renew_cell(row, column, name);
            }
        }
    }

private:
    std::size_t offset_of(std::size_t row, std::size_t column) const {
        const WikiCell* cell = table_.cell(written_.indexes[row], column);
        return cell == nullptr ? table_.range.begin : cell->content.begin;
    }

    std::optional<Statement> statement_at(std::size_t row, std::size_t column) const {
        const WikiCell* cell = table_.cell(written_.indexes[row], column);
        const auto& own = right_.columns[column];
        if (cell == nullptr || !own) {
            return std::nullopt;
        }
        return Statement{*cell, renewal_.right.table.columns[*own].key, written_.cells[row][column],
                         written_.headings[column].text, uses_[table_.grid[written_.indexes[row]][column]]};
    }

    /// The item or monster that the row is about, if the table's figures are its facts.
    std::vector<FactRow> facts_named(const std::vector<std::string>& spellings) const {
        const std::vector<doc::Column>& columns = renewal_.right.table.columns;
        for (const AuditSubject subject : audit_subjects) {
            if (renewal_.is_of_facts && audit_.find_game(renewal_.game) != nullptr) {
                const FactIndex& index = audit_.facts(subject, renewal_.game);
                const auto has = [&](const doc::Column& column) { return index.column_keyed(column.key).has_value(); };
                if (auto rows = index.rows_named(spellings);
                    !rows.empty() && std::all_of(columns.begin(), columns.end(), has)) {
                    return rows;
                }
            }
        }
        return {};
    }

    /// A row that the editor added, or that the command no longer gives, or that has a new name.
    void audit_unmade_row(std::size_t row, const WrittenName& name, std::set<std::string>& names) {
        const std::vector<FactRow> facts = is_unedited_ ? std::vector<FactRow>() : facts_named(name.spellings);
        if (original_.rows[row] &&
            (facts.empty() || !renewal_.right.rows_by_name.contains(lower_case(facts.front().name())))) {
            const std::string& key = renewal_.right.table.columns[renewal_.right.name_column].key;
            const std::string whole = original_.made->rows[*original_.rows[row]][original_.made->name_column].name;
            audit_.report(name.offset, {0,
                                        whole,
                                        key,
                                        whole,
                                        {},
                                        {},
                                        {renewal_.original_game},
                                        renewal_.game,
                                        is_unedited_,
                                        is_unedited_ ? Phrase() : tr("The row no longer belongs in this table.")});
        } else if (facts.empty()) {
            audit_.skip(name.offset,
                        tr("The command in the comment does not make the row %1.").arg(in_quotes(name.text)));
        }
        if (facts.empty()) {
            return;
        }
        names.insert(lower_case(facts.front().name()));
        std::vector<Statement> statements;
        for (std::size_t column = 0; column < written_.headings.size(); ++column) {
            if (auto said = statement_at(row, column); said && column != right_.name_column) {
                statements.push_back(std::move(*said));
            }
        }
        for (const Check& check :
             check_facts(audit_, facts.front().index->subject(), name, {renewal_.game}, statements)) {
            record(audit_, check);
        }
    }

    std::vector<std::string> games_that_say(std::size_t row, std::size_t column) {
        std::vector<std::string> games =
            renewal_.game.empty() ? std::vector<std::string>() : audit_.kin_of(renewal_.game);
        std::erase_if(games, [&](const std::string& game) {
            const auto [entry, is_new] = others_.try_emplace(game);
            std::optional<TableMatch>& match = entry->second;
            if (const RemadeTable* made = is_new ? renewal_.made_for(game) : nullptr) {
                match.emplace(written_, *made);
            }
            const MadeCell* cell = match ? match->cell(row, column) : nullptr;
            return cell == nullptr || cell->text != cell_words(written_.cells[row][column]);
        });
        return games;
    }

    void renew_cell(std::size_t row, std::size_t column, const std::string& name) {
        const MadeCell* right = right_.cell(row, column);
        const auto said = statement_at(row, column);
        if (right == nullptr || !said) {
            return;
        }
        const MadeCell* original = original_.cell(row, column);
        if (original != nullptr && !is_unedited_) {
            renew_citations(audit_, said->seen, *original, *right);
        }
        if (column == right_.name_column || cell_words(said->seen) == right->text) {
            audit_.count_checked();
            return;
        }
        const doc::Row& true_row = renewal_.right.table.rows[right_.rows[row].value_or(0)];
        const doc::Cell& truth = cell_at(true_row, right_.columns[column].value_or(0));
        const std::vector<FactRow> facts = facts_named({name});
        Judgement judgement =
            facts.size() == 1 ? judge(audit_, *said, facts.front()) : judge_figure(audit_, *said, truth);
        AuditFinding finding{
            0, name, said->key, {}, truth.value, sources_of(truth), games_that_say(row, column), renewal_.game};
        // Words that Farlook wrote for another game are stale; other words are the editor's.
        if (!finding.true_in.empty() && (judgement.verdict != Verdict::Disagrees || judgement.edits.empty())) {
            judgement = {Verdict::Disagrees, said->seen.text, truth.value,
                         figure_edits(audit_, said->seen, {0, said->seen.text.size()}, right->bare_markup, true)};
        }
        const std::size_t offset = said->cell.content.begin;
        if (judgement.verdict != Verdict::Disagrees || said->cell.column_span > 1) {
            judgement.verdict == Verdict::Agrees
                ? audit_.count_checked()
                : audit_.skip(
                      offset,
                      tr("The wording is the editor's own. Farlook would write %1.").arg(in_quotes(right->text)));
            return;
        }
        audit_.count_checked();
        finding.found = judgement.found;
        finding.sources = finding.sources.empty() ? true_row.sources : finding.sources;
        finding.fixable = is_unedited_;
        report(*said, judgement, std::move(finding), original == nullptr ? *right : *original);
    }

    void report(const Statement& said, const Judgement& judgement, AuditFinding finding, const MadeCell& original) {
        const std::size_t offset = said.cell.content.begin;
        if (is_unedited_ || judgement.edits.empty()) {
            finding.note = is_unedited_ ? Phrase() : by_hand_phrase();
            audit_.report(offset, std::move(finding));
            return;
        }
        if (said.seen.citations.size() > original.citations.size()) {
            finding.note = tr("Check the citation or note beside the old figure.");
        }
        std::vector<PageEdit> edits = judgement.edits;
        const std::vector<PageEdit> keys = sort_key_edits(audit_, said, judgement);
        edits.insert(edits.end(), keys.begin(), keys.end());
        audit_.correct(offset, said.rows, audit_.report(offset, std::move(finding)), edits);
    }

    PageAudit& audit_;
    const WikiTable& table_;
    const Renewal& renewal_;
    bool is_unedited_;
    std::vector<std::size_t> uses_;
    WrittenRows written_;
    TableMatch right_;
    TableMatch original_;
    std::map<std::string, std::optional<TableMatch>> others_;
};

/// The comment, and the name of the game and its citations in the caption and headings.
void renew_frame(PageAudit& audit, const WikiTable& table, const Renewal& renewal) {
    const AuditGame* before = audit.find_game(renewal.original_game);
    const AuditGame* now = audit.find_game(renewal.game);
    if (before == now || before == nullptr || now == nullptr || !table.comment) {
        return;
    }
    audit.edit({*table.comment, renewal.comment});
    if (table.caption) {
        const VisibleText seen = audit.visible(*table.caption);
        if (const std::size_t at = seen.text.find(before->id); at != std::string::npos) {
            for (PageEdit& edit : figure_edits(audit, seen, {at, at + before->id.size()}, now->id)) {
                audit.edit(std::move(edit));
            }
        }
        if (renewal.original != nullptr) {
            renew_citations(audit, seen, renewal.original->caption, renewal.right.caption);
        }
    }
    if (renewal.original != nullptr && !table.cells.empty()) {
        renew_citations(audit, audit.visible(table.cells.front().content), renewal.original->headings.front(),
                        renewal.right.headings.front());
    }
}

} // namespace

void renew_table(PageAudit& audit, const WikiTable& table, const std::vector<TableSection>& sections,
                 const Renewal& renewal) {
    const TextRange range{table.comment.value_or(table.range).begin, table.range.end};
    const auto with_own_line_ends = [&](const std::string& markup) {
        return replaced(markup, "\n", audit.page().line_end_at(range.begin));
    };
    const bool is_unedited =
        renewal.original != nullptr && audit.markup(range) == with_own_line_ends(renewal.original->markup);
    std::set<std::string> names;
    for (const TableSection& section : sections) {
        SectionRenewal(audit, table, section, renewal, is_unedited).run(names);
    }
    if (is_unedited) {
        audit.edit({range, with_own_line_ends(renewal.right.markup)});
    } else {
        renew_frame(audit, table, renewal);
    }
    for (std::size_t row = 0; row < renewal.right.rows.size() && !names.empty(); ++row) {
        const std::string& name = renewal.right.rows[row][renewal.right.name_column].name;
        if (names.insert(lower_case(name)).second) {
            audit.list_missing(table.range.begin, {0, name, renewal.game, renewal.right.table.rows[row].sources});
        }
    }
}

} // namespace farlook
