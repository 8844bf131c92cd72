#include "app/commands/commands.h"
#include "app/commands/each_game.h"
#include "app/commands/hero_file.h"
#include "app/commands/running/invocation.h"
#include "export/formats/json.h"
#include "model/pages/messages.h"
#include "model/pages/page.h"
#include "model/pages/search.h"
#include "model/pages/section.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"
#include "model/text/strings.h"
#include "model/wiki/several_games.h"

#include <future>
#include <ostream>

namespace farlook::commands {
namespace {

/// A script gets an empty list; a person gets a line that says so.
Reply results_reply(const Invocation& call, doc::Table table, const Phrase& when_empty) {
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
    // The questions are searched too. Another core can make them while this one opens the knowledge base.
    [[maybe_unused]] const auto questions = std::async(all_scenarios);
    return results_reply(call, pages::search_table(pages::search(call.knowledge(), call.games(), call.text())),
                         tr("nothing matches %1; try fewer words, or --game all").arg(in_quotes(call.text())));
}

/// Nothing if no game has a page on that subject.
std::optional<doc::Document> wiki_page_for_games(Invocation& call) {
    std::vector<doc::Document> known;
    std::vector<std::string> unknown;
    for (const Game* game : call.games()) {
        doc::Document page;
        try {
            page = pages::page(call.knowledge(), *game, call.text());
        } catch (const NotFound&) {
            page = {};
        }
        for (doc::Block& block : page.blocks) {
            if (auto* table = std::get_if<doc::Table>(&block);
                table != nullptr && table->command.empty() && !call.has("--pack")) {
                table->command = {"show", call.text(), "--game", game->id()};
            }
        }
        page.subject ? known.push_back(std::move(page)) : unknown.push_back(game->id());
    }
    if (known.empty()) {
        return std::nullopt;
    }
    if (!unknown.empty()) {
        call.console().errors << "farlook: no section for " << joined(unknown, ", ")
                              << ", where Farlook has no such page\n";
    }
    return wiki::page_for_games(call.knowledge(), std::move(known));
}

Reply run_show(Invocation& call) {
    const auto chosen_part = [&](doc::Document page) {
        const auto title = call.value("--section");
        return Reply{title ? pages::section_of(std::move(page), *title) : std::move(page)};
    };
    if (auto page = call.format_is("mediawiki") && call.games().size() > 1 ? wiki_page_for_games(call) : std::nullopt) {
        return chosen_part(std::move(*page));
    }
    const auto path = call.value("--hero");
    const auto hero = path ? std::make_shared<const Hero>(hero_from_file(call, *path)) : nullptr;
    const auto reply_for = [&](const Game& game) {
        return chosen_part(pages::page(call.knowledge(), game, call.text(), nullptr, {}, hero));
    };
    return hero && !call.has("--game") ? reply_for(call.knowledge().game(hero->game))
                                       : reply_for_each_game(call, reply_for);
}

Reply run_message(Invocation& call) {
    if (call.format_is("json") || call.format_is("csv")) {
        return results_reply(call, pages::message_table(call.knowledge(), call.games(), call.text()),
                             tr("%1 is no message that Farlook knows").arg(in_quotes(call.text())));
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
            .flags = {{"--section", "TITLE", "only that section"},
                      {"--hero", "FILE", "give a monster's figures against that hero"}},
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
