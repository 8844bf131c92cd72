#include "model/game/experience.h"
#include "model/text/strings.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/knowledge.h"
#include "tests/support/paths/paths.h"

#include <algorithm>
#include <fstream>
#include <map>

namespace farlook::test {

TEST_CASE("Experience agrees with what the running games printed") {
    std::ifstream file(source_path("tests/facts/monster-experience.tsv"));
    std::string line;
    std::getline(file, line);
    int rows = 0;
    for (; std::getline(file, line); ++rows) {
        INFO(line);
        const std::vector<std::string> cells = split(line, '\t');
        const Game& game = knowledge().game(cells.at(0));
        const Species& species = game.monsters().at(std::stoul(cells.at(4)));
        REQUIRE(species.name == cells.at(1));
        CHECK(kill_experience(game, species, std::stoi(cells.at(3))) == std::stoi(cells.at(2)));
    }
    CHECK(rows == 1144);
}

TEST_CASE("Experience follows the monster's level and the hero's gills, and no variant inherits it") {
    const Game& game = knowledge().game("3.6.7");
    CHECK(kill_experience(game, game.monster("giant eel"), 5, true) == 50);
    CHECK(kill_experience(game, game.monster("jackal"), 9) == 132);
    const Game& variant = knowledge().game("evilhack");
    CHECK_FALSE(kill_experience(variant, variant.monster("jackal"), 0));
}

TEST_CASE("Imported dice agree with the cited table of weapons with extra dice") {
    const Game& game = knowledge().game(GENERATE("3.4.3", "3.6.7", "5.0.0"));
    const auto in_short = [](const std::string& dice) { return replaced("+" + dice, "+1d", "+d"); };
    const WrittenTable table = knowledge().written_table(game, "weapon-damage").value_or(WrittenTable());
    std::map<std::string, std::string> cited;
    for (const WrittenTable::Row& row : table.rows) {
        const auto text = [&row](std::size_t column) { return std::get<std::string>(row.cells.at(column)); };
        cited[text(0)] = in_short(text(1)) + in_short(text(2));
    }
    REQUIRE(cited.size() >= 24);
    for (const ItemKind& item : game.items()) {
        INFO(game.id() + ' ' + item.name);
        REQUIRE(item.small_dice.has_value() == !item.small_damage.empty());
        if (item.small_dice && item.large_dice) {
            cited.try_emplace(item.name, in_short(item.small_damage) + in_short(item.large_damage));
            CHECK(in_short(item.small_dice->text()) + in_short(item.large_dice->text()) == cited[item.name]);
        }
    }
}

TEST_CASE("Roles and races have their intrinsics, advancement and skills") {
    using enum Property;
    using Innate = std::vector<InnateProperty>;
    const Game& game = knowledge().game(GENERATE("3.4.3", "3.6.7", "5.0.0"));
    INFO(game.id());
    const Role& valkyrie = game.role("Valkyrie");
    CHECK(valkyrie.intrinsics == Innate{{1, ColdResistance}, {game.id() == "5.0.0" ? 3 : 1, Stealth}, {7, Speed}});
    CHECK(valkyrie.hit_points == Advancement{{14, 0}, {0, 8}, {2, 0}});
    CHECK(valkyrie.cutoff_level == 10);
    CHECK(std::ranges::count(valkyrie.skill_limits, SkillLimit{"long sword", SkillLevel::Expert}) == 1);
    CHECK(
        std::ranges::count(game.role("Monk").skill_limits, SkillLimit{"bare-handed combat", SkillLevel::GrandMaster}));
    CHECK(game.race("elf").intrinsics == Innate{{1, Infravision}, {4, SleepResistance}});
    CHECK(game.race("dwarf").intrinsics == Innate{{1, Infravision}});
    CHECK(game.race("human").intrinsics.empty());
    for (const Role& role : game.roles()) {
        CHECK((role.intrinsics_known && role.energy && !role.skill_limits.empty()));
    }
    for (const Race& race : game.races()) {
        CHECK((race.intrinsics_known && race.hit_points && race.minimum_attributes == std::vector(6, 3)));
    }
}

} // namespace farlook::test
