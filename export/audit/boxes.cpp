#include "export/audit/boxes.h"

#include "export/audit/checks.h"
#include "export/audit/facts/headings.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

struct LabelledValue {
    std::string label;
    std::string key; ///< Empty if only the label can tell.
    WikiCell cell;
};

struct Box {
    std::size_t offset = 0;
    std::string kind;
    std::optional<TextRange> name;
    std::vector<LabelledValue> values;
};

void check_box(PageAudit& audit, AuditSubject subject, const WrittenName& name, const GameScope& scope,
               const std::vector<LabelledValue>& values) {
    const FactIndex& index = audit.facts(subject, audit.options().game);
    std::vector<Statement> statements;
    for (const LabelledValue& value : values) {
        const std::string key = value.key.empty() ? index.key_headed(value.label) : value.key;
        if (value.cell.content.size() == 0) {
            continue;
        }
        if (!key.empty()) {
            statements.push_back({value.cell, key, audit.visible(value.cell.content), value.label, 1, true});
        } else if (!is_ornament_heading(plain_heading(value.label))) {
            audit.skip(value.cell.content.begin, unknown_heading_phrase(value.label));
        }
    }
    for (const Check& check : check_facts(audit, subject, name, scope, statements)) {
        record(audit, check);
    }
}

std::string box_kind_of(const WikiTemplates& templates, const std::string& name) {
    constexpr std::string_view prefix = "box.";
    for (const auto& [section, names] : templates.sections()) {
        if (section.starts_with(prefix) && !name.empty() &&
            same_ignoring_case(templates.name(section, "template"), name)) {
            return section.substr(prefix.size());
        }
    }
    const std::string bare = simplified(replaced(replaced(name, "infobox", ""), "box", ""));
    if (is_among(bare, "artifact,artifact weapon,artifact tool,artifact armor")) {
        return "artifact";
    }
    if (bare == "comestible") {
        return "food";
    }
    return is_among(bare, "monster,item,weapon,armor,ring,amulet,tool,food,potion,scroll,spellbook,wand,gem") ? bare
                                                                                                              : "";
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

Box read_box(PageAudit& audit, const WikiNode& node, const std::string& kind) {
    Box box{node.range.begin, kind};
    for (const TemplateArgument& argument : template_arguments(audit.outline(), node)) {
        const std::string key = parameter_key(audit.templates(), kind, argument.name);
        if (key == "name" && argument.value.size() > 0) {
            box.name = argument.value;
        } else if (!argument.name.empty() && key != "name" && key != "color" && key != "source") {
            box.values.push_back({argument.name, key, {.content = argument.value}});
        }
    }
    return box;
}

/// Such as a variant's own box, which must not seem to have passed.
bool looks_like_box(const Box& box) {
    return std::count_if(box.values.begin(), box.values.end(), [](const LabelledValue& value) {
               return is_among(lower_case(value.label), "cost,price,weight,speed,difficulty,ac,material,nutr");
           }) > 0;
}

AuditSubject subject_of_box(const PageAudit& audit, const Box& box, const WrittenName& name, const std::string& game) {
    if (box.kind == "monster" || box.kind == "artifact") {
        return box.kind == "monster" ? AuditSubject::Monsters : AuditSubject::Artifacts;
    }
    const bool is_artifact = audit.facts(AuditSubject::Items, game).rows_named(name.spellings).empty() &&
                             !audit.facts(AuditSubject::Artifacts, game).rows_named(name.spellings).empty();
    return is_artifact ? AuditSubject::Artifacts : AuditSubject::Items;
}

/// By its section's heading, or else, if it is the only such box, by the lead and the title, which must not disagree.
std::optional<WrittenName> name_from_page(const PageAudit& audit, const Box& box, const Surroundings& around,
                                          const std::string& lead, bool is_alone) {
    const auto known = [&](const std::string& text) {
        const WrittenName name = name_in_words(text, {box.kind}, box.offset);
        const std::string& game = around.scope.game;
        const auto rows = audit.facts(subject_of_box(audit, box, name, game), game).rows_named(name.spellings);
        return std::pair(name, rows.empty() ? "" : rows.front().name());
    };
    if (const auto [name, row] = known(around.titles.empty() ? "" : around.titles.front()); !row.empty()) {
        return name;
    }
    const auto [by_lead, lead_row] = known(lead);
    const auto [by_title, title_row] = known(around.page_title.substr(0, around.page_title.find(" (")));
    if (!is_alone || (lead_row.empty() && title_row.empty()) ||
        (!lead_row.empty() && !title_row.empty() && lead_row != title_row)) {
        return std::nullopt;
    }
    return lead_row.empty() ? by_title : by_lead;
}

} // namespace

bool audit_box_table(PageAudit& audit, const WikiTable& table, const Surroundings& around) {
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
    if (!title || around.scope.game.empty()) {
        return false;
    }
    const WrittenName name = name_in_cell(audit.visible(*title), {}, title->begin);
    for (const AuditSubject subject : audit_subjects) {
        if (!audit.facts(subject, around.scope.game).rows_named(name.spellings).empty()) {
            check_box(audit, subject, name, around.scope, values);
            return true;
        }
    }
    return false;
}

void audit_box_templates(PageAudit& audit, const PageContext& context) {
    std::vector<Box> boxes;
    for (const WikiNode& node : audit.outline().nodes()) {
        if (node.kind != WikiNode::Kind::Template || audit.markup(node.inside).find('=') == std::string_view::npos) {
            continue;
        }
        const std::string name = template_name(audit.outline(), node);
        Box box = read_box(audit, node, box_kind_of(audit.templates(), name));
        if (!box.kind.empty()) {
            boxes.push_back(std::move(box));
        } else if (looks_like_box(box)) {
            audit.skip(node.range.begin, tr("Farlook does not know the box %1.").arg(in_quotes(name)));
        }
    }
    const bool one_is_nameless =
        std::count_if(boxes.begin(), boxes.end(), [](const Box& box) { return !box.name; }) == 1;
    for (const Box& box : boxes) {
        const Surroundings around = context.around(box.offset);
        if (around.scope.game.empty()) {
            audit.skip(box.offset, unknown_game_phrase(around.scope));
            continue;
        }
        const auto name = box.name ? name_in_cell(audit.visible(*box.name), {box.kind}, box.name->begin)
                                   : name_from_page(audit, box, around, context.lead(), one_is_nameless);
        if (name) {
            check_box(audit, subject_of_box(audit, box, *name, around.scope.game), *name, around.scope, box.values);
        } else {
            audit.skip(box.offset, tr("The box has no name."));
        }
    }
}

} // namespace farlook
