#include "app/commands/answer_json.h"
#include "app/commands/batch.h"
#include "app/commands/commands.h"
#include "app/commands/each_game.h"
#include "app/commands/put_question.h"
#include "app/commands/running/invocation.h"
#include "model/answers/answer_document.h"
#include "model/answers/sweep.h"
#include "model/document/cells.h"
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
            throw BadInput(tr("%1 cannot be combined with %2; leave one out").arg(std::string(flag)).arg(other));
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
        throw BadInput(tr("--batch reads its questions from standard input; leave out %1").arg(in_quotes(call.text())));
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
        throw BadInput(tr("cannot read the batch from standard input"));
    }
    return {.text = replies};
}

Reply answer_sweep(Invocation& call, const Question& question, const std::vector<const Game*>& games) {
    refuse_together(call, "--vary", {"--chance", "--roll", "--explain"});
    Sweep sweep{question, games, {}, split(call.value("--event").value_or(""), ',')};
    for (const std::string& axis : call.values("--vary")) {
        sweep.axes.push_back(parse_axis(*question.scenario, axis));
    }
    return {sweep_document(sweep)};
}

Reply answer_threshold(Invocation& call, const Question& question) {
    if (!call.has("--event") || !call.has("--chance")) {
        throw BadInput(tr("--event and --chance go together, as in: farlook ask pray --event accepted --chance 95"));
    }
    refuse_together(call, "--chance", {"--roll"});
    const Fraction wanted = parse_percent(*call.value("--chance"));
    Threshold threshold =
        find_threshold(call.has("--game") ? question.in(call.game()) : question, *call.value("--event"), wanted);
    if (call.has("--explain")) {
        Answer explained = ask(threshold.answer.question, {.explain = true});
        threshold.answer.steps = std::move(explained.steps);
        threshold.answer.steps_cut_short = explained.steps_cut_short;
    }
    return {threshold_document(threshold),
            call.format_is("json") ? std::optional(threshold_json(threshold)) : std::nullopt};
}

doc::Document section_for_each_game(const Question& question, const std::vector<GameReply>& replies) {
    doc::Document document{question.scenario->question};
    for (const GameReply& reply : replies) {
        document.games.push_back(reply.game->id());
        append_game_section(document, *reply.game,
                            reply.cases.empty() ? std::vector<doc::Block>{doc::paragraph(reply.refusal)}
                                                : cases_document(question.in(*reply.game), reply.cases).blocks);
    }
    return document;
}

Reply answer_question(Invocation& call, const Question& question, const std::vector<const Game*>& games) {
    const std::vector<GameReply> replies = ask_each(question, games, ask_options(call));
    if (call.format_is("json")) {
        return {.text = replies.size() == 1 ? cases_json(question, replies.front().cases)
                                            : comparison_json(question, replies)};
    }
    if (replies.size() == 1) {
        return {cases_document(question, replies.front().cases)};
    }
    const bool split_up =
        std::any_of(replies.begin(), replies.end(), [](const GameReply& reply) { return reply.cases.size() > 1; });
    return {split_up ? section_for_each_game(question, replies) : comparison_document(question, replies)};
}

Reply run_ask(Invocation& call) {
    if (call.has("--batch")) {
        return answer_batch(call);
    }
    if (call.operands().empty()) {
        throw BadInput(tr("ask needs a scenario, such as enchant-armor; 'farlook scenarios' lists them"));
    }
    const Scenario& scenario = scenario_named(call.operands().front());
    const auto [question, games] = put_question(call, scenario, std::span(call.operands()).subspan(1));
    if (call.has("--vary")) {
        return answer_sweep(call, question, games);
    }
    if (call.has("--event") || call.has("--chance")) {
        return answer_threshold(call, question);
    }
    return answer_question(call, question, games);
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
