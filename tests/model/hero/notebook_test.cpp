#include "model/notebook/mysteries.h"
#include "model/notebook/noted_prices.h"
#include "model/notebook/noted_tests.h"
#include "model/question/answer.h"
#include "model/reading/hero/read_hero.h"
#include "model/reading/hero/saved_hero.h"
#include "model/reading/notebook/noted_messages.h"
#include "model/reading/notebook/notes.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"
#include "model/trouble/prayer_outlook.h"
#include "tests/model/hero/sample_heroes.h"
#include "tests/support/catch.h"

namespace farlook::test {
namespace {

Hero noting(std::initializer_list<const char*> notes,
            const std::string& pack = "f - a ruby potion\ng - a pink potion") {
    Hero hero = read_pasted_hero(game("3.6.7"), pack + "\n\nAda the Fighter St:17 Dx:12 Co:18 In:8 Wi:9 Ch:12 Lawful\n"
                                                       "Dlvl:9 $:0 HP:4(70) Pw:9(9) AC:6 Xp:7/702 T:4000");
    for (const char* note : notes) {
        add_typed_note(hero, game("3.6.7"), note);
    }
    return hero;
}

std::string first_item_may_be(const Hero& hero) {
    return name_to_call({hero.inventory.front().line});
}

Fraction prayer_accepted(const Hero& hero, const char* trouble) {
    return ask({&scenario_named("pray"), &game("3.6.7"), {{"trouble", trouble}}, std::make_shared<const Hero>(hero)})
        .chance("accepted");
}

} // namespace

TEST_CASE("notes narrow her items, also by what other appearances need between them") {
    CHECK(first_item_may_be(noting({"ruby potion is speed, acid or oil", "ruby potion is not oil"})) == "speed/acid");
    CHECK(first_item_may_be(noting({"ruby potion is speed, acid or oil", "pink potion is acid or oil"})) ==
          "speed/acid/oil");
    CHECK(first_item_may_be(noting({"ruby potion is speed, acid or oil", "pink potion is acid or oil",
                                    "milky potion is acid or oil"})) == "speed");
    CHECK(first_item_may_be(
              noting({"ruby potion is speed", "ruby potion is called fizz"}, "f - a potion called fizz")) == "speed");
}

TEST_CASE("notes that contradict each other narrow nothing") {
    const Hero hero = noting({"ruby potion is speed", "ruby potion is acid"});
    CHECK(hero.inventory.front().line.candidates == noting({}).inventory.front().line.candidates);
    CHECK(std::ranges::count(mysteries_of(game("3.6.7"), hero), true, &Mystery::contradicted) == 1);
    CHECK_THROWS_AS(noting({"gray stone is luckstone"}), BadInput);
    CHECK_THROWS_AS(noting({"ruby potion is identify"}), BadInput);
    CHECK_THROWS_AS(noting({"T9000 prayed"}), BadInput);
}

TEST_CASE("engraving is noted, from the game's messages or from her words") {
    Hero followed = noting({}, "w - an oak wand");
    Hero typed = followed;
    NoteTaker take;
    for (const char* message :
         {"You write in the dust with an oak wand.", "What do you want to write in the dust here? x",
          "The bugs on the floor stop moving!", "The jackal bites!"}) {
        take(game("3.6.7"), followed, message);
    }
    CHECK(first_item_may_be(followed) == "sleep/death");
    add_note_or_test(typed, game("3.6.7"), "oak wand showed The bugs on the floor stop moving!");
    CHECK(typed.notebook == followed.notebook);
}

TEST_CASE("wishes and sacrifices move the prayer timeout") {
    CHECK(prayer_accepted(noting({"T3000 prayed", "T3900 saw a clover"}), "none") == 1);
    // 50 to 149 is added, and 100 turns have passed.
    CHECK(prayer_accepted(noting({"T3800 felt reconciled", "T3900 wished"}), "none") == fraction(51, 100));
    CHECK(prayer_accepted(noting({"T3800 felt reconciled", "T3900 wished", "T3901 wished"}), "none") ==
          fraction(1, 10000));
    CHECK(prayer_accepted(noting({"T3000 prayed", "felt hopeful"}), "none") == 0);
    CHECK(prayer_accepted(noting({"T3100 wished", "T3200 prayed"}), "major") ==
          prayer_accepted(noting({"T3200 prayed"}), "major"));
}

TEST_CASE("what was noted before she went unwatched does not date her prayer") {
    Hero hero = noting({"T100 prayed", "T900 saw a clover"});
    hero.last_seen["last-prayer"] = 1000;
    CHECK_THROWS_AS(prayer_accepted(hero, "major"), BadInput);
}

TEST_CASE("the turn from which prayer is safe is the first with 95%") {
    Hero hero = noting({"T3900 prayed"});
    const int safe = trouble::prayer_outlook(game("3.6.7"), std::make_shared<const Hero>(hero)).safe_turn.value();
    hero.turn = safe;
    CHECK(prayer_accepted(hero, "major") >= fraction(95, 100));
    hero.turn = safe - 1;
    CHECK(prayer_accepted(hero, "major") < fraction(95, 100));
}

TEST_CASE("the game's messages are noted once, and saved whole") {
    Hero hero = noting({"note my stash is here, because of rust"});
    for (const std::string message : {"You see here a ruby potion (for sale, 300 zorkmids).", "For what do you wish?",
                                      "For what do you wish? blessed", "\"Hello, Ada, welcome to Delphi!\"",
                                      "Call a pink potion: f", "Call a pink potion: fizz"}) {
        note_message(game("3.6.7"), hero, message);
        note_prices_in(game("3.6.7"), hero, message);
    }
    CHECK(notebook_text(hero.notebook) ==
          "T4000 note my stash is here, because of rust\n"
          "T4000 ruby potion is gain ability or paralysis or gain level because of a price of 300\n"
          "T4000 wished\nT4000 found the Oracle on level 9\nT4000 pink potion is called fizz\n");
    CHECK(restore_hero(knowledge(), saved_hero(hero)) == hero);
}

} // namespace farlook::test
