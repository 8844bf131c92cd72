#include "model/pages/offers/offers.h"

#include "model/mechanics/eating/corpses.h"
#include "model/mechanics/striking/monster_kinds.h"

#include <algorithm>

namespace farlook::pages {

std::vector<Offer> offers_for(const Game& game, const Species& species) {
    using enum Offer::Show;
    std::vector<Offer> offers;
    const auto offer = [&](const char* scenario, Offer::Show show, bool applies = true) {
        if (applies) {
            offers.push_back({scenario, show, {"monster", species.name}});
        }
    };
    const bool is_edible = find_edible_remains(game, species.name) != nullptr;
    offer("cockatrice-hiss", Odds);
    offer("melee-attack", passive_attack(species) != nullptr ? Odds : Link);
    offer("eel-attack", Odds);
    offer("kill-dragon", Odds);
    offer("fight", Link);
    offer("monster-attack", Link, !species.attacks.empty() && species.attacks.front().kind != AttackKind::Passive);
    for (const char* scenario : {"monster-spell", "hit-by-ray", "throw-missile", "zap-monster", "new-monster",
                                 "were-summon", "were-change", "lycanthropy", "reverse-genocide", "throw-gem"}) {
        offer(scenario, Link);
    }
    offer("undead-damage", Link, species.has(Trait::Undead));
    offer("tame-dog", Link, species.has(Trait::Domestic));
    offer("chat-dog", Link, species.has(Trait::Domestic));
    offer("eat-corpse", Link, is_edible);
    offer("sacrifice", Link, is_edible);
    if (species.has(DamageKind::StealIntrinsic)) {
        offers.push_back({"gremlin-theft"});
    }
    if (species.has(Trait::Domestic) && species.sound == Sound::Neigh) {
        offers.push_back({"mount-steed"});
    }
    if (species.sound == Sound::Priest) {
        offers.push_back({"donate"});
    }
    if (species.sound == Sound::Sell) {
        offers.push_back({"shop-price"});
    }
    return offers;
}

std::vector<Offer> offers_for(const Artifact& artifact) {
    std::vector<Offer> offers{{"wish-artifact", Offer::Show::Odds, {"artifact", artifact.name}}};
    if (artifact.name == "Excalibur") {
        offers.push_back(
            {"dip-fountain", Offer::Show::Odds, {}, {{"item", "long sword"}, {"xl", "5"}, {"alignment", "lawful"}}});
    }
    if (artifact.attack != DamageKind::None) {
        offers.push_back({"melee-attack", Offer::Show::Link, {}, {{"weapon", artifact.name}}});
    }
    return offers;
}

std::vector<Offer> offers_for(const Article& article) {
    std::vector<Offer> offers;
    if (article.title == "trapped chest") {
        offers = {{"open-box", Offer::Show::Odds}, {"untrap", Offer::Show::Odds, {"target", "box"}}};
    } else if (article.kind == "trap") {
        offers = {{"step-on-trap", Offer::Show::Odds, {"trap", article.title}},
                  {"untrap", Offer::Show::Link, {"target", article.title}},
                  {"search", Offer::Show::Link, {"target", "trap"}}};
    }
    for (const std::string& scenario : article.questions) {
        if (std::ranges::find(offers, scenario, &Offer::scenario) == offers.end()) {
            offers.push_back({scenario});
        }
    }
    return offers;
}

} // namespace farlook::pages
