#include "app/commands/ask_cases.h"

#include "app/commands/answer_json.h"
#include "app/commands/each_game.h"
#include "model/answers/sweep.h"
#include "model/document/cells.h"
#include "model/hero/cases.h"
#include "model/hero/open_items.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::commands {

bool needs_cases(const Asked& asked) {
    return !asked.notes.empty() || std::any_of(asked.games.begin(), asked.games.end(), [&](const Game* game) {
        const OpenItems open({asked.scenario, game, asked.given});
        return !open.items().empty() || !open.assumptions().empty();
    });
}

Reply answer_in_cases(const Asked& asked, const AskOptions& options, bool as_json) {
    const Scenario& scenario = *asked.scenario;
    if (asked.games.size() == 1) {
        const Question question{&scenario, asked.games.front(), asked.given};
        const std::vector<Case> cases = answer_cases(question, options, asked.notes);
        return {cases_document(question, cases), as_json ? std::optional(cases_json(question, cases)) : std::nullopt};
    }
    std::vector<GameReply> replies;
    std::vector<std::vector<Case>> cases_by_game;
    for (const Game* game : asked.games) {
        GameReply& reply = replies.emplace_back(GameReply{game});
        std::vector<Case>& cases = cases_by_game.emplace_back();
        try {
            cases = answer_cases({&scenario, game, asked.given}, options, asked.notes);
            reply.answer = cases.front().answer;
        } catch (const BadInput& error) {
            reply.refusal = error.what();
            reply.unsupported = game->support(scenario.name) == Support::Unsupported;
        }
    }
    const auto fewer = [](const std::vector<Case>& left, const std::vector<Case>& right) {
        return left.size() < right.size();
    };
    const std::size_t most = std::max_element(cases_by_game.begin(), cases_by_game.end(), fewer)->size();
    if (most == 0) {
        throw BadInput(replies.front().refusal);
    }
    Reply reply{most == 1 ? comparison_document(scenario, asked.given, replies) : doc::Document{scenario.question}};
    for (std::size_t index = 0; most > 1 && index < replies.size(); ++index) {
        const Question question{&scenario, replies[index].game, asked.given};
        reply.document.games.push_back(question.game->id());
        append_game_section(reply.document, *question.game,
                            cases_by_game[index].empty()
                                ? std::vector<doc::Block>{doc::paragraph(replies[index].refusal)}
                                : cases_document(question, cases_by_game[index]).blocks);
    }
    if (as_json) {
        reply.text = compared_cases_json(scenario, asked.given, replies, cases_by_game);
    }
    return reply;
}

Asked settled(const Asked& asked, const Settings& sample) {
    Asked result = asked;
    const OpenItems open({asked.scenario, asked.games.front(), asked.given});
    result.given = open.settings(std::vector<std::size_t>(open.items().size(), 0));
    result.notes.insert(result.notes.end(), open.assumptions().begin(), open.assumptions().end());
    if (open.items().empty()) {
        return result;
    }
    Settings sampled = asked.given;
    for (const auto& [key, value] : sample) {
        set_setting(sampled, key, value);
    }
    const std::vector<Case> cases = answer_cases({asked.scenario, asked.games.front(), sampled});
    if (cases.size() > 1) {
        throw BadInput("the answer depends on an item that is not fully known (" +
                       in_quotes(cases.front().suppositions.front().english()) +
                       "); say what it is, or ask without --vary and --chance");
    }
    std::vector<Phrase> supposed;
    for (const OpenItem& item : open.items()) {
        supposed.emplace_back(item_text(item.alternatives.front()));
    }
    result.notes.push_back(tr("Items that are not fully known are taken to be: %1.").arg(Phrase::list(supposed)));
    return result;
}

doc::Document settled_sweep(const Asked& asked, const std::vector<std::string>& axes,
                            const std::vector<std::string>& results, const std::atomic<bool>* cancelled) {
    Sweep sweep{asked.scenario, asked.games, {}, {}, results, cancelled};
    for (const std::string& axis : axes) {
        sweep.axes.push_back(parse_axis(*asked.scenario, axis));
    }
    Settings sample;
    for (const Axis& axis : sweep.axes) {
        if (asked.scenario->find_parameter(axis.key) != nullptr) {
            sample.emplace_back(axis.key, axis.values.front());
        }
    }
    const Asked known = settled(asked, sample);
    sweep.given = known.given;
    doc::Document document = sweep_document(sweep);
    if (!known.notes.empty()) {
        document.blocks.emplace_back(doc::bullet_list(known.notes));
    }
    return document;
}

} // namespace farlook::commands
