#include "export/audit/cells/citations.h"

#include "export/wiki/inline_markup.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

std::string_view file_name_of(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

std::string citation_markup(const PageAudit& audit, const Source& source, Dialect dialect) {
    const doc::Document document{{}, {source.game}};
    const ExportOptions options{
        .format = Format::MediaWiki, .dialect = dialect, .templates = audit.options().templates};
    return WikiInlines(document, options)(doc::Inlines{doc::Citation{source}});
}

std::string footnote_name(const PageAudit& audit, const WikiNode& node) {
    if (node.kind == WikiNode::Kind::Hidden) {
        const auto name = attribute_value(audit.page().text(), {node.range.begin, node.inside.begin - 1}, "name");
        return name ? replaced(audit.markup(*name), "/", "") : "";
    }
    for (const TemplateArgument& argument : template_arguments(audit.outline(), node)) {
        if (argument.name == "name") {
            return replaced(audit.markup(argument.value), "/", "");
        }
    }
    return {};
}

} // namespace

bool is_used_by_name(const PageAudit& audit, TextRange citation) {
    const std::string name = footnote_name(audit, *audit.outline().node_at(citation.begin));
    const std::vector<WikiNode>& nodes = audit.outline().nodes();
    const bool has_text = audit.outline().node_at(citation.begin)->inside.size() > 0;
    return has_text && !name.empty() && std::any_of(nodes.begin(), nodes.end(), [&](const WikiNode& node) {
               return node.kind == WikiNode::Kind::Hidden && node.inside.size() == 0 &&
                      footnote_name(audit, node) == name;
           });
}

std::optional<PageEdit> renewed_citation(const PageAudit& audit, TextRange citation,
                                         const std::vector<Source>& old_sources,
                                         const std::vector<Source>& new_sources) {
    const WikiNode& node = *audit.outline().node_at(citation.begin);
    if (new_sources.empty() || is_used_by_name(audit, citation)) {
        return std::nullopt;
    }
    if (audit.markup(citation).find('=' + new_sources.front().game_name) != std::string_view::npos) {
        return PageEdit{citation, std::string(audit.markup(citation))};
    }
    if (node.kind == WikiNode::Kind::Hidden) {
        const bool is_own = std::any_of(old_sources.begin(), old_sources.end(), [&](const Source& source) {
            return audit.markup(citation) == citation_markup(audit, source, Dialect::Plain);
        });
        return is_own ? std::optional(PageEdit{citation, citation_markup(audit, new_sources.front(), Dialect::Plain)})
                      : std::nullopt;
    }
    const std::vector<TemplateArgument> arguments = template_arguments(audit.outline(), node);
    std::string markup = citation_markup(audit, new_sources.front(), Dialect::NetHackWiki);
    const bool cites_fact =
        !arguments.empty() && std::any_of(old_sources.begin(), old_sources.end(), [&](const Source& source) {
            return file_name_of(source.file) == file_name_of(audit.markup(arguments.front().value));
        });
    if (!cites_fact || !markup.starts_with("{{") ||
        !same_ignoring_case(template_name(audit.outline(), node), audit.templates().name("markup", "source"))) {
        return std::nullopt;
    }
    for (const TemplateArgument& argument : arguments) {
        if (!argument.name.empty() && argument.name != "version" && argument.name != "nethack" &&
            argument.name != "name") {
            markup.insert(markup.size() - 2, '|' + std::string(audit.markup(argument.whole)));
        }
    }
    return PageEdit{citation, std::move(markup)};
}

} // namespace farlook
