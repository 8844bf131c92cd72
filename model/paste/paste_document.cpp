#include "model/answers/cases.h"
#include "model/document/cells.h"
#include "model/hero/hero_document.h"
#include "model/item_tests/sign_reader.h"
#include "model/item_tests/test_documents.h"
#include "model/pages/messages.h"
#include "model/paste/paste.h"
#include "model/paste/pasted_prices.h"
#include "model/prices/price_documents.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"
#include "model/text/strings.h"
#include "model/trying/trial_document.h"

#include <algorithm>

namespace farlook {
namespace {

std::string short_name(const ItemLine& line) {
    return !line.appearance.empty() ? line.appearance : line.kind() != nullptr ? line.kind()->name : line.text;
}

/// One thing's answer stands alone; of several, each has a heading, and one that has no answer says why.
template <class Thing, class Name, class Answer>
void add_each(doc::Document& document, const std::vector<Thing>& things, const Name& name, const Answer& answer) {
    for (const Thing& thing : things) {
        if (things.size() > 1) {
            document.blocks.emplace_back(doc::Heading{name(thing)});
        }
        try {
            const std::vector<doc::Block> blocks = answer(thing).blocks;
            document.blocks.insert(document.blocks.end(), blocks.begin(), blocks.end());
        } catch (const BadInput& error) {
            if (things.size() == 1) {
                throw;
            }
            document.blocks.emplace_back(doc::paragraph(error.phrase().as_sentence()));
        }
    }
}

/// Only where it is the one thing that was pasted: each takes a question for every kind that it may be.
void offer_trial(doc::Document& document, const Game& game, const Paste& paste) {
    if (paste.prices.size() + paste.items.size() != 1) {
        return;
    }
    const std::optional<SeenPrice> price = paste.prices.empty() ? std::nullopt : std::optional(paste.prices.front());
    const ItemLine& line = price ? price->item : paste.items.front();
    if (line.kind() != nullptr || line.worn || !trying::act_for(line) || !game.info().official) {
        return;
    }
    std::vector<doc::Block>& blocks = document.blocks;
    try {
        const trying::Trial trial =
            trying::try_item({&trying::trial_form(), &game, {{"item", line.text}}, paste.hero}, price);
        const std::vector<doc::Block> verdict = trying::trial_verdict(trial);
        const std::vector<doc::Block> details = trying::trial_details(trial);
        blocks.insert(blocks.begin(), verdict.begin(), verdict.end());
        blocks.emplace_back(doc::Heading{tr("Should I try it?")});
        blocks.insert(blocks.end(), details.begin(), details.end());
    } catch (const BadInput& error) {
        blocks.emplace_back(doc::paragraph(tr("There are no odds for trying it: %1.").arg(error.phrase())));
    }
}

doc::Document prices_document(const Game& game, const Paste& paste) {
    doc::Document document{paste.prices.size() > 1 ? tr("Prices in a shop")
                                                   : tr("A price: %1").arg(short_name(paste.prices.front().item)),
                           {game.id()}};
    const auto is_asked = [](const SeenPrice& price) { return price.kind != SeenPrice::Kind::Offered; };
    if ((!paste.hero || !paste.hero->charisma) && std::any_of(paste.prices.begin(), paste.prices.end(), is_asked)) {
        document.blocks.emplace_back(doc::paragraph(
            tr("Your Charisma changes the price, and is only supposed here. Paste your status line to set it."),
            doc::Style::Strong));
    }
    add_each(
        document, paste.prices, [](const SeenPrice& price) { return short_name(price.item); },
        [&](const SeenPrice& price) {
            const prices::PriceQuestion question = price_question(game, price, paste.hero.get());
            return prices::identification_document(question, prices::identify(question));
        });
    offer_trial(document, game, paste);
    return document;
}

doc::Document corpse_document(const Game& game, const Paste& paste, const ItemLine& corpse) {
    const Question question = corpse_question(game, paste, corpse);
    doc::Document document = cases_document(question, answer_cases(question));
    doc::Paragraph fresh = doc::paragraph(tr("This is for a corpse that has only just died."), doc::Style::Strong);
    fresh.content.emplace_back(doc::Text{" "});
    fresh.content.emplace_back(
        doc::Link{question.scenario->name, tr("Ask about an older one"), doc::Link::To::Question, question.given});
    document.blocks.insert(document.blocks.begin(), std::move(fresh));
    return document;
}

/// What a test showed comes first. The rules have explained its messages, so only the others follow.
doc::Document messages_document(const Knowledge& knowledge, const Game& game, const Paste& paste) {
    if (paste.tests.empty()) {
        return pages::message_page(knowledge, game, paste.passages);
    }
    doc::Document document = item_tests::findings_document(paste.tests);
    for (const pages::Passage& passage : paste.passages) {
        if (item_tests::observations_in(game, passage.text).empty()) {
            const std::vector<doc::Block> blocks = pages::message_page(knowledge, game, {passage}).blocks;
            document.blocks.emplace_back(doc::Heading{passage.text});
            document.blocks.insert(document.blocks.end(), blocks.begin(), blocks.end());
        }
    }
    return document;
}

doc::Document discoveries_document(const Game& game, const Hero& hero) {
    doc::Table table{.columns = {{"name", tr("Item")}, {"appearance", tr("Appearance")}}};
    for (const auto& [kind, appearance] : hero.discoveries) {
        table.rows.push_back({{doc::link_cell(kind->name), {appearance}}});
    }
    return {tr("Discoveries"), {game.id()}, {std::move(table)}};
}

} // namespace

Question corpse_question(const Game& game, const Paste& paste, const ItemLine& corpse) {
    Question question{&scenario_named("eat-corpse"), &game, {{"monster", corpse.species->name}}, paste.hero};
    if (corpse.curse_status) {
        question.given.emplace_back("curse-status", curse_status_name(*corpse.curse_status));
    }
    return question;
}

doc::Document paste_document(const Knowledge& knowledge, const Game& game, const Paste& paste) {
    const auto line_of = [](const ItemLine& line) { return line.text; };
    doc::Document document{.games = {game.id()}};
    switch (paste.kind) {
    case Paste::Kind::Message:
        return messages_document(knowledge, game, paste);
    case Paste::Kind::Price:
        return prices_document(game, paste);
    case Paste::Kind::Hero:
        return hero_document(*paste.hero);
    case Paste::Kind::Discoveries:
        return discoveries_document(game, *paste.hero);
    case Paste::Kind::Corpse:
        document.title = paste.items.size() > 1 ? tr("If you eat these corpses")
                                                : tr("If you eat the %1 corpse").arg(paste.items.front().species->name);
        add_each(document, paste.items, line_of,
                 [&](const ItemLine& line) { return corpse_document(game, paste, line); });
        break;
    case Paste::Kind::Item:
        document.title = paste.items.size() > 1 ? tr("Items") : tr("An item: %1").arg(short_name(paste.items.front()));
        add_each(document, paste.items, line_of, [&](const ItemLine& line) { return item_line_document(game, line); });
        offer_trial(document, game, paste);
        break;
    }
    return document;
}

} // namespace farlook
