#include "export/audit/whole_wiki/outputs.h"

#include "export/audit/report.h"
#include "export/formats/json.h"
#include "export/wiki/dump_markup.h"
#include "model/document/cells.h"

#include <algorithm>

namespace farlook {
namespace {

void spool_rows(Spool& spool, const std::string& title, doc::Table table) {
    if (table.rows.empty()) {
        return;
    }
    table.columns.insert(table.columns.begin(), {"page", tr("Page")});
    for (doc::Row& row : table.rows) {
        row.cells.insert(row.cells.begin(), {title});
    }
    const std::string rows = json_rows(table);
    spool.add(spool.empty() ? "" : ",");
    spool.add(std::string_view(rows).substr(1, rows.rfind('}')));
}

bool fits_in_xml(const std::string& text) {
    return text.find("\xEF\xBF\xBE") == std::string::npos && text.find("\xEF\xBF\xBF") == std::string::npos &&
           std::none_of(text.begin(), text.end(),
                        [](unsigned char byte) { return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r'; });
}

} // namespace

void WikiReport::add(const WikiPage& page, const PageOutcome& outcome) {
    if (outcome.result) {
        spool_rows(findings_, page.title, findings_table(outcome.result->findings));
        spool_rows(missing_, page.title, missing_table(outcome.result->missing));
        spool_rows(skipped_, page.title, skipped_table(outcome.result->skipped));
    } else if (!outcome.problem.empty()) {
        spool_rows(unreadable_, page.title,
                   {.columns = {{"why", tr("Why")}}, .rows = {{{doc::phrase_cell(outcome.problem)}}}});
    }
}

TextBlocks WikiReport::json(const Worklist& worklist) const {
    return [report = *this, keys = worklist.json_keys()](const auto& write) {
        write('{' + keys);
        for (const auto& [key, rows] :
             {std::pair("findings", &report.findings_), std::pair("missing", &report.missing_),
              std::pair("skipped", &report.skipped_), std::pair("unreadable", &report.unreadable_)}) {
            write(",\"" + std::string(key) + "\":[");
            rows->read(write);
            write(rows->empty() ? "]" : "\n]");
        }
        write("}\n");
    };
}

bool FixedDump::add(const WikiPage& page, const AuditResult& result, const std::vector<PageChange>& changes) {
    if (changes.empty()) {
        return true;
    }
    const std::string fixed = changed_text(page.bytes, changes);
    if (!fits_in_xml(page.title) || !fits_in_xml(fixed)) {
        return false;
    }
    // MediaWiki shows the revision with the latest time, so an edit made since the dump was taken is not undone.
    const std::time_t time = page.time ? *page.time + 1 : std::time(nullptr);
    const std::string comment = "Figures checked by Farlook against the source of " + result.game;
    pages_.add(dump_page({page.title, page.space, ++count_, time, comment}, fixed));
    return true;
}

TextBlocks FixedDump::xml() const {
    return [pages = pages_](const auto& write) {
        write(dump_opening("en"));
        pages.read(write);
        write(dump_closing);
    };
}

} // namespace farlook
