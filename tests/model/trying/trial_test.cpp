#include "model/text/errors.h"
#include "model/trying/trial.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

#include <algorithm>

namespace farlook::test {
namespace {

using trying::Stake;
using trying::Trial;

Trial trial(const std::string& game_id, const std::string& given, const std::string& paste = {}) {
    Question asked = question("quaff-potion", game_id, given, paste);
    asked.scenario = &trying::trial_form();
    return trying::try_item(asked);
}

bool may_be(const Trial& found, const std::string& name) {
    return std::ranges::any_of(found.prospects, [&](const trying::Prospect& one) { return one.kind->name == name; });
}

TEST_CASE("a trial weighs the answers of quaff-potion by kind and curse status") {
    const Trial found = trial("3.6.7", "item=ruby potion; hp=7; xl=5");
    Fraction death;
    for (const ItemKind& kind : game("3.6.7").items()) {
        if (kind.item_class != ItemClass::Potion || !kind.is_shuffled()) {
            continue;
        }
        for (const auto& [status, eighths] : {std::pair{"cursed ", 1}, {"uncursed ", 6}, {"blessed ", 1}}) {
            const Answer one = answer("quaff-potion", "3.6.7", "hp=7; xl=5; item=" + (status + kind.name));
            // Water is 92 of the table's 1000.
            death += one.chance("died") * fraction(eighths, 8) * fraction(kind.frequency, 908);
        }
    }
    CHECK(death > 0);
    CHECK(found.stakes.of(Stake::Death) == death);
}

TEST_CASE("a price, a curse status and discoveries each narrow a trial") {
    const Trial priced = trial("3.6.7", "item=uncursed ruby potion; price=300; charisma=12");
    CHECK(may_be(priced, "potion of paralysis"));
    CHECK(!may_be(priced, "potion of sickness"));
    CHECK(priced.prospects.front().cursed == 0);
    const Trial unpaid = trial("3.6.7", "item=an uncursed ruby potion (unpaid, 300 zorkmids); charisma=12");
    CHECK(unpaid.stakes.chances == priced.stakes.chances);
    const std::string paste = "Discoveries\n\nPotions\n  potion of paralysis (pink)\n";
    CHECK(!may_be(trial("3.6.7", "item=ruby potion; price=300", paste), "potion of paralysis"));
    CHECK_THROWS_AS(trial("3.6.7", "item=ruby potion; price=7"), BadInput);
}

TEST_CASE("a smoky potion may give a wish whatever it is") {
    const Trial found = trial("5.0.0", "item=uncursed smoky potion; price=250; known=acid");
    REQUIRE(found.prospects.size() == 1);
    CHECK(found.stakes.of(Stake::Good) == fraction(1, 65));
}

TEST_CASE("an unknown amulet strangles as often as the game makes a cursed one") {
    // 135 of 1000 amulets; 9 in 10 are made cursed, and 1 in 20 of the rest.
    CHECK(trial("3.6.7", "item=oval amulet").stakes.of(Stake::Death) == fraction(135, 1000) * fraction(181, 200));
    CHECK(trial("3.6.7", "item=uncursed oval amulet").stakes.of(Stake::Death) == 0);
    CHECK(trial("3.6.7", "item=oval amulet; form=brown pudding").stakes.of(Stake::Death) == 0);
    CHECK(trial("3.4.3", "item=oval amulet; form=brown pudding").stakes.of(Stake::Death) > 0);
}

TEST_CASE("a helmet may curse itself, and a ring that is not cursed comes off") {
    CHECK(trial("5.0.0", "item=uncursed visored helmet").stakes.of(Stake::LastingHarm) > 0);
    CHECK(trial("5.0.0", "item=uncursed ruby ring").stakes.of(Stake::LastingHarm) == 0);
}

TEST_CASE("a scroll by its letter is tried on her own gear") {
    const std::string scroll = "Scrolls\n i - a scroll labeled JUYED AWK YACC\n";
    const std::string armor = "Armor\n e - an uncursed +0 leather armor (being worn)\n";
    CHECK(trial("3.6.7", "item=i; price=100", armor + scroll).stakes.of(Stake::LastingHarm) >
          trial("3.6.7", "item=i; price=100", scroll).stakes.of(Stake::LastingHarm));
}

TEST_CASE("an unidentified amulet that she wears is not counted on to save her") {
    const std::string paste =
        "Amulets\n t - a pyramidal amulet (being worn)\n\nDiscoveries\n\nAmulets\n  amulet of ESP (oval)\n";
    const Trial found = trial("3.6.7", "item=ruby potion; hp=5", paste);
    CHECK(found.stakes.of(Stake::LifeSaved) == 0);
    CHECK(found.stakes.of(Stake::Death) > 0);
}

TEST_CASE("gloves are not tried while those that she wears hold a cockatrice's corpse") {
    CHECK_THROWS_AS(trial("3.6.7", "item=riding gloves; wearing=leather gloves; wielding=cockatrice corpse"), BadInput);
}

TEST_CASE("a candidate without an answer is reported, and not taken to be safe") {
    CHECK(trial("3.6.7", "item=ruby potion; hp=2").stakes.unanswered == fraction(10, 908));
    CHECK_THROWS_AS(trial("3.6.7", "item=ruby potion; conditions=strangled"), BadInput);
    CHECK_THROWS_AS(trial("3.6.7", "item=oak wand"), BadInput);
}

} // namespace
} // namespace farlook::test
