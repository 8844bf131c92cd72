#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {
namespace {

TEST_CASE("boulders, fire and kelp have the same odds in every release") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    CHECK(chance("push-boulder", id, "luck=-13", "filled") == "9/10");
    CHECK(chance("push-boulder", id, "terrain=lava", "filled") == "1/10");
    CHECK(chance("zap-terrain", id, "source=lit potion of oil", "pit-made") == "99/100");
    CHECK(values("zap-terrain", id, "source=lit potion of oil; terrain=fountain; aim=on", "terrain") ==
          "floor: 33/100, fountain: 67/100");
    CHECK(chance("kelp", id, "", "kelp") == "1/10");
    CHECK(chance("kelp", id, "terrain=moat", "kelp") == "1/30");
}

TEST_CASE("a wall of water is half filled and grows kelp") {
    CHECK(chance("push-boulder", "5.0.0", "terrain=water", "filled") == "1/2");
    CHECK(chance("kelp", "5.0.0", "terrain=water", "kelp") == "1/10");
}

TEST_CASE("a source is refused with an aim or form that it cannot have") {
    CHECK_THROWS_WITH(answer("zap-terrain", "3.6.7", "source=wand of fire; aim=over"), containing("aim=beside"));
    CHECK_THROWS_WITH(answer("zap-terrain", "3.6.7", "source=breath; form=jackal"), containing("red dragon"));
}

TEST_CASE("a pit floods by the count of its neighbours") {
    const std::string id = GENERATE("3.4.3", "3.6.7", "5.0.0");
    CHECK(chance("dig-pit", id, "pools=2", "flooded") == "0");
    CHECK(chance("dig-pit", id, "pools=6", "flooded") == "2/3");
    CHECK(values("dig-pit", id, "lavas=2; moats=2", "terrain") == "floor: 1/3, moat: 2/3");
    CHECK(values("dig-pit", id, "lavas=3; moats=1; pools=3", "terrain") ==
          "floor: 1/16, lava: 3/4, moat: 1/8, pool: 1/16");
    CHECK(values("dig-pit", id, "moats=3; place=juiblex", "terrain") ==
          (id == "3.4.3" ? "floor: 1/4, moat: 3/4" : "floor: 1/2, pool: 1/2"));
    CHECK_THROWS_WITH(answer("dig-pit", id, "pools=5; moats=4"), containing("8 neighbours"));
}

TEST_CASE("ice thaws between turns 50 and 2000, or never") {
    const std::string id = GENERATE("3.6.7", "5.0.0");
    CHECK(chance("ice-melt", id, "turns=49", "melted") == "0");
    CHECK(chance("ice-melt", id, "turns=50", "melted") == "1/2000");
    CHECK(chance("ice-melt", id, "turns=1999", "melted") == "39/40");
    CHECK(chance("ice-melt", id, "turns=10000", "melted") == "1951/2000");
    CHECK(chance("ice-melt", id, "turns=50; zaps=2", "melted") == "0");
    CHECK(chance("ice-melt", id, "turns=51; zaps=2", "melted") == "1/3998000");
    // Turns 50 and 51, 50 and 52, or 51 and 52: (1/1999 + 1/1999 + 1/1998) / 2000.
    CHECK(chance("ice-melt", id, "turns=52; zaps=2", "melted") == "1199/1597600800");
    CHECK(chance("ice-melt", "3.4.3", "turns=10000", "melted") == "0");
}

} // namespace
} // namespace farlook::test
