#include "app/commands/answer_json.h"
#include "app/commands/commands.h"
#include "app/commands/hero_file.h"
#include "app/commands/reply_json.h"
#include "app/commands/solve_map.h"
#include "export/formats/json.h"
#include "model/document/cells.h"
#include "model/pages/messages.h"
#include "model/paste/paste.h"
#include "model/paste/pasted_prices.h"
#include "model/reading/hero/read_hero.h"
#include "model/sokoban/attempt_document.h"
#include "model/text/encoding.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <nlohmann/json.hpp>

namespace farlook::commands {
namespace {

using PasteJson = nlohmann::ordered_json;

/// The first thing's keys, and with several, each one's under "all".
template <class Thing, class Answer>
PasteJson json_of_each(const std::vector<Thing>& things, const Answer& answer) {
    PasteJson all = PasteJson::array();
    for (const Thing& thing : things) {
        try {
            all.push_back(answer(thing));
        } catch (const BadInput& error) {
            all.push_back({{"error", error.what()}});
        }
    }
    PasteJson json = all.front();
    if (all.size() > 1) {
        json["all"] = std::move(all);
    }
    return json;
}

PasteJson answer_keys(Invocation& call, const Game& game, const Paste& paste, const doc::Document& document) {
    switch (paste.kind) {
    case Paste::Kind::Message: {
        std::vector<std::string> texts;
        texts.reserve(paste.passages.size());
        for (const pages::Passage& passage : paste.passages) {
            texts.push_back(passage.text);
        }
        PasteJson json{{"results", PasteJson::parse(json_rows(
                                       pages::message_table(call.knowledge(), {&game}, joined(texts, " "))))}};
        if (!paste.tests.empty()) {
            json.update(PasteJson::parse(findings_json(paste.tests)));
        }
        return json;
    }
    case Paste::Kind::Price:
        return json_of_each(paste.prices, [&](const SeenPrice& price) {
            const prices::PriceQuestion question = price_question(game, price, paste.hero.get());
            PasteJson json = PasteJson::parse(candidates_json(question, prices::identify(question)));
            json["item"] = price.item.text;
            return json;
        });
    case Paste::Kind::Corpse:
        return json_of_each(paste.items, [&](const ItemLine& corpse) {
            const Question question = corpse_question(game, paste, corpse);
            return PasteJson::parse(cases_json(question, answer_cases(question)));
        });
    case Paste::Kind::Item:
        return json_of_each(paste.items, [](const ItemLine& line) { return PasteJson::parse(item_line_json(line)); });
    case Paste::Kind::Hero:
    case Paste::Kind::Discoveries:
        break;
    }
    return PasteJson::parse(write_document(document, call.export_options()));
}

/// Puts the level and the solver's answer ahead of whatever else the screen shows. Gives them for JSON.
PasteJson add_sokoban(doc::Document& document, const Game& game, const std::string& screen) {
    try {
        const sokoban::Attempt attempt =
            sokoban::attempt(sokoban::pasted_problem(game, nullptr, screen), stored_start_solutions());
        doc::Document solved = sokoban::attempt_document(attempt);
        PasteJson json = attempt_json(attempt, solved);
        if (!document.blocks.empty()) {
            solved.blocks.emplace_back(doc::Heading{document.title});
            solved.blocks.insert(solved.blocks.end(), document.blocks.begin(), document.blocks.end());
        }
        document = std::move(solved);
        return json;
    } catch (const BadInput& error) {
        document.blocks.insert(
            document.blocks.begin(),
            doc::paragraph(tr("This is a level of Sokoban, but the solver cannot read it: %1.").arg(error.phrase())));
        return {{"error", error.what()}};
    }
}

Reply run_read(Invocation& call) {
    const std::string text = call.text() == "-" ? decode_text(call.read("-", largest_hero_text)).text : call.text();
    const auto path = call.value("--hero");
    const auto hero = path ? std::make_shared<const Hero>(hero_from_file(call, *path)) : nullptr;
    const Game& game = call.has("--game")
                           ? call.game()
                           : call.knowledge().game(hero ? hero->game : read_hero(call.knowledge(), text).game);
    const std::optional<Paste> paste = read_paste(call.knowledge(), game, text, hero);
    const bool is_sokoban = (!paste || paste->kind != Paste::Kind::Corpse) && sokoban::shows_level(game, text);
    if (!paste && !is_sokoban) {
        throw NotFound(tr("%1 is no message, price, item or screen of %2 that Farlook knows")
                           .arg(in_quotes(simplified(text)))
                           .arg(game.name()));
    }
    Reply reply{paste ? paste_document(call.knowledge(), game, *paste) : doc::Document{"Sokoban", {game.id()}}};
    PasteJson json{{"kind", "sokoban"}};
    if (paste && call.format_is("json")) {
        json.update(answer_keys(call, game, *paste, reply.document));
        json["kind"] = kind_name(paste->kind);
    }
    if (is_sokoban) {
        json["sokoban"] = add_sokoban(reply.document, game, text);
    }
    if (call.format_is("json")) {
        reply.text = json.dump(-1, ' ', false, PasteJson::error_handler_t::replace) + '\n';
    }
    if (const auto target = call.value("--save"); target && paste && paste->hero) {
        if (paste->is_another_hero && hero_to_replace(call, *target)) {
            throw BadInput(
                tr("this is another hero than the one in %1; save under another name").arg(in_quotes(*target)));
        }
        save_hero_file(call, *paste->hero, *target);
    }
    return reply;
}

} // namespace

Command read_command() {
    return {.name = "read",
            .operands = "TEXT|-",
            .summary = "say what was on the screen (a message, price, corpse, item or hero), and answer it",
            .flags = {{"--hero", "FILE", "answer for this hero"},
                      {"--save", "FILE", "save her, with what the text adds to her and her notebook"}},
            .examples = {"read 'You see here a brown potion (for sale, 133 zorkmids).'",
                         "read 'You see here a kobold corpse.' --hero ada.json"},
            .run = run_read};
}

} // namespace farlook::commands
