#include "app/gui/browse/listings.h"

#include "model/document/cells.h"
#include "model/pages/search.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook::gui {
namespace {

void list_branch(const pages::Subject& subject, int level, std::vector<doc::Block>& blocks) {
    doc::List questions;
    doc::Paragraph names;
    for (const pages::Subject& child : subject.children) {
        if (!child.link) {
            continue;
        }
        doc::Link link = *child.link;
        link.label = child.title;
        if (link.to != doc::Link::To::Page) {
            questions.items.push_back({{link}});
            continue;
        }
        if (!names.content.empty()) {
            names.content.emplace_back(doc::Text{" · ", doc::Style::Muted});
        }
        if (child.glyph) {
            names.content.insert(names.content.end(), {*child.glyph, doc::Text{"\u00a0"}});
        }
        names.content.emplace_back(link);
    }
    if (!questions.items.empty()) {
        blocks.emplace_back(std::move(questions));
    }
    if (!names.content.empty()) {
        blocks.emplace_back(std::move(names));
    }
    for (const pages::Subject& child : subject.children) {
        if (!child.children.empty()) {
            blocks.emplace_back(doc::Heading{child.title, level});
            list_branch(child, level + 1, blocks);
        }
    }
}

} // namespace

pages::Subject question_subjects(const Game& game) {
    pages::Subject all{tr("What if…")};
    for (const Scenario& scenario : all_scenarios()) {
        if (game.support(scenario.name) == Support::Unsupported) {
            continue;
        }
        if (all.children.empty() || all.children.back().title != activity_title(scenario.activity)) {
            all.children.push_back({activity_title(scenario.activity)});
        }
        all.children.back().children.push_back(
            {scenario.question, doc::Link{scenario.name, {}, doc::Link::To::Question}});
    }
    return all;
}

doc::Document subject_document(const pages::Subject& subject, const Game& game) {
    doc::Document document{subject.title, {game.id()}};
    list_branch(subject, 2, document.blocks);
    if (document.blocks.empty()) {
        document.blocks.emplace_back(doc::paragraph(tr("Farlook does not know this for %1.").arg(game.name())));
    }
    return document;
}

doc::Document subject_document(const Knowledge& knowledge, const Game& game, const std::string& title) {
    for (const pages::Subject& subject : pages::subject_tree(knowledge, game)) {
        if (subject.title.english() == title) {
            return subject_document(subject, game);
        }
    }
    return subject_document({title}, game);
}

doc::Document missing_page(const Knowledge& knowledge, const Game& game, const std::string& name,
                           const Phrase& reason) {
    doc::Document document{name, {game.id()}, {doc::paragraph(reason.capitalized(), doc::Style::Strong)}};
    doc::List similar;
    for (const pages::SearchHit& hit : pages::search(knowledge, {&game}, name)) {
        if (similar.items.size() == 12) {
            break;
        }
        similar.items.push_back({{hit.link()}});
    }
    if (!similar.items.empty()) {
        document.blocks.emplace_back(doc::Heading{tr("Closest matches")});
        document.blocks.emplace_back(std::move(similar));
    }
    return document;
}

} // namespace farlook::gui
