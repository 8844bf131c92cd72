#pragma once

#include "model/question/answer.h"
#include "model/reading/items/seen_prices.h"
#include "model/trying/stakes.h"

namespace farlook::trying {

enum class Act : unsigned char { Drink, Read, PutOn };

/// Nothing for an item that is not tried in any of these ways.
std::optional<Act> act_for(const ItemLine& line);

/// The keys of the question: the item, its price, and the hero. It has no rule, and is not in the catalogue.
const Scenario& trial_form();

/// One kind that the item may be.
struct Prospect {
    const ItemKind* kind = nullptr;
    Fraction chance;
    Fraction cursed; ///< This and the stakes are given that it is this kind.
    Stakes stakes;
    Phrase refusal; ///< Why some of it is unanswered.
};

/// What comes of using an item that is not fully known.
struct Trial {
    const Game* game = nullptr;
    ItemLine line;
    Act act = Act::Drink;
    bool priced = false;
    std::vector<Prospect> prospects; ///< Likeliest first.
    Stakes stakes;
    SmallPrint small_print;
};

/// `question` is put to trial_form(). `price` is one that was seen apart from the item's line.
/// Throws BadInput, Unsupported or Cancelled.
Trial try_item(const Question& question, const std::optional<SeenPrice>& price = {},
               const std::atomic<bool>* cancelled = nullptr);

} // namespace farlook::trying
