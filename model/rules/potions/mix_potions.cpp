#include <algorithm>

#include "model/mechanics/potions/potion_dipping.h"
#include "model/question/answer.h"
#include "model/question/given.h"
#include "model/rules/verdicts.h"
#include "model/text/strings.h"

namespace farlook::rules {
namespace {

bool is_mixable(const ItemKind& kind) {
    return kind.item_class == ItemClass::Potion || kind.name == "unicorn horn" || kind.name == "amethyst";
}

class MixPotions {
public:
    MixPotions(const Game& /*game*/, const Given& given)
        : her_(given.her()),
          dipped_(given.item()),
          potion_(given.item("potion")),
          dips_potion_(dipped_.kind->item_class == ItemClass::Potion) {
        potion_.quantity = 1;
        if (!is_mixable(*dipped_.kind)) {
            Given::refuse(
                "item", tr("give a potion, a unicorn horn or an amethyst, not %1").arg(in_quotes(dipped_.kind->name)));
        }
        if (potion_.kind->item_class != ItemClass::Potion) {
            Given::refuse("potion", tr("%1 is no potion; try 'potion of speed'").arg(in_quotes(potion_.kind->name)));
        }
        const std::string& name = potion_.kind->bare_name;
        if (!dips_potion_ && (name == "water" || name == "polymorph" || name == "acid" || name == "oil")) {
            Given::refuse("potion", tr("this acts on the %1 itself, which is no alchemy").arg(dipped_.kind->name));
        }
        if (dips_potion_ && (dipped_.greased || dipped_.lit) && name == "water" && !potion_.blessed() &&
            !potion_.cursed()) {
            Given::refuse("item", tr("for water on a lit or greased potion, ask wet-item"));
        }
    }

    Outcome operator()(Dice& dice) const {
        const Mixture mixture = dip_into_potion(dice, her_, dipped_, potion_);
        const Draught& drinker = mixture.drinker;
        Outcome outcome;
        outcome.record(drinker.health.fate).happen("exploded", mixture.exploded);
        if (drinker.health.fate.over()) {
            return outcome;
        }
        const Item& before = dips_potion_ ? dipped_ : potion_;
        const Item& after = mixture.product;
        const bool differs =
            after.kind != before.kind || after.curse_status != before.curse_status || after.diluted != before.diluted;
        if (differs && after.quantity > 0) {
            outcome.happen("diluted", after.diluted)
                .set("becomes", after.kind->name)
                .set("curse-status", curse_status_name(after.curse_status));
        }
        return outcome.happen("evaporated", mixture.evaporated)
            .happen("confused", drinker.has(PotionEffect::Confused))
            .happen("blinded", drinker.has(PotionEffect::Blinded))
            .happen("polymorphed", drinker.has(PotionEffect::Polymorphed))
            .happen("helpless", drinker.helpless_turns > 0)
            .set("changed", differs ? after.quantity : 0)
            .set("lost", mixture.lost)
            .set("hp-change", drinker.health.fate.hit_points - her_.hit_points());
    }

private:
    Character her_;
    Item dipped_;
    Item potion_;
    bool dips_potion_;
};

Phrase mix_potions_headline(const Answer& answer, const Given& /*given*/) {
    const Distribution<Amount>& kinds = answer.value("becomes");
    if (kinds.empty()) {
        return {};
    }
    const auto& [kind, chance] = likeliest_of(kinds);
    std::string name = amount_text(kind);
    const Distribution<Amount>& statuses = answer.value("curse-status");
    if (statuses.size() == 1) {
        name = amount_text(statuses.begin()->first) + ' ' + name;
    }
    Distribution<Amount> counts = answer.value("changed");
    counts.erase(Amount(0L));
    return chance_sentence(tr("you get %1 × %2").arg(range_phrase(counts)).arg(name), chance);
}

} // namespace

Scenario mix_potions() {
    const auto is_potion = [](const ItemKind& kind) { return kind.item_class == ItemClass::Potion; };
    return {.name = "mix-potions",
            .activity = Activity::UsingItems,
            .question = tr("What do I get if I dip this into that potion?"),
            .keywords = {"alchemy", "mix potions", "dip potion", "alchemic blast", "dip unicorn horn", "dip amethyst"},
            .parameters = {parameter::item("item", tr("What you dip"), is_mixable).required("3 potions of healing"),
                           parameter::item("potion", tr("Into"), is_potion).required("potion of speed"),
                           parameter::hero("hp"), parameter::hero("max-hp").folded(), parameter::wearing(),
                           parameter::role().folded(), parameter::intrinsics({"sleep resistance"}).folded()},
            .events = {{"died", tr("you die"), Severity::Fatal},
                       {"exploded", tr("the mixture explodes"), Severity::Bad},
                       rare_event("polymorphed", tr("the vapor turns you into a beast"), Severity::Bad),
                       {"helpless", tr("the vapor leaves you helpless"), Severity::Bad},
                       {"blinded", tr("the vapor blinds you"), Severity::Bad},
                       {"confused", tr("the vapor confuses you"), Severity::Bad},
                       {"evaporated", tr("the mixture evaporates"), Severity::Bad},
                       {"diluted", tr("the result is diluted")}},
            .headline = mix_potions_headline,
            .otherwise = tr("nothing explodes or evaporates"),
            .values = {{"changed", tr("potions changed")},
                       {"becomes", tr("result")},
                       {"curse-status", tr("curse status of the result")},
                       {"lost", tr("potions lost"), Quantity::Worse::Higher},
                       {"hp-change", tr("change in hit points"), Quantity::Worse::Lower}},
            .assumptions = {tr("The potions counted are those that you dip; with a horn or an amethyst, the one that "
                               "you dip it into.")},
            .rule = make_rule<MixPotions>};
}

} // namespace farlook::rules
