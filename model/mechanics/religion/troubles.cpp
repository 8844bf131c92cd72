#include "model/mechanics/religion/troubles.h"

#include "model/character/gear.h"
#include "model/mechanics/hands.h"
#include "model/mechanics/load.h"

#include <algorithm>

namespace farlook {
namespace setting {
constexpr Setting<bool> low_hit_points_go_by_rank{"troubles/low-hit-points-go-by-rank"};
constexpr Setting<bool> a_forms_wounds_are_trouble{"troubles/a-forms-wounds-are-trouble"};
constexpr Setting<bool> some_forms_cannot_be_strangled{"troubles/some-forms-cannot-be-strangled"};
constexpr Setting<bool> deafness_is_trouble{"troubles/deafness-is-trouble"};
constexpr Setting<bool> opposite_helm_is_trouble{"troubles/opposite-helm-is-trouble"};
} // namespace setting

namespace {

bool has_low_hit_points(const Character& her) {
    const Game& game = her.game();
    if (her.form() != nullptr && !game[setting::a_forms_wounds_are_trouble] && !her.has(Property::Unchanging)) {
        return false;
    }
    int share = 7;
    int maximum = her.maximum_hit_points();
    if (game[setting::low_hit_points_go_by_rank]) {
        const int level = her.level();
        share = level < 6 ? 5 : level < 14 ? 6 : level < 22 ? 7 : level < 30 ? 8 : 9;
        maximum = std::min(maximum, 15 * level);
    }
    return her.hit_points() <= 5 || her.hit_points() * share <= maximum;
}

template <class Test>
bool has_any(const Character& her, const Test& test) {
    return std::any_of(her.pack().begin(), her.pack().end(), test);
}

bool wears_cursed(const Character& her, std::string_view name) {
    return has_any(her, [&](const Possession& item) { return item.worn && item.cursed() && item.is(name); });
}

bool is_stuck_aloft(const Character& her) {
    return wears_cursed(her, "levitation boots") || has_any(her, [&](const Possession& item) {
               return item.worn && item.is("ring of levitation") && ring_is_stuck(her, item);
           });
}

bool cannot_use_hands(const Character& her) {
    if (!her.form_has(Trait::NoHands)) {
        return !has_free_hand(her);
    }
    return weapon_is_welded(her) || !her.has(Property::Unchanging) || wears_cursed(her, "amulet of unchanging");
}

bool has_troubling_curse(const Character& her) {
    return weapon_is_welded(her) || has_any(her, [&](const Possession& item) {
               const bool spared =
                   item.is("helm of opposite alignment") && !her.game()[setting::opposite_helm_is_trouble];
               return item.cursed() &&
                      ((item.worn && !spared) || item.offhand || item.is("loadstone") || confers_luck(item));
           });
}

} // namespace

bool is_strangled(const Character& her) {
    if (!her.has(Property::Strangulation)) {
        return false;
    }
    const bool proof = her.form_has(Trait::Headless) || (her.form_has(Trait::Mindless) && her.is_breathless());
    return her.is(Condition::Strangled) || !proof || !her.game()[setting::some_forms_cannot_be_strangled];
}

std::vector<Trouble> troubles_of(const Character& her) {
    const Possession* eyewear = her.worn(Slot::Eyes);
    const auto drained = [&](Attribute attribute) { return her.points_lost(attribute) > 0; };
    const std::pair<Trouble, bool> all[] = {
        {Trouble::Stoning, her.is(Condition::Stoning)},
        {Trouble::Sliming, her.is(Condition::Sliming)},
        {Trouble::Strangling, is_strangled(her)},
        {Trouble::Lava, her.is(Condition::InLava)},
        {Trouble::Sickness, her.is(Condition::Ill) || her.is(Condition::FoodPoisoned)},
        {Trouble::Starving, her.hunger() >= Hunger::Weak},
        {Trouble::LowHitPoints, has_low_hit_points(her)},
        {Trouble::Lycanthropy, her.is(Condition::Lycanthropy)},
        {Trouble::Collapsing,
         her.points_lost(Attribute::Strength) > 3 && encumbrance_of(her) >= Encumbrance::Overtaxed},
        {Trouble::CursedLevitation, is_stuck_aloft(her)},
        {Trouble::UnusableHands, cannot_use_hands(her)},
        {Trouble::CursedBlindfold, eyewear != nullptr && eyewear->cursed() && !eyewear->is("lenses")},
        {Trouble::Punished, her.is(Condition::Punished) || her.is(Condition::Tethered)},
        {Trouble::Fumbling, wears_cursed(her, "gauntlets of fumbling") || wears_cursed(her, "fumble boots")},
        {Trouble::CursedItems, has_troubling_curse(her)},
        {Trouble::Blind, her.is(Condition::Blind) && !her.form_has(Trait::Eyeless)},
        {Trouble::Deaf, her.is(Condition::Deaf) && her.game()[setting::deafness_is_trouble]},
        {Trouble::Poisoned, std::any_of(all_attributes.begin(), all_attributes.end(), drained)},
        {Trouble::WoundedLegs, her.is(Condition::WoundedLegs) && !her.is(Condition::Riding)},
        {Trouble::Hungry, her.hunger() == Hunger::Hungry},
        {Trouble::Stunned, her.is(Condition::Stunned)},
        {Trouble::Confused, her.is(Condition::Confused)},
        {Trouble::Hallucinating, her.is(Condition::Hallucinating)}};
    std::vector<Trouble> troubles;
    for (const auto& [trouble, has_it] : all) {
        if (has_it) {
            troubles.push_back(trouble);
        }
    }
    return troubles;
}

std::optional<Trouble> deadly_trouble(const Character& her) {
    const std::pair<Trouble, bool> all[] = {
        {Trouble::Stoning, her.is(Condition::Stoning)},
        {Trouble::Sliming, her.is(Condition::Sliming)},
        {Trouble::Strangling, is_strangled(her)},
        {Trouble::Lava, her.is(Condition::InLava)},
        {Trouble::Sickness, her.is(Condition::Ill) || her.is(Condition::FoodPoisoned)}};
    const auto* worst = std::ranges::find(all, true, &std::pair<Trouble, bool>::second);
    return worst != std::end(all) ? std::optional(worst->first) : std::nullopt;
}

Phrase trouble_name(Trouble trouble) {
    static const std::array names{tr("turning to stone"),   tr("turning to slime"), tr("strangulation"),
                                  tr("sinking in lava"),    tr("deadly illness"),   tr("starvation"),
                                  tr("low hit points"),     tr("lycanthropy"),      tr("collapsing under your load"),
                                  tr("cursed levitation"),  tr("unusable hands"),   tr("a cursed blindfold"),
                                  tr("the ball and chain"), tr("cursed fumbling"),  tr("a cursed item"),
                                  tr("blindness"),          tr("deafness"),         tr("lost attributes"),
                                  tr("wounded legs"),       tr("hunger"),           tr("being stunned"),
                                  tr("confusion"),          tr("hallucination")};
    return names.at(static_cast<std::size_t>(trouble));
}

} // namespace farlook
