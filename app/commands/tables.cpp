#include "model/pages/tables.h"
#include "app/commands/commands.h"
#include "app/commands/running/invocation.h"
#include "model/pages/diff.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook::commands {
namespace {

bool is_for_scripts(const Invocation& call) {
    return call.format_is("json") || call.format_is("csv");
}

Reply run_table(Invocation& call) {
    if (call.operands().empty()) {
        return {{.blocks = {pages::table_list(call.knowledge())}}};
    }
    const pages::TableRequest request{call.text(), split(call.value("--columns").value_or(""), ','),
                                      call.values("--where"), call.value("--sort").value_or(""),
                                      !is_for_scripts(call) && !call.has("--all-columns")};
    doc::Document document;
    for (const Game* game : call.games()) {
        document.games.push_back(game->id());
    }
    doc::Table table = pages::table(call.knowledge(), call.games(), request);
    const Status status = table.rows.empty() ? Status::NothingFound : Status::Done;
    document.blocks.emplace_back(std::move(table));
    return {std::move(document), {}, status};
}

Reply run_diff(Invocation& call) {
    if (call.operands().size() != 2) {
        throw BadInput(tr("diff needs two games, as in: farlook diff 3.6.7 5.0.0"));
    }
    const Game& from = call.knowledge().game(call.operands()[0]);
    const Game& to = call.knowledge().game(call.operands()[1]);
    if (is_for_scripts(call)) {
        return {{{}, {from.id(), to.id()}, {pages::diff_table(call.knowledge(), from, to)}}};
    }
    return {pages::diff(call.knowledge(), from, to)};
}

Reply run_sql(Invocation& call) {
    doc::Table table = call.knowledge().sql(call.text());
    table.command = {"sql", call.text()};
    return {{.blocks = {std::move(table)}}};
}

} // namespace

Command table_command() {
    return {.name = "table",
            .operands = "[NAME]",
            .summary = "show a table of facts; without a name, list the tables",
            .flags = {{"--columns", "A,B", "the columns to show, by key"},
                      {"--all-columns", "", "show every column, as JSON and CSV do"},
                      {"--where", "KEY=VALUE", "keep the rows that match; also != < <= > >= and ~ (contains)", true},
                      {"--sort", "KEY", "sort by these keys; -KEY sorts downwards"}},
            .examples = {"table dragon-armor --format mediawiki",
                         "table items --where class=wand --columns name,price --sort price"},
            .makes_tables = true,
            .run = run_table};
}

Command diff_command() {
    return {.name = "diff",
            .operands = "GAME GAME",
            .summary = "show what changed between two games: facts and odds",
            .examples = {"diff 3.6.7 5.0.0"},
            .makes_tables = true,
            .run = run_diff};
}

Command sql_command() {
    return {.name = "sql",
            .operands = "STATEMENT",
            .summary = "query the knowledge base, read-only",
            .examples = {"sql \"SELECT name, speed FROM monsters WHERE game = '5.0.0' AND speed > 24\""},
            .makes_tables = true,
            .run = run_sql};
}

} // namespace farlook::commands
