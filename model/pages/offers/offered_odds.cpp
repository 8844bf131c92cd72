#include "model/pages/offers/offered_odds.h"

#include "model/document/cells.h"
#include "model/pages/cells.h"
#include "model/pages/offers/outcomes.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"

#include <algorithm>

namespace farlook::pages {
namespace {

/// A page must open at once, so a question that needs more work is only linked.
constexpr long work_for_each_question = Budget::usual / 200;

bool offer_applies(const Game& game, const Scenario& scenario, const Offer& offer) {
    const auto& [key, name] = offer.subject;
    if (game.support(scenario.name) == Support::Unsupported) {
        return false;
    }
    return key.empty() || scenario.parameter(key).suggests(game, name);
}

Settings settings_of(const Scenario& scenario, const Offer& offer) {
    Settings given = offer.subject.first.empty() ? Settings() : Settings{offer.subject};
    for (const auto& [key, value] : offer.given) {
        set_setting(given, key, value);
    }
    for (const Parameter& parameter : scenario.parameters) {
        if (offer.show != Offer::Show::Link && parameter.is_required() &&
            std::ranges::count(given, parameter.key, &Settings::value_type::first) == 0) {
            given.emplace_back(parameter.key, parameter.example);
        }
    }
    return given;
}

/// The question, and in words what its odds suppose beside the page's subject.
doc::Inlines question_line(const Question& question, const Offer& offer) {
    const Scenario& scenario = *question.scenario;
    doc::Inlines line{doc::Link{scenario.name, scenario.question, doc::Link::To::Question, question.given}};
    std::vector<Phrase> supposed;
    for (const auto& setting : question.given) {
        if (offer.show != Offer::Show::Link && setting != offer.subject && setting.second != "none") {
            supposed.push_back(Phrase::list({scenario.parameter(setting.first).title, setting.second}, ": "));
        }
    }
    if (!supposed.empty()) {
        line.emplace_back(
            doc::Text{Phrase::list({" (", Phrase::list(std::move(supposed), "; "), ")"}, ""), doc::Style::Muted});
    }
    return line;
}

/// One for each curse status that the offer shows. None if the rule refuses, or takes too long.
std::vector<Answer> answers_to(const Question& question, const Offer& offer, const std::atomic<bool>* cancelled) {
    std::vector<Question> questions;
    if (offer.show == Offer::Show::Odds) {
        questions = {question};
    } else if (offer.show != Offer::Show::Link) {
        const auto item = std::ranges::find(question.given, "item", &Settings::value_type::first);
        for (const std::string status : {"blessed", "uncursed", "cursed"}) {
            questions.push_back(offer.show == Offer::Show::ByScrollStatus
                                    ? question.with("scroll", status)
                                    : question.with("item", status + ' ' + item->second));
        }
    }
    std::vector<Answer> answers;
    try {
        for (const Question& each : questions) {
            Budget budget(work_for_each_question, cancelled);
            answers.push_back(ask(each, {.shared_budget = &budget}));
        }
    } catch (const BadInput&) {
        answers.clear();
    }
    return answers;
}

std::vector<doc::Column> status_columns(const Offer& offer) {
    if (offer.show == Offer::Show::ByScrollStatus) {
        return {
            {"blessed", tr("Blessed scroll")}, {"uncursed", tr("Uncursed scroll")}, {"cursed", tr("Cursed scroll")}};
    }
    return {{"blessed", tr("Blessed")}, {"uncursed", tr("Uncursed")}, {"cursed", tr("Cursed")}};
}

/// The tables first, then one list: the questions with odds, and those that are only linked.
std::vector<doc::Block> offered_blocks(const Renderer& renderer, const std::vector<Offer>& offers,
                                       const std::shared_ptr<const Hero>& hero) {
    std::vector<doc::Block> blocks;
    doc::List list;
    for (const Offer& offer : offers) {
        const Scenario* scenario = find_scenario(offer.scenario);
        if (scenario == nullptr || !offer_applies(renderer.game(), *scenario, offer)) {
            continue;
        }
        const Question question{scenario, &renderer.game(), settings_of(*scenario, offer), hero};
        const std::vector<Answer> answers = answers_to(question, offer, renderer.cancelled());
        doc::ListItem entry{question_line(question, offer)};
        if (answers.size() > 1) {
            blocks.emplace_back(doc::Paragraph{std::move(entry.content)});
            blocks.emplace_back(outcome_table(answers, status_columns(offer)));
            continue;
        }
        if (!answers.empty()) {
            add_citations(entry.content, {answers.front().sources.front()});
            entry.children = outcome_lines(answers.front());
        }
        list.items.push_back(std::move(entry));
    }
    std::ranges::stable_partition(list.items, [](const doc::ListItem& entry) { return !entry.children.empty(); });
    if (!list.items.empty()) {
        blocks.emplace_back(std::move(list));
    }
    return blocks;
}

void add_offered(doc::Document& page, std::vector<doc::Block> blocks, const Phrase& heading_of_odds, bool is_hers) {
    if (blocks.empty()) {
        return;
    }
    const auto* only_list = std::get_if<doc::List>(&blocks.front());
    const bool has_odds = only_list == nullptr || !only_list->items.front().children.empty();
    page.blocks.emplace_back(doc::Heading{.text = has_odds ? heading_of_odds : tr("Questions"), .is_interface = true});
    if (has_odds) {
        page.blocks.emplace_back(doc::paragraph(
            is_hers ? tr("These odds are your hero's. Open a question to see what they suppose.")
                    : tr("These odds are for a hero with Luck 0, no gear and no resistances. Open a question to set "
                         "your own."),
            doc::Style::Muted));
    }
    std::ranges::move(blocks, std::back_inserter(page.blocks));
}

} // namespace

void add_odds(doc::Document& page, const Renderer& renderer, const std::vector<Offer>& offers,
              const std::shared_ptr<const Hero>& hero) {
    add_offered(page, offered_blocks(renderer, offers, hero), tr("Odds"), hero != nullptr);
}

void add_questions(doc::Document& page, const Renderer& renderer, const std::vector<Offer>& offers) {
    add_offered(page, offered_blocks(renderer, offers, {}), tr("Questions"), false);
}

} // namespace farlook::pages
