#include "model/character/gear.h"
#include "model/mechanics/gift_throw.h"
#include "model/mechanics/striking/monster_kinds.h"
#include "model/mechanics/striking/quarry.h"
#include "model/question/answer.h"
#include "model/question/scenario.h"
#include "model/reading/hero/hero.h"
#include "model/rules/able.h"

#include <algorithm>

namespace farlook::rules {
namespace {

bool is_gem_or_glass(const ItemKind& kind) {
    return kind.item_class == ItemClass::Gem && kind.material != Material::Mineral;
}

enum class GemKnowledge : unsigned char { Unknown, Named, Identified };

/// As typed, or else as her inventory shows it.
GemKnowledge gem_knowledge(const Given& given, const Possession& gem) {
    using enum GemKnowledge;
    if (given.typed("knowledge") || !given.question().hero) {
        return given.is("knowledge", "identified") ? Identified : given.is("knowledge", "named") ? Named : Unknown;
    }
    for (const HeroItem& item : given.question().hero->inventory) {
        if (gem.letter != '\0' && item.line.letter == gem.letter) {
            if (item.line.appearance.empty() && item.line.called.empty()) {
                return Identified;
            }
            return item.line.called.empty() && item.line.named.empty() ? Unknown : Named;
        }
    }
    return given.her().knows(*gem.kind) ? Identified : Unknown;
}

class ThrowGem {
public:
    ThrowGem(const Game& /*game*/, const Given& given)
        : her_(given.her()),
          gem_(given.item()),
          unicorn_(given.foe().species),
          knowledge_(gem_knowledge(given, gem_)),
          tame_(given.flag("tame")) {
        if (!is_gem_or_glass(*gem_.kind)) {
            Given::refuse("item", tr("give a valuable gem or a piece of glass, such as 'ruby'"));
        }
        check_able_to_throw(her_);
        if (her_.weapon() != nullptr && her_.weapon()->is("sling")) {
            Given::refuse("wielding", tr("with a sling in hand you would shoot the gem; put the sling away first"));
        }
    }

    Outcome operator()(Dice& dice) const {
        Outcome outcome;
        if (!gift_flies_true(dice, her_, gem_)) {
            return outcome.set("luck-gained", 0L);
        }
        if (tame_) {
            dice.note({tr("A pet catches the gem and drops it"), "throw-gem/catch"});
            return outcome.set("luck-gained", 0L);
        }
        outcome.happen("pacified");
        if (gem_.kind->material != Material::Gemstone) {
            dice.note({tr("Glass brings no Luck, and is refused if you know or have named it"), "throw-gem/rule"});
            return outcome.happen("accepted", knowledge_ == GemKnowledge::Unknown).set("luck-gained", 0L);
        }
        const int before = her_.own_luck();
        const int after = std::clamp(before + luck_offered(dice), -most_own_luck, most_own_luck);
        return outcome.happen("accepted").set("luck-gained", after - before);
    }

private:
    int luck_offered(Dice& dice) const {
        const bool identified = knowledge_ == GemKnowledge::Identified;
        if (alignment_of(*unicorn_) == her_.alignment()) {
            dice.note({tr("The unicorn is of your alignment"), "throw-gem/rule"});
            return identified ? 5 : knowledge_ == GemKnowledge::Named ? 2 : 1;
        }
        const int most = identified ? 3 : 1;
        return dice.uniform(-most, most, {tr("Luck from a unicorn of another alignment"), "throw-gem/rule"});
    }

    Character her_;
    Possession gem_;
    const Species* unicorn_;
    GemKnowledge knowledge_;
    bool tame_;
};

Phrase gem_headline(const Answer& answer, const Given& /*given*/) {
    const Distribution<Amount>& gained = answer.value("luck-gained");
    const long least = std::get<long>(gained.begin()->first);
    const long most = std::get<long>(gained.rbegin()->first);
    if (least != most) {
        return least < 0 ? tr("Your Luck may fall by up to %1, or rise by up to %2.").arg(-least).arg(most)
                         : tr("You gain %1 to %2 Luck.").arg(least).arg(most);
    }
    return most == 0 ? tr("Your Luck does not change.") : tr("You gain %1 Luck.").arg(most);
}

} // namespace

Scenario throw_gem() {
    return {
        .name = "throw-gem",
        .activity = Activity::Improving,
        .question = tr("How much Luck do I get for throwing this gem to a unicorn?"),
        .keywords = {"gem to unicorn", "unicorn luck", "raise luck", "pacify unicorn"},
        .parameters = {parameter::item("item", tr("Gem"), is_gem_or_glass).required("ruby"),
                       parameter::monster("monster", tr("Unicorn"), is_unicorn).required("gray unicorn"),
                       parameter::choice("knowledge", tr("What you know of the gem"),
                                         {"unknown", "named", "identified"}),
                       parameter::alignment(), parameter::luck(),
                       parameter::flag("tame", tr("It is your pet")).folded(), parameter::role().folded()},
        .events = {{"accepted", tr("the unicorn keeps the gem"), Severity::Neutral},
                   {"pacified", tr("the unicorn ends up peaceful"), Severity::Good}},
        .headline = gem_headline,
        .otherwise = tr("the gem falls to the floor"),
        .values = {{"luck-gained", tr("Luck gained"), Quantity::Worse::Lower}},
        .assumptions = {tr("The unicorn is awake, able to move, in line and in range.")},
        .rule = make_rule<ThrowGem>,
    };
}

} // namespace farlook::rules
