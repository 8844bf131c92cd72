#include "model/pages/offers/offers.h"

#include <algorithm>

namespace farlook::pages {
namespace {

/// The questions that concern one item alone.
const std::multimap<std::string, Offer>& offers_by_item_name() {
    using enum Offer::Show;
    static const std::multimap<std::string, Offer> offers{
        {"scroll of enchant armor", {"enchant-armor", ByScrollStatus}},
        {"scroll of enchant weapon", {"enchant-weapon", ByScrollStatus, {}, {{"item", "+6 long sword"}}}},
        {"scroll of charging", {"charge-wand", ByScrollStatus}},
        {"scroll of charging", {"charge-ring", ByScrollStatus}},
        {"scroll of charging", {"charge-tool", ByScrollStatus}},
        {"scroll of genocide", {"reverse-genocide"}},
        {"scroll of taming", {"tame-dog", Link, {"item", "scroll of taming"}}},
        {"scroll of blank paper", {"write-scroll"}},
        {"potion of polymorph", {"polymorph-in-armor", Link, {"source", "potion"}}},
        {"potion of gain level", {"gain-level"}},
        {"wand of polymorph", {"polypile"}},
        {"wand of polymorph", {"polymorph-in-armor", Link, {"source", "wand"}}},
        {"wand of wishing", {"wish"}},
        {"wand of digging", {"dig-pit"}},
        {"wand of cancellation", {"bag-of-holding", Odds, {}, {{"item", "wand of cancellation (0:4)"}}}},
        {"wand of striking", {"drawbridge", Link, {"action", "destroy"}}},
        {"wand of opening", {"drawbridge", Link, {"action", "open"}}},
        {"wand of locking", {"drawbridge", Link, {"action", "close"}}},
        {"bag of holding", {"bag-of-holding", Odds}},
        {"bag of tricks", {"bag-of-holding", Odds, {}, {{"item", "bag of tricks (0:10)"}}}},
        {"oilskin sack", {"wet-item", Odds, {"container", "oilskin sack"}}},
        {"sack", {"wet-item", Odds, {"container", "sack"}}},
        {"unicorn horn", {"apply-unicorn-horn", ByItemStatus, {"item", "unicorn horn"}, {{"troubles", "confusion"}}}},
        {"magic lamp", {"rub-lamp", ByItemStatus, {}, {{"item", "magic lamp"}}}},
        {"magic marker", {"write-scroll", Odds}},
        {"skeleton key", {"unlock", Odds, {"item", "skeleton key"}}},
        {"lock pick", {"unlock", Odds, {"item", "lock pick"}}},
        {"credit card", {"unlock", Odds, {"item", "credit card"}}},
        {"large box", {"open-box", Odds, {"trapped", "unknown"}}},
        {"large box", {"unlock"}},
        {"large box", {"untrap"}},
        {"chest", {"open-box", Odds, {"trapped", "unknown"}}},
        {"chest", {"unlock"}},
        {"chest", {"untrap"}},
        {"beartrap", {"step-on-trap", Link, {"trap", "bear trap"}}},
        {"can of grease", {"untrap", Link, {"item", "can of grease"}, {{"target", "squeaky board"}}}},
        {"saddle", {"mount-steed", ByItemStatus, {"item", "saddle"}}},
        {"pick-axe", {"dig-pit"}},
        {"pick-axe", {"dig-grave"}},
        {"dwarvish mattock", {"dig-pit"}},
        {"lenses", {"search", Odds, {}, {{"wearing", "lenses"}}}},
        {"long sword", {"dip-fountain", Odds, {"item", "long sword"}, {{"xl", "5"}, {"alignment", "lawful"}}}},
        {"bullwhip", {"retrieve-item", Odds, {"method", "bullwhip"}}},
        {"corpse", {"eat-corpse"}},
        {"corpse", {"sacrifice"}},
        {"tripe ration", {"tame-dog", Odds, {"item", "tripe ration"}}},
        {"kelp frond", {"kelp", Odds}},
        {"boulder", {"push-boulder", Odds}},
        {"luckstone", {"luck-timeout"}},
        {"gold piece", {"donate"}},
        {"Amulet of Yendor", {"mysterious-force", Odds}},
    };
    return offers;
}

std::vector<Offer> offers_of_class(const ItemKind& item) {
    using enum Offer::Show;
    const std::pair<std::string, std::string> it{"item", item.name};
    const auto charged = [&](const char* charges) { return Settings{{"item", item.name + charges}}; };
    const Offer shot_at_her{"hit-by-ray", Odds, it, {{"monster", "none"}}};
    const Offer at_terrain{"zap-terrain", Link, {"source", item.name}};
    switch (item.item_class) {
    case ItemClass::Potion: {
        const bool heals = item.name.ends_with("healing");
        return {{"quaff-potion", ByItemStatus, it, heals ? Settings{{"hp", "10"}, {"max-hp", "500"}} : Settings()},
                {"mix-potions", Link, it},
                {"wet-item", Link, it}};
    }
    case ItemClass::Scroll: {
        std::vector<Offer> offers{{"write-scroll", Odds, {"name", item.bare_name}}, {"wet-item", Link, it}};
        if (item.bare_name != "charging" && !item.bare_name.starts_with("enchant ")) {
            offers.push_back({"read-scroll", ByItemStatus, it});
        }
        return offers;
    }
    case ItemClass::Spellbook:
        return {{"read-spellbook", ByItemStatus, it},
                {"cast-spell", Link, {"spell", item.bare_name}},
                {"zap-monster", Link, {"spell", item.bare_name}, {{"item", "none"}}}};
    case ItemClass::Wand:
        return {{"zap-wand", ByItemStatus, it, charged(" (0:1)")},
                {"charge-wand", ByScrollStatus, it, charged(" (0:0)")},
                {"charge-wand", Odds, it, charged(" (1:0)")},
                {"engrave-wand", Odds, it, charged(" (0:1)")},
                shot_at_her,
                {"zap-monster", Link, it},
                {"engrave", Link, it},
                at_terrain};
    case ItemClass::Tool:
        return {{"charge-tool", ByScrollStatus, it, item.flags.has(ItemFlag::Charged) ? charged(" (0:0)") : Settings()},
                shot_at_her,
                {"engrave", Link, it},
                at_terrain};
    case ItemClass::Ring:
        return {{"charge-ring", ByScrollStatus, it, {{"item", "+3 " + item.name}}}, {"eat-jewelry", Link, it}};
    case ItemClass::Amulet:
        return {{"eat-jewelry", Link, it}};
    case ItemClass::Weapon:
        return {{"melee-attack", Link, {}, {{"weapon", item.name}}},
                {"throw-missile", Link, it},
                {"enchant-weapon", Link, it}};
    case ItemClass::Armor:
        return {{"enchant-armor", Link, it}, {"polymorph-in-armor", Link, it}};
    case ItemClass::Gem:
        return {{"throw-gem", Link, it}};
    default:
        return {};
    }
}

} // namespace

std::vector<Offer> offers_for(const ItemKind& item) {
    std::vector<Offer> offers;
    const auto [first, last] = offers_by_item_name().equal_range(item.name);
    for (auto entry = first; entry != last; ++entry) {
        offers.push_back(entry->second);
    }
    std::ranges::move(offers_of_class(item), std::back_inserter(offers));
    offers.push_back({"found-item", Offer::Show::Odds, {"item", item.name}});
    offers.push_back({"shop-price", Offer::Show::Link, {"item", item.name}});
    if (item.flags.has(ItemFlag::Magical)) {
        offers.push_back({"polypile", Offer::Show::Link, {"item", item.name}});
    }
    return offers;
}

} // namespace farlook::pages
