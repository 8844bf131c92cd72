#include "model/rules/religion/gods.h"

#include "model/mechanics/whereabouts.h"
#include "model/question/answer.h"
#include "model/rules/verdicts.h"

namespace farlook::setting {
constexpr Setting<bool> offering_needs_a_clear_head{"sacrifice/needs-a-clear-head"};
} // namespace farlook::setting

namespace farlook::rules {

Parameter gehennom_parameter() {
    return parameter::choice("place", tr("Place"), {"gehennom", "elsewhere"})
        .by_default({})
        .explained(tr("Needed only where your depth does not tell, as in Vlad's Tower"))
        .folded();
}

bool is_in_gehennom(const Given& given) {
    const Character& her = given.her();
    if (given.has("place")) {
        return given.is("place", "gehennom");
    }
    if (!her.branch().empty()) {
        return her.branch() == "gehennom";
    }
    if (her.depth() > shallowest_castle && her.depth() <= deepest_castle) {
        Given::refuse("place",
                      tr("level %1 may lie below the Castle; say which, with 'place=gehennom' or 'place=elsewhere'")
                          .arg(std::to_string(her.depth())));
    }
    return her.depth() > deepest_castle;
}

Parameter convert_parameter() {
    return parameter::flag("converted", tr("An altar has changed your alignment before")).folded();
}

bool is_convert(const Given& given) {
    if (given.typed("converted") || !given.question().hero || !given.states(Part::Role) ||
        !given.states(Part::Alignment)) {
        return given.flag("converted");
    }
    const Character& her = given.her();
    return !her.role().alignments.has(her.alignment()) && !her.wears("helm of opposite alignment");
}

std::vector<Supposition> conversion_suppositions(const Answer& answer, const Given& given) {
    if (answer.chance("hero-converted") == 0 || given.typed("converted")) {
        return {};
    }
    return {{"converted", tr("no altar has changed your alignment before")}};
}

std::optional<Bounds> open_anger(const Given& given) {
    const Hero* hero = given.question().hero.get();
    if (hero == nullptr || !hero->god_anger || given.typed("god-anger") ||
        (given.typed("god-angry") && !given.her().god_angry())) {
        return std::nullopt;
    }
    const Bounds told = *hero->god_anger;
    if (told.low >= told.high) {
        return std::nullopt;
    }
    const int least = given.her().god_anger();
    return Bounds{least, std::max(least, std::min(told.high, most_anger_that_matters))};
}

std::vector<Supposition> anger_suppositions(const Given& given) {
    const Hero* hero = given.question().hero.get();
    const int anger = given.her().god_anger();
    if (const std::optional<Bounds> open = open_anger(given)) {
        return {{"god-anger", tr("your god's anger is the worst that it may be, %1").arg(open->high)}};
    }
    if (anger == 0 || given.typed("god-anger") || (hero != nullptr && hero->god_anger == Bounds{anger, anger})) {
        return {};
    }
    return {{"god-anger", tr("your god's anger is %1").arg(anger)}};
}

Alignment god_of_altar(const Given& given) {
    if (given.is("altar", "own") || given.is("altar", "none")) {
        return given.her().alignment();
    }
    return Term<Alignment>::named(given.text("altar"));
}

void refuse_if_too_impaired_to_offer(const Character& her) {
    if (her.game()[setting::offering_needs_a_clear_head] && (her.is_confused() || her.is_stunned())) {
        Given::cannot(tr("while confused or stunned you are too impaired to perform the rite"));
    }
}

void refuse_if_high_altar(const Character& her, bool is_molochs) {
    if (is_on_the_planes(her)) {
        Given::cannot(tr("an offering on another god's high altar brings lightning and disintegration"));
    }
    // Orcus's altar never lies so deep.
    if (is_molochs && her.depth() >= shallowest_sanctum) {
        Given::cannot(
            tr("so deep it may be Moloch's high altar, where an offering brings lightning and disintegration"));
    }
}

void record_contest(const AltarContest& contest, Outcome& outcome) {
    outcome.happen("hero-converted", contest.hero_converted)
        .happen("altar-converted", contest.converted)
        .happen("minion", contest.minion);
}

std::vector<Event> with_wrath_events(std::vector<Event> events) {
    events.insert(events.end(), {{"died", tr("you die"), Severity::Fatal},
                                 {"smitten", tr("a god's lightning and disintegration beam hit you"), Severity::Bad},
                                 {"minion", tr("a god sends a minion against you"), Severity::Bad},
                                 {"chained", tr("you get a ball and chain"), Severity::Bad},
                                 {"cursed", tr("a curse falls on you or your things"), Severity::Bad},
                                 {"drained", tr("you lose a level and a point of Wisdom"), Severity::Bad},
                                 rare_event("lost-wisdom", tr("you lose a point of Wisdom"), Severity::Bad)});
    return events;
}

Outcome& record_wrath(const Punishment& punishment, Outcome& outcome) {
    return outcome.record(punishment.fate)
        .happen("smitten", punishment.wrath == Wrath::Smiting)
        .happen("minion", punishment.wrath == Wrath::Minion)
        .happen("chained", punishment.wrath == Wrath::BallAndChain)
        .happen("cursed", punishment.wrath == Wrath::Curse)
        .happen("drained", punishment.wrath == Wrath::LevelDrain)
        .happen("lost-wisdom", punishment.wrath == Wrath::LostWisdom);
}

} // namespace farlook::rules
