#include "model/hero/water/wet_pack.h"

#include "model/hero/water/belongings.h"
#include "model/mechanics/materials.h"

#include <tuple>

namespace farlook {
namespace {

class PackWetter {
public:
    PackWetter(const Game& game, const Hero& hero) : game_(game), dice_(budget_) {
        // Harm never grows with Luck, so its ends give the bounds.
        lucks_ = hero.luck ? std::vector{*hero.luck} : std::vector{-13, 13};
        for (const HeroItem& held : hero.inventory) {
            if (held.line.worn && held.line.candidates.front()->slot == Slot::Cloak) {
                cloaks_.clear();
                for (const ItemKind* kind : held.line.candidates) {
                    for (const CurseStatus status : possible_curse_statuses(held.line)) {
                        cloaks_.emplace_back(Item{.kind = kind, .curse_status = status});
                    }
                }
            }
        }
    }

    /// Fills in `stacks`, and gives the chance that none is harmed once water has reached them.
    Range wet_all(const std::vector<HeroItem>& items, const Range& reached, std::vector<WetStack>& stacks) {
        Range all_intact = Range::exactly(1);
        stacks.reserve(items.size());
        for (const HeroItem& held : items) {
            WetStack stack{.item = &held};
            const Fate own = fate_of(held.line, stack);
            stack.harm = reached * own.harm;
            stack.leak = reached * own.leak;
            stack.expected = stack.harm;
            if (own.harm.high != 0) {
                all_intact = all_intact * own.harm.complement();
            }
            if (!held.contents.empty()) {
                const Range inside_intact = wet_all(held.contents, stack.leak, stack.contents);
                all_intact = all_intact * (own.leak * inside_intact.complement()).complement();
                for (const WetStack& inner : stack.contents) {
                    stack.expected = stack.expected + inner.expected;
                }
            }
            stacks.push_back(std::move(stack));
        }
        return all_intact;
    }

    std::vector<std::string> citation_keys() { return dice_.take_record().sources; }

private:
    struct Fate {
        Range harm;
        Range leak;
    };
    /// All that tells one item's fate from another's: harm, kind of container, grease, flame, curse status and cloak.
    using Likeness = std::tuple<WaterHarm, const ItemKind*, bool, bool, CurseStatus, std::optional<Item>>;

    Fate fate_of(const ItemLine& line, WetStack& stack) {
        std::set<const Fate*> cases;
        std::set<WaterHarm> seen;
        for (const ItemKind* kind : line.candidates) {
            Item item = line.as(*kind);
            const bool container = is_water_container(*kind);
            WaterHarm harm = water_harm(game_, item);
            harm = harm == WaterHarm::Rusted && !erosion_matters(*kind) ? WaterHarm::None : harm;
            if (!seen.insert(harm).second && !container) {
                continue;
            }
            stack.is_container = stack.is_container || container;
            if (harm == WaterHarm::None && !container) {
                cases.insert(&untouched_);
                continue;
            }
            for (const CurseStatus status : possible_curse_statuses(line)) {
                item.curse_status = status;
                for (const auto& cloak : item.worn && kind->slot == Slot::Suit ? cloaks_ : no_cloak_) {
                    cases.insert(&known_fate(item, harm, cloak));
                }
            }
        }
        seen.erase(WaterHarm::None);
        stack.harms = std::move(seen);
        Fate span = **cases.begin();
        for (const Fate* fate : cases) {
            span = {span.harm.widened(fate->harm), span.leak.widened(fate->leak)};
        }
        return span;
    }

    const Fate& known_fate(const Item& item, WaterHarm harm, const std::optional<Item>& cloak) {
        const ItemKind* container = is_water_container(*item.kind) ? item.kind : nullptr;
        const auto [entry, is_new] =
            fates_.try_emplace({harm, container, item.greased, item.lit, item.curse_status, cloak});
        for (std::size_t index = 0; is_new && index < lucks_.size(); ++index) {
            Fraction harmed;
            Fraction leaked;
            const Wetting wetting{.luck = lucks_[index], .in_open = false, .cloak = cloak ? &*cloak : nullptr};
            for (const auto& [wetted, chance] : dice_.explore([&] { return wet(dice_, game_, item, wetting); })) {
                harmed += wetted.harm == WaterHarm::None ? 0 : chance;
                leaked += wetted.leaked ? chance : 0;
            }
            const Range at_this_luck = Range::exactly(harmed);
            entry->second = {index == 0 ? at_this_luck : entry->second.harm.widened(at_this_luck),
                             Range::exactly(leaked)};
        }
        return entry->second;
    }

    const Game& game_;
    Budget budget_;
    Dice dice_;
    std::vector<int> lucks_;
    std::vector<std::optional<Item>> no_cloak_{std::nullopt};
    std::vector<std::optional<Item>> cloaks_{std::nullopt};
    Fate untouched_;
    std::map<Likeness, Fate> fates_;
};

} // namespace

WetPack wet_pack(const Game& game, const Hero& hero) {
    PackWetter wetter(game, hero);
    WetPack pack;
    pack.any_harm = wetter.wet_all(hero.inventory, Range::exactly(1), pack.stacks).complement();
    for (const WetStack& stack : pack.stacks) {
        pack.expected = pack.expected + stack.expected;
    }
    pack.citation_keys = wetter.citation_keys();
    return pack;
}

} // namespace farlook
