#include "model/hero/water/way.h"

namespace farlook {
namespace {

Way diving(const Shore& shore) {
    Way way{"dive", tr("Dive for it"), shore.breathing()};
    Settings given{{"wearing", "amulet of magical breathing"}};
    const Species* form = shore.form();
    if (form != nullptr && rules::is_hero_form(*form)) {
        given.emplace_back("form", form->name);
    }
    const Fraction chance = shore.consult(way, "retrieve-item", given).chance("retrieved");
    if (chance == 0) {
        way.means = Means().or_lacking(tr("a form that can sink and pick things up"));
    } else {
        way.chance = Range::exactly(chance);
    }
    return way.remark(tr("You must not be levitating, flying or water walking."));
}

Way whipping(const Shore& shore) {
    const Hero& hero = shore.hero();
    Way way{"whip", tr("Snare it with a bullwhip"),
            both(shore.item("bullwhip").or_lacking(tr("a bullwhip")), shore.levitation())};
    const auto snaring = [&](int dexterity, int luck, bool archeologist) {
        const bool fumbles = shore.surely_has(Property::Fumbling);
        return shore
            .consult(way, "retrieve-item",
                     {{"method", "bullwhip"},
                      {"wearing", fumbles ? "ring of levitation,fumble boots" : "ring of levitation"},
                      {"dexterity", std::to_string(std::clamp(dexterity, 3, 25))},
                      {"luck", std::to_string(std::clamp(luck, -13, 13))},
                      {"role", archeologist ? "archeologist" : "valkyrie"}})
            .chance("retrieved");
    };
    const bool archeologist = hero.role == "archeologist";
    const Fraction at_best =
        snaring(hero.dexterity.value_or(25), hero.luck.value_or(13), archeologist || hero.role.empty());
    if (at_best == 0 && snaring(25, 0, true) != 0) {
        way.means = both(way.means, Means().or_lacking(tr("more Dexterity")));
        return way;
    }
    way.chance = Range::between(snaring(hero.dexterity.value_or(3), hero.luck.value_or(-13), archeologist), at_best);
    return way.remark(tr("The odds are for each try."));
}

Way teleporting_the_item(const Shore& shore) {
    Way way{"teleport-item", tr("Teleport it away"),
            either({shore.item("wand of teleportation"), shore.spell("teleport away")})
                .doubted(tr("It lands anywhere on the level, perhaps in water again."))
                .or_lacking(tr("a wand of teleportation, or teleport away"))};
    shore.cite(way, "ways-across/teleport-item");
    return way;
}

/// Makes the square solid, and then digs up what that has buried.
Way then_digging(const Shore& shore, Way way, std::string key, Phrase title) {
    way.key = std::move(key);
    way.title = std::move(title);
    way.question.reset();
    const Means pick = either({shore.item("pick-axe"), shore.item("dwarvish mattock")}).or_lacking(tr("a pick-axe"));
    way.means = both(way.means, pick);
    const char* neighbours = shore.site().is("pool") ? "pools" : "moats";
    const Fraction in_open_water = shore.consult(way, "dig-pit", {{neighbours, "7"}}).chance("pit-made");
    const Fraction among_land = shore.consult(way, "dig-pit", {}).chance("pit-made");
    way.chance = *way.chance * Range::between(in_open_water, among_land);
    shore.cite(way, "ways-across/burial");
    return way.remark(tr("The more water is left round the pit, the likelier it floods, with you in it."))
        .remark(tr("The Amulet and the invocation items are not buried, and need no digging."));
}

} // namespace

std::vector<Way> ways_to_retrieve(const Shore& shore) {
    if (!shore.site().is("pool") && !shore.site().is("moat")) {
        return {};
    }
    return {diving(shore),
            whipping(shore),
            evaporating(shore),
            then_digging(shore, freezing(shore), "freeze-and-dig", tr("Freeze the water and dig")),
            then_digging(shore, filling(shore), "fill-and-dig", tr("Fill the water and dig")),
            teleporting_the_item(shore)};
}

} // namespace farlook
