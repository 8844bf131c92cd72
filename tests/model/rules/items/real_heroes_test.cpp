#include "model/answers/verdict.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {
namespace {

bool verdict_says(const Answer& answer, std::string_view words) {
    return verdict(answer).english().find(words) != std::string::npos;
}

} // namespace

TEST_CASE("a random form may burst or shed her armor") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    const Answer plate = answer("polymorph-in-armor", id, "item=plate mail; wearing=cloak of protection");
    CHECK(plate.chance("armor-burst") > plate.chance("armor-shed"));
    CHECK(plate.chance("armor-shed") > 0);
    // Four in five of those who escape system shock take a form, and some forms fit.
    CHECK(plate.chance("armor-burst") + plate.chance("armor-shed") < fraction(13, 25));
    CHECK(plate.chance("other-destroyed") == (id == "5.0.0" ? Fraction() : plate.chance("armor-burst")));
    CHECK(verdict_says(plate, "you burst out"));
    // A hobbit keeps an elven coat on.
    const Answer coat = answer("polymorph-in-armor", id, "item=elven mithril-coat");
    CHECK(coat.chance("armor-burst") == plate.chance("armor-burst"));
    CHECK(coat.chance("armor-shed") < plate.chance("armor-shed"));
    CHECK(chance("polymorph-in-armor", id, "item=elven mithril-coat; form=hobbit", "system-shock") == "7/20");
    CHECK(verdict_says(answer("polymorph-in-armor", id, "item=red dragon scales; wearing=T-shirt"), "is destroyed"));
}

TEST_CASE("polymorphing in armor heeds stun, strangling and a corpse in her bare hand") {
    const std::string stunned = "item=red dragon scales; wearing=ring of polymorph control; stunned=yes";
    CHECK(chance("polymorph-in-armor", "3.6.7", stunned, "became-dragon") == "1");
    CHECK_THROWS_AS(answer("polymorph-in-armor", "3.4.3", stunned), BadInput);
    CHECK_THROWS_WITH(answer("polymorph-in-armor", "3.6.7", "item=plate mail; conditions=strangled"),
                      containing("cannot drink"));
    CHECK_THROWS_WITH(
        answer("polymorph-in-armor", "3.6.7", "item=plate mail; form=skeleton; wielding=cockatrice corpse"),
        containing("turn you to stone"));
}

TEST_CASE("armor that she cannot wear is not enchanted") {
    const std::string pack = "a - a cursed +0 elven cloak (being worn)\nb - an uncursed +0 plate mail\n"
                             "c - an uncursed +0 helmet\n";
    CHECK_THROWS_WITH(answer("enchant-armor", "3.6.7", "item=b", pack), containing("cursed elven cloak"));
    CHECK(answer("enchant-armor", "3.6.7", "item=c", pack).chance("evaporated") == 0);
    CHECK_THROWS_WITH(answer("enchant-armor", "3.6.7", "item=a; form=red dragon",
                             "a - an uncursed +0 set of red dragon scales (embedded in your skin)\n"),
                      containing("your form cannot wear"));
    CHECK(chance("enchant-armor", "3.6.7", "item=elven cloak; form=gnome", "evaporated") == "0");
}

TEST_CASE("a lamp's unknown fuel is not taken for none, and a lit one keeps what it is burning") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    CHECK(verdict_says(answer("charge-tool", id, "item=oil lamp; scroll=cursed"), "loses all its fuel"));
    CHECK(verdict_says(answer("charge-tool", id, "item=oil lamp"), "at least 750"));
    CHECK(values("charge-tool", id, "item=oil lamp (lit); fuel=1000; scroll=blessed", "fuel") == "2350: 1");
    CHECK(values("charge-tool", id, "item=oil lamp (lit); fuel=1000; scroll=cursed", "fuel") == "850: 1");
    CHECK_THROWS_WITH(answer("charge-tool", id, "item=long sword"), containing("is not a tool"));
}

TEST_CASE("writing counts the marker and the scrolls in her bag, and says what it supposes") {
    const std::string bag = "a - an uncursed sack\nContents of the sack:\n  an uncursed scroll of identify\n"
                            "  an uncursed magic marker (0:7)\n";
    // Identify takes 7 to 13 charges.
    CHECK(answer("write-scroll", "3.6.7", "name=identify", bag).chance("written") == fraction(1, 7));
    const Answer guessed = answer("write-scroll", "3.6.7", "name=light", "a - an uncursed sack\n");
    CHECK(verdict_says(guessed, "known=yes"));
    CHECK(verdict_says(guessed, "no magic marker"));
}

} // namespace farlook::test
