#include "app/commands/answer_json.h"

#include "model/answers/shown_value.h"
#include "model/answers/spread.h"
#include "model/answers/verdict.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <nlohmann/json.hpp>

namespace farlook::commands {
namespace {

using AnswerJson = nlohmann::ordered_json;

std::string json_line(const AnswerJson& json) {
    return json.dump(-1, ' ', false, AnswerJson::error_handler_t::replace) + '\n';
}

AnswerJson source_object(const Source& source) {
    return {{"file", source.file}, {"line", source.line}, {"function", source.function}};
}

AnswerJson steps_array(const std::vector<Step>& steps, const Game& game) {
    static constexpr std::array kinds{"roll", "note", "message", "result"};
    AnswerJson array = AnswerJson::array();
    for (const Step& step : steps) {
        AnswerJson entry{{"kind", kinds.at(static_cast<std::size_t>(step.kind))}, {"text", step.label.english()}};
        if (const Source* source = game.find_citation(step.source)) {
            entry["source"] = source_object(*source);
        }
        if (!step.inner.empty()) {
            entry["inner"] = steps_array(step.inner, game);
        }
        for (const Branch& branch : step.branches) {
            if (branch.chance != 0) {
                entry["branches"].push_back({{"text", branch.label.english()},
                                             {"chance", fraction_text(branch.chance)},
                                             {"steps", steps_array(branch.steps, game)}});
            }
        }
        array.push_back(std::move(entry));
    }
    return array;
}

void add_value_objects(AnswerJson& json, const Answer& answer) {
    AnswerJson values = AnswerJson::object();
    AnswerJson statistics = AnswerJson::object();
    for (std::size_t index = 0; index < answer.values.size(); ++index) {
        const std::string& key = answer.question.scenario->values[index].key;
        if (answer.values[index].empty()) {
            continue;
        }
        // Appended directly: a look-up by key is linear, and the amounts are distinct already.
        AnswerJson::object_t chances;
        chances.reserve(answer.values[index].size());
        for (const auto& [amount, chance] : answer.values[index]) {
            chances.emplace_back(amount_text(amount), fraction_text(chance));
        }
        values[key] = std::move(chances);
        if (const auto spread = spread_of(answer.values[index])) {
            statistics[key] = {
                {"mean", fraction_text(spread->mean)}, {"lowest", spread->lowest}, {"highest", spread->highest}};
        }
    }
    json["values"] = std::move(values);
    json["statistics"] = std::move(statistics);
}

AnswerJson answer_object(const Answer& answer) {
    const Scenario* scenario = answer.question.scenario;
    const Game* game = answer.question.game;
    AnswerJson json = AnswerJson::object();
    // Growing would copy every member, since their keys are const.
    json.get_ref<AnswerJson::object_t&>().reserve(16);
    json["scenario"] = scenario->name;
    json["game"] = game->id();
    json["given"] = AnswerJson::object();
    for (const auto& [key, value] : answer.question.given) {
        json["given"][key] = value;
    }
    for (const auto& [key, value] : hero_figures(*answer.given)) {
        json["given"][key] = value;
    }
    AnswerJson& events = json["events"] = AnswerJson::object();
    for (std::size_t index = 0; index < answer.events.size(); ++index) {
        if (scenario->events[index].concerns(*game) || answer.events[index] > 0) {
            events[scenario->events[index].key] = fraction_text(answer.events[index]);
        }
    }
    add_value_objects(json, answer);
    if (answer.expected_tries) {
        json["expected-tries"] = fraction_text(*answer.expected_tries);
    }
    if (answer.error_bound > 0) {
        json["error-bound"] = fraction_text(answer.error_bound);
    }
    if (answer.seed) {
        json["seed"] = *answer.seed;
    }
    json["verdict"] = verdict(answer).english();
    for (const Supposition& supposition : answer.suppositions) {
        json["suppositions"].push_back({{"key", supposition.key}, {"text", supposition.text.english()}});
    }
    json["support"] = support_name(answer.support);
    AnswerJson& messages = json["messages"] = AnswerJson::array();
    for (const Said& said : answer.messages) {
        messages.push_back(
            {{"text", said.message}, {"event", said.event.empty() ? AnswerJson() : AnswerJson(said.event)}});
    }
    AnswerJson& assumptions = json["assumptions"] = AnswerJson::array();
    for (const Phrase& assumption : answer.assumptions) {
        assumptions.push_back(assumption.english());
    }
    AnswerJson& sources = json["sources"] = AnswerJson::array();
    for (const Source& source : answer.sources) {
        sources.push_back(source_object(source));
    }
    if (!answer.steps.empty()) {
        json["explanation"] = steps_array(answer.steps, *game);
        json["explanation-complete"] = !answer.steps_cut_short;
    }
    return json;
}

AnswerJson refusal_object(const Scenario& scenario, const GameReply& reply) {
    return {{"scenario", scenario.name},
            {"game", reply.game->id()},
            {"support", support_name(reply.game->support(scenario.name))},
            {"error", reply.refusal.english()}};
}

AnswerJson cases_object(const Question& question, const std::vector<Case>& cases) {
    if (cases.size() == 1) {
        return answer_object(*cases.front().answer);
    }
    AnswerJson json{{"scenario", question.scenario->name}, {"game", question.game->id()}};
    for (const auto& [key, value] : question.given) {
        json["given"][key] = value;
    }
    for (const Case& one : cases) {
        AnswerJson entry = one.answer ? answer_object(*one.answer) : AnswerJson{{"error", one.refusal.english()}};
        for (const Phrase& supposition : one.suppositions) {
            entry["supposes"].push_back(supposition.english());
        }
        json["cases"].push_back(std::move(entry));
    }
    return json;
}

} // namespace

std::string cases_json(const Question& question, const std::vector<Case>& cases) {
    return json_line(cases_object(question, cases));
}

std::string comparison_json(const Question& question, const std::vector<GameReply>& replies) {
    AnswerJson answers = AnswerJson::array();
    for (const GameReply& reply : replies) {
        answers.push_back(reply.cases.empty() ? refusal_object(*question.scenario, reply)
                                              : cases_object(question.in(*reply.game), reply.cases));
    }
    return json_line({{"scenario", question.scenario->name}, {"answers", std::move(answers)}});
}

std::string threshold_json(const Threshold& threshold) {
    AnswerJson json = answer_object(threshold.answer);
    json["threshold"] = {{"event", threshold.event},
                         {"chance", fraction_text(threshold.wanted)},
                         {"key", threshold.key},
                         {"least", threshold.least ? AnswerJson(*threshold.least) : AnswerJson()},
                         {"searched-up-to", threshold.searched_up_to},
                         {"verdict", threshold_verdict(threshold).english()}};
    return json_line(json);
}

std::string error_json(const std::string& message) {
    return json_line({{"error", message}});
}

} // namespace farlook::commands
