#include "app/commands/commands.h"
#include "app/commands/each_game.h"
#include "app/commands/hero_file.h"
#include "app/commands/reply_json.h"
#include "app/commands/running/invocation.h"
#include "model/notebook/noted_prices.h"
#include "model/prices/advice.h"
#include "model/prices/kinds.h"
#include "model/prices/price_documents.h"
#include "model/question/pasted_sheet.h"
#include "model/reading/hero/hero_lists.h"
#include "model/text/errors.h"

#include <nlohmann/json.hpp>

namespace farlook::commands {
namespace {

/// The circumstances that the flags give, without an amount.
prices::Quote usual_quote(const Invocation& call, const Game& game, const std::optional<Hero>& hero) {
    const Customer hers = hero ? customer_of(character_of(game, *hero)) : Customer{12};
    return {.trade = prices::parse_trade(call.value("--trade").value_or("buy")),
            .count = static_cast<int>(call.integer("--count", 1, prices::largest_stack).value_or(1)),
            .customer = {static_cast<int>(call.integer("--charisma", 3, 25).value_or(hers.charisma)),
                         call.has("--tourist") || hers.easy_mark, call.has("--angry")}};
}

std::vector<prices::Quote> given_quotes(const Invocation& call, const prices::Quote& usual,
                                        const std::optional<ItemLine>& seen) {
    std::vector<prices::Quote> quotes;
    for (const std::string& amount : call.operands()) {
        quotes.emplace_back(usual).amount = prices::parse_amount(amount);
    }
    if (quotes.empty() && seen && seen->price) {
        quotes.push_back({.amount = *seen->price, .customer = usual.customer});
    }
    for (const std::string& text : call.values("--quote")) {
        quotes.push_back(prices::parse_quote(text, usual));
    }
    return quotes;
}

void remember_price(Invocation& call, std::optional<Hero> hero, const prices::PriceQuestion& question,
                    const std::string& path) {
    if (!hero || hero->game != question.game->id()) {
        throw BadInput(tr("--save needs --hero, and only her game"));
    }
    const auto is_asked = [](const prices::Quote& quote) { return quote.trade == Trade::Buy; };
    if (!hero->charisma && !call.has("--charisma") && std::ranges::any_of(question.quotes, is_asked)) {
        throw BadInput(tr("her Charisma is not known, so the price cannot be noted; give --charisma"));
    }
    if (!note_quotes(*hero, question)) {
        throw BadInput(tr("only a price that fits an appearance can be noted, as with --item 'ruby potion'"));
    }
    save_hero_file(call, *hero, path);
}

Reply price_in_game(Invocation& call, const Game& game, const std::optional<Hero>& hero) {
    const prices::Quote usual = usual_quote(call, game, hero);
    prices::PriceQuestion question{&game};
    if (const auto name = call.value("--class")) {
        question.item_class = prices::parse_item_class(*name);
    }
    if (const auto line = call.value("--item")) {
        question.seen = read_item_line(game, *line);
        if (hero && hero->game == game.id()) {
            narrow_by_discoveries(*hero, *question.seen);
        }
    }
    question.quotes = given_quotes(call, usual, question.seen);
    if (question.quotes.empty()) {
        for (const char* flag : {"--item", "--known", "--count", "--save"}) {
            if (call.has(flag)) {
                throw BadInput(
                    tr("%1 needs a price, as in: farlook price 133 --item 'ruby potion'").arg(std::string(flag)));
            }
        }
        return {prices::price_tables_document(game, question.item_class, usual.customer)};
    }
    const ItemClass known_class =
        question.seen ? ItemClass(question.seen->candidates.front()->item_class) : question.item_class;
    for (const std::string& names : call.values("--known")) {
        const std::vector<const ItemKind*> kinds = prices::parse_known_kinds(game, known_class, names);
        question.known.insert(question.known.end(), kinds.begin(), kinds.end());
    }
    const prices::Identification found = prices::identify(question);
    if (const auto path = call.value("--save")) {
        remember_price(call, hero, question, *path);
    }
    return {prices::identification_document(question, found),
            call.format_is("json") ? std::optional(candidates_json(question, found)) : std::nullopt,
            found.candidates.empty() ? Status::NothingFound : Status::Done};
}

Reply run_price(Invocation& call) {
    const auto path = call.value("--hero");
    const std::optional<Hero> hero = path ? std::optional(hero_from_file(call, *path)) : std::nullopt;
    const auto reply_for = [&](const Game& game) { return price_in_game(call, game, hero); };
    return hero && !call.has("--game") ? reply_for(call.knowledge().game(hero->game))
                                       : reply_for_each_game(call, reply_for);
}

} // namespace

std::string candidates_json(const prices::PriceQuestion& question, const prices::Identification& found) {
    using Json = nlohmann::ordered_json;
    Json reply{{"candidates", Json::array()}};
    for (const prices::Candidate& candidate : found.candidates) {
        reply["candidates"].push_back(
            {{"name", candidate.kind->name},
             {"base-price", candidate.kind->price},
             {"chance", fraction_text(candidate.chance)},
             {"cursed-chance", candidate.cursed_chance ? Json(fraction_text(*candidate.cursed_chance)) : Json()},
             {"usually-cursed", candidate.usually_cursed},
             {"dangerous", candidate.dangerous},
             {"enchantments", candidate.enchantments}});
    }
    reply["not-random"] = found.not_random;
    if (found.candidates.empty()) {
        for (const Phrase& advice : prices::things_to_check(question)) {
            reply["check"].push_back(advice.english());
        }
    }
    return reply.dump() + '\n';
}

Command price_command() {
    return {.name = "price",
            .operands = "[AMOUNT...]",
            .summary = "identify an item by its price; without an amount, a price table",
            .flags = {{"--class", "CLASS", "scroll, potion, ring, wand, spellbook, amulet, armor, weapon, tool or gem"},
                      {"--charisma", "N", "as the status line shows it; 12 if not given"},
                      {"--trade", "buy|sell", "what you are doing; buy if not given"},
                      {"--item", "TEXT", "how it looks, or its whole inventory line"},
                      {"--known", "NAMES", "kinds that you have identified, separated by commas", true},
                      {"--hero", "FILE", "take her Charisma, discoveries and notebook"},
                      {"--save", "FILE", "save her, with this price in her notebook"},
                      {"--count", "N", "the amount is for a stack of this many"},
                      {"--tourist", "", "you are a Tourist below level 15, or wear a dunce cap or an uncovered shirt"},
                      {"--angry", "", "the shopkeeper is angry"},
                      {"--quote", "TEXT", "another quote for the same object: 'sell 50', 'sell 38 shop=2'", true}},
            .examples = {"price 133 --class scroll --charisma 10",
                         "price 200 --item 'ruby potion' --quote 'sell 75' --known 'blindness,gain energy'",
                         "price --class wand --charisma 16"},
            .makes_tables = true,
            .run = run_price};
}

} // namespace farlook::commands
