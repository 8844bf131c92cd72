#include "model/hero/water/drowning.h"
#include "model/hero/water/way.h"
#include "model/mechanics/load.h"
#include "model/mechanics/teleport.h"
#include "model/mechanics/water/lava.h"
#include "model/mechanics/water/teleporting.h"

namespace farlook {
namespace {

Fraction chance_that(const std::function<bool(Dice&)>& happens) {
    Budget budget;
    Dice dice(budget);
    return dice.explore([&] { return happens(dice); })[true];
}

/// Her on her own feet, in fireproof water walking boots.
Character shod_for_lava(const Character& her) {
    return her.with([&](CharacterSheet& sheet) {
        std::erase_if(sheet.pack, [](const Possession& item) {
            return item.worn && (item.kind->slot == Slot::Boots || item.kind->confers(Property::Levitation) ||
                                 item.kind->confers(Property::Flying));
        });
        sheet.pack.push_back({{.kind = &her.game().item("water walking boots"), .erodeproof = true, .worn = true}});
        sheet.conditions = {};
    });
}

void set_chance_of_staying_above(const Shore& shore, Way& way, Settings given) {
    const char* scenario = shore.site().is("lava") ? "enter-lava" : "enter-water";
    way.chance = Range::exactly(shore.consult(way, scenario, std::move(given)).chance("stayed-above"));
}

Way levitating(const Shore& shore) {
    Way way{"levitate", tr("Levitate"), shore.levitation()};
    set_chance_of_staying_above(shore, way, {{"wearing", "ring of levitation"}});
    return way;
}

Way flying(const Shore& shore) {
    const bool has_amulet = shore.game().find_item("amulet of flying") != nullptr;
    Way way{"fly", tr("Fly"),
            shore.property(Property::Flying)
                .or_lacking(has_amulet ? tr("an amulet of flying, or a flying form") : tr("a flying form"))};
    set_chance_of_staying_above(shore, way, {{"form", "raven"}});
    return way;
}

Way riding(const Shore& shore) {
    const Means steed = Means().or_lacking(tr("a tame flying steed"));
    Way way{"ride", tr("Ride a flying steed"), both(shore.item("saddle").or_lacking(tr("a saddle")), steed)};
    shore.cite(way, "ways-across/steed");
    set_chance_of_staying_above(shore, way, {{"form", "raven"}});
    way.question.reset();
    return way;
}

Way walking_on_water(const Shore& shore) {
    Way way{"water-walk", tr("Walk on it"), shore.property(Property::WaterWalking).or_lacking("water walking boots")};
    set_chance_of_staying_above(shore, way, {{"wearing", "water walking boots"}});
    return way;
}

Way walking_on_lava(const Shore& shore) {
    Way way{"water-walk", tr("Walk on it"),
            shore.item("water walking boots", true).or_lacking("fireproof water walking boots")};
    const auto surviving = [&](Outlook outlook) -> Fraction {
        const Character her = shod_for_lava(shore.her(outlook));
        // A polymorphed hero's status lines do not show the hit points that count.
        if (outlook == Outlook::Worst && her.form() != nullptr && !her.has(Property::FireResistance)) {
            return 0;
        }
        const ItemDestruction destroy(her);
        return chance_that([&](Dice& dice) { return !step_into_lava(dice, her, destroy).fate.over(); });
    };
    shore.consult(way, "enter-lava", {{"wearing", "fireproof water walking boots"}});
    way.chance = Range::between(surviving(Outlook::Worst), surviving(Outlook::Best));
    if (!shore.surely_has(Property::FireResistance)) {
        way.means = way.means.doubted(tr("Without fire resistance each step costs 6d6; the odds are for the first."));
    }
    way.means = way.means.doubted(tr("Scrolls, spellbooks and potions outside a container may burn."));
    return way;
}

Way wading_in_lava(const Shore& shore) {
    Way way{"go-through", tr("Go through it"), Means().or_lacking(tr("the form of a salamander or fire elemental"))};
    const Species* form = shore.form();
    if (form != nullptr && is_at_home_in_lava(*form)) {
        way.means = Means::at_hand(form->name).doubted(tr("It may run out in mid-crossing."));
    }
    set_chance_of_staying_above(shore, way, {{"form", "salamander"}});
    return way;
}

Way going_under(const Shore& shore) {
    Way way{"go-through", tr("Go through it"), shore.breathing()};
    const Answer answer = shore.consult(way, "enter-water", {{"wearing", "amulet of magical breathing"}});
    way.chance = Range::exactly(answer.chance("underwater-safe"));
    return way;
}

Way jumping(const Shore& shore) {
    const Hero& hero = shore.hero();
    std::vector<Means> found{shore.property(Property::Jumping), shore.spell("jumping")};
    if (hero.role == "knight") {
        found.push_back(Means::at_hand(tr("a Knight's move")));
    }
    Way way{"jump", tr("Jump"), either(std::move(found)).or_lacking(tr("jumping boots, or the spell"))};
    shore.cite(way, "ways-across/jump");
    if (shore.site().is("water")) {
        shore.cite(way, "ways-across/jump-into-water");
        way.means.readiness = Readiness::Useless;
        return way;
    }
    const Character& her = shore.her(Outlook::Worst);
    if (!hero.conditions || encumbrance_of(her) != Encumbrance::Unencumbered || her.hunger() >= Hunger::Hungry ||
        her.strength().steps() < 6 || her.form() != nullptr || her.has(Property::Levitation) ||
        her.is(Condition::WoundedLegs)) {
        way.means = way.means.doubted(tr("You must be on sound legs, unburdened and fed, with Strength 6."));
    }
    return way.remark(tr("It takes land at most three squares away."));
}

Means teleporting_at_will(const Shore& shore) {
    const Means ability = shore.property(Property::Teleportitis);
    if (ability.readiness == Readiness::Missing) {
        return {};
    }
    const auto chance = [&](Outlook outlook) {
        const Character her =
            shore.her(outlook).with([](CharacterSheet& sheet) { sheet.intrinsics.add(Property::Teleportitis); });
        return chance_that(
            [&](Dice& dice) { return teleports_at_will(dice, her, encumbrance_of(her), nutrition_at(her, outlook)); });
    };
    const Phrase conditions = tr("Teleporting at will takes enough experience, power, Strength and food.");
    if (chance(Outlook::Best) == 0) {
        return {.remarks = {conditions}};
    }
    return chance(Outlook::Worst) == 1 ? ability : ability.doubted(conditions);
}

Way teleporting(const Shore& shore) {
    Way way{"teleport", tr("Teleport")};
    shore.cite(way, "ways-across/teleport");
    if (shore.site().forbids_teleporting() || branch_forbids_teleporting(shore.her(Outlook::Worst))) {
        way.means.readiness = Readiness::Useless;
        return way;
    }
    way.means = either({teleporting_at_will(shore), shore.spell("teleport away"), shore.item("scroll of teleportation"),
                        shore.item("wand of teleportation")})
                    .or_lacking(tr("teleportitis, or a scroll, wand or spell of teleportation"));
    if (const Means control = shore.property(Property::TeleportControl); control.readiness < Readiness::Missing) {
        way.means = both(way.means, control);
    } else {
        way.means = way.means.doubted(tr("Without teleport control you land at random."));
    }
    if (shore.item("Amulet of Yendor").readiness < Readiness::Missing) {
        way.means = way.means.doubted(tr("The Amulet of Yendor may stop the teleport."));
    }
    return way.remark(tr("Many levels with water forbid it, the Castle among them."));
}

Way throwing_the_ball(const Shore& shore) {
    Way way{"throw-ball", tr("Throw your iron ball across")};
    if (shore.her(Outlook::Worst).is(Condition::Punished)) {
        way.means = Means::at_hand("heavy iron ball").doubted(tr("If it lands in water, it pulls you in."));
    }
    way.means = way.means.or_lacking(tr("punishment, with the ball in hand"));
    shore.cite(way, "ways-across/ball");
    return way;
}

Way crawling_across(const Shore& shore) {
    Way way{"crawl", tr("Step in and crawl out")};
    const DrowningOdds odds = drowning_odds({shore.game(), shore.hero()}, shore.site(), true);
    way.means.readiness = Readiness::Risky;
    way.remark(tr("It crosses one square at most, to a random shore, and your chance of drowning is %1.")
                   .arg(odds.unknown.empty() ? odds.of_drowning().as_chance() : tr("not known")))
        .remark(tr("Your things get wet."));
    shore.cite(way, "enter-water/shore");
    for (const std::string& key : odds.citation_keys) {
        shore.cite(way, key);
    }
    return way;
}

} // namespace

std::vector<Way> ways_to_cross(const Shore& shore) {
    const bool lava = shore.site().is("lava");
    std::vector<Way> ways{levitating(shore),
                          flying(shore),
                          lava ? walking_on_lava(shore) : walking_on_water(shore),
                          jumping(shore),
                          teleporting(shore),
                          freezing(shore),
                          evaporating(shore),
                          filling(shore),
                          riding(shore),
                          lava ? wading_in_lava(shore) : going_under(shore)};
    if (!lava && !shore.site().is("water")) {
        ways.push_back(throwing_the_ball(shore));
    }
    if (!lava) {
        ways.push_back(crawling_across(shore));
    }
    return ways;
}

} // namespace farlook
