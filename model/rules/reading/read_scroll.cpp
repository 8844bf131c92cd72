#include "model/mechanics/teleport.h"
#include "model/mechanics/whereabouts.h"
#include "model/question/answer.h"
#include "model/reading/items/item_line.h"
#include "model/reading/notebook/noted_levels.h"
#include "model/rules/able.h"
#include "model/rules/finds/dungeon_place.h"
#include "model/rules/reading/scroll_outcome.h"
#include "model/rules/verdicts.h"

#include <algorithm>

namespace farlook::rules {
namespace {

bool is_readable_scroll(const ItemKind& kind) {
    return kind.item_class == ItemClass::Scroll && kind.bare_name != "mail";
}

Character without_one_of(const Character& her, const Possession& scroll) {
    return her.with([&](CharacterSheet& sheet) {
        for (Possession& item : sheet.pack) {
            item.quantity -= scroll.letter != '\0' && item.letter == scroll.letter ? 1 : 0;
        }
        std::erase_if(sheet.pack, [](const Possession& item) { return item.quantity == 0; });
    });
}

template <bool Coarse>
class ReadScroll {
public:
    ReadScroll(const Game& /*game*/, const Given& given) : her_(without_one_of(able_to_act(given), given.item())) {
        const Possession item = given.item();
        if (!is_readable_scroll(*item.kind)) {
            Given::refuse("item", tr("give a scroll other than mail, as in 'scroll of fire'"));
        }
        if (her_.is_blind() && item.letter != '\0' && item.appearance == "scroll" && given.line().called.empty()) {
            Given::cannot(tr("you are blind, and have not seen the scroll's label"));
        }
        const bool counts_spells = !given.typed("spells") && her_.spells();
        const std::string_view level = special_level_here(given);
        scroll_ = {.kind = item.kind,
                   .curse_status = item.curse_status,
                   .unidentified = given.typed("unidentified") ? given.flag("unidentified") : !item.identified,
                   .aimed_at_self = given.is("aim", "self"),
                   .coarse = Coarse,
                   .can_be_mapped = level != "valley" && level != "sanctum" && her_.plane() != "astral",
                   .rocks_can_fall = level != "rogue" && (her_.plane().empty() || her_.plane() == "earth"),
                   .no_teleport = level_forbids_teleporting(given),
                   .spells = counts_spells ? static_cast<int>(her_.spells()->size()) : given.integer("spells"),
                   .skill_advances = given.integer("skills")};
        refuse_unknown_ground(item);
        if (item.is("scroll of teleportation")) {
            scroll_.bottom = given.integer("bottom") == 0 ? usual_bottom(her_) : given.integer("bottom");
            if (scroll_.bottom < her_.depth()) {
                Given::refuse("bottom", tr("it must be at least your depth, %1").arg(std::to_string(her_.depth())));
            }
        }
    }

    Outcome operator()(Dice& dice) const {
        const ScrollResult result = farlook::read_scroll(dice, her_, scroll_);
        if (result.coarse) {
            dice.assume(tr("With so much that can burn, the damage and the number of items lost are not worked out."));
        }
        if (her_.is_blind()) {
            dice.assume(tr("You have seen the scroll's label, or you could not read it blind."));
        }
        if (result.has(ScrollEffect::Amnesia)) {
            dice.assume(
                tr("Spells that you know: %1. Skill advances: %2.").arg(scroll_.spells).arg(scroll_.skill_advances));
        }
        return scroll_outcome(her_, result);
    }

private:
    /// Fire and a boulder also act on what she stands in.
    void refuse_unknown_ground(const Item& item) const {
        const bool fire = item.is("scroll of fire");
        if ((!fire && !item.is("scroll of earth")) || her_.is_confused()) {
            return;
        }
        if (fire && (!places_fire(her_, item.curse_status) || scroll_.aimed_at_self)) {
            check_safe_from_thaw(her_);
        }
        if (!fire && !item.blessed() && (her_.is(Condition::Trapped) || her_.is(Condition::InLava))) {
            Given::refuse("conditions", tr("in a pit or in lava the boulder hurts you again, whatever your helmet, "
                                           "and Farlook does not follow that"));
        }
    }

    Character her_;
    Scroll scroll_;
};

Phrase identify_headline(const Distribution<Amount>& counts) {
    const auto all = counts.find("all");
    if (all == counts.end()) {
        return tr("Things identified: %1.").arg(amount_text(counts.begin()->first));
    }
    return tr("Things identified: at least %1. Chance of your whole pack: %2.")
        .arg(amount_text(counts.begin()->first))
        .arg(Phrase::odds(all->second));
}

/// Any chance of death, or else the likeliest thing that it does, and among equals the gravest.
Phrase scroll_headline(const Answer& answer, const Given& /*given*/) {
    if (answer.chance("died") > 0 || answer.chance("life-saved") > 0) {
        return {};
    }
    if (answer.chance("identifies") == 1) {
        return identify_headline(answer.value("identified"));
    }
    const Distribution<Amount>& changes = answer.value("hp-change");
    if (answer.chance("hurt") == 1 && !changes.empty() && std::get<long>(changes.rbegin()->first) < 0) {
        const long least = -std::get<long>(changes.rbegin()->first);
        const Phrase lost =
            changes.size() == 1
                ? tr("Hit points lost: %1.").arg(least)
                : tr("Hit points lost: %1 to %2.").arg(least).arg(-std::get<long>(changes.begin()->first));
        return answer.chance("lost-luck") > 0 ? Phrase::list({lost, event_sentence(answer, "lost-luck")}, " ") : lost;
    }
    const auto likeliest = std::ranges::max_element(answer.events);
    if (*likeliest == 0) {
        return tr("The scroll does nothing to you or your things.");
    }
    const auto index = static_cast<std::size_t>(likeliest - answer.events.begin());
    return chance_sentence(answer.question.scenario->events[index].title, *likeliest);
}

/// The levels on which these two scrolls fail look like others on the status line.
std::vector<Supposition> scroll_suppositions(const Answer& answer, const Given& given) {
    const Character& her = given.her();
    const Item scroll = given.item();
    if (scroll.is("scroll of earth") && is_on_an_unnamed_plane(her)) {
        return {{"item", tr("you are on the Plane of Earth")}};
    }
    const int depth = her.depth();
    const bool may_be_valley =
        depth >= shallowest_valley && depth <= deepest_valley && !noted_depth(*given.question().hero, "valley");
    const bool may_be_sanctum = depth >= shallowest_sanctum && !noted_sanctum(given);
    if (scroll.is("scroll of magic mapping") && answer.chance("reveals") > 0 && given.states(Part::Depth) &&
        (may_be_valley || may_be_sanctum)) {
        return {{"item", tr("you are in neither the Valley nor the Sanctum, where it only confuses you")}};
    }
    return {};
}

} // namespace

Scenario read_scroll() {
    return {
        .name = "read-scroll",
        .activity = Activity::UsingItems,
        .question = tr("What happens if I read this scroll?"),
        .keywords = {"read scroll", "read while confused", "cursed scroll", "scroll of fire", "amnesia", "remove curse",
                     "destroy armor", "level teleport", "how many items identified"},
        .parameters = {parameter::item("item", tr("Scroll"), is_readable_scroll).required("scroll of fire"),
                       parameter::hero("confused"), parameter::hero("hp"), parameter::wearing(),
                       parameter::hero("wielding"), parameter::carrying(),
                       parameter::intrinsics(
                           {"fire resistance", "sleep resistance", "teleport control", "half physical damage"})
                           .folded(),
                       parameter::luck().folded(), parameter::depth().folded(), parameter::hero("punished").folded(),
                       parameter::hero("max-hp").folded(), parameter::hero("energy").folded(),
                       parameter::hero("max-energy").folded(),
                       parameter::flag("unidentified", tr("The scroll is unidentified")).folded(),
                       parameter::integer("spells", tr("Spells known"), 0, 50, 0).folded(),
                       parameter::integer("skills", tr("Skill advances bought"), 0, 60, 0).folded(),
                       parameter::choice("aim", tr("Where you put a blessed fire"), {"away", "self"}).folded(),
                       parameter::integer("bottom", tr("Deepest level of this branch"), 0, 60, 0)
                           .explained(tr("0 for that of a usual game"))
                           .folded()},
        .events = scroll_events(),
        .headline = scroll_headline,
        .otherwise = tr("nothing happens to you or your things"),
        .values = scroll_values(),
        .assumptions = {tr("What the monsters around you do next, and where you arrive, is not followed.")},
        .supposes = scroll_suppositions,
        .rule = make_rule<ReadScroll<false>>,
        .coarse_rule = make_rule<ReadScroll<true>>,
    };
}

} // namespace farlook::rules
