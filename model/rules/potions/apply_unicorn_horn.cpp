#include <algorithm>
#include <array>

#include "model/mechanics/potions/draught.h"
#include "model/mechanics/potions/unicorn_horn.h"
#include "model/question/answer.h"
#include "model/question/given.h"
#include "model/rules/able.h"
#include "model/rules/potions/cures.h"
#include "model/rules/verdicts.h"
#include "model/text/strings.h"

namespace farlook::setting {
constexpr Setting<bool> horn_heeds_sustain_ability{"apply-unicorn-horn/sustain-ability-stops-restoring"};
constexpr Setting<bool> horn_needs_hands{"apply-unicorn-horn/needs-hands"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

class ApplyUnicornHorn {
public:
    ApplyUnicornHorn(const Game& game, const Given& given)
        : her_(given.her()), horn_(given.item()), tries_(given.tries()) {
        for (const Cure& cure : horn_cures()) {
            if (suffers_from(her_, cure.trouble) &&
                (cure.trouble != Condition::Deaf || game[setting::horn_knows_deafness])) {
                troubles_.push_back(&cure);
            }
        }
        refuse_what_cannot_be(game);
        start_.troubles = static_cast<int>(troubles_.size());
        for (const Attribute attribute : all_attributes) {
            points_lost_ += her_.points_lost(attribute);
        }
        if (points_lost_ > 0 && game[setting::horn_restores_attributes] &&
            !(game[setting::horn_heeds_sustain_ability] && her_.has(Property::SustainAbility))) {
            for (std::size_t index = 0; index < all_attributes.size(); ++index) {
                start_.losses[index].points = restorable_points(her_, all_attributes[index]);
            }
        }
        start_.list_anew();
    }

    Outcome operator()(Dice& dice) const { return horn_.cursed() ? afflict(dice) : cure(dice); }

private:
    void refuse_what_cannot_be(const Game& game) const {
        if (!horn_.is("unicorn horn")) {
            Given::refuse("item",
                          tr("%1 is no unicorn horn; try 'blessed unicorn horn'").arg(in_quotes(horn_.kind->name)));
        }
        if (her_.form_has(Trait::NoHands) && game[setting::horn_needs_hands]) {
            Given::cannot(tr("you have no hands to use a tool with"));
        }
        check_not_overtaxed(her_);
        if (horn_.cursed() && tries_ != 1) {
            Given::refuse("times", tr("a cursed horn is followed for one use only; leave it out"));
        }
        if (horn_.cursed() && suffers_from(her_, Condition::Ill)) {
            Given::refuse("troubles", tr("a cursed horn cures nothing, and may cut a sick hero's time to a third; the "
                                         "outcome hangs on the time left, which you cannot see"));
        }
        if (horn_.cursed() && her_.is(Condition::Nauseated) && !game[setting::horn_restores_attributes]) {
            Given::refuse(
                "troubles",
                tr("a cursed horn cures nothing, and may make you vomit at once, which Farlook does not follow"));
        }
    }

    /// No horn steadies a bat or a stalker.
    bool reels() const { return her_.has_from_form(Property::Stunning); }

    Outcome cure(Dice& dice) const {
        const Ailments left = dice.repeat(
            start_, tries_, {tr("After the uses")}, [](const Ailments& now) { return now.none_listed(); },
            [&](const Ailments& now) { return apply_horn(dice, horn_, now); });
        Outcome outcome;
        long cured = start_.troubles - left.troubles;
        long undecided = start_.troubles;
        for (const Cure* trouble : troubles_) {
            if (dice.chance(cured, undecided--, {trouble->title, "apply-unicorn-horn/rule"})) {
                outcome.happen(trouble->event);
                --cured;
            }
        }
        const int restored = start_.points() - left.points();
        return outcome.happen("all-cured", left.troubles == 0 && restored == points_lost_ && !reels())
            .set("troubles-left", left.troubles)
            .set("attribute-change", restored);
    }

    Outcome afflict(Dice& dice) const {
        const HornCurse curse = apply_cursed_horn(dice, her_);
        Outcome outcome;
        int troubles = start_.troubles;
        if (curse.trouble != Condition::None) {
            outcome.happen(curse.event).set("turns", curse.turns);
            troubles += her_.is(curse.trouble) ? 0 : 1;
        }
        const int change = curse.attribute_change;
        return outcome.happen("all-cured", troubles == 0 && points_lost_ == 0 && change == 0 && !reels())
            .set("troubles-left", troubles)
            .set("attribute-change", change);
    }

    Character her_;
    Item horn_;
    Tries tries_;
    std::vector<const Cure*> troubles_;
    Ailments start_;
    int points_lost_ = 0;
};

Phrase unicorn_horn_headline(const Answer& answer, const Given& given) {
    const auto sentence = [&](const char* key) { return event_sentence(answer, key); };
    if (given.item().cursed()) {
        return Phrase::list({tr("A cursed horn cures nothing."), sentence("sick")}, " ");
    }
    return answer.chance("cured-sickness") > answer.chance("all-cured")
               ? Phrase::list({sentence("cured-sickness"), sentence("all-cured")}, " ")
               : sentence("all-cured");
}

} // namespace

Scenario apply_unicorn_horn() {
    using namespace parameter;
    const auto is_horn = [](const ItemKind& kind) { return kind.name == "unicorn horn"; };
    return {.name = "apply-unicorn-horn",
            .activity = Activity::UsingItems,
            .question = tr("Will my unicorn horn cure me in time?"),
            .keywords = {"apply unicorn horn", "cure sickness", "cure blindness", "unihorn", "restore attributes"},
            .parameters = {item("item", tr("Horn"), is_horn).required("blessed unicorn horn"), hero("troubles"),
                           times(20), hero("lost-attributes"), attribute("constitution").folded(),
                           intrinsics({"sickness resistance", "sustain ability"}).folded(), wearing().folded()},
            .events = with_cures({{"sick", tr("a deadly illness starts"), Severity::Bad},
                                  {"blinded", tr("you are blinded"), Severity::Bad},
                                  {"stunned", tr("you are stunned"), Severity::Bad},
                                  {"confused", tr("you are confused"), Severity::Bad},
                                  {"hallucinating", tr("you hallucinate"), Severity::Bad},
                                  {"nauseated", tr("you are nauseated"), Severity::Bad},
                                  {"deafened", tr("you are deafened"), Severity::Bad},
                                  {"all-cured", tr("nothing ails you afterwards"), Severity::Good}},
                                 horn_cures()),
            .headline = unicorn_horn_headline,
            .otherwise = tr("no trouble is cured"),
            .values = {{"troubles-left", tr("troubles left"), Quantity::Worse::Higher},
                       {"attribute-change", tr("change in attributes"), Quantity::Worse::Lower},
                       {"turns", tr("turns that a new trouble lasts, or leaves you to live")}},
            .assumptions = {tr("No trouble runs out, or kills you, between the uses."),
                            tr("Any blindness is of the kind that wears off, and not from a face full of cream.")},
            .rule = make_rule<ApplyUnicornHorn>};
}

} // namespace farlook::rules
