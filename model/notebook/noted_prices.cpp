#include "model/notebook/noted_prices.h"

#include "model/paste/pasted_prices.h"
#include "model/reading/notebook/appearances.h"
#include "model/reading/notebook/notes.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {

bool note_quotes(Hero& hero, prices::PriceQuestion question) {
    const std::string look = question.seen ? look_of(hero, *question.seen) : "";
    const auto plain = look.empty() ? std::nullopt : try_item_line(*question.game, look);
    if (!question.seen || !plain || question.quotes.empty()) {
        return false;
    }
    question.seen->candidates = plain->candidates;
    question.known.clear();
    Note note{.kind = Note::Kind::Is, .appearance = look};
    for (const prices::Candidate& candidate : prices::identify(question).candidates) {
        note.kinds.push_back(candidate.kind);
    }
    if (note.kinds.empty()) {
        return false;
    }
    std::ranges::sort(note.kinds, {}, &ItemKind::index);
    Words quotes;
    for (const prices::Quote& quote : question.quotes) {
        quotes.push_back((quote.trade == Trade::Buy ? "of a price of " : "of an offer of ") +
                         std::to_string(quote.amount));
    }
    note.words = joined(quotes, " and ");
    add_note(hero, *question.game, std::move(note));
    return true;
}

void note_price(const Game& game, Hero& hero, const SeenPrice& price) {
    using Kind = SeenPrice::Kind;
    // Quotes that the game remembers may date from another Charisma.
    if (price.kind == Kind::Remembered || (price.kind != Kind::Offered && !hero.charisma) ||
        look_of(hero, price.item).empty()) {
        return;
    }
    try {
        note_quotes(hero, price_question(game, price, &hero));
    } catch (const BadInput&) {
        return; // It tells nothing, or this game's shops are not known.
    }
}

void note_prices_in(const Game& game, Hero& hero, const std::string& message) {
    if (message.find("zorkmid") == std::string::npos && message.find(" offers ") == std::string::npos) {
        return;
    }
    for (const SeenPrice& price : seen_prices(game, {message})) {
        note_price(game, hero, price);
    }
}

} // namespace farlook
