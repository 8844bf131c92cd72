#include "export/audit/price_lists.h"

#include "export/audit/checks.h"
#include "export/audit/facts/headings.h"
#include "export/audit/tables/column_meaning.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

void audit_price_line(PageAudit& audit, const PageContext& context, TextRange price, TextRange list) {
    const Surroundings around = context.around(price.begin);
    Statement statement{{.content = price}, "price", audit.visible(price)};
    const std::string text = lower_case(statement.seen.text);
    const bool is_money =
        text.starts_with('$') || text.ends_with("zm") || text.ends_with("zorkmids") ||
        (!around.titles.empty() && has_word_among(plain_heading(around.titles.front()), "price,prices,cost,costs"));
    if (!is_money || text.find_first_of("0123456789") > 1) {
        return;
    }
    const std::vector<WrittenName> names = names_in_cell(audit.visible(list), name_hints({}, around), list.begin);
    statement.rows = names.size();
    std::vector<Check> checks;
    for (const WrittenName& name : names) {
        for (Check& check : check_facts(audit, AuditSubject::Items, name, around.scope, {statement})) {
            check.lower_to(Check::Sureness::Likely, tr("Move it to the line of its price."));
            checks.push_back(std::move(check));
        }
    }
    weigh_meanings(audit, checks, around, {});
    for (const Check& check : checks) {
        record(audit, check);
    }
}

} // namespace

void audit_price_lists(PageAudit& audit, const PageContext& context) {
    constexpr std::size_t longest_price = 40;
    const std::string_view skeleton = audit.outline().skeleton();
    for (std::size_t begin = 0; begin < skeleton.size();) {
        const std::size_t end = std::min(skeleton.find('\n', begin), skeleton.size());
        const std::string_view line = skeleton.substr(begin, end - begin);
        if (line.starts_with('*') || line.starts_with(';')) {
            const std::size_t colon = line.find(':');
            const std::size_t start = line.find_first_not_of("*; ");
            if (colon < longest_price && start < colon) {
                audit_price_line(audit, context, {begin + start, begin + colon}, {begin + colon + 1, end});
            } else if (line.starts_with(';') && line.size() < longest_price &&
                       skeleton.substr(end).starts_with("\n:")) {
                audit_price_line(audit, context, {begin + 1, end},
                                 {end + 2, std::min(skeleton.find('\n', end + 1), skeleton.size())});
            }
        }
        begin = end + 1;
    }
}

} // namespace farlook
