#include "model/pages/page.h"
#include "model/pages/subjects.h"
#include "model/reading/hero/read_hero.h"
#include "model/text/errors.h"
#include "tests/model/pages/reading.h"

using namespace farlook;
using test::containing;

namespace {

std::string page_words(const Knowledge& knowledge, const std::string& game, const std::string& name) {
    return test::words_of(pages::page(knowledge, knowledge.game(game), name));
}

void gather_pages(const std::vector<pages::Subject>& subjects, std::vector<std::string>& names) {
    for (const pages::Subject& subject : subjects) {
        if (subject.link) {
            names.push_back(subject.link->target);
        }
        gather_pages(subject.children, names);
    }
}

} // namespace

TEST_CASE("an article runs its live queries, and lists its messages and questions") {
    const std::string words = page_words(test::sample(), "3.6.7", "Fosse");
    CHECK_THAT(words, containing("A boulder fills it with chance 1/10 (10%). That armor costs 1200.\n"));
    CHECK_THAT(words, containing("a knife | 1/10 (10%)\n"));
    CHECK_THAT(words, containing("moat | 9/10 (90%)\nlava | 1/10 (10%)\n"));
    CHECK_THAT(words, containing("wand of death | 500\nwand of wishing | 500\n"));
    CHECK_THAT(words, containing("# Messages\n- \"You sink like a rock.\" You are in a ditch.\n# Questions\n"));
}

TEST_CASE("a role's page takes its facts from the game's table of roles") {
    CHECK_THAT(page_words(test::knowledge(), "3.6.7", "Valkyrie role"),
               containing("You have cold resistance, stealth from the start; speed from level 7."));
    const std::string newest = page_words(test::knowledge(), "5.0.0", "Valkyrie role");
    CHECK_THAT(newest, containing("stealth from level 3") && containing("Your race may be human or dwarf"));
    CHECK_THAT(newest, containing("attack spells, escape spells"));
}

TEST_CASE("an item's page has its flags in words") {
    const std::string words = page_words(test::knowledge(), "3.6.7", "Book of the Dead");
    CHECK_THAT(words, containing("cannot be wished for") && !containing("uses-known"));
}

TEST_CASE("an article shows the chosen game's lines and citations, and links by full name") {
    CHECK_THAT(page_words(test::sample(), "3.4.3", "ditch"), containing("tadpoles.\n- Only the oldest has newts.\n"));
    CHECK_THAT(page_words(test::sample(), "5.0.0", "ditch"), !containing("newts") && !containing("# Messages"));
    const doc::Document page = pages::page(test::sample(), test::sample().game("3.6.7"), "ditch");
    std::vector<std::string> marks;
    for (const doc::Inline& part : std::get<doc::Paragraph>(page.blocks.at(2)).content) {
        if (const auto* link = std::get_if<doc::Link>(&part)) {
            marks.push_back(link->target);
        } else if (const auto* citation = std::get_if<doc::Citation>(&part)) {
            marks.push_back(doc::source_text(citation->source));
        }
    }
    CHECK(joined(marks, ", ") == "boulder, src/do.c:2 (fill), gray dragon scale mail");
}

TEST_CASE("what was written for other games is not passed off as known") {
    CHECK(page_words(test::sample(), "slashem", "ditch") ==
          "Farlook does not know this for SLASH'EM.\nIt is known for NetHack 3.4.3, NetHack 3.6.7, NetHack 5.0.0.\n");
    CHECK_THAT(page_words(test::sample(), "slashem", "reflection"),
               containing("amulet of reflection | worn") && !containing("mirror finish"));
    CHECK_THAT(page_words(test::sample(), "3.6.7", "dagger"), containing("Pointy") && containing("- Cursed: Sticks"));
    CHECK_THAT(page_words(test::sample(), "3.4.3", "dagger"), !containing("Pointy") && containing("only the figures"));
}

TEST_CASE("a name is found as players type it, or the nearest is named") {
    const Game& game = test::sample().game("3.6.7");
    const auto title = [&](const char* name) { return pages::page(test::sample(), game, name).title.english(); };
    CHECK(title("gdsm") == "gray dragon scale mail");
    CHECK(title("  Grey  Dragon ") == "gray dragon");
    CHECK(title("potions of healing") == "potion of healing");
    CHECK(title("a pair of speed boots") == "speed boots");
    CHECK(title("crude dagger") == "orcish dagger");
    CHECK(title("Orb of Fate") == "The Orb of Fate");
    CHECK_THROWS_WITH(title("cockatirce"), containing("did you mean 'cockatrice'?"));
    CHECK_THROWS_WITH(title("gold dragon"), containing("it is in 5.0.0"));
    CHECK_THROWS_AS(title(""), NotFound);
    CHECK_THROWS_AS(title("%' OR 1 --"), NotFound);
}

TEST_CASE("what each play shuffles is not shown as fixed") {
    const Knowledge& knowledge = test::knowledge();
    CHECK_THAT(page_words(knowledge, "3.6.7", "ring of conflict"),
               containing("appearance: random\ncolor: random\n") && containing("material: random\n"));
    CHECK_THAT(page_words(knowledge, "3.6.7", "potion of healing"), containing("material: glass\n"));
    CHECK_THAT(page_words(knowledge, "3.6.7", "fluorite"), containing("appearance: random\n"));
    CHECK_THAT(page_words(knowledge, "unnethack", "magic dragon scales"), containing("price: 700 (random)\n"));
    CHECK_THAT(page_words(knowledge, "3.6.7", "combat boots"), containing("speed boots") && containing("fumble boots"));
    CHECK_THAT(page_words(knowledge, "3.6.7", "gray stone"), containing("- loadstone\n- luckstone\n"));
}

TEST_CASE("generated pages have whole damage, both forms and live odds") {
    const Knowledge& knowledge = test::knowledge();
    CHECK_THAT(page_words(knowledge, "3.4.3", "broadsword"), containing("small-damage: 2d4\nlarge-damage: 1d6+1\n"));
    CHECK_THAT(page_words(knowledge, "5.0.0", "werewolf"), containing("class: dog") && containing("class: human"));
    CHECK_THAT(page_words(knowledge, "5.0.0", "cockatrice"), containing("(fatal): 1/30 (3.33%)"));
    CHECK_THAT(page_words(knowledge, "5.0.0", "scroll of enchant armor"), containing("if I read enchant armor?"));
    CHECK_THAT(page_words(knowledge, "slashem", "cockatrice"), !containing("turning to stone"));
}

TEST_CASE("a monster's page opens with what a player needs") {
    const Knowledge& knowledge = test::knowledge();
    CHECK_THAT(page_words(knowledge, "5.0.0", "floating eye"),
               containing("paralyse") && containing("free action") && containing("gain telepathy") &&
                   containing("slower than you") && !containing("0d70") && !containing("no-hands") &&
                   !containing("tame the"));
    CHECK_THAT(page_words(knowledge, "3.6.7", "soldier ant"), containing("safe from that with poison resistance") &&
                                                                  containing("It outruns you") &&
                                                                  containing("3 to 24 hit points"));
    CHECK_THAT(page_words(knowledge, "3.4.3", "werewolf"), containing("silver") && containing("catch lycanthropy"));
    CHECK_THAT(page_words(knowledge, "3.6.7", "black dragon"), containing("disintegration resistance or reflection"));
    CHECK_THAT(page_words(knowledge, "3.6.7", "Cyclops"), containing("Elbereth scares it"));
    CHECK_THAT(page_words(knowledge, "5.0.0", "Cyclops"), containing("It ignores Elbereth"));
    CHECK_THAT(page_words(knowledge, "slashem", "soldier ant"), !containing("Elbereth") && !containing("One round"));
}

TEST_CASE("items and traps have the odds that concern them") {
    const Knowledge& knowledge = test::knowledge();
    CHECK_THAT(page_words(knowledge, "5.0.0", "potion of healing"),
               containing("change in hit points | 14 to 32, mean 23 | 12 to 24, mean 18 | 10 to 16, mean 13"));
    CHECK_THAT(page_words(knowledge, "5.0.0", "scroll of identify"),
               !containing("Excalibur") && !containing("read-scroll"));
    CHECK_THAT(page_words(knowledge, "3.6.7", "wand of sleep"), containing("the wand explodes | 0% | 0% | 1/100"));
    CHECK_THAT(page_words(knowledge, "3.6.7", "bear trap"), containing("- you are held: 100%"));
}

TEST_CASE("the subject tree holds every page, and its pages open") {
    // Articles come first. Opening each of the 14,000 others would take minutes.
    constexpr std::size_t stride = 97;
    const Knowledge& knowledge = test::knowledge();
    for (const Game* game : knowledge.games()) {
        std::vector<std::string> names;
        gather_pages(pages::subject_tree(knowledge, *game), names);
        const std::size_t articles = knowledge.articles(*game).size();
        REQUIRE(names.size() > articles + game->items().size() + game->monsters().size() + game->artifacts().size());
        const bool is_default = game == &knowledge.default_game();
        for (std::size_t index = 0; index < names.size(); index += is_default && index < articles ? 1 : stride) {
            INFO(game->id() + ' ' + names[index]);
            CHECK_FALSE(pages::page(knowledge, *game, names[index]).blocks.empty());
        }
    }
}

TEST_CASE("a monster's page does not measure its speed against a rider's own") {
    const Knowledge& knowledge = test::knowledge();
    const Game& game = knowledge.game("5.0.0");
    const auto rider =
        std::make_shared<const Hero>(read_hero(knowledge,
                                               "Ada the Gallant  St:16 Dx:10 Co:14 In:9 Wi:14 Ch:17 Lawful\n"
                                               "Dlvl:3 $:0 HP:30(30) Pw:5(5) AC:3 Xp:3/45 T:900 Ride\n",
                                               &game));
    CHECK_THAT(test::words_of(pages::page(knowledge, game, "soldier ant", nullptr, {}, rider)),
               containing("your steed's speed") && !containing("It outruns you"));
}
