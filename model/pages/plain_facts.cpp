#include "model/pages/plain_facts.h"

#include "model/game/word_title.h"
#include "model/pages/cells.h"
#include "model/text/strings.h"

#include <algorithm>
#include <map>
#include <set>

namespace farlook::pages {
namespace {

/// Most words of the tables need only lose their hyphens.
Phrase plain_word(const std::string& word) {
    static const std::map<std::string, Phrase, std::less<>> obscure{
        {"phases", tr("walks through walls")},
        {"clings", tr("clings to the ceiling")},
        {"needs-pick", tr("digs with a pick")},
        {"conceals", tr("hides under objects")},
        {"cannot-pick-up", tr("picks nothing up")},
        {"slithy", tr("serpentine")},
        {"oviparous", tr("lays eggs")},
        {"acidic", tr("acidic to eat")},
        {"poisonous", tr("poisonous to eat")},
        {"metallivore", tr("eats metal")},
        {"no-polymorph", tr("no form for you to polymorph into")},
        {"were", tr("lycanthrope")},
        {"domestic", tr("tamed by food")},
        {"follows", tr("follows you to other levels")},
        {"nasty", tr("worth extra experience")},
        {"collects", tr("picks up weapons and food")},
        {"waits", tr("waits until it sees you")},
        {"lets-you-close", tr("waits until you come close")},
        {"infravisible", tr("seen by infravision")},
        {"displaces", tr("pushes past other monsters")},
        {"not-random", tr("never made at random")},
        {"poison-dexterity", tr("poison that drains Dexterity")},
        {"poison-constitution", tr("poison that drains Constitution")},
        {"paralyze", tr("paralysis")},
        {"drain-life", tr("level drain")},
        {"drains-life", tr("drains levels")},
        {"merges", tr("stacks")},
        {"charged", tr("has an enchantment or charges")},
        {"name-known", tr("its kind is known on sight")},
        {"no-wish", tr("cannot be wished for")},
        {"tough", tr("hard")},
        {"two-handed", tr("two-handed")},
        {"weapon-tool", tr("serves as a weapon")},
        {"restricted-name", tr("cannot be made by naming")},
        {"seeks", tr("helps you search")},
        {"special-attack", tr("has a special attack")},
        {"special-defense", tr("defends its wielder")},
        {"cross-aligned", tr("monsters of another alignment")},
        {"sell", tr("shop talk")},
        {"arrest", tr("a Kop's threats")},
        {"bones", tr("rattle")},
        {"spell", tr("a muttered cantrip")},
    };
    const auto found = obscure.find(word);
    return found != obscure.end() ? found->second : word_title(replaced(word, "-", " "));
}

/// No dice in the table mean that there is no damage, or that it follows from the monster's level.
Phrase plain_attack(const Attack& attack, const Game& game) {
    std::vector<Phrase> words{plain_word(attack.kind.text())};
    if (attack.dice > 0 && attack.sides > 0) {
        words.emplace_back(std::to_string(attack.dice) + 'd' + std::to_string(attack.sides));
    } else if (attack.sides > 0 && attack.kind == AttackKind::Passive && game.info().official) {
        words.push_back(tr("(level + 1)d%1").arg(attack.sides));
    }
    if (attack.damage != DamageKind::Physical) {
        words.push_back(Phrase::list({"(", plain_word(attack.damage.text()), ")"}, ""));
    }
    return Phrase::list(std::move(words), " ");
}

} // namespace

void put_in_plain_words(FactSheet& sheet, const std::vector<Attack>& attacks, const Game& game) {
    static const std::set<std::string_view> keys{"attacks", "traits", "generation", "sound",
                                                 "flags",   "attack", "targets",    "color"};
    for (doc::Fact& fact : sheet) {
        if (!fact.cell.shown.empty() || !keys.contains(fact.key)) {
            continue;
        }
        std::vector<Phrase> words;
        for (const std::string& member : members_of(fact.cell.value)) {
            const auto attack = std::ranges::find(attacks, member, &Attack::text);
            // This flag only steers the game's own naming code.
            if (member != spelling(ItemFlag::UsesKnown)) {
                words.push_back(attack != attacks.end() ? plain_attack(*attack, game) : plain_word(member));
            }
        }
        if (!words.empty()) {
            fact.cell.shown = {doc::Text{Phrase::list(std::move(words))}};
        } else if (fact.key == "flags" && !members_of(fact.cell.value).empty()) {
            fact.cell.shown = {doc::Text{tr("none")}};
        }
        if (fact.key == "flags") {
            fact.label = tr("Traits");
        }
    }
}

} // namespace farlook::pages
