#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {

TEST_CASE("3.4.3 rounds a price at each step, and later games once") {
    CHECK(values("shop-price", "3.4.3", "item=scroll of light; charisma=18", "price") == "34: 3/4, 44: 1/4");
    CHECK(values("shop-price", "3.6.7", "item=scroll of light; charisma=18", "price") == "33: 3/4, 44: 1/4");
    CHECK(values("shop-price", "3.4.3", "item=ring of free action; charisma=10", "price") == "266: 3/4, 354: 1/4");
    CHECK(values("shop-price", "5.0.0", "item=ring of free action; charisma=10", "price") == "267: 3/4, 356: 1/4");
    CHECK(values("shop-price", "3.4.3", "item=ring of fire resistance; trade=sell", "price") == "75: 1/4, 100: 3/4");
    CHECK(values("shop-price", "3.4.3", "item=potion of blindness; trade=sell", "price") == "57: 1/4, 75: 3/4");
    CHECK(values("shop-price", "3.6.7", "item=potion of blindness; trade=sell", "price") == "56: 1/4, 75: 3/4");
}

TEST_CASE("what changes a price") {
    const std::string sword = "item=+3 long sword; ";
    CHECK(values("shop-price", "3.6.7", sword + "role=tourist; xl=14", "price") == "60: 1");
    CHECK(values("shop-price", "3.6.7", sword + "role=tourist; xl=15", "price") == "45: 1");
    CHECK(values("shop-price", "3.6.7", sword + "wearing=T-shirt, dunce cap; angry=yes", "price") == "80: 1");
    CHECK(values("shop-price", "3.6.7", "item=potion of water; trade=sell", "price") == "0: 1");
    CHECK(values("shop-price", "3.6.7", "item=luckstone; trade=sell", "price") == "30: 1");
    CHECK(values("shop-price", "3.6.7", "item=heavy iron ball; trade=sell", "price") == "0: 1");
    CHECK_THROWS_WITH(answer("shop-price", "3.6.7", "item=diamond"), containing("gems"));
    CHECK_THROWS_WITH(answer("shop-price", "3.6.7", sword + "trade=sell; angry=yes"), containing("only to buying"));
}

TEST_CASE("casting") {
    CHECK(chance("cast-spell", "3.6.7", "spell=force bolt", "cast") == "11/25");
    CHECK(values("cast-spell", "3.6.7", "spell=force bolt; wearing=large shield", "success-percent") == "3: 1");
    CHECK(values("cast-spell", "3.6.7", "spell=force bolt; wielding=quarterstaff", "success-percent") == "44: 1");
    CHECK(values("cast-spell", "5.0.0", "spell=force bolt; wielding=quarterstaff", "success-percent") == "63: 1");
    const std::string knight = "spell=protection; role=knight; wearing=plate mail";
    CHECK(values("cast-spell", "3.6.7", knight, "success-percent") == "0: 1");
    CHECK(values("cast-spell", "5.0.0", knight, "success-percent") == "56: 1");
    // 99 less the root of 900 * 7 + 2000 is 8.
    CHECK(values("cast-spell", "3.4.3", "spell=identify; role=wizard; intelligence=18", "success-percent") == "9: 1");
    CHECK_THROWS(answer("cast-spell", "3.6.7", "spell=chain lightning"));
    CHECK(chance("cast-spell", "3.6.7", "spell=light; role=wizard; wearing=dunce cap", "cast") ==
          chance("cast-spell", "3.6.7", "spell=light; role=wizard; intelligence=6", "cast"));
    CHECK(chance("cast-spell", "3.6.7", "spell=light; role=wizard; confused=yes", "cast") == "0");
    CHECK_THROWS_WITH(answer("cast-spell", "3.6.7", "spell=light; stunned=yes"), containing("stunned"));
    CHECK_THROWS_WITH(answer("cast-spell", "3.4.3", "spell=light; energy=4"), containing("costs 5"));
}

TEST_CASE("a wait of any length can be asked about") {
    CHECK(chance("pray", "5.0.0", "turns=1000000000; trouble=major", "accepted") == "1");
}

TEST_CASE("sacks shield a bag of holding only in part") {
    CHECK(chance("bag-of-holding", "3.6.7", "item=bag of holding; layers=1", "exploded") == "1");
    CHECK(chance("bag-of-holding", "3.6.7", "item=bag of holding; layers=2", "exploded") == "3/4");
    CHECK(chance("bag-of-holding", "3.6.7", "item=bag of holding; layers=7", "exploded") == "1/16");
    CHECK(chance("bag-of-holding", "3.6.7", "item=bag of holding; layers=8", "exploded") == "9/128");
    CHECK(chance("bag-of-holding", "3.6.7", "item=wand of cancellation (0:0)", "exploded") == "0");
    CHECK(chance("bag-of-holding", "3.6.7", "item=wand of cancellation", "exploded") == "1");
}

TEST_CASE("her spell list tells her skill, and overrules what the paste cannot explain") {
    const auto cast = [](const std::string& given, const std::string& failure) {
        return answer("cast-spell", "3.6.7", "spell=magic mapping" + given,
                      "Choose which spell to cast\n    Name                 Level Category     Fail Retention\n"
                      "a - magic mapping          5   divination   " +
                          failure +
                          "%  91%-100%\n\n"
                          "Merlin the Necromancer St:11 Dx:14 Co:14 In:20 Wi:13 Ch:8 Neutral\nDlvl:14 $:10 HP:19(64) "
                          "Pw:121(121) AC:10 Xp:14/91200 T:14311\n")
            .chance("cast");
    };
    CHECK(cast("", "  0") == 1);
    CHECK(cast("; energy=50", "  0") == 1);
    CHECK(cast("; skill=unskilled", "  0") == 0);
    CHECK(cast("", " 37") == fraction(63, 100));
}

} // namespace farlook::test
