#include "model/reading/items/item_line.h"
#include "model/text/errors.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {
namespace {

std::string variant_item_text(const char* id, const std::string& text) {
    const Item item = parse_item(game(id), text);
    CHECK(parse_item(game(id), item_text(item)) == item);
    return item_text(item);
}

} // namespace

TEST_CASE("a variant's line may state a material") {
    for (const char* id : {"xnethack", "evilhack", "hackem", "dnethack", "notdnethack"}) {
        INFO(id);
        CHECK(variant_item_text(id, "a - a blessed +2 mithril plate mail") == "blessed +2 mithril plate mail");
        CHECK(parse_item(game(id), "3 silver daggers").quantity == 3);
        CHECK(parse_item(game(id), "silver dragon scales").material.empty());
        CHECK_THROWS_AS(parse_item(game(id), "mithril potion of healing"), BadInput);
        CHECK_THROWS_AS(parse_item(game(id), "mithril copper plate mail"), BadInput);
    }
    CHECK(parse_item(game("evilhack"), "a superior +1 pair of spider silk gloves").material == "spider silk");
    CHECK(parse_item(game("dnethack"), "an uncursed large +0 shining mithril plate mail {225}").material ==
          "shining mithril");
    CHECK_FALSE(try_item_line(game("3.6.7"), "mithril plate mail"));
    CHECK_FALSE(try_item_line(game("xnethack"), "mithril"));
}

TEST_CASE("a suit may be scaled where scales meld") {
    for (const char* id : {"xnethack", "evilhack", "hackem"}) {
        INFO(id);
        CHECK(variant_item_text(id, "an uncursed gray-scaled rusty +3 plate mail (being worn)") ==
              "uncursed gray-scaled rusty +3 plate mail (being worn)");
        CHECK(variant_item_text(id, "red dragon-scaled mithril plate mail") ==
              "uncursed red-scaled mithril plate mail");
        CHECK(variant_item_text(id, "dragon-scaled plate mail") == "uncursed plate mail");
        CHECK_THROWS_AS(parse_item(game(id), "red-scaled speed boots"), BadInput);
        CHECK_THROWS_AS(parse_item(game(id), "pink-scaled plate mail"), BadInput);
    }
    CHECK(variant_item_text("fourk", "red-scaled +1 plate mail") == "uncursed red-scaled rustproof +1 plate mail");
    CHECK_FALSE(try_item_line(game("slashem"), "red-scaled plate mail"));
}

TEST_CASE("variants have words and notes of their own") {
    CHECK(parse_item(game("evilhack"), "very fractured glass dagger").secondary_erosion == 2);
    CHECK(parse_item(game("fourk"), "durable +0 shield of reflection").erodeproof);
    CHECK(parse_item(game("evilhack"), "the +0 Hand of Vecna (merged to your left arm)").worn);
    CHECK(read_item_line(game("unnethack"), "2 daggers (10 zorkmids)").price == 5);
    CHECK(read_item_line(game("unnethack"), "a sack (containing 3 items)").contained == 3);
    CHECK(try_item_line(game("slashem"), "a hazy dagger {10}"));
    CHECK_FALSE(try_item_line(game("5.0.0"), "a dagger {10}"));
}

} // namespace farlook::test
