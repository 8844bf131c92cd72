#include "model/answers/suppositions.h"

#include "model/answers/shown_value.h"
#include "model/game/word_title.h"
#include "model/question/hero_keys.h"
#include "model/reading/hero/hero.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

/// Making her again is work too, which the dice do not count.
constexpr long work_to_make_her = 20'000;

bool would_change(const Answer& answer, const std::string& key, const std::string& value, Budget& budget) {
    try {
        budget.spend(work_to_make_her);
        return !same_odds(answer, ask(answer.question.with(key, value), {.shared_budget = &budget}));
    } catch (const BadInput&) {
        // She could not do it then, or there is no time to find out.
        return true;
    }
}

/// Values far from the ordinary, within all that the paste does say.
Settings other_values(const Question& question, Part part) {
    const Hero& hero = *question.hero;
    const std::string key(keys_of(part).front());
    const auto ends = [](const std::string& of, long low, long high) {
        return Settings{{of, std::to_string(low)}, {of, std::to_string(high)}};
    };
    const Parameter& parameter = question.scenario->parameter(key);
    switch (part) {
    case Part::Luck:
        return hero.luck_bounds ? ends(key, hero.luck_bounds->low, hero.luck_bounds->high) : ends("base-luck", -10, 10);
    case Part::AlignmentRecord:
        return hero.alignment_record ? ends(key, hero.alignment_record->low, hero.alignment_record->high)
                                     : ends(key, -10, 100);
    case Part::HitPoints:
    case Part::OwnHitPoints:
        return {{key, "1"}};
    case Part::Energy:
        return ends(key, 0, 500);
    case Part::ArmorClass:
        return ends(key, -20, 10);
    case Part::Protection:
        return {{key, "9"}};
    case Part::Gold:
        return {{key, "10000"}};
    case Part::Conditions:
        return {{key, "blind,confused,stunned,hallucinating"}, {key, "levitating"}};
    default:
        break;
    }
    Settings others;
    for (const std::string& choice : parameter.suggestions(*question.game)) {
        others.emplace_back(key, choice);
    }
    return others.empty() ? ends(key, parameter.low, parameter.high) : others;
}

/// Those that outlast the gear, potion or spell that gave them.
bool can_be_intrinsic(Property property) {
    using enum Property;
    constexpr std::array lasting{FireResistance,
                                 ColdResistance,
                                 SleepResistance,
                                 DisintegrationResistance,
                                 ShockResistance,
                                 PoisonResistance,
                                 SeeInvisible,
                                 Telepathy,
                                 AutomaticSearching,
                                 Invisibility,
                                 Stealth,
                                 Teleportitis,
                                 TeleportControl,
                                 Speed};
    return std::find(lasting.begin(), lasting.end(), property) != lasting.end();
}

/// A list of her intrinsics leaves open those that her gear or form gives too.
Phrase lacking_intrinsics(const Answer& answer, Budget& budget) {
    const Character& her = answer.given->her();
    const auto& listed = answer.question.hero->intrinsics;
    const auto is_open = [&](Property property) {
        return !listed || her.has_from_gear(property) || her.has_from_form(property) ||
               (property == Property::Speed && her.has(Property::VeryFastSpeed));
    };
    std::vector<Phrase> missed;
    for (const auto& [property, name] : spellings(Property::None)) {
        if (!answer.consulted.lacking.has(property) || !can_be_intrinsic(property) || !is_open(property)) {
            continue;
        }
        std::vector<std::string> with_it = listed.value_or(std::vector<std::string>());
        with_it.emplace_back(name);
        if (would_change(answer, "intrinsics", joined(with_it, ","), budget)) {
            missed.push_back((listed ? tr("no intrinsic %1") : tr("no %1")).arg(word_title(name)));
        }
    }
    return missed.empty() ? Phrase() : Phrase::list(missed);
}

bool lists_rate_of_spell(const Hero& hero, const Given& given) {
    const auto has_rate = [&](const KnownSpell& spell) { return spell.failure && given.is("spell", spell.name); };
    return hero.spells && given.takes("spell") && std::ranges::any_of(*hero.spells, has_rate);
}

/// Her skill is a key of the scenario, since which skill it is depends on the question.
std::optional<Supposition> supposed_skill(const Answer& answer, const Given& given, Budget& budget) {
    const Parameter* skill = answer.question.scenario->find_parameter("skill");
    if (skill == nullptr || given.typed("skill") || !answer.question.hero->skills.empty() ||
        lists_rate_of_spell(*answer.question.hero, given) ||
        (!would_change(answer, "skill", "unskilled", budget) && !would_change(answer, "skill", "expert", budget))) {
        return std::nullopt;
    }
    return Supposition{
        "skill", Phrase::list({skill->title, word_title(given.has("skill") ? given.text("skill") : "basic")}, " ")};
}

} // namespace

std::vector<Supposition> find_suppositions(const Answer& answer, Budget& budget) {
    const Question& question = answer.question;
    if (!question.hero || answer.seed) {
        return {};
    }
    const Given& given = *answer.given;
    std::vector<Supposition> found;
    for (std::size_t index = 0; index < answer.consulted.parts.size(); ++index) {
        const auto part = static_cast<Part>(index);
        const std::string key(keys_of(part).front());
        if (!answer.consulted.has(part) || (part == Part::Intrinsics ? given.typed(key) : given.states(part))) {
            continue;
        }
        if (part == Part::Intrinsics) {
            if (Phrase text = lacking_intrinsics(answer, budget); !text.empty()) {
                found.push_back({key, std::move(text)});
            }
            continue;
        }
        const Settings others = other_values(question, part);
        if (std::any_of(others.begin(), others.end(),
                        [&](const auto& other) { return would_change(answer, other.first, other.second, budget); })) {
            const std::string value = shown_value(given.her(), key);
            found.push_back({key, part == Part::GodAnger       ? tr("your god is not angry")
                                  : part == Part::OwnHitPoints ? tr("the body under your form has hit points to spare")
                                  : part == Part::Conditions
                                      ? tr("nothing on your status line ails you")
                                      : Phrase::list({find_hero_key(key)->title, word_title(value)}, " ")});
        }
    }
    // A followed game may have changed these while Farlook could not see them.
    const std::map<std::string, int>& last_seen = question.hero->last_seen;
    if (const auto seen = last_seen.find("inventory"); seen != last_seen.end()) {
        found.push_back({"carrying", tr("your pack is as it was on turn %1").arg(seen->second)});
    }
    if (const auto seen = last_seen.find("intrinsics");
        seen != last_seen.end() && answer.consulted.has(Part::Intrinsics)) {
        found.push_back({"intrinsics", tr("your intrinsics are as they were on turn %1").arg(seen->second)});
    }
    if (const auto seen = last_seen.find("last-prayer");
        seen != last_seen.end() && question.scenario->activity == Activity::Praying) {
        found.push_back({"turns", tr("you have not prayed since turn %1").arg(seen->second)});
    }
    if (auto skill = supposed_skill(answer, given, budget)) {
        found.push_back(std::move(*skill));
    }
    if (given.takes("age") && given.takes("monster") && !given.typed("age") &&
        would_change(answer, "age", "1000", budget)) {
        found.push_back({"age", tr("the monster has only just died")});
    }
    if (question.scenario->supposes != nullptr) {
        const std::vector<Supposition> own = question.scenario->supposes(answer, given);
        found.insert(found.end(), own.begin(), own.end());
    }
    return found;
}

Phrase supposition_line(const std::vector<Supposition>& suppositions) {
    std::vector<Phrase> texts;
    texts.reserve(suppositions.size());
    for (const Supposition& supposition : suppositions) {
        texts.push_back(supposition.text);
    }
    return texts.empty() ? Phrase() : tr("This supposes what Farlook was not told: %1.").arg(Phrase::list(texts, "; "));
}

} // namespace farlook
