#include "app/commands/commands.h"
#include "app/commands/each_game.h"
#include "app/commands/running/invocation.h"
#include "export/formats/json.h"
#include "model/pages/messages.h"
#include "model/pages/page.h"
#include "model/pages/search.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook::commands {
namespace {

/// A script gets an empty list; a person gets a line that says so.
Reply results_reply(const Invocation& call, doc::Table table, const std::string& when_empty) {
    const Status status = table.rows.empty() ? Status::NothingFound : Status::Done;
    if (call.format_is("json")) {
        return {{}, "{\"results\": " + json_rows(table) + "}\n", status};
    }
    if (table.rows.empty()) {
        throw NotFound(when_empty);
    }
    return {{.blocks = {std::move(table)}}};
}

Reply run_search(Invocation& call) {
    return results_reply(call, pages::search_table(pages::search(call.knowledge(), call.games(), call.text())),
                         "nothing matches " + in_quotes(call.text()) + "; try fewer words, or --game all");
}

Reply run_show(Invocation& call) {
    return reply_for_each_game(
        call, [&](const Game& game) { return Reply{pages::page(call.knowledge(), game, call.text())}; });
}

Reply run_message(Invocation& call) {
    if (call.format_is("json") || call.format_is("csv")) {
        return results_reply(call, pages::message_table(call.knowledge(), call.games(), call.text()),
                             in_quotes(call.text()) + " is no message that Farlook knows");
    }
    return reply_for_each_game(
        call, [&](const Game& game) { return Reply{pages::explain_message(call.knowledge(), game, call.text())}; });
}

} // namespace

Command search_command() {
    return {.name = "search",
            .operands = "TEXT",
            .summary = "search names, aliases and full text; forgives typos",
            .examples = {"search moat", "search GDSM --game 3.6.7"},
            .makes_tables = true,
            .run = run_search};
}

Command show_command() {
    return {.name = "show",
            .operands = "NAME",
            .summary = "show the article on a terrain, item, monster or time effect",
            .examples = {"show moat", "show gray dragon --format mediawiki"},
            .makes_tables = true,
            .run = run_show};
}

Command message_command() {
    return {.name = "message",
            .operands = "TEXT",
            .summary = "say what a game message means",
            .examples = {"message 'You sink like a rock.--More--'"},
            .makes_tables = true,
            .run = run_message};
}

} // namespace farlook::commands
