#include "model/hero/water/way.h"

#include "model/game/word_title.h"
#include "model/mechanics/casting.h"
#include "model/mechanics/hands.h"
#include "model/rules/catalogue.h"
#include "model/text/lists.h"

namespace farlook {

Means Means::doubted(Phrase reason) const {
    Means changed = *this;
    if (readiness < Readiness::Missing) {
        changed.readiness = Readiness::Risky;
        changed.remarks.push_back(std::move(reason));
    }
    return changed;
}

Means Means::or_lacking(Phrase what) const {
    Means changed = *this;
    if (readiness == Readiness::Missing) {
        changed.lacking = {std::move(what)};
    }
    return changed;
}

Means either(std::vector<Means> choices) {
    Means best;
    for (Means& choice : choices) {
        if (choice.readiness < best.readiness) {
            best = std::move(choice);
        } else if (best.readiness == Readiness::Missing) {
            add_each_once(best.remarks, choice.remarks);
        }
    }
    return best;
}

Means both(Means one, const Means& other) {
    one.readiness = std::max(one.readiness, other.readiness);
    add_each_once(one.using_what, other.using_what);
    add_each_once(one.lacking, other.lacking);
    add_each_once(one.remarks, other.remarks);
    return one;
}

Way& Way::remark(Phrase text) {
    means.remarks.push_back(std::move(text));
    return *this;
}

Readiness Way::readiness() const {
    if (chance && chance->high == 0) {
        return Readiness::Useless;
    }
    return chance && chance->low < 1 ? std::max(means.readiness, Readiness::Risky) : means.readiness;
}

Shore::Shore(const Game& game, const Hero& hero, Site site)
    : game_(game),
      hero_(hero),
      site_(std::move(site)),
      worst_(character_at(game, hero, Outlook::Worst)),
      best_(character_at(game, hero, Outlook::Best)),
      lines_(all_lines(hero)) {}

Phrase Shore::name_of(const Possession& in_use) const {
    const auto found = std::find_if(lines_.begin(), lines_.end(), [&](const ItemLine* line) {
        return (line->worn || line->wielded) && line->letter == in_use.letter && may_be(*line, in_use.kind->name);
    });
    return found != lines_.end() ? name_with_letter(**found) : in_use.kind->name;
}

Means Shore::spell(const std::string& name) const {
    if (!knows_spell(worst_, name)) {
        return {};
    }
    const ItemKind& book = game_.item("spellbook of " + name);
    const Phrase spell = tr("your spell of %1").arg(name);
    if (const Phrase bar = bar_to_casting(best_, book); !bar.empty()) {
        return {.remarks = {tr("You cannot cast %1 now: %2.").arg(name).arg(bar)}};
    }
    const Casting casting = casting_of(worst_, book);
    const bool sure =
        bar_to_casting(worst_, book).empty() && casting.percent == 100 && !casting.confused && casting.drained == 0;
    return sure ? Means::at_hand(spell) : Means::at_hand(spell).doubted(tr("The spell may fail."));
}

Means Shore::usable(const ItemLine& line) const {
    const ItemKind& kind = *line.kind();
    Means means = Means::at_hand(name_with_letter(line));
    if (line.worn) {
        return means;
    }
    if (kind.item_class == ItemClass::Wand || kind.name.ends_with(" horn")) {
        if (line.charges && *line.charges <= 0) {
            return {.remarks = {tr("%1 has no charges.").arg(name_with_letter(line))}};
        }
        means = line.charges ? means : means.doubted(tr("It may have no charges."));
    }
    if (may_be_cursed(line) && kind.slot != Slot::None) {
        means.remarks.push_back(tr("If it is cursed, you cannot take it off again."));
    } else if (may_be_cursed(line) && kind.has(ItemFlag::Magical)) {
        means = means.doubted(tr("If it is cursed, it may not work as it should."));
    }
    if (kind.slot != Slot::None) {
        if (const Possession* stuck = curse_in_the_way(best_, kind.slot)) {
            return {.remarks = {tr("The curse on %1 keeps you from putting on %2.")
                                    .arg(name_of(*stuck))
                                    .arg(name_with_letter(line))}};
        }
        if (const Possession* stuck = curse_in_the_way(worst_, kind.slot)) {
            means = means.doubted(tr("A curse on %1 may keep you from putting it on.").arg(name_of(*stuck)));
        }
    }
    return form() == nullptr ? means : means.doubted(tr("Your form may be unable to use it."));
}

Means Shore::item(std::string_view kind_name, bool only_erodeproof) const {
    std::vector<Means> found;
    bool perhaps = false;
    for (const ItemLine* line : lines_) {
        if (!may_be(*line, kind_name) || (only_erodeproof && !line->erodeproof)) {
            continue;
        }
        if (line->kind() != nullptr) {
            found.push_back(usable(*line));
        } else {
            perhaps = true;
        }
    }
    if (perhaps) {
        found.push_back({.remarks = {tr("One of your unidentified items may be: %1.").arg(std::string(kind_name))}});
    }
    return either(std::move(found));
}

Means Shore::property(Property wanted) const {
    const Phrase name = word_title(spelling(wanted));
    for (const HeroItem& held : hero_.inventory) {
        if (held.line.worn && held.line.kind() != nullptr && held.line.kind()->confers(wanted)) {
            return Means::at_hand(name_with_letter(held.line));
        }
    }
    std::vector<Means> found;
    if (surely_has(wanted)) {
        const Means now = Means::at_hand(tr("%1, which you have now").arg(name));
        const bool fleeting = wanted == Property::Levitation || form() != nullptr;
        found.push_back(fleeting ? now.doubted(tr("It may run out in mid-crossing.")) : now);
    }
    for (const ItemKind& kind : game_.items()) {
        if (kind.slot != Slot::None && kind.confers(wanted)) {
            found.push_back(item(kind.name));
        }
    }
    return either(std::move(found));
}

Means Shore::levitation() const {
    std::vector<Means> found{property(Property::Levitation),
                             spell("levitation").doubted(tr("It may run out in mid-crossing.")),
                             item("potion of levitation").doubted(tr("A potion wears off, perhaps in mid-crossing."))};
    for (const ItemLine* line : lines_) {
        if (line->artifact != nullptr && line->artifact->invoke == "levitation") {
            found.push_back(
                Means::at_hand(name_with_letter(*line)).doubted(tr("It ignores you if it was invoked too recently.")));
        }
    }
    return either(std::move(found)).or_lacking(tr("a ring, boots, potion or spell of levitation"));
}

Means Shore::breathing() const {
    std::vector<Means> found{property(Property::MagicalBreathing)};
    if (form() != nullptr &&
        (form()->has(Trait::Swims) || form()->has(Trait::Amphibious) || form()->has(Trait::Breathless))) {
        found.push_back(Means::at_hand(form()->name).doubted(tr("It may run out in mid-crossing.")));
    }
    return either(std::move(found))
        .doubted(tr("Your things get wet."))
        .or_lacking(tr("an amulet of magical breathing, or a form that swims or needs no air"));
}

Means Shore::ray(DamageKind element) const {
    const bool cold = element == DamageKind::Cold;
    std::vector<Means> found{
        item(cold ? "wand of cold" : "wand of fire"), item(cold ? "frost horn" : "fire horn"),
        spell(cold ? "cone of cold" : "fireball").doubted(tr("It may burst near you, and miss the square."))};
    const auto breathes = [&](const Attack& attack) {
        return attack.kind == AttackKind::Breath && attack.damage == element;
    };
    if (form() != nullptr && std::any_of(form()->attacks.begin(), form()->attacks.end(), breathes)) {
        const Means breath = Means::at_hand(tr("your breath"));
        found.push_back(hero_.energy >= 15 ? breath : breath.doubted(tr("Breathing takes 15 power.")));
    }
    return either(std::move(found));
}

Means Shore::boulder() const {
    std::vector<Means> found{item("boulder")};
    for (const ItemLine* line : lines_) {
        // A cursed one drops a boulder on the reader alone.
        if (line->kind() != nullptr && may_be(*line, "scroll of earth") && line->curse_status != CurseStatus::Cursed) {
            found.push_back(usable(*line));
            found.back().remarks.push_back(tr("Unless the scroll is blessed, a boulder falls on you too."));
        }
    }
    return either(std::move(found)).or_lacking(tr("a boulder nearby, or a scroll of earth that is not cursed"));
}

Answer Shore::consult(Way& way, std::string_view scenario, Settings given) const {
    const Scenario& asked = scenario_named(scenario);
    if (asked.find_parameter("terrain") != nullptr) {
        given.emplace_back("terrain", site_.terrain);
    }
    if (asked.find_parameter("place") != nullptr && site_.place != "ordinary") {
        given.emplace_back("place", site_.place);
    }
    Answer answer = ask({&asked, &game_, given});
    add_each_once(way.sources, answer.sources);
    if (!way.question) {
        way.question = {asked.name, way.title, doc::Link::To::Question, std::move(given)};
    }
    return answer;
}

void Shore::cite(Way& way, std::string_view key) const {
    if (const Source* source = game_.find_citation(key)) {
        add_each_once(way.sources, {*source});
    }
}

} // namespace farlook
