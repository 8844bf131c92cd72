#include "data/importer/import.h"
#include "tests/data/facts/scratch_copy.h"

namespace farlook::test {

namespace {

GameFacts imported_from(const ScratchCopy& tree, std::string& log) {
    return import_game(tree.folder(), {.id = "moth"}, [&log](const std::string& line) { log += line + '\n'; });
}

} // namespace

TEST_CASE("What a game's code adds to its tables is imported") {
    const ScratchCopy tree("tests/data/importer/tree", "endowed-tree");
    std::string log;
    const GameFacts facts = imported_from(tree, log);
    const ItemKind& pin = facts.items.at(1);
    CHECK(pin.small_dice == DamageDice{{{2, 3}}, 1});
    CHECK(pin.large_dice == DamageDice{{{1, 2}, {2, 5}}, -1});
    CHECK(facts.items.at(2).large_dice == DamageDice{{{1, 4}}, 0});
    CHECK_FALSE(facts.items.at(0).small_dice);

    const Role& role = facts.roles.at(0);
    CHECK(role.intrinsics == std::vector<InnateProperty>{{1, Property::FireResistance}, {9, Property::Speed}});
    CHECK(role.skill_limits == std::vector<SkillLimit>{{"bow", SkillLevel::Expert}, {"clerical", SkillLevel::Basic}});
    CHECK(role.hit_points == Advancement{{11, 0}, {0, 8}, {1, 2}});
    CHECK(role.cutoff_level == 12);
    CHECK_FALSE(role.energy);
    CHECK((facts.races.at(0).intrinsics_known && facts.races.at(0).intrinsics.empty()));
}

TEST_CASE("What the code makes depend on the game in progress is left unknown") {
    const ScratchCopy tree("tests/data/importer/tree", "unsettled-tree");
    tree.edit("src/weapon.c", "tmp += rnd(3);", "tmp *= rnd(3);");
    tree.edit("src/attrib.c", "urole.malenum == PM_LAMPLIGHTER", "u.uprops[FAST].intrinsic");
    tree.edit("src/u_init.c", "give_lamp();", "if (u.uprops[FAST].intrinsic) skill_init(Skill_Moth); else");
    std::string log;
    const GameFacts facts = imported_from(tree, log);
    CHECK_FALSE((facts.items.at(1).small_dice || facts.items.at(1).large_dice));
    CHECK(facts.items.at(2).small_dice == DamageDice{{{1, 4}}, 1});
    CHECK_FALSE(facts.roles.at(0).intrinsics_known);
    CHECK(facts.roles.at(0).skill_limits.empty());
    CHECK_THAT(log, containing("hat pin left unknown: its dice are not simply added") &&
                        containing("intrinsics of the role Lamplighter left unknown") &&
                        containing("skills of the role Lamplighter left unknown"));
}

} // namespace farlook::test
