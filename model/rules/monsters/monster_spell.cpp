#include "model/mechanics/monster_spells/spell_effects.h"
#include "model/rules/monsters/afflicted.h"
#include "model/rules/verdicts.h"

namespace farlook::rules {
namespace {

class CastAtHer {
public:
    CastAtHer(const Game& /*game*/, const Given& given)
        : it_(given.her(), given.foe()), hurt_(given.flag("monster-hurt")) {}

    Outcome operator()(Dice& dice) const {
        const MonsterSpell spell = choose_spell(dice, it_, hurt_);
        const auto [fate, got] = dice.merge({tr("What the spell does"), "monster-spell/rule"}, [&] {
            Assault assault{dice, it_, *spell_attack(it_.species()), Health(it_.her)};
            suffer_spell(assault, spell);
            return std::pair(assault.health.fate, assault.got);
        });
        return afflicted(it_.her, fate, got).set("spell", spell_key(spell));
    }

private:
    Assailant it_;
    bool hurt_;
};

/// Summoning harms her only later, and so is no event.
std::vector<Phrase> chance_of_company(const Answer& answer, const Given& /*given*/) {
    Fraction summons;
    for (const auto& [spell, chance] : answer.value("spell")) {
        const std::string key = amount_text(spell);
        summons += chance * (key.starts_with("summon-") || key == "double-trouble" ? 1 : 0);
    }
    return {summons > 0 ? chance_sentence(tr("it brings more monsters"), summons) : Phrase()};
}

} // namespace

Scenario monster_spell() {
    using namespace parameter;
    using enum Affliction;
    const auto casts = [](const Species& species) { return spell_attack(species) != nullptr; };
    return {.name = "monster-spell",
            .activity = Activity::Fighting,
            .question = tr("What will this monster's spell do to you?"),
            .keywords = {"spellcaster", "touch of death", "destroy armor", "psi bolt", "curse items", "summon nasties"},
            .parameters = {monster("monster", tr("Monster"), casts).required("master lich"), hero("hp"),
                           experience_level(), depth(), wearing(),
                           intrinsics({"magic resistance", "reflection", "fire resistance", "cold resistance",
                                       "shock resistance", "free action", "half spell damage", "half physical damage"}),
                           carrying().folded(), hero("max-hp").folded(), attribute("strength").before_gear().folded(),
                           flag("monster-hurt", tr("It is hurt")).folded(), foe("monster-level"), foe("cancelled")},
            .events = affliction_events({OwnBodyAtRisk, Paralysed, Stunned, Confused, Blinded, StrengthLost,
                                         ArmorDestroyed, ArmorEroded, ItemCursed, ItemLost}),
            .headline = damage_headline,
            .closing = chance_of_company,
            .otherwise = tr("no harm to you beyond any damage"),
            .values = {{"damage", tr("damage"), Quantity::Worse::Higher}, {"spell", tr("spell")}},
            .assumptions = {tr("One try of its spell, from the next square; its blows are left out."),
                            tr("It is ready to cast, visible, not hasted, and alone on the level."),
                            tr("Whatever it summons has not moved yet.")},
            .rule = make_rule<CastAtHer>};
}

} // namespace farlook::rules
