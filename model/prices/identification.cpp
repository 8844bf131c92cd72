#include "model/prices/identification.h"

#include "model/prices/generation.h"
#include "model/prices/kinds.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<Words> dangerous{"prices/dangerous"};
} // namespace farlook::setting

namespace farlook::prices {
namespace {

bool price_shows_enchantment(const ItemKind& kind) {
    return kind.item_class == ItemClass::Armor || kind.item_class == ItemClass::Weapon;
}

/// Quotes that share one hidden roll for a worse deal.
std::vector<std::vector<const Quote*>> tied_quotes(const Shop& shop, const std::vector<Quote>& quotes) {
    std::vector<std::vector<const Quote*>> groups;
    for (const Quote& quote : quotes) {
        const auto group = std::find_if(groups.begin(), groups.end(), [&](const auto& members) {
            const Quote& other = *members.front();
            return other.trade == quote.trade &&
                   (quote.trade == Trade::Buy || (shop.low_offer_is_tied_to_shopkeeper() && other.shop == quote.shop));
        });
        (group == groups.end() ? groups.emplace_back() : *group).push_back(&quote);
    }
    return groups;
}

std::vector<const ItemKind*> possible_kinds(const PriceQuestion& question) {
    const auto in_class = [&](const ItemKind& kind) {
        return question.item_class == ItemClass::None || kind.item_class == question.item_class;
    };
    std::vector<const ItemKind*> kinds;
    if (!question.seen) {
        for (const ItemKind& kind : question.game->items()) {
            if (in_class(kind) && is_identified_by_price(kind)) {
                kinds.push_back(&kind);
            }
        }
        return kinds;
    }
    Phrase excluded;
    for (const ItemKind* kind : question.seen->candidates) {
        if (!in_class(*kind)) {
            continue;
        }
        excluded = question.quotes.empty() ? Phrase() : Shop::exclusion(question.seen->as(*kind));
        if (excluded.empty()) {
            kinds.push_back(kind);
        }
    }
    if (kinds.empty() && !excluded.empty()) {
        throw BadInput(tr("Farlook does not price %1; try an item such as 'ruby potion'").arg(excluded));
    }
    if (kinds.empty()) {
        throw BadInput(tr("%1 is not of the class '%2'; leave the class out")
                           .arg(in_quotes(question.seen->text))
                           .arg(std::string(spelling(question.item_class))));
    }
    return kinds;
}

class QuoteWeigher {
public:
    explicit QuoteWeigher(const PriceQuestion& question)
        : seen_(question.seen ? &*question.seen : nullptr),
          shop_(*question.game),
          generation_(*question.game),
          groups_(tied_quotes(shop_, question.quotes)),
          identified_(seen_ != nullptr && seen_->kind() != nullptr && seen_->appearance.empty() &&
                      seen_->called.empty()) {}

    /// The chance is not yet normalised.
    Candidate as_generated(const ItemKind& kind) const {
        Candidate candidate = weigh(kind, generation_.conditions(kind), true);
        if (candidate.chance != 0) {
            candidate.chance *= generation_.share(kind);
        }
        return candidate;
    }

    /// For what has been wished for, enchanted, blessed or placed by hand.
    Candidate in_any_condition(const ItemKind& kind) const {
        constexpr int highest_usual_enchantment = 7;
        const int stated = seen_->enchantment.value_or(0);
        const bool open = price_shows_enchantment(kind) && !seen_->enchantment;
        Distribution<NewCondition> conditions;
        for (int enchantment = stated; enchantment <= (open ? highest_usual_enchantment : stated); ++enchantment) {
            for (const CurseStatus status : {CurseStatus::Cursed, CurseStatus::Uncursed, CurseStatus::Blessed}) {
                conditions[{enchantment, status}] = 1;
            }
        }
        Candidate candidate = weigh(kind, conditions, false);
        candidate.chance = candidate.chance == 0 ? 0 : 1;
        return candidate;
    }

private:
    Candidate weigh(const ItemKind& kind, const Distribution<NewCondition>& conditions, bool knows_curse_odds) const {
        Candidate candidate{&kind};
        Fraction cursed;
        Item item = seen_ != nullptr ? seen_->as(kind) : Item{&kind};
        const bool enchantment_seen = seen_ != nullptr && seen_->enchantment && price_shows_enchantment(kind);
        const bool status_seen = seen_ != nullptr && seen_->curse_status;
        for (const auto& [condition, chance] : conditions) {
            if ((enchantment_seen && condition.enchantment != *seen_->enchantment) ||
                (status_seen && condition.curse_status != *seen_->curse_status)) {
                continue;
            }
            item.enchantment = condition.enchantment;
            item.curse_status = condition.curse_status;
            if (const long ways = ways_to_get_quotes(item); ways != 0) {
                const Fraction weight = chance * ways;
                candidate.chance += weight;
                candidate.conditions[condition] = weight;
                cursed += item.cursed() ? weight : Fraction();
                if (price_shows_enchantment(kind)) {
                    candidate.enchantments.insert(enchantment_seen ? item.enchantment : std::max(item.enchantment, 0));
                }
            }
        }
        if (candidate.chance != 0 && (knows_curse_odds || status_seen)) {
            candidate.cursed_chance = cursed / candidate.chance;
        }
        for (auto& entry : candidate.conditions) {
            entry.second /= candidate.chance;
        }
        candidate.usually_cursed = generation_.is_usually_cursed(kind);
        return candidate;
    }

    /// Out of the same number for every item: the product of the hidden rolls' faces.
    long ways_to_get_quotes(Item item) const {
        long ways = 1;
        for (const auto& group : groups_) {
            const auto fits = [&](bool worse_deal) {
                return std::all_of(group.begin(), group.end(), [&](const Quote* quote) {
                    item.quantity = quote->count;
                    return shop_.price(item, quote->trade, quote->customer, worse_deal) == quote->amount;
                });
            };
            const bool may_be_worse = !identified_ && Shop::may_get_worse_deal(*item.kind, group.front()->trade);
            ways *= (fits(false) ? Shop::worse_deal_one_in - 1 : 0) + (fits(may_be_worse) ? 1 : 0);
        }
        return ways;
    }

    const ItemLine* seen_;
    Shop shop_;
    ItemGeneration generation_;
    std::vector<std::vector<const Quote*>> groups_;
    bool identified_;
};

void rank_candidates(const Game& game, std::vector<Candidate>& candidates) {
    const Words& dangerous = game[setting::dangerous];
    Fraction total;
    for (const Candidate& candidate : candidates) {
        total += candidate.chance;
    }
    for (Candidate& candidate : candidates) {
        candidate.chance /= total;
        candidate.dangerous = std::find(dangerous.begin(), dangerous.end(), candidate.kind->name) != dangerous.end();
    }
    std::stable_sort(candidates.begin(), candidates.end(),
                     [](const Candidate& left, const Candidate& right) { return left.chance > right.chance; });
}

} // namespace

Identification identify(const PriceQuestion& question) {
    require_prices(*question.game);
    if ((question.quotes.empty() && !question.seen) || question.quotes.size() > most_quotes) {
        throw BadInput(tr("give 1 to %1 quotes for one item").arg(std::to_string(most_quotes)));
    }
    std::vector<const ItemKind*> kinds = possible_kinds(question);
    std::erase_if(kinds, [&](const ItemKind* kind) {
        return std::find(question.known.begin(), question.known.end(), kind) != question.known.end();
    });
    const QuoteWeigher weigher(question);
    Identification found;
    const auto collect = [&](auto weigh) {
        for (const ItemKind* kind : kinds) {
            if (Candidate candidate = (weigher.*weigh)(*kind); candidate.chance != 0) {
                found.candidates.push_back(std::move(candidate));
            }
        }
    };
    collect(&QuoteWeigher::as_generated);
    if (found.candidates.empty() && question.seen) {
        collect(&QuoteWeigher::in_any_condition);
        found.not_random = !found.candidates.empty();
    }
    rank_candidates(*question.game, found.candidates);
    return found;
}

} // namespace farlook::prices
