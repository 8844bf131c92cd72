#include "app/commands/answer_json.h"
#include "app/commands/ask_cases.h"
#include "app/commands/commands.h"
#include "app/commands/hero_file.h"
#include "app/commands/running/invocation.h"
#include "model/answers/answer_document.h"
#include "model/document/cells.h"
#include "model/hero/hero_settings.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"
#include "model/text/line_reader.h"
#include "model/text/strings.h"

#include <istream>
#include <limits>
#include <ostream>

namespace farlook::commands {
namespace {

constexpr std::size_t longest_batch_line = 100'000;

void refuse_together(const Invocation& call, const char* flag, std::initializer_list<const char*> others) {
    for (const char* other : others) {
        if (call.has(other)) {
            throw BadInput(std::string(flag) + " cannot be combined with " + other + "; leave one out");
        }
    }
}

AskOptions ask_options(const Invocation& call) {
    AskOptions options{.explain = call.has("--explain") || call.has("--roll")};
    if (const auto seed = call.integer("--roll", 0, std::numeric_limits<long>::max())) {
        options.seed = static_cast<std::uint64_t>(*seed);
    }
    return options;
}

Reply answer_batch(Invocation& call) {
    refuse_together(call, "--batch", {"--vary", "--chance", "--event", "--hero"});
    if (!call.operands().empty()) {
        throw BadInput("--batch reads its questions from standard input; leave out " + in_quotes(call.text()));
    }
    call.protect("-");
    const Console& console = call.console();
    const Game& game = call.game();
    const AskOptions options = ask_options(call);
    const bool to_file = call.value("--output").value_or("-") != "-";
    std::string replies;
    LineReader lines(console.input, longest_batch_line);
    while (console.output && !lines.at_end()) {
        try {
            replies += batch_reply(lines.next(), call.knowledge(), game, options);
        } catch (const BadInput& error) {
            replies += error_json(error.what());
        }
        if (!to_file) {
            console.output << std::exchange(replies, {}) << std::flush;
        }
    }
    if (console.input.bad()) {
        throw BadInput("cannot read the batch from standard input");
    }
    return {.text = replies};
}

Reply answer_sweep(Invocation& call, const Asked& asked) {
    refuse_together(call, "--vary", {"--chance", "--roll", "--explain"});
    return {settled_sweep(asked, call.values("--vary"), split(call.value("--event").value_or(""), ','))};
}

Reply answer_threshold(Invocation& call, const Asked& asked) {
    if (!call.has("--event") || !call.has("--chance")) {
        throw BadInput("--event and --chance go together, as in: farlook ask pray --event accepted --chance 95");
    }
    refuse_together(call, "--chance", {"--roll"});
    const Fraction wanted = parse_percent(*call.value("--chance"));
    const Game& game = call.has("--game") ? call.game() : *asked.games.front();
    const Asked known = settled(asked, {});
    Threshold threshold = find_threshold({asked.scenario, &game, known.given}, *call.value("--event"), wanted);
    if (call.has("--explain")) {
        threshold.answer = ask(threshold.answer.question, {.explain = true});
    }
    threshold.answer.assumptions.insert(threshold.answer.assumptions.begin(), known.notes.begin(), known.notes.end());
    return {threshold_document(threshold),
            call.format_is("json") ? std::optional(threshold_json(threshold)) : std::nullopt};
}

Reply answer_question(Invocation& call, const Asked& asked) {
    if (needs_cases(asked)) {
        return answer_in_cases(asked, ask_options(call), call.format_is("json"));
    }
    const Scenario& scenario = *asked.scenario;
    const Settings& given = asked.given;
    const std::vector<GameReply> replies = ask_each(scenario, given, asked.games, ask_options(call));
    const bool single = replies.size() == 1;
    Reply reply{single ? answer_document(*replies.front().answer) : comparison_document(scenario, given, replies)};
    if (call.format_is("json")) {
        reply.text = single ? answer_json(*replies.front().answer) : comparison_json(scenario, replies);
    }
    return reply;
}

Asked asked_with_hero(Invocation& call, const Scenario& scenario, const Settings& given) {
    const auto path = call.value("--hero");
    if (!path) {
        return {&scenario, call.games(), given};
    }
    const Hero hero = hero_from_file(call, *path);
    const Game& game = call.knowledge().game(hero.game);
    HeroSettings filled = hero_settings(hero, scenario, game, given);
    return {&scenario, call.has("--game") ? call.games() : std::vector{&game}, std::move(filled.settings),
            std::move(filled.notes)};
}

Reply run_ask(Invocation& call) {
    if (call.has("--batch")) {
        return answer_batch(call);
    }
    if (call.operands().empty()) {
        throw BadInput("ask needs a scenario, such as enchant-armor; 'farlook scenarios' lists them");
    }
    const Scenario& scenario = scenario_named(call.operands().front());
    Settings given;
    for (auto operand = call.operands().begin() + 1; operand != call.operands().end(); ++operand) {
        // A word without "=" continues the value before it, so `item=+4 gray dragon scales` needs no quotes.
        if (!given.empty() && operand->find('=') == std::string::npos) {
            given.back().second += ' ' + *operand;
        } else {
            given.push_back(parse_setting(*operand));
        }
    }
    const Asked asked = asked_with_hero(call, scenario, given);
    if (call.has("--vary")) {
        return answer_sweep(call, asked);
    }
    if (call.has("--event") || call.has("--chance")) {
        return answer_threshold(call, asked);
    }
    return answer_question(call, asked);
}

} // namespace

Command ask_command() {
    return {
        .name = "ask",
        .operands = "[SCENARIO KEY=VALUE...]",
        .summary = "answer a what-if question with exact odds",
        .flags = {{"--explain", "", "show the rolls, modifiers and source lines"},
                  {"--roll", "SEED", "play it once"},
                  {"--vary", "KEY=LOW..HIGH", "a table over one or two keys; also LOW..HIGH:STEP and 'KEY=a|b'", true},
                  {"--event", "NAME", "the event for --chance; with --vary, the results to show"},
                  {"--chance", "PERCENT", "find the least times or turns that make the event this likely"},
                  {"--hero", "FILE", "start from a saved or pasted hero; item=LETTER names one of their items"},
                  {"--batch", "", "read JSON Lines from standard input, and answer each with a line"}},
        .examples = {"ask enchant-armor 'item=+4 gray dragon scales' --explain",
                     "ask cockatrice-hiss when=2026-12-09T12:00 'carrying=lizard corpse' --game 3.6.7,5.0.0",
                     "ask wet-item 'item=scroll of identify' --vary luck=-13..13 --event blanked",
                     "ask dip-fountain 'item=long sword' xl=5 alignment=lawful times=until",
                     "ask pray --event accepted --chance 95"},
        .makes_tables = true,
        .run = run_ask};
}

} // namespace farlook::commands
