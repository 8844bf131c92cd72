#include "app/commands/answer_json.h"
#include "app/commands/batch.h"
#include "model/answers/answer_document.h"
#include "model/answers/sweep.h"
#include "model/game/clock.h"
#include "model/prices/price_documents.h"
#include "model/reading/date_reader.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"
#include "model/text/strings.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/support/knowledge/knowledge.h"

#include <nlohmann/json.hpp>

namespace farlook::fuzz {
namespace {

/// The fuzzer's time is for the parsers, not for long sums.
constexpr long work_for_each_input = Budget::usual / 1000;

} // namespace

void read_parameters(const Game& game, std::string_view bytes) {
    const std::vector<std::string> parts = split(bytes, ';');
    Question question{&scenario_named(parts.empty() ? "" : parts.front()), &game};
    for (std::size_t index = 1; index < parts.size(); ++index) {
        auto setting = parse_setting(parts[index]);
        if (setting.second.find("..") != std::string::npos || setting.second.find('|') != std::string::npos) {
            const Axis axis = parse_axis(*question.scenario, parts[index]);
            expect(!axis.values.empty(), "an axis has a value");
            setting = {axis.key, axis.values.back()};
        }
        question.given.push_back(setting);
    }
    Budget budget(work_for_each_input);
    const Answer answer = ask(question, {.shared_budget = &budget});
    for (const Fraction& chance : answer.events) {
        expect(chance >= 0 && chance <= 1, "a chance lies between 0 and 1");
    }
    expect_writable(answer_document(answer), bytes);
}

void read_batch_line(const Game& game, std::string_view bytes) {
    Budget budget(work_for_each_input);
    const std::string reply =
        commands::batch_reply(std::string(bytes), test::knowledge(), game, {.shared_budget = &budget});
    expect(reply.find('\n') + 1 == reply.size() && nlohmann::json::accept(reply), "a reply is one line of JSON");
    if (const auto json = nlohmann::json::parse(reply); json.contains("error")) {
        const std::string cause = json["error"];
        expect(cause.find("json.exception") == std::string::npos, "a library's error is not passed on: " + cause);
        throw BadInput(cause);
    }
}

void read_date(const Game& /*game*/, std::string_view bytes) {
    const Moment moment = parse_moment(bytes).moment;
    expect(moment.date.exists() && moment.hour >= 0 && moment.hour < 24 && moment.minute >= 0 && moment.minute < 60,
           "the moment exists");
    expect(parse_moment(moment.text()).moment == moment, "a moment reads back the same");
    expect(parse_date(bytes, {2026, 12, 24}).exists(), "the date exists");
}

void read_price(const Game& game, std::string_view bytes) {
    prices::PriceQuestion question{&game, {}, ItemClass::Scroll};
    for (const std::string& part : split(bytes, ';')) {
        question.quotes.push_back(prices::parse_quote(part, {}));
    }
    expect_writable(prices::identification_document(question, prices::identify(question)), bytes);
}

} // namespace farlook::fuzz
