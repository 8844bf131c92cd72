#include "model/hero/water/drowning.h"
#include "model/hero/water/way.h"

namespace farlook {
namespace {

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
    const auto surviving_with = [&](int hit_points) {
        Settings given{{"wearing", "fireproof water walking boots"},
                       {"hp", std::to_string(std::clamp(hit_points, 1, 9999))}};
        if (shore.surely_has(Property::FireResistance)) {
            given.emplace_back("intrinsics", "fire resistance");
        }
        return shore.consult(way, "enter-lava", given).chance("stayed-above");
    };
    // A polymorphed hero's status lines do not show the hit points that count.
    const std::optional<int> hit_points = shore.form() == nullptr ? shore.hero().hit_points : std::nullopt;
    const Fraction at_best = surviving_with(hit_points.value_or(9999));
    way.chance = Range::between(surviving_with(hit_points.value_or(1)), at_best);
    if (!shore.surely_has(Property::FireResistance)) {
        way.means = way.means.doubted(tr("Without fire resistance each step costs 6d6; the odds are for the first."));
    }
    way.means = way.means.doubted(tr("Scrolls, spellbooks and potions outside a container may burn."));
    return way;
}

Way wading_in_lava(const Shore& shore) {
    Way way{"go-through", tr("Go through it"), Means().or_lacking(tr("the form of a salamander or fire elemental"))};
    const Species* form = shore.form();
    if (form != nullptr && (form->name == "salamander" || form->name == "fire elemental")) {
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
    std::vector<Means> found{shore.property(Property::Jumping)};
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
    if (shown_encumbrance(hero) != 0 || is_hungry(hero) || !(hero.strength >= 6) || shore.form() != nullptr ||
        shore.surely_has(Property::Levitation) || shows_condition(hero, "wounded legs")) {
        way.means = way.means.doubted(tr("You must be on sound legs, unburdened and fed, with Strength 6."));
    }
    return way.remark(tr("It takes land at most three squares away."));
}

/// Whether the hero could teleport at will, by the rule for teleporting out of water.
Means teleporting_at_will(const Shore& shore) {
    const Hero& hero = shore.hero();
    const Means ability = shore.property(Property::Teleportitis);
    if (ability.readiness == Readiness::Missing) {
        return {};
    }
    const auto works = [&](bool best) {
        const int strength = hero_carrying_strength(hero).value_or(best ? 25 : 3);
        const bool innate = shore.form() != nullptr && shore.form()->has(Trait::Teleports);
        const int level = innate ? 30 : hero.experience_level.value_or(best ? 30 : 1);
        const bool wizard = hero.role.empty() ? best : hero.role == "wizard";
        Way unused;
        return shore
                   .consult(unused, "enter-water",
                            {{"intrinsics", "teleportitis,teleport control"},
                             {"role", wizard ? "wizard" : "valkyrie"},
                             {"xl", std::to_string(std::clamp(level, 1, 30))},
                             {"strength", std::to_string(std::clamp(strength, 3, 25))},
                             {"energy", std::to_string(std::clamp(hero.energy.value_or(best ? 9999 : 0), 0, 9999))}})
                   .chance("teleported") == 1;
    };
    const Phrase conditions = tr("Teleporting at will takes enough experience, power, Strength and food.");
    if (!works(true)) {
        return {.remarks = {conditions}};
    }
    return works(false) && !is_hungry(hero) ? ability : ability.doubted(conditions);
}

Way teleporting(const Shore& shore) {
    Way way{"teleport", tr("Teleport")};
    shore.cite(way, "ways-across/teleport");
    if (shore.site().forbids_teleporting()) {
        way.means.readiness = Readiness::Useless;
        return way;
    }
    // The water does not matter here, and lava is not a terrain of that rule.
    const Shore at_pool(shore.game(), shore.hero(), {});
    way.means = either({teleporting_at_will(at_pool), shore.item("scroll of teleportation"),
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
    if (is_punished(shore.hero())) {
        way.means = Means::at_hand("heavy iron ball").doubted(tr("If it lands in water, it pulls you in."));
    }
    way.means = way.means.or_lacking(tr("punishment, with the ball in hand"));
    shore.cite(way, "ways-across/ball");
    return way;
}

Way crawling_across(const Shore& shore) {
    Way way{"crawl", tr("Step in and crawl out")};
    const DrowningOdds odds = drowning_odds(shore.game(), shore.hero(), shore.site(), true);
    way.means.readiness = Readiness::Risky;
    way.remark(tr("It crosses one square at most, to a random shore, and your chance of drowning is %1.")
                   .arg(odds.of_drowning().as_chance()))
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
