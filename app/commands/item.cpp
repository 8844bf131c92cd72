#include "app/commands/commands.h"
#include "app/commands/each_game.h"
#include "app/commands/reply_json.h"
#include "app/commands/running/invocation.h"
#include "model/hero/hero_document.h"
#include "model/reading/screen/screen_text.h"
#include "model/text/encoding.h"
#include "model/text/strings.h"

#include <nlohmann/json.hpp>

namespace farlook::commands {
namespace {

Reply run_item(Invocation& call) {
    const std::string text = call.text() == "-" ? decode_text(call.read("-", 4 * longest_item_line)).text : call.text();
    return reply_for_each_game(call, [&](const Game& game) {
        const ItemLine line = read_item_line(game, joined(screen_lines(text), " "));
        return Reply{item_line_document(game, line),
                     call.format_is("json") ? std::optional(item_line_json(line)) : std::nullopt};
    });
}

} // namespace

std::string item_line_json(const ItemLine& line) {
    nlohmann::ordered_json json;
    for (const doc::Fact& fact : item_line_facts(line)) {
        const doc::Value& value = fact.cell.value;
        nlohmann::ordered_json& entry = json[fact.key];
        if (const auto* text = std::get_if<std::string>(&value)) {
            entry = *text;
        } else if (const auto* number = std::get_if<long>(&value)) {
            entry = *number;
        } else if (const auto* flag = std::get_if<bool>(&value)) {
            entry = *flag;
        }
    }
    for (const ItemKind* kind : line.candidates) {
        json["candidates"].push_back(kind->name);
    }
    return json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

Command item_command() {
    return {.name = "item",
            .operands = "TEXT",
            .summary = "show how an inventory line is understood",
            .examples = {"item 'f - 2 scrolls labeled FOOBIE BLETCH (unpaid, 266 zorkmids)'",
                         "item blessed greased +2 GDSM"},
            .makes_tables = true,
            .run = run_item};
}

} // namespace farlook::commands
