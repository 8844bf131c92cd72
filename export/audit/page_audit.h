#pragma once

#include "export/audit/audit.h"
#include "export/audit/fact_index.h"
#include "export/wiki/table_reader.h"

namespace farlook {

/// A cell or parameter that states one fact of a row.
struct StatedFact {
    WikiCell cell;
    std::size_t column = 0; ///< In the FactIndex.
    std::size_t uses = 1;   ///< The rows that share the cell.
};

struct PageEdit {
    TextRange range;
    std::string markup;
};

/// One audit under way: the page, the facts, and what has been found so far.
class PageAudit {
public:
    PageAudit(const WikiOutline& outline, const AuditOptions& options);

    const WikiOutline& outline() const { return outline_; }
    const PageText& page() const { return outline_.page(); }
    const AuditOptions& options() const { return options_; }
    const WikiTemplates& templates() const { return *templates_; }
    VisibleText visible(TextRange range);
    const FactIndex& facts(AuditSubject subject) { return facts(subject, options_.game); }
    const FactIndex& facts(AuditSubject subject, const std::string& game);

    void skip(std::size_t offset, Phrase why);
    void count_checked() { ++result_.checked; }
    /// Returns the finding's number.
    std::size_t report(std::size_t offset, AuditFinding finding);
    void edit(PageEdit edit) { edits_.push_back(std::move(edit)); }
    /// Edits a cell for a finding, but only if all of the rows that share the cell want the same.
    void correct(const StatedFact& fact, std::size_t finding, std::vector<PageEdit> edits);

    AuditResult finish();

private:
    struct Correction {
        std::vector<PageEdit> edits;
        std::vector<std::size_t> findings;
        std::size_t uses = 0;
    };

    const WikiOutline& outline_;
    const AuditOptions& options_;
    std::shared_ptr<const WikiTemplates> templates_;
    std::map<std::pair<AuditSubject, std::string>, FactIndex> facts_;
    std::map<std::size_t, Correction> corrections_;
    std::vector<PageEdit> edits_;
    std::size_t bytes_read_ = 0;
    AuditResult result_;
};

/// Checks the facts against whichever of the rows they fit best.
void check_facts(PageAudit& audit, const FactIndex& index, const FactIndex::Rows& rows,
                 const std::vector<StatedFact>& stated);

/// A table with a row for each item or monster.
void audit_fact_table(PageAudit& audit, const WikiTable& table);
/// A table of one item's or monster's facts, under its name. False if it is no such table.
bool audit_box_table(PageAudit& audit, const WikiTable& table);
/// Does nothing if the template is no item or monster box.
void audit_box_template(PageAudit& audit, const WikiNode& node);

} // namespace farlook
