#include "model/answers/answer_document.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"
#include "model/text/strings.h"
#include "tests/model/properties/question_maker.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/knowledge.h"
#include "tests/support/statistics/binomial.h"

namespace farlook {
namespace {

using test::environment_number;
using test::QuestionMaker;

template <class Value>
Fraction total_chance(const Distribution<Value>& distribution) {
    Fraction total;
    for (const auto& entry : distribution) {
        REQUIRE(entry.second > 0);
        total += entry.second;
    }
    return total;
}

void check_is_a_distribution(const Answer& answer) {
    const Scenario& scenario = *answer.question.scenario;
    CHECK(total_chance(answer.combinations) == 1);
    for (const Fraction& chance : answer.events) {
        CHECK((chance >= 0 && chance <= 1));
    }
    for (const auto& value : answer.values) {
        CHECK(total_chance(value) <= 1);
    }
    const bool one_try = scenario.find_parameter("times") == nullptr || Given(answer.question).is("times", "1");
    if (one_try && !scenario.exactly_one_of.empty()) {
        Fraction exclusive;
        for (const std::string& event : scenario.exactly_one_of) {
            exclusive += answer.chance(event);
        }
        CHECK(exclusive == 1);
    }
}

void check_play_agrees(const Answer& exact) {
    constexpr long plays = 100;
    std::vector<long> counts(exact.events.size());
    for (std::uint64_t seed = 0; seed < plays; ++seed) {
        const Answer played = ask(exact.question, {.seed = seed});
        for (std::size_t index = 0; index < counts.size(); ++index) {
            counts[index] += played.events[index] == 1 ? 1 : 0;
        }
        for (std::size_t index = 0; index < played.values.size(); ++index) {
            if (!played.values[index].empty() && !exact.values[index].contains(played.values[index].begin()->first)) {
                FAIL_CHECK("seed " << seed << " gave an impossible " << exact.question.scenario->values[index].key);
            }
        }
    }
    for (std::size_t index = 0; index < counts.size(); ++index) {
        INFO(exact.question.scenario->events[index].key);
        CHECK(test::binomial_tail(counts[index], plays, exact.events[index]) > 1e-8);
    }
}

/// Empty if the rule refuses the question for a stated reason. A gap in the rulebook is no such reason.
std::optional<Answer> answer_or_refusal(const Question& question) {
    try {
        return ask(question, {.explain = true});
    } catch (const BadInput& refusal) {
        CHECK_THAT(refusal.what(),
                   !test::containing("Farlook has not read '") && !test::containing("Farlook does not know '"));
    } catch (const std::exception& fault) {
        FAIL_CHECK(fault.what());
    }
    return std::nullopt;
}

TEST_CASE("random questions get sound answers in every game") {
    const long questions = environment_number("FARLOOK_QUESTIONS", 12);
    QuestionMaker maker;
    for (const Game* game : test::knowledge().games()) {
        for (const Scenario& scenario : all_scenarios()) {
            if (game->support(scenario.name) == Support::Unsupported) {
                CHECK_THROWS_AS(ask(maker.make(scenario, *game, 0)), Unsupported);
                continue;
            }
            long answered = 0;
            for (long attempt = 0; attempt < questions * 10 && answered < questions; ++attempt) {
                const Question question = maker.make(scenario, *game, attempt % 2 == 0 ? 60 : 30);
                INFO(scenario.name << ' ' << game->id() << ' ' << settings_text(question.given));
                if (const auto answer = answer_or_refusal(question)) {
                    check_is_a_distribution(*answer);
                    CHECK_FALSE(answer_document(*answer).blocks.empty());
                    if (answered++ % 12 == 0) {
                        check_play_agrees(*answer);
                    }
                }
            }
            INFO(scenario.name << ' ' << game->id());
            CHECK(answered > 0);
        }
    }
}

TEST_CASE("each scenario's example is answered in the official releases") {
    for (const Game* game : test::knowledge().parse_games("official")) {
        for (const Scenario& scenario : all_scenarios()) {
            INFO(scenario.name << ' ' << game->id());
            CHECK_NOTHROW(ask(QuestionMaker().make(scenario, *game, 0)));
        }
    }
}

} // namespace
} // namespace farlook
