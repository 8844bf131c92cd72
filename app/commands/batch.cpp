#include "app/commands/batch.h"

#include "app/commands/answer_json.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <nlohmann/json.hpp>

namespace farlook::commands {
namespace {

using BatchJson = nlohmann::ordered_json;

constexpr int deepest_batch_nesting = 8;

BatchJson parse_batch_line(const std::string& line) {
    const auto within_depth = [](int depth, BatchJson::parse_event_t, const BatchJson&) {
        if (depth > deepest_batch_nesting) {
            throw BadInput(tr("the line is nested deeper than %1 levels").arg(std::to_string(deepest_batch_nesting)));
        }
        return true;
    };
    BatchJson json = BatchJson::parse(line, within_depth, false);
    if (!json.is_object() || !json.contains("scenario")) {
        throw BadInput(
            tr("the line is not a JSON object such as {\"scenario\": \"kelp\", \"game\": \"3.6.7\", \"given\": {}}"));
    }
    return json;
}

/// Scripts write numbers, flags and lists as JSON does.
std::string batch_value(const std::string& key, const BatchJson& value) {
    if (value.is_string()) {
        return value.get<std::string>();
    }
    if (value.is_array()) {
        std::vector<std::string> entries;
        for (const BatchJson& entry : value) {
            entries.push_back(batch_value(key, entry));
        }
        return joined(entries, ",");
    }
    if (value.is_object() || value.is_null()) {
        throw BadInput(tr("%1 must be a string, number, boolean or list").arg(in_quotes(key)));
    }
    return value.dump();
}

Question batch_question(const BatchJson& json, const Knowledge& knowledge, const Game& game) {
    Question question{&scenario_named(batch_value("scenario", json["scenario"])),
                      json.contains("game") ? &knowledge.game(batch_value("game", json["game"])) : &game};
    for (const auto& [key, value] : json.items()) {
        // A misspelt "given" would otherwise answer another question; other keys are the caller's own.
        if (key != "given" &&
            (edit_distance(lower_case(key), "given") < 2 || question.scenario->find_parameter(key) != nullptr)) {
            throw BadInput(tr("%1 is out of place; parameters go inside \"given\"").arg(in_quotes(key)));
        }
    }
    if (json.contains("given")) {
        if (!json["given"].is_object()) {
            throw BadInput(tr("\"given\" must be an object such as {\"luck\": \"3\"}"));
        }
        for (const auto& [key, value] : json["given"].items()) {
            question.given.emplace_back(key, batch_value(key, value));
        }
    }
    return question;
}

} // namespace

std::string batch_reply(const std::string& line, const Knowledge& knowledge, const Game& game,
                        const AskOptions& options) {
    try {
        const Question question = batch_question(parse_batch_line(line), knowledge, game);
        return cases_json(question, answer_cases(question, options));
    } catch (const std::exception& error) {
        return error_json(error.what());
    }
}

} // namespace farlook::commands
