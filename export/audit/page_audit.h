#pragma once

#include "export/audit/audit.h"
#include "export/audit/facts/fact_index.h"
#include "export/wiki/table_reader.h"
#include "export/wiki/visible_text.h"

namespace farlook {

struct PageEdit {
    TextRange range;
    std::string markup;
    std::size_t tied_until = 0; ///< The lines up to there are one change, as a figure and its citation are.
};

/// One audit under way: the page, the facts, and what has been found so far.
class PageAudit {
public:
    PageAudit(const WikiOutline& outline, const AuditOptions& options);

    const WikiOutline& outline() const { return outline_; }
    const PageText& page() const { return outline_.page(); }
    const AuditOptions& options() const { return options_; }
    const WikiTemplates& templates() const { return *templates_; }
    std::string_view markup(TextRange range) const { return range.in(page().text()); }
    VisibleText visible(TextRange range);

    const FactIndex& facts(AuditSubject subject, const std::string& game) const {
        return options_.facts(game, subject);
    }
    /// Null for an unknown id.
    const AuditGame* find_game(const std::string& id) const;
    bool is_official(const std::string& id) const;
    /// Where a figure that is wrong for the game may have come from: the official releases and its ancestor.
    std::vector<std::string> kin_of(const std::string& id) const;

    void skip(std::size_t offset, Phrase why);
    void count_checked() { ++result_.checked; }
    void list_missing(std::size_t offset, MissingRow row);
    /// Returns the finding's number.
    std::size_t report(std::size_t offset, AuditFinding finding);
    void edit(PageEdit edit) { edits_.push_back(std::move(edit)); }
    /// Edits the cell at the offset for a finding, but only if all of the rows that share the cell want the same. The
    /// first edit is the figure's.
    void correct(std::size_t offset, std::size_t rows, std::size_t finding, const std::vector<PageEdit>& edits);

    AuditResult finish();

private:
    struct Correction {
        std::vector<PageEdit> edits;
        std::vector<std::size_t> findings;
        std::size_t rows = 0;
        bool is_disputed = false;
    };

    const WikiOutline& outline_;
    const AuditOptions& options_;
    std::shared_ptr<const WikiTemplates> templates_;
    std::map<std::size_t, Correction> corrections_;
    std::vector<PageEdit> edits_;
    std::size_t bytes_read_ = 0;
    AuditResult result_;
};

} // namespace farlook
