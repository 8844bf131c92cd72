#include "model/trouble/cures.h"

#include "model/mechanics/fixtures/stylus.h"
#include "model/mechanics/religion/troubles.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/question/given.h"
#include "model/trouble/acts.h"
#include "model/trouble/fireball.h"
#include "model/trouble/new_body.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<Words> forms_that_resist_sickness{"trouble/forms-that-resist-sickness"};
constexpr Setting<bool> some_forms_escape_strangling{"trouble/some-forms-escape-strangling"};
constexpr Setting<bool> hug_bars_the_floor{"trouble/a-hug-keeps-her-from-the-floor"};
} // namespace farlook::setting

namespace farlook::trouble {
namespace {

void offer_potions(Patient& patient, const Patient::Fits& fits, std::string_view event) {
    patient.offer_items(tr("drink the %1"), fits,
                        [&](const Dose& potion) { return prospect_of(drink(patient, potion), {event}); });
}

bool is_corpse_of(const ItemKind& kind, const ItemLine& line, std::string_view species) {
    return kind.name == "corpse" && line.species != nullptr && line.species->name == species;
}

/// That so much healing lifts her out of low hit points.
Prospect healing_by(const Character& her, const Distribution<int>& gains, std::string citation) {
    const auto is_enough = [&](int gain) {
        const std::vector<Trouble> left = troubles_of(her.with([&](CharacterSheet& sheet) {
            sheet.hit_points = std::max(sheet.hit_points + gain, 1);
            sheet.maximum_hit_points = std::max(sheet.maximum_hit_points, sheet.hit_points);
        }));
        return std::find(left.begin(), left.end(), Trouble::LowHitPoints) == left.end();
    };
    Fraction chance;
    Fraction mean;
    for (const auto& [gain, share] : gains) {
        mean += share * gain;
        if (chance > 0 || is_enough(gain)) {
            chance += share;
        }
    }
    return {Range::exactly(chance), {}, {std::move(citation)}, mean};
}

} // namespace

void cure_stoning(Patient& patient) {
    const Game& game = patient.game();
    patient.offer_items(
        tr("eat the %1"),
        [&](const ItemKind& kind, const ItemLine& line) {
            const Species* flesh = flesh_of(game, kind, line);
            return flesh != nullptr && (flesh->name == "lizard" || flesh->has(Trait::Acidic));
        },
        [&](const Dose& food) {
            const Species& flesh = *flesh_of(game, *food.item.kind, food.line);
            Prospect meal = food.item.is("tin") ? open_tin_quickly(patient, food) : eat_corpse(patient, food);
            meal.citations = {"trouble/lizard", food.item.is("tin") ? "trouble/tin" : "eat-corpse/rule"};
            meal.worth = flesh.has(Trait::Acidic) ? 0 : 1;
            return flesh.name == "green slime" && !patient.her().has(Property::Unchanging)
                       ? meal.needing(Range(), tr("It would turn you to slime instead."))
                       : meal;
        });
    // Any golem becomes a stone golem.
    offer_polymorphs(patient,
                     {[](const Species& form) { return form.resists(Resistance::Stoning) || form.symbol == '\''; },
                      tr("a xorn"), true});
    offer_potions(patient, named({"potion of acid"}), "cured-stoning");
    patient.offer_spell("stone to flesh", tr("cast %1 at yourself"), Prospect::exactly(1, "trouble/stone-to-flesh"));
}

void cure_sliming(Patient& patient) {
    patient.offer_spell("cure sickness", tr("cast %1"), Prospect::exactly(1, "trouble/cure-sickness"));
    patient.offer_items(tr("put on the %1"), named({"amulet of unchanging"}), [&](const Dose&) {
        return put_on_amulet(patient, Prospect::exactly(1, "trouble/unchanging"));
    });
    patient.offer_items(tr("read the %1, and burn yourself"), named({"scroll of fire"}), [&](const Dose& scroll) {
        return prospect_of(patient.ask("read-scroll", scroll, {{"aim", "self"}}), {"cured-sliming"});
    });
    if (patient.knows_spell("fireball")) {
        patient.offer_spell("fireball", tr("cast %1 at yourself"),
                            or_refusal([&] { return fireball_on_herself(patient.her()); }));
    }
    std::optional<Prospect> burning;
    const auto burn = [&] { return burning ? *burning : burning.emplace(burn_herself(patient.her())); };
    patient.offer_items(tr("zap the %1 at yourself"), named({"wand of fire"}),
                        [&](const Dose& wand) { return zap(patient, wand, Aim::Self, burn()); });
    patient.offer_items(tr("improvise on the %1, at yourself"), named({"fire horn"}),
                        [&](const Dose& horn) { return blow_horn(patient, horn, burn()); });
    offer_polymorphs(patient, {[](const Species& form) {
                                   const Words immune{"fire vortex", "flaming sphere", "fire elemental", "salamander",
                                                      "green slime"};
                                   return std::ranges::find(immune, form.name) != immune.end();
                               },
                               tr("a salamander")});
    offer_potions(
        patient, [](const ItemKind& kind, const ItemLine& line) { return kind.name == "potion of oil" && line.lit; },
        "cured-sliming");
    offer_healing_artifact(patient);
}

void cure_strangling(Patient& patient) {
    const ItemLine* amulet = patient.amulet();
    const bool known = amulet != nullptr && amulet->curse_status.has_value();
    const bool cursed = known && *amulet->curse_status == CurseStatus::Cursed;
    if (!cursed) {
        const Prospect off = Prospect::exactly(1, "trouble/amulet-off");
        patient.offer(tr("remove the amulet"),
                      known ? off : off.doubted(tr("It is usually cursed, but trying then costs no time.")),
                      amulet != nullptr ? amulet->letter : '\0');
    }
    if (known && !cursed) {
        return;
    }
    if (patient.game()[setting::some_forms_escape_strangling]) {
        offer_polymorphs(patient, {[](const Species& form) {
                                       return form.has(Trait::Headless) ||
                                              (form.has(Trait::Mindless) && form.has(Trait::Breathless));
                                   },
                                   tr("an earth elemental")});
    }
    patient.offer_items(
        tr("dip the amulet into the %1, and remove it"), named({"potion of water"}),
        [](const Dose& water) { return Prospect::exactly(water.item.blessed() ? 1 : 0, "trouble/holy-water"); });
    patient.offer_items(tr("read the %1, and remove the amulet"), named({"scroll of remove curse"}),
                        [&](const Dose& scroll) {
                            if (patient.her().is_confused()) {
                                Given::cannot(tr("you are confused, so it would bless or curse at random"));
                            }
                            return prospect_of(patient.ask("read-scroll", scroll), {})
                                .needing(Range::exactly(scroll.item.cursed() ? 0 : 1));
                        });
}

void cure_illness(Patient& patient) {
    constexpr int uses = 5;
    patient.offer_spell("cure sickness", tr("cast %1"), Prospect::exactly(1, "trouble/cure-sickness"));
    patient.offer_items(tr("apply the %1"), named({"unicorn horn"}), [&](const Dose& horn) {
        if (horn.item.cursed()) {
            Given::cannot(tr("a cursed horn cures nothing"));
        }
        Prospect cure =
            prospect_of(patient.ask("apply-unicorn-horn", horn, {{"times", std::to_string(uses)}}), {"cured-sickness"});
        cure.remarks.push_back(tr("Within %1 uses, a turn each.").arg(uses));
        return cure;
    });
    offer_potions(patient,
                  named({"potion of healing", "potion of extra healing", "potion of full healing", "potion of water"}),
                  "cured-sickness");
    offer_polymorphs(patient, {[&](const Species& form) {
                                   return form.symbol == 'F' ||
                                          patient.game().lists(setting::forms_that_resist_sickness, form.name);
                               },
                               tr("a ghoul"), true});
    patient.offer_items(tr("eat the %1"), named({"eucalyptus leaf"}), [&](const Dose& leaf) {
        Prospect cure = eat(patient, leaf).needing(Range::exactly(leaf.item.cursed() ? 0 : 1));
        cure.citations.emplace_back("trouble/eucalyptus");
        return cure;
    });
    offer_healing_artifact(patient);
}

void cure_starving(Patient& patient) {
    // So much lifts anyone who is Weak to Hungry.
    constexpr int square_meal = 50;
    patient.offer_items(
        tr("eat the %1"),
        [](const ItemKind& kind, const ItemLine& line) {
            const bool is_plain = kind.name != "egg" && !kind.name.starts_with("glob of ") && kind.nutrition > 0;
            return kind.item_class == ItemClass::Food &&
                   (is_plain || is_corpse_of(kind, line, "lichen") || is_corpse_of(kind, line, "lizard"));
        },
        [&](const Dose& food) {
            const bool is_corpse = food.item.is("corpse");
            const int nutrition = is_corpse ? food.item.species->nutrition : food.item.kind->nutrition;
            Prospect meal = is_corpse ? eat_corpse(patient, food) : eat(patient, food);
            meal.worth = nutrition;
            meal.remarks = {tr("%1 nutrition.").arg(nutrition)};
            return nutrition < square_meal || food.item.partly_used ? meal.doubted(tr("That may be too little."))
                                                                    : meal;
        });
    patient.offer_items(
        tr("open the %1"),
        [](const ItemKind& kind, const ItemLine& line) {
            const Species* flesh = line.species;
            return kind.name == "tin" && (flesh == nullptr || !(petrifies(*flesh) || flesh->name == "Medusa" ||
                                                                flesh->name == "green slime"));
        },
        [&](const Dose& tin) {
            const Prospect opened = open_tin(patient, tin).doubted(tr("It may take up to 50 turns to open."));
            return tin.line.text.find("spinach") != std::string::npos
                       ? opened
                       : opened.doubted(tr("It may hold too little. Refuse it if it smells of anything harmful."));
        });
    patient.offer_items(
        tr("eat the %1"), [](const ItemKind& kind, const ItemLine&) { return kind.name.starts_with("glob of "); },
        [&](const Dose& glob) { return eat_corpse(patient, glob).doubted(tr("That may be too little.")); });
}

void cure_wounds(Patient& patient) {
    patient.offer_items(
        tr("drink the %1"), named({"potion of healing", "potion of extra healing", "potion of full healing"}),
        [&](const Dose& potion) {
            const Answer answer = drink(patient, potion);
            Distribution<int> gains;
            for (const auto& [gain, share] : answer.value("hp-change")) {
                gains[static_cast<int>(std::get<long>(gain))] += share;
            }
            Prospect healed = healing_by(patient.her(), gains, "quaff-potion/rule");
            if (potion.line.curse_status) {
                healed.remarks.push_back(tr("It heals %1 on average.").arg(Phrase::decimal(healed.worth)));
            }
            return healed;
        });
    for (const auto& [spell, sides] : {std::pair{"healing", 4}, {"extra healing", 8}}) {
        patient.offer_spell(spell, tr("cast %1 at yourself"),
                            healing_by(patient.her(), dice_total(6, sides), "trouble/healing"));
    }
    offer_healing_artifact(patient);
}

void escape_lava(Patient& patient) {
    patient.offer(tr("keep moving toward land"),
                  Prospect::exactly(1, "trouble/wade")
                      .doubted(tr("Begun at once, it takes 4 to 7 moves. Each turn spent otherwise adds up to 4.")));
    offer_teleports(patient);
}

void escape_grip(Patient& patient) {
    const Character& her = patient.her();
    patient.offer_items(tr("put on the %1"), named({"amulet of magical breathing"}),
                        [&](const Dose&) { return put_on_amulet(patient, Prospect::exactly(1, "trouble/grip")); });
    patient.offer_items(tr("zap the %1 at the monster"), named({"wand of teleportation"}), [&](const Dose& wand) {
        return zap(patient, wand, Aim::Neighbor, Prospect::exactly(1, "trouble/teleport-monster"));
    });
    if (!elbereth_fails_where_she_is(her)) {
        patient.offer(tr("engrave Elbereth with a finger"), or_refusal([&] {
                          Prospect written = prospect_of(patient.ask("engrave", Settings()), {"intact"});
                          written.remarks.push_back(tr("A scared monster lets go, unless it is blind."));
                          written.citations.emplace_back("trouble/elbereth");
                          if (patient.game()[setting::hug_bars_the_floor]) {
                              written.citations.emplace_back("trouble/hug");
                              return written.doubted(tr("In a kraken's grip you cannot reach the floor."));
                          }
                          return written;
                      }));
    }
    offer_teleports(patient);
    patient.offer(tr("move away, to pull free"), Prospect::exactly(fraction(3, 40), "trouble/pull-free"));
}

} // namespace farlook::trouble
