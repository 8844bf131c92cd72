#include "model/mechanics/load.h"
#include "model/question/scenario.h"

#include <utility>

namespace farlook::setting {
constexpr Setting<bool> greased_saddle_slips{"mount-steed/greased-saddle-slips"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

bool fits_a_saddle(const Species& form) {
    return form.has(Trait::Humanoid) && !form.has(Trait::Slithy) && form.size > Size::Tiny && form.size < Size::Large;
}

void require_fit_to_mount(const Character& her) {
    const Possession* suit = her.worn(Slot::Suit);
    const std::pair<bool, Phrase> bars[] = {
        {her.is(Condition::Riding), tr("you are riding already")},
        {her.is_hallucinating(), tr("you are hallucinating")},
        {her.is(Condition::Submerged), tr("you are under water")},
        {her.is(Condition::WoundedLegs), tr("your legs are wounded")},
        {her.form() != nullptr && !fits_a_saddle(*her.form()), tr("your form does not fit a saddle")},
        {encumbrance_of(her) > Encumbrance::Burdened, tr("you are carrying too much")},
        {her.is_blind() && !her.has(Property::Telepathy), tr("you are blind, and cannot sense the steed")},
        {her.is(Condition::Punished), tr("you are chained to a ball")},
        {her.is(Condition::Trapped) || her.is(Condition::Held) || her.is(Condition::Grabbed) ||
             her.is(Condition::Holding) || her.is(Condition::InLava) || her.is(Condition::Tethered),
         tr("you are stuck")},
        {her.has(Property::Levitation), tr("you are levitating")},
        {suit != nullptr && suit->kind->is_metallic() && suit->erosion + suit->secondary_erosion > 0,
         tr("your rusty or corroded body armor is too stiff")},
    };
    for (const auto& [applies, reason] : bars) {
        if (applies) {
            Given::cannot(reason);
        }
    }
}

class MountSteed {
public:
    MountSteed(const Game& game, const Given& given)
        : her_(given.her()), tameness_(given.integer("tameness") - (her_.role_is("knight") ? 0 : 1)) {
        const Item saddle = given.item();
        if (!saddle.is("saddle")) {
            Given::refuse("item", tr("give the saddle, as in 'cursed saddle'"));
        }
        require_fit_to_mount(her_);
        sure_to_slip_ = her_.is_confused() || her_.has(Property::Fumbling) || her_.is(Condition::SlipperyFingers) ||
                        saddle.cursed() || (saddle.greased && game[setting::greased_saddle_slips]);
    }

    Outcome operator()(Dice& dice) const {
        if (her_.is_confused() || her_.is_stunned()) {
            dice.note({{}, "blow/wrong-way"});
            dice.assume(tr("If you reach the wrong way, which costs no time and no tameness, you try again."));
        }
        if (tameness_ == 0) {
            dice.note({tr("Each try costs a point of tameness, unless you are a Knight"), "mount-steed/tameness"});
            return Outcome().happen("untamed").set("damage", 0L);
        }
        if (sure_to_slip_) {
            dice.note({tr("Confusion, clumsiness or the saddle makes you slip"), "mount-steed/rule"});
        } else if (dice.chance(her_.level() + tameness_, 20,
                               {tr("You get on: your level and its tameness, in 20"), "mount-steed/rule"})) {
            return Outcome().happen("mounted").set("damage", 0L);
        }
        Fate fate(her_);
        hurt(dice, her_, fate,
             after_half_physical(her_, dice.uniform(10, 14, {tr("Damage from the fall"), "mount-steed/fall"})));
        Outcome outcome;
        outcome.happen("slipped").record(fate);
        return fate.over() ? outcome : outcome.set("damage", damage_taken(her_, fate));
    }

private:
    Character her_;
    int tameness_; ///< After this try.
    bool sure_to_slip_ = false;
};

/// No screen shows it.
std::vector<Supposition> tameness_suppositions(const Answer& /*answer*/, const Given& given) {
    if (given.typed("tameness")) {
        return {};
    }
    return {{"tameness", tr("your steed's tameness is %1, as a new pony's is").arg(given.integer("tameness"))}};
}

} // namespace

Scenario mount_steed() {
    using enum Severity;
    return {
        .name = "mount-steed",
        .activity = Activity::Pets,
        .question = tr("Will I get on my steed, or slip and be hurt?"),
        .keywords = {"ride", "riding", "mount pony", "saddle", "slip while mounting", "horse"},
        .parameters = {parameter::integer("tameness", tr("Tameness"), 1, 20, 10), parameter::role(),
                       parameter::experience_level(), parameter::hero("hp"),
                       parameter::item("item", tr("Saddle"), [](const ItemKind& kind) { return kind.name == "saddle"; })
                           .by_default("saddle"),
                       parameter::hero("confused").folded(),
                       parameter::intrinsics({"fumbling", "half physical damage"}).folded()},
        .events = {{"died", tr("you die"), Fatal},
                   {"slipped", tr("you slip and are hurt"), Bad},
                   {"untamed", tr("the steed stops being tame"), Bad},
                   {"mounted", tr("you get on"), Good}},
        .leads = {"mounted", "slipped", "untamed"},
        .exactly_one_of = {"mounted", "slipped", "untamed"},
        .values = {{"damage", tr("damage"), Quantity::Worse::Higher}},
        .assumptions = {tr("The steed is tame, saddled, next to you, not trapped, and of a kind that can be ridden.")},
        .supposes = tameness_suppositions,
        .rule = make_rule<MountSteed>,
    };
}

} // namespace farlook::rules
