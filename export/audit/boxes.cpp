#include "export/audit/headings.h"
#include "export/audit/page_audit.h"
#include "model/text/strings.h"

#include <algorithm>
#include <array>

namespace farlook {
namespace {

constexpr std::array<std::string_view, 12> box_kinds{"monster", "weapon", "armor",  "ring",      "amulet", "tool",
                                                     "food",    "potion", "scroll", "spellbook", "wand",   "gem"};

struct LabelledValue {
    std::string label;
    std::string key; ///< Empty if only the label can tell.
    WikiCell cell;
};

void check_box(PageAudit& audit, const FactIndex& index, const FactIndex::Rows& rows,
               const std::vector<LabelledValue>& values) {
    std::vector<StatedFact> stated;
    for (const LabelledValue& value : values) {
        if (const auto column = value.key.empty() ? index.column_headed(value.label) : index.column_keyed(value.key)) {
            stated.push_back({value.cell, *column});
        } else if (value.cell.content.size() > 0 && !is_ornament_heading(plain_heading(value.label))) {
            audit.skip(value.cell.content.begin,
                       tr("Farlook does not know what %1 holds.").arg(in_quotes(value.label)));
        }
    }
    check_facts(audit, index, rows, stated);
}

std::string box_kind_of(const WikiTemplates& templates, const std::string& name) {
    constexpr std::string_view prefix = "box.";
    for (const auto& [section, names] : templates.sections()) {
        if (section.starts_with(prefix) && !name.empty() &&
            same_ignoring_case(templates.name(section, "template"), name)) {
            return section.substr(prefix.size());
        }
    }
    if (name == "comestible") {
        return "food";
    }
    return std::find(box_kinds.begin(), box_kinds.end(), name) == box_kinds.end() ? "" : name;
}

std::string parameter_key(const WikiTemplates& templates, const std::string& kind, const std::string& parameter) {
    if (const auto section = templates.sections().find("box." + kind); section != templates.sections().end()) {
        for (const auto& [key, name] : section->second) {
            if (same_ignoring_case(name, parameter) && key != "template") {
                return key;
            }
        }
    }
    return parameter == "name" || parameter == "color" ? parameter : "";
}

TextRange without_white_space(std::string_view page, TextRange range) {
    const std::string_view text = trimmed(range.in(page));
    const std::size_t begin = text.empty() ? range.begin : static_cast<std::size_t>(text.data() - page.data());
    return {begin, begin + text.size()};
}

} // namespace

bool audit_box_table(PageAudit& audit, const WikiTable& table) {
    std::optional<TextRange> title = table.caption;
    std::vector<LabelledValue> values;
    for (std::size_t row = 0; row < table.grid.size(); ++row) {
        const WikiCell* label = table.cell(row, 0);
        const WikiCell* value = table.cell(row, 1);
        if (table.grid[row].size() != 2 || label == nullptr || value == nullptr) {
            return false;
        }
        if (label == value) {
            title = title.value_or(label->content);
        } else if (!label->is_header || value->is_header || value->first_row != row) {
            return false;
        } else if (std::string text = audit.visible(label->content).text; plain_heading(text) == "name") {
            title = value->content;
        } else {
            values.push_back({std::move(text), {}, *value});
        }
    }
    for (const AuditSubject subject : audit_subjects) {
        const FactIndex::Rows rows =
            title ? audit.facts(subject).rows_in_cell(audit.visible(*title), {}) : FactIndex::Rows();
        if (!rows.empty()) {
            check_box(audit, audit.facts(subject), rows, values);
            return true;
        }
    }
    return false;
}

void audit_box_template(PageAudit& audit, const WikiNode& node) {
    const std::string kind = box_kind_of(audit.templates(), template_name(audit.outline(), node));
    if (kind.empty()) {
        return;
    }
    std::optional<TextRange> name;
    std::vector<LabelledValue> values;
    const std::vector<TextRange> parts = audit.outline().parts(node.inside, '|');
    for (auto part = parts.begin() + 1; part != parts.end(); ++part) {
        const TextRange label = audit.outline().parts(*part, '=').front();
        if (label.end == part->end) {
            continue;
        }
        LabelledValue value{audit.visible(label).text};
        value.key = parameter_key(audit.templates(), kind, value.label);
        value.cell.content = without_white_space(audit.page().text(), {label.end + 1, part->end});
        if (value.key == "name") {
            name = value.cell.content;
        } else if (value.key != "color" && value.key != "source") {
            values.push_back(std::move(value));
        }
    }
    if (!name || name->size() == 0) {
        audit.skip(node.range.begin, tr("The box has no name."));
        return;
    }
    const FactIndex& index = audit.facts(kind == "monster" ? AuditSubject::Monsters : AuditSubject::Items);
    const VisibleText seen = audit.visible(*name);
    if (const FactIndex::Rows rows = index.rows_in_cell(seen, kind); !rows.empty()) {
        check_box(audit, index, rows, values);
    } else {
        audit.skip(name->begin, unknown_subject_phrase(index.subject(), seen.text));
    }
}

} // namespace farlook
