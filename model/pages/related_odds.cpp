#include "model/answers/answer_document.h"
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
    if (lines.empty()) {
        lines.push_back({{doc::Text{verdict(answer)}}});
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

std::optional<Settings> subject_setting(const Game& game, const Scenario& scenario, const SubjectValue& value_for) {
    for (const Parameter& parameter : scenario.parameters) {
        const std::string value = parameter.names && !parameter.rare ? value_for(parameter) : "";
        if (value.empty()) {
            continue;
        }
        const std::vector<std::string> names = parameter.names(game);
        if (std::find(names.begin(), names.end(), value) != names.end()) {
            return Settings{{parameter.key, value}};
        }
    }
    return std::nullopt;
}

/// A question that does not take the subject as a parameter may still be named after it, or have it as a keyword.
void add_related_odds(doc::Document& page, const Renderer& renderer, const std::string& name,
                      const std::string& bare_name, const SubjectValue& value_for) {
    doc::List list;
    for (const Scenario& scenario : all_scenarios()) {
        if (renderer.game().support(scenario.name) == Support::Unsupported) {
            continue;
        }
        const std::vector<std::string>& keywords = scenario.keywords;
        if (const std::optional<Settings> given = subject_setting(renderer.game(), scenario, value_for)) {
            if (auto entry = odds_entry(renderer, scenario, with_examples(scenario, *given))) {
                list.items.push_back(std::move(*entry));
            }
        } else if (replaced(scenario.name, "-", " ") == bare_name) {
            if (auto entry = odds_entry(renderer, scenario, with_examples(scenario, {}))) {
                list.items.insert(list.items.begin(), std::move(*entry));
            }
        } else if (std::any_of(keywords.begin(), keywords.end(),
                               [&](const std::string& keyword) { return (' ' + keyword).ends_with(' ' + name); })) {
            list.items.push_back(question_links(renderer.game(), {scenario.name}).items.front());
        }
    }
    if (!list.items.empty()) {
        page.blocks.emplace_back(doc::Heading{tr("Odds")});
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
