#include "export/audit/cells/kinds.h"
#include "export/audit/facts/headings.h"
#include "export/wiki/wiki_words.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

/// The template has had "thick" and "thick_hide", "tportcntrl" and "tport_cntrl".
std::string bare_parameter(std::string_view name) {
    const std::string bare = lower_case(replaced(name, "_", ""));
    return bare == "thick" ? "thickhide" : bare;
}

/// The traits that a parameter stands for; none if it is unknown.
std::vector<std::string> traits_meant_by(const WikiTemplates& templates, const std::string& parameter) {
    for (const auto& [trait, name] : templates.sections().at("attributes")) {
        if (bare_parameter(name) == bare_parameter(parameter)) {
            return trait == "omnivore" ? std::vector<std::string>{"carnivore", "herbivore"} : std::vector{trait};
        }
    }
    if (parameter == "sgroup" || parameter == "lgroup") {
        return {parameter == "sgroup" ? "small-groups" : "large-groups"};
    }
    return {};
}

/// Pages leave these out, or fold them into another.
bool may_go_unsaid(const std::string& trait, const std::set<std::string>& said) {
    return trait.starts_with("wants-") || (trait == "no-hands" && said.contains("limbless")) ||
           is_among(trait, "waits,lets-you-close,infravision,infravisible,displaces,proper-name");
}

} // namespace

Judgement judge_attributes(const PageAudit& audit, const Statement& said, const FactRow& row) {
    const WikiTemplates& templates = audit.templates();
    const WikiNode* node = said.cell.content.size() == 0 ? nullptr : audit.outline().node_at(said.cell.content.begin);
    if (node == nullptr || node->kind != WikiNode::Kind::Template ||
        !same_ignoring_case(template_name(audit.outline(), *node), templates.name("markup", "attributes"))) {
        return judge_figure(audit, said, row["traits"]);
    }
    const std::vector<std::string> traits = words_in(row["traits"].value);
    const std::vector<std::string> generation = words_in(row["generation"].value);
    const auto has = [&](const std::string& trait) {
        return std::count(traits.begin(), traits.end(), trait) +
                   std::count(generation.begin(), generation.end(), trait) >
               0;
    };
    std::set<std::string> stated;
    std::vector<std::string> wrong;
    std::vector<PageEdit> edits;
    for (const TemplateArgument& argument : template_arguments(audit.outline(), *node)) {
        const std::vector<std::string> meant = traits_meant_by(templates, argument.name);
        if (argument.value.size() == 0 || audit.markup(argument.value) == "0") {
            continue;
        }
        if (std::all_of(meant.begin(), meant.end(), has)) {
            stated.insert(meant.begin(), meant.end());
        } else {
            wrong.push_back(argument.name);
            edits.push_back({{argument.whole.begin - 1, argument.value.end}, ""});
        }
    }
    std::vector<std::string> lacking;
    for (const std::string& trait : traits) {
        const std::string name = templates.name("attributes", trait);
        if (!name.empty() && !stated.contains(trait) && !may_go_unsaid(trait, stated)) {
            lacking.push_back(name);
            edits.push_back({{node->inside.end, node->inside.end}, '|' + name + "=1"});
        }
    }
    return {edits.empty() ? Verdict::Agrees : Verdict::Disagrees, wrong, lacking, std::move(edits)};
}

} // namespace farlook
