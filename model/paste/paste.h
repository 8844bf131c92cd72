#pragma once

#include "model/item_tests/finding.h"
#include "model/pages/matching/message_finder.h"
#include "model/question/question.h"
#include "model/reading/hero/hero.h"
#include "model/reading/items/seen_prices.h"

namespace farlook {

/// Something copied off the game's screen, and what it is.
struct Paste {
    enum class Kind { Message, Price, Corpse, Item, Hero, Discoveries };

    Kind kind = Kind::Message;
    /// False for what any text might hold by chance, such as "apple" or a part of a message.
    bool surely_the_games = true;
    /// The current hero, with what the paste adds. Null if there is neither.
    std::shared_ptr<const Hero> hero;
    bool is_another_hero = false; ///< Then `hero` has nothing of the current one.

    std::vector<pages::Passage> passages;
    std::vector<item_tests::Observation> tests; ///< What those messages show of wands, rings and dropped items.
    std::vector<SeenPrice> prices;
    std::vector<ItemLine> items; ///< Also the corpses.
};

/// "message", "price", "corpse", "item", "hero" or "discoveries"
std::string_view kind_name(Paste::Kind kind);

/// Nothing if the text is none of the game's. Throws BadInput past the limits of a hero's text.
std::optional<Paste> read_paste(const Knowledge& knowledge, const Game& game, std::string_view text,
                                std::shared_ptr<const Hero> current);

/// Whether to eat it, supposing it fresh.
Question corpse_question(const Game& game, const Paste& paste, const ItemLine& corpse);

/// Says what the paste is, and answers it.
doc::Document paste_document(const Knowledge& knowledge, const Game& game, const Paste& paste);

} // namespace farlook
