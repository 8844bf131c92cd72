#include "model/reading/following/follower.h"
#include "model/reading/hero/saved_hero.h"
#include "model/reading/terminal/ttyrec.h"
#include "model/text/strings.h"
#include "tests/model/hero/sample_heroes.h"
#include "tests/support/catch.h"

#include <random>

namespace farlook::test {
namespace {

struct Followed {
    Words messages;
    std::vector<Words> packs; ///< As each message came.
    Hero hero;
};

/// Follows a recording as if the game had also stalled after one byte in `rarity`, as it may over a slow line.
Followed follow_with_stalls(const std::string& recording, unsigned rarity) {
    Followed followed;
    const auto note = [&](const Game& /*game*/, const Hero& hero, const std::string& message) {
        // The opening screen has sentences too, and a question is heard again as its answer is typed.
        if (hero.race.empty() || message.find('?') != std::string::npos || message.starts_with('#')) {
            return;
        }
        followed.messages.push_back(message);
        Words& pack = followed.packs.emplace_back();
        for (const HeroItem& item : hero.inventory) {
            pack.push_back(item.line.text);
        }
    };
    Follower follower(knowledge(), {.game = &game("3.6.7"), .on_message = note});
    std::mt19937 random(rarity);
    TtyrecReader().read(recording, [&](std::string_view output, bool ends_record) {
        for (const char byte : output) {
            follower.write({&byte, 1}, rarity > 0 && random() % rarity == 0);
        }
        follower.write({}, ends_record);
    });
    followed.hero = follower.hero();
    return followed;
}

} // namespace

TEST_CASE("output that stalls in mid-screen gives the same hero") {
    for (const std::string name : {"tty", "dec", "curses"}) {
        const std::string recording = hero_text("../recordings/3.6.6-" + name + ".ttyrec");
        const Followed smooth = follow_with_stalls(recording, 0);
        REQUIRE(smooth.hero.inventory.size() >= 4);
        for (const unsigned rarity : {1U, 7U}) {
            INFO(name << ", stalling after one byte in " << rarity);
            const Followed stalled = follow_with_stalls(recording, rarity);
            CHECK(joined(stalled.messages, "|") == joined(smooth.messages, "|"));
            CHECK((stalled.packs == smooth.packs));
            CHECK(saved_hero(stalled.hero) == saved_hero(smooth.hero));
        }
    }
}

} // namespace farlook::test
