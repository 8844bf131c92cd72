#include "model/trouble/emergencies.h"

#include "model/question/pasted_sheet.h"
#include "model/reading/hero/hero.h"
#include "model/text/errors.h"
#include "model/text/strings.h"
#include "model/trouble/cures.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<int> starving_margin{"trouble/starving-margin-per-constitution"};
constexpr Setting<bool> lava_is_quick_without_resistance{"trouble/lava-is-quick-without-fire-resistance"};
} // namespace farlook::setting

namespace farlook::trouble {
namespace {

struct Peril {
    std::string_view key;
    std::optional<Trouble> trouble; ///< As her god sees it.
    std::string_view condition;     ///< As Hero::conditions has it.
    void (*cure)(Patient&);
    bool leaves_one_move = false;
};

/// The most pressing first.
constexpr Peril perils[] = {{"stoning", Trouble::Stoning, "stoning", cure_stoning, true},
                            {"grip", std::nullopt, "grabbed", escape_grip, true},
                            {"strangling", Trouble::Strangling, "strangled", cure_strangling},
                            {"sliming", Trouble::Sliming, "sliming", cure_sliming},
                            {"lava", Trouble::Lava, "in lava", escape_lava},
                            {"illness", Trouble::Sickness, "ill", cure_illness},
                            {"low-hp", Trouble::LowHitPoints, {}, cure_wounds},
                            {"starving", Trouble::Starving, "weak", cure_starving}};

Phrase name_of(const Peril& peril) {
    return peril.trouble ? trouble_name(*peril.trouble) : tr("an eel's grip");
}

Phrase time_left(const Peril& peril, const Character& her) {
    if (!peril.trouble) {
        return tr("You may have only this move: its next wrapping blow that hits drowns you.");
    }
    const int starved = -(10 + her.constitution()) * her.game()[setting::starving_margin];
    switch (*peril.trouble) {
    case Trouble::Stoning:
        return tr("You have two turns from \"You are slowing down\", and one from \"Your limbs are stiffening\". "
                  "After that you cannot move.");
    case Trouble::Strangling:
        return tr("You have 5 turns from when it began. You can neither eat nor drink.");
    case Trouble::Sliming:
        return tr("You have 9 turns at most, and 2 from \"You are turning into\" a green slime.");
    case Trouble::Lava:
        return !her.has(Property::FireResistance) && her.game()[setting::lava_is_quick_without_resistance]
                   ? tr("Without fire resistance, you have only this move. With it, you go under after 12 to 15.")
                   : tr("You go under 12 to 15 moves after sinking in.");
    case Trouble::Sickness:
        return her.is(Condition::FoodPoisoned) ? tr("Food poisoning kills 10 to 19 turns after the meal.")
                                               : tr("Illness kills 20 to %1 turns after it began. Each further "
                                                    "infection cuts what is left to a third.")
                                                     .arg(19 + her.constitution());
    case Trouble::Starving:
        return her.hunger() == Hunger::Weak
                   ? tr("Your nutrition is 50 at most, and falls by about 1 a turn. At 0 you faint, and below %1 you "
                        "starve.")
                         .arg(starved)
                   : tr("You may faint at any turn. Your nutrition is 0 at most, and below %1 you starve.")
                         .arg(starved);
    default:
        return tr("You have %1 of %2 hit points, so the next blow may kill.")
            .arg(her.hit_points())
            .arg(her.maximum_hit_points());
    }
}

Prospect prayer_for(Trouble trouble, const PrayerOutlook& prayer) {
    Prospect prospect{prayer.chance.value_or(Range{0, 1}), {}, {"pray/rule"}};
    for (const Phrase& remark : {prayer.obstacle, prayer.worst_case}) {
        if (!remark.empty()) {
            prospect.remarks.push_back(remark);
        }
    }
    // Any equal cure comes first, and leaves her prayer for later.
    prospect.worth = -1;
    return trouble == prayer.troubles.front() ? prospect
                                              : prospect.doubted(tr("Your god deals with %1 first, and may stop there.")
                                                                     .arg(trouble_name(prayer.troubles.front())));
}

void suppose(Hero& hero, const std::string& key) {
    const Peril* peril = std::find_if(std::begin(perils), std::end(perils),
                                      [&](const Peril& one) { return one.key == key && !one.condition.empty(); });
    if (peril == std::end(perils)) {
        Words keys;
        for (const auto& nameable : nameable_troubles()) {
            keys.push_back(nameable.first);
        }
        throw BadInput(
            tr("%1 is no trouble that can be named; they are %2").arg(in_quotes(key)).arg(joined(keys, ", ")));
    }
    hero.conditions = hero.conditions.value_or(Words());
    hero.conditions->emplace_back(peril->condition);
}

std::vector<Phrase> caveats_for(const Hero& hero) {
    std::vector<Phrase> caveats;
    if (hero.inventory.empty()) {
        caveats.push_back(tr("Your pack is not known. Paste your inventory to see the cures in it."));
    } else if (const auto seen = hero.last_seen.find("inventory"); seen != hero.last_seen.end()) {
        caveats.push_back(tr("Your pack was last seen whole at turn %1.").arg(seen->second));
    }
    if (!hero.conditions) {
        caveats.push_back(tr("Your status line is not known."));
    }
    return caveats;
}

} // namespace

std::vector<std::pair<std::string, Phrase>> nameable_troubles() {
    std::vector<std::pair<std::string, Phrase>> troubles;
    for (const Peril& peril : perils) {
        if (!peril.condition.empty()) {
            troubles.emplace_back(peril.key, name_of(peril));
        }
    }
    return troubles;
}

Diagnosis diagnose(const Game& game, Hero hero, const std::vector<std::string>& also,
                   const std::atomic<bool>* cancelled) {
    if (game.find_citation("trouble/stoning") == nullptr) {
        throw Unsupported(tr("Farlook does not know the cures of %1").arg(game.name()));
    }
    Diagnosis diagnosis{.game = &game, .caveats = caveats_for(hero)};
    for (const std::string& key : also) {
        suppose(hero, key);
    }
    const auto shared = std::make_shared<const Hero>(std::move(hero));
    const Character her = character_of(game, *shared);
    diagnosis.prayer = prayer_outlook(game, shared, cancelled);
    diagnosis.lesser = diagnosis.prayer.troubles;
    const bool may_drown = her.is(Condition::Grabbed) && !her.breathes_water() && !her.has(Property::Swimming);
    for (const Peril& peril : perils) {
        if (peril.trouble ? std::erase(diagnosis.lesser, *peril.trouble) == 0 : !may_drown) {
            continue;
        }
        Patient patient(game, shared, peril.leaves_one_move);
        peril.cure(patient);
        if (peril.trouble) {
            patient.offer(tr("#pray"), prayer_for(*peril.trouble, diagnosis.prayer));
        }
        diagnosis.emergencies.push_back({std::string(peril.key), name_of(peril), time_left(peril, her),
                                         "trouble/" + std::string(peril.key), patient.ranked()});
    }
    return diagnosis;
}

} // namespace farlook::trouble
