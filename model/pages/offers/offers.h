#pragma once

#include "model/game/knowledge.h"
#include "model/question/question.h"

/// Which questions each page offers, and how they are filled in.
namespace farlook::pages {

struct Offer {
    enum class Show : unsigned char {
        Link,
        Odds,
        ByItemStatus,   ///< The odds for the item blessed, uncursed and cursed.
        ByScrollStatus, ///< The same for the scroll that is read on it.
    };

    std::string scenario;
    Show show = Show::Link;
    /// The key that takes the page's subject, and its name. The offer lapses if the key does not take that name.
    std::pair<std::string, std::string> subject;
    /// Laid over the subject, so that an item can be given its charges.
    Settings given;
};

std::vector<Offer> offers_for(const ItemKind& item);
std::vector<Offer> offers_for(const Game& game, const Species& species);
std::vector<Offer> offers_for(const Artifact& artifact);
std::vector<Offer> offers_for(const Article& article);

} // namespace farlook::pages
