#include "app/commands/commands.h"
#include "app/commands/each_game.h"
#include "app/commands/put_question.h"
#include "model/trying/trial_document.h"

#include <nlohmann/json.hpp>

namespace farlook::commands {
namespace {

nlohmann::ordered_json stakes_json(const trying::Stakes& stakes) {
    using trying::Stake;
    return {{"death", fraction_text(stakes.of(Stake::Death))},
            {"life-saved", fraction_text(stakes.of(Stake::LifeSaved))},
            {"lasting-harm", fraction_text(stakes.of(Stake::LastingHarm))},
            {"passing-trouble", fraction_text(stakes.of(Stake::PassingTrouble))},
            {"good", fraction_text(stakes.of(Stake::Good))},
            {"unanswered", fraction_text(stakes.unanswered)}};
}

std::string trial_json(const trying::Trial& trial) {
    using Json = nlohmann::ordered_json;
    Json reply{{"game", trial.game->id()}, {"item", trial.line.text}};
    reply.update(stakes_json(trial.stakes));
    for (const trying::Prospect& prospect : trial.prospects) {
        Json candidate{{"name", prospect.kind->name},
                       {"chance", fraction_text(prospect.chance)},
                       {"cursed-chance", fraction_text(prospect.cursed)}};
        candidate.update(stakes_json(prospect.stakes));
        reply["candidates"].push_back(std::move(candidate));
    }
    reply["deadly-hit-points"] = trial.small_print.deadly_hit_points;
    reply["suppositions"] = Json::array();
    for (const Supposition& supposition : trial.small_print.suppositions) {
        reply["suppositions"].push_back(supposition.text.english());
    }
    for (const Phrase& assumption : trial.small_print.assumptions) {
        reply["assumptions"].push_back(assumption.english());
    }
    return reply.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Reply run_try(Invocation& call) {
    std::vector<std::string> operands = call.operands();
    if (operands.front().find('=') == std::string::npos) {
        operands.front().insert(0, "item=");
    }
    const Question question = put_question(call, trying::trial_form(), operands).question;
    const auto reply_for = [&](const Game& game) {
        const trying::Trial trial = trying::try_item(question.in(game));
        return Reply{trying::trial_document(trial),
                     call.format_is("json") ? std::optional(trial_json(trial)) : std::nullopt};
    };
    return call.has("--game") ? reply_for_each_game(call, reply_for) : reply_for(*question.game);
}

} // namespace

Command try_command() {
    return {.name = "try",
            .operands = "ITEM [KEY=VALUE...]",
            .summary = "the odds of drinking, reading or putting on an unidentified item",
            .flags = {{"--hero", "FILE", "start from a saved or pasted hero; ITEM may be one of their letters"}},
            .examples = {"try 'ruby potion' hp=14 xl=2", "try 'scroll labeled FOOBIE BLETCH' price=133 charisma=10",
                         "try 'oval amulet' 'known=ESP, life saving'"},
            .run = run_try};
}

} // namespace farlook::commands
