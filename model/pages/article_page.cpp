#include "model/document/cells.h"
#include "model/pages/cells.h"
#include "model/pages/offers/offered_odds.h"
#include "model/pages/page_parts.h"
#include "model/rules/catalogue.h"
#include "model/text/strings.h"
#include "model/wiki/subject.h"

#include <algorithm>

namespace farlook::pages {
namespace {

/// Lists what has the property under any of its names.
void add_conferrers(doc::Document& page, Renderer& renderer, const Article& article) {
    const auto includes_it = [&](const std::vector<std::string>& properties) {
        return std::any_of(properties.begin(), properties.end(), [&](const std::string& property) {
            return same_ignoring_case(property, article.title) ||
                   std::count(article.aliases.begin(), article.aliases.end(), property) > 0;
        });
    };
    doc::Table table{{}, {{"name", tr("Name")}, {"how", tr("How")}}};
    const FactSheets& sheets = renderer.sheets();
    for (const ItemKind& item : renderer.game().items()) {
        if (includes_it(sheets.properties(item))) {
            const doc::Cell* written = sheets.amendments().replacement(item.name, "properties");
            const Phrase how = item.slot != Slot::None ? tr("worn") : tr("see its page");
            table.rows.push_back({{doc::link_cell(item.name), doc::phrase_cell(how)},
                                  written ? written->sources : std::vector{item.source}});
        }
    }
    for (const Artifact& artifact : renderer.game().artifacts()) {
        const bool when_carried = includes_it(artifact.carried.texts());
        const bool when_wielded = includes_it(artifact.wielded.texts());
        if (when_carried || when_wielded || includes_it({artifact.invoke})) {
            const Phrase how = when_carried ? tr("carried") : (when_wielded ? tr("wielded or worn") : tr("invoked"));
            table.rows.push_back({{doc::link_cell(artifact.name), doc::phrase_cell(how)}, {artifact.source}});
        }
    }
    if (!table.rows.empty()) {
        page.blocks.emplace_back(doc::Heading{tr("Items that confer it")});
        page.blocks.emplace_back(std::move(table));
    }
}

} // namespace

void add_article(doc::Document& page, Renderer& renderer, const Article& article) {
    page.subject = page.subject.value_or(wiki::subject_of(renderer.game(), article));
    page.blocks.emplace_back(doc::Paragraph{renderer.inlines(article.summary)});
    if (const std::optional<doc::Glyph>& glyph = article.glyph) {
        page.blocks.emplace_back(
            doc::FactBox{article.kind,
                         article.title,
                         glyph,
                         {{"kind", tr("Kind"), {article.kind}},
                          {"color", tr("Color"), {glyph->color, {doc::Text{replaced(glyph->color, "-", " ")}}}}}});
    }
    for (doc::Block& block : renderer.body(article)) {
        page.blocks.push_back(std::move(block));
    }
    if (article.kind == "property") {
        add_conferrers(page, renderer, article);
    }
    add_messages_about(page, renderer, article.title);
    add_questions(page, renderer, offers_for(article));
}

void add_unknown_article(doc::Document& page, Renderer& renderer, const PageName& name) {
    Knowledge::Games known;
    Article elsewhere;
    for (const Game* game : renderer.knowledge().games()) {
        if (std::optional<Article> article = renderer.knowledge().article(*game, name.name)) {
            known.push_back(game);
            elsewhere = std::move(*article);
        }
    }
    page.blocks.emplace_back(
        doc::paragraph(tr("Farlook does not know this for %1.").arg(renderer.game().name()), doc::Style::Strong));
    page.blocks.emplace_back(doc::paragraph(tr("It is known for %1.").arg(game_names(known))));
    if (name.kind == "property") {
        add_conferrers(page, renderer, elsewhere);
    }
}

void add_messages_about(doc::Document& page, Renderer& renderer, const std::string& title) {
    doc::List list;
    for (const GameMessage& message : renderer.knowledge().messages_about(renderer.game(), title)) {
        doc::Inlines line = renderer.inlines(message.meaning);
        line.insert(line.begin(), {doc::Message{message.text}, doc::Text{" "}});
        add_citations(line, message.sources);
        list.items.push_back({std::move(line)});
    }
    add_section(page, tr("Messages"), std::move(list));
}

doc::List question_links(const Game& game, const std::vector<std::string>& scenarios) {
    doc::List list;
    for (const std::string& name : scenarios) {
        const Scenario* scenario = find_scenario(name);
        if (scenario && game.support(name) != Support::Unsupported) {
            list.items.push_back({{doc::Link{name, scenario->question, doc::Link::To::Question}}});
        }
    }
    return list;
}

} // namespace farlook::pages
