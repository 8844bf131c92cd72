#include "model/rules/potions/cures.h"

#include "model/question/answer.h"

namespace farlook::rules {

std::span<const Cure> all_cures() {
    static const std::vector<Cure> cures{
        {"cured-sickness", Condition::Ill, tr("your deadly sickness is cured")},
        {"cured-blindness", Condition::Blind, tr("your blindness is cured")},
        {"cured-confusion", Condition::Confused, tr("your confusion is cured")},
        {"cured-stun", Condition::Stunned, tr("you are no longer stunned")},
        {"cured-hallucination", Condition::Hallucinating, tr("your hallucination is cured")},
        {"cured-nausea", Condition::Nauseated, tr("your nausea is cured")},
        {"cured-deafness", Condition::Deaf, tr("your deafness is cured")},
        {"cured-stoning", Condition::Stoning, tr("you stop turning to stone")},
        {"cured-sliming", Condition::Sliming, tr("the slime burns away")},
        {"cured-legs", Condition::WoundedLegs, tr("your legs are healed")},
        {"cured-lycanthropy", Condition::Lycanthropy, tr("your lycanthropy is cured")},
    };
    return cures;
}

std::span<const Cure> horn_cures() {
    return all_cures().first(7);
}

std::vector<Event> with_cures(std::vector<Event> events, std::span<const Cure> cures) {
    for (const Cure& cure : cures) {
        events.push_back({std::string(cure.event), cure.title, Severity::Good});
    }
    return events;
}

} // namespace farlook::rules
