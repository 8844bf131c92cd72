#include "model/reading/following/hero_messages.h"
#include "model/reading/following/recording.h"
#include "model/reading/hero/hero_fields.h"
#include "model/reading/screen/screen_text.h"
#include "model/text/strings.h"
#include "tests/model/hero/sample_heroes.h"
#include "tests/support/catch.h"

#include <random>

namespace farlook::test {
namespace {

/// Draws as the plain terminal interface does.
class PlayedGame {
public:
    explicit PlayedGame(const char* id = "3.6.7", std::optional<Hero> hero = {})
        : follower_(knowledge(), {&game(id), std::move(hero), [this](const Hero& old) { left.push_back(old); }}) {}

    void status(int turn, const std::string& name = "Ada", int level = 1) {
        draw("\x1B[23;1H" + name +
             " the Stripling St:17 Dx:12 Co:18 In:8 Wi:9 Ch:7 Lawful\x1B[K\x1B[24;1HDlvl:1 $:0 HP:9(18) Pw:1(1) AC:6 "
             "Xp:" +
             std::to_string(level) + " T:" + std::to_string(turn) + "\x1B[K");
    }

    void status_as_gnome() {
        draw("\x1B[23;1HAda the Gnome St:17 Dx:12 Co:18 In:8 Wi:9 Ch:7 Lawful\x1B[K\x1B[24;1HDlvl:1 $:0 HP:3(4) "
             "Pw:1(1) AC:10 HD:1 T:6\x1B[K");
    }

    void say(const std::string& message) {
        draw("\x1B[H\x1B[K");
        draw("\x1B[H" + message);
    }

    void menu(const std::string& lines) {
        draw("\x1B[H\x1B[2J " + replaced(lines, "\n", "\r\n ") + "\r\n (end)");
        draw("\x1B[H\x1B[2J");
    }

    const Hero& hero() const { return follower_.hero(); }

    std::string pack() const {
        Words lines;
        for (const HeroItem& item : hero().inventory) {
            lines.push_back(item.line.text);
        }
        return joined(lines, "; ");
    }

    std::vector<Hero> left;

private:
    void draw(const std::string& output) { follower_.write(output + "\x1B[10;10H", true); }

    Follower follower_;
};

} // namespace

TEST_CASE("a recording gives the hero as she stood at its end") {
    const Hero ada = read_hero(knowledge(), hero_text("../recordings/3.6.6-tty.ttyrec"));
    CHECK(ada.game == "3.6.7");
    CHECK(ada.race == "dwarf");
    CHECK(ada.turn == 37);
    CHECK(ada.inventory.size() == 4);
    CHECK(ada.last_prayer == 22);
    CHECK(ada.god_anger == Bounds{1, 1});
    CHECK(ada.last_seen.at("inventory") == 1);
    CHECK(hero_field("intrinsics").text(ada) == "cold resistance, stealth, infravision");

    const Hero cleo = read_hero(knowledge(), hero_text("../recordings/3.6.6-dec.ttyrec"));
    CHECK(cleo.last_prayer == 0);
    CHECK(cleo.discoveries.size() == 8);
    CHECK(cleo.inventory.size() == 13);
}

TEST_CASE("a followed hero keeps the hit points of the body under her form") {
    PlayedGame played;
    played.status(5);
    played.status_as_gnome();
    played.say("You hear a door open.");
    CHECK(played.hero().hit_points == 3);
    CHECK(played.hero().own_hit_points == 9);
    CHECK(played.hero().own_maximum_hit_points == 18);
    played.status(7);
    CHECK(!played.hero().own_hit_points);
}

TEST_CASE("a recording may come in any pieces, and a cut or damage loses nothing before it") {
    const std::string bytes = hero_text("../recordings/3.6.6-tty.ttyrec");
    Follower follower(knowledge(), {});
    Recording recording(follower);
    for (const char byte : bytes) {
        recording.read({&byte, 1});
    }
    CHECK((recording.last_hero() == read_hero(knowledge(), bytes)));
    for (const std::string& broken : {bytes.substr(0, bytes.size() - 20), bytes + std::string(40, 'x')}) {
        const Hero hero = read_hero(knowledge(), broken);
        CHECK(hero.inventory.size() == 4);
        CHECK(hero.unread.size() == 1);
    }
}

TEST_CASE("a game joined midway is known by the version that it tells") {
    Follower follower(knowledge(), {});
    follower.write("\x1B[24;1HDlvl:1 $:0 HP:9(18) Pw:1(1) AC:6 Xp:1 T:7\x1B[10;10H", true);
    CHECK_FALSE(follower.knows_game());
    follower.write("\x1B[HUnix NetHack Version 3.6.6 - last revision Thu Mar 23 10:17:06 2023.\x1B[10;10H", true);
    CHECK(follower.knows_game());
    CHECK(follower.hero().game == "3.6.7");
    CHECK(follower.hero().turn == 7);
}

TEST_CASE("two wishes in one turn are both noted, however their question is redrawn") {
    PlayedGame game;
    game.status(5);
    for (const char* message : {"For what do you wish?", "For what do you wish? apple", "e - an apple.",
                                "For what do you wish? pear", "f - a pear."}) {
        game.say(message);
    }
    CHECK(game.hero().notebook.size() == 2);
}

TEST_CASE("a wish that is asked for again counts once") {
    PlayedGame game;
    game.status(5);
    for (const char* message : {"For what do you wish? aple", "Nothing fitting that description exists in the game.",
                                "For what do you wish (enter 'help' for assistance)?",
                                "For what do you wish (enter 'help' for assistance)? help",
                                "For what do you wish (enter 'help' for assistance)?", "e - an apple."}) {
        game.say(message);
    }
    CHECK(game.hero().notebook.size() == 1);
}

TEST_CASE("an inventory without headings replaces the pack") {
    PlayedGame game;
    game.status(5);
    game.menu("a - a +1 long sword (weapon in hand)\nb - 3 darts\nc - an apple");
    game.menu("a - a +1 long sword (weapon in hand)\nc - an apple");
    CHECK(game.pack() == "a - a +1 long sword (weapon in hand); c - an apple");
}

TEST_CASE("side panels without a border are followed") {
    Follower follower(knowledge(), {.game = &game("3.6.7")});
    const auto draw = [&](const std::string& message, const Words& pack, int turn) {
        const Words status{"Ada the Stripling", "", "Hitpoints    : 9 (16)", "Location     : Dlvl:1",
                           "Time         : " + std::to_string(turn)};
        std::string output = "\x1B[H\x1B[2J" + joined(status, "\r\n") + "\x1B[1;27H" + message;
        for (std::size_t row = 0; row < pack.size(); ++row) {
            output += "\x1B[" + std::to_string(row + 1) + ";107H" + pack[row];
        }
        follower.write(output + "\x1B[10;40H", true);
    };
    draw("", {"Weapons", "a) +1 long sword (weapon in hand)", "b) 3 darts", "Comestibles", "c) apple"}, 5);
    CHECK(follower.hero().inventory.size() == 3);
    draw("You begin praying to Tyr.", {"a) +1 long sword (weapon in hand)", "c) apple"}, 9);
    CHECK(follower.hero().inventory.size() == 2);
    CHECK(follower.hero().hit_points == 9);
    CHECK(follower.hero().name == "Ada");
    CHECK(follower.hero().last_prayer == 9);
}

TEST_CASE("pick-ups and drops change the pack, and a replayed message does not") {
    PlayedGame game;
    game.status(5);
    game.menu("Weapons\na - a +1 long sword (weapon in hand)\nb - 3 darts\nComestibles\nc - an apple");
    int turn = 5;
    for (const char* message :
         {"c - 2 apples.", "You have a little trouble lifting d - a ruby potion.", "You drop a dart."}) {
        game.say(message);
        game.status(++turn);
    }
    for (const char* replayed : {"You drop a dart.", "What do you want to drop? [abcd or ?*] b",
                                 "You have a little trouble lifting d - a ruby potion."}) {
        game.say(replayed);
    }
    CHECK(game.pack() == "a - a +1 long sword (weapon in hand); b - 2 darts; c - 3 apples; d - a ruby potion");
    game.say("b - 2 darts (wielded).");
    game.say("You drop 2 apples.  The jackal bites!");
    CHECK(game.pack() == "a - a +1 long sword; b - 2 darts (wielded); c - an apple; d - a ruby potion");
    game.say("What do you want to throw? [bc or ?*] ");
    game.menu("Weapons\nb - a dart (wielded)\nComestibles\nc - an apple");
    CHECK(game.hero().inventory.size() == 4);
    CHECK(game.hero().last_seen.at("inventory") == 5);
}

TEST_CASE("the history of messages in a popup is not news") {
    const auto messages = [](const std::string& top) {
        return screen_parts(screen_rows(top + "lqqqqqqqqqqqqqqqqqqqk\nxDlvl:1 HP:9(9) T:4 x\nmqqqqqqqqqqqqqqqqqqqj\n"))
            .messages;
    };
    CHECK(messages("lqqqqqqqqqqqqqk\nxp - 3 darts. x\nmqqqqqqqqqqqqqj\n") == Words{"p - 3 darts."});
    CHECK_FALSE(messages("lqqqqqqlqqqqqqqqqqqqqkqk\nxYou drxp - 3 darts. x x\nmqqqqqqmqqqqqqqqqqqqqjqj\n"));
}

TEST_CASE("messages and levels give and take intrinsics") {
    PlayedGame played;
    played.status(1);
    played.say("Velkommen Ada, welcome to NetHack!  You are a lawful human Valkyrie.");
    played.say("You finish eating.  You feel healthy.");
    played.say("You feel clumsy.");
    played.status(900, "Ada", 7);
    CHECK(played.hero().intrinsics == Words{"cold resistance", "poison resistance", "speed"});
    PlayedGame newest("5.0.0");
    newest.say("You speed up.");
    CHECK_FALSE(newest.hero().intrinsics);
}

TEST_CASE("a new game leaves the old hero, and time away forgets the last prayer") {
    PlayedGame played("3.6.7", pasted("a - a mace\nAda the Stripling St:17\nDlvl:1 T:500"));
    played.status(500);
    played.say("You begin praying to Tyr.");
    CHECK(played.hero().last_prayer == 500);
    PlayedGame resumed("3.6.7", played.hero());
    resumed.status(900);
    CHECK_FALSE(resumed.hero().last_prayer);
    CHECK(resumed.hero().last_seen.at("last-prayer") == 500);
    resumed.status(950, "Bo");
    resumed.status(3, "Bo");
    REQUIRE(resumed.left.size() == 2);
    CHECK(resumed.left[0].inventory.size() == 1);
    CHECK(resumed.hero().inventory.empty());
}

TEST_CASE("mangled terminal output is survived") {
    std::mt19937 random(19);
    const std::string whole = hero_text("../recordings/3.6.6-dec.ttyrec");
    constexpr std::string_view noise = "\x1B[;;;9999bLMP@rH\xCC\x81\xFF#6(0";
    for (int round = 0; round < 20; ++round) {
        std::string bytes = whole;
        for (int edit = 0; edit < 100; ++edit) {
            bytes.insert(random() % bytes.size(), noise.substr(random() % noise.size(), random() % 6));
        }
        Follower follower(knowledge(), {.game = &game("3.6.7")});
        CHECK_NOTHROW(follower.write(bytes, true));
    }
}

TEST_CASE("a crowning is followed, with what it gives") {
    Hero hero;
    follow_intrinsic_message(game("3.6.7"), hero, "\"Thou shalt be my Envoy of Balance!\"");
    CHECK(hero.crowned == true);
    REQUIRE(hero.intrinsics);
    CHECK(hero.intrinsics->size() == 6);
}

} // namespace farlook::test
