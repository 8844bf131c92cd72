#include "model/answers/answer_document.h"
#include "model/answers/spread.h"
#include "model/answers/verdict.h"
#include "model/document/cells.h"
#include "model/pages/cells.h"
#include "model/pages/examples.h"
#include "model/pages/page_parts.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::pages {
namespace {

/// A page must open at once, so a question that needs more work is only linked.
constexpr long work_for_each_question = Budget::usual / 500;

/// The value with which a parameter would stand for the page's subject, or empty text if it cannot.
using SubjectValue = std::function<std::string(const Parameter&)>;

std::vector<doc::ListItem> outcome_lines(const Answer& answer) {
    const Scenario& scenario = *answer.question.scenario;
    std::vector<doc::ListItem> lines;
    const auto add_line = [&lines](doc::Inlines what, const Fraction& chance) {
        what.insert(what.end(), {doc::Text{": "}, doc::Chance{chance}});
        lines.push_back({std::move(what)});
    };
    for (std::size_t index = 0; index < scenario.events.size(); ++index) {
        if (answer.events[index] > 0) {
            add_line(event_cell(scenario.events[index]).shown, answer.events[index]);
        }
    }
    if (!lines.empty()) {
        return lines;
    }
    if (!scenario.events.empty() && !scenario.otherwise.empty()) {
        add_line({doc::Text{scenario.otherwise}}, 1);
    }
    if (scenario.values.empty()) {
        return lines;
    }
    constexpr std::size_t most_amounts = 4;
    const Phrase& title = scenario.values.front().title;
    const std::optional<Spread> spread = spread_of(answer.values.front());
    if (spread && answer.values.front().size() > most_amounts && spread->chance_of_existing == 1) {
        lines.push_back({{doc::Text{value_summary(scenario.values.front(), answer.values.front()).value()}}});
        return lines;
    }
    for (const auto& [amount, chance] : answer.values.front()) {
        add_line({doc::Text{tr("%1 is %2").arg(title).arg(amount_text(amount))}}, chance);
    }
    return lines;
}

std::optional<doc::ListItem> odds_entry(const Renderer& renderer, const Scenario& scenario, const Settings& given) {
    doc::ListItem entry{
        {doc::Link{scenario.name, scenario.question, doc::Link::To::Question, given},
         doc::Text{Phrase::list({" (", question_caption(scenario, given), ")"}, ""), doc::Style::Muted}}};
    try {
        Budget budget(work_for_each_question, renderer.cancelled());
        const Answer answer = ask({&scenario, &renderer.game(), given}, {.shared_budget = &budget});
        add_citations(entry.content, {answer.sources.front()});
        entry.children = outcome_lines(answer);
    } catch (const OverBudget&) {
        return entry;
    } catch (const BadInput&) {
        return std::nullopt;
    }
    return entry;
}

struct SubjectParameter {
    const Parameter* parameter = nullptr;
    std::size_t breadth = 0; ///< How many names it takes.
};

SubjectParameter subject_parameter(const Game& game, const Scenario& scenario, const SubjectValue& value_for) {
    for (const Parameter& parameter : scenario.parameters) {
        const std::string value = parameter.names && !parameter.rare ? value_for(parameter) : "";
        if (value.empty()) {
            continue;
        }
        const std::vector<std::string> names = parameter.names(game);
        if (std::find(names.begin(), names.end(), value) != names.end()) {
            return {&parameter, names.size()};
        }
    }
    return {};
}

/// A long answer to a question that takes nearly any item, such as dipping it, says little about this one.
bool is_beside_the_point(const doc::ListItem& entry, const SubjectParameter& subject, const std::string& name) {
    constexpr std::size_t nearly_any = 150;
    constexpr std::size_t long_answer = 6;
    return subject.parameter->type == Parameter::Type::Item && subject.parameter->example != name &&
           subject.breadth > nearly_any && entry.children.size() > long_answer;
}

/// A question that does not take the subject as a parameter may still be named after it, or have it as a keyword.
void add_related_odds(doc::Document& page, const Renderer& renderer, const std::string& name,
                      const std::string& bare_name, const SubjectValue& value_for) {
    std::multimap<std::size_t, doc::ListItem> narrowest_first;
    for (const Scenario& scenario : all_scenarios()) {
        if (renderer.game().support(scenario.name) == Support::Unsupported) {
            continue;
        }
        const auto is_subject = [&](const std::string& keyword) { return (' ' + keyword).ends_with(' ' + name); };
        if (const SubjectParameter subject = subject_parameter(renderer.game(), scenario, value_for);
            subject.parameter) {
            const Settings given = {{subject.parameter->key, value_for(*subject.parameter)}};
            auto entry = odds_entry(renderer, scenario, with_examples(scenario, given));
            if (entry && !is_beside_the_point(*entry, subject, name)) {
                narrowest_first.emplace(subject.breadth, std::move(*entry));
            }
        } else if (replaced(scenario.name, "-", " ") == bare_name) {
            if (auto entry = odds_entry(renderer, scenario, with_examples(scenario, {}))) {
                narrowest_first.emplace(0, std::move(*entry));
            }
        } else if (std::any_of(scenario.keywords.begin(), scenario.keywords.end(), is_subject)) {
            narrowest_first.emplace(1, question_links(renderer.game(), {scenario.name}).items.front());
        }
    }
    doc::List list;
    for (auto& entry : narrowest_first) {
        list.items.push_back(std::move(entry.second));
    }
    if (!list.items.empty()) {
        page.blocks.emplace_back(doc::Heading{.text = tr("Odds"), .is_interface = true});
        page.blocks.emplace_back(doc::paragraph(
            tr("These odds use each question's defaults, such as Luck 0 and an uncursed +0 item. Open a question to "
               "set your own."),
            doc::Style::Muted));
        page.blocks.emplace_back(std::move(list));
    }
}

} // namespace

void add_odds(doc::Document& page, const Renderer& renderer, const ItemKind& item) {
    add_related_odds(page, renderer, item.name, item.bare_name, [&](const Parameter& parameter) {
        if (parameter.type == Parameter::Type::Item) {
            return item.name;
        }
        // These take a bare name, which several classes may share.
        const bool is_spell = parameter.key == "spell" && item.item_class == ItemClass::Spellbook;
        const bool is_scroll = parameter.key == "name" && item.item_class == ItemClass::Scroll;
        return is_spell || is_scroll ? item.bare_name : std::string();
    });
}

void add_odds(doc::Document& page, const Renderer& renderer, const Species& species) {
    add_related_odds(page, renderer, species.name, species.name, [&](const Parameter& parameter) {
        return parameter.type == Parameter::Type::Monster && parameter.key == "monster" ? species.name : std::string();
    });
}

void add_odds(doc::Document& page, const Renderer& renderer, const Artifact& artifact) {
    add_related_odds(page, renderer, artifact.name, artifact.name, [&](const Parameter& parameter) {
        return parameter.key == "artifact" ? artifact.name : std::string();
    });
}

} // namespace farlook::pages
