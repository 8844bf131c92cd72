#include "model/hero/hero_document.h"
#include "model/paste/paste.h"
#include "model/reading/following/recording.h"
#include "model/reading/hero/read_hero.h"
#include "model/reading/hero/saved_hero.h"
#include "model/reading/items/item_line.h"
#include "model/text/encoding.h"
#include "model/text/errors.h"
#include "tests/fuzz/targets/targets.h"
#include "tests/support/knowledge/knowledge.h"

namespace farlook::fuzz {
namespace {

void expect_savable(const Hero& hero) {
    const std::string saved = saved_hero(hero);
    std::string again;
    try {
        again = saved_hero(restore_hero(test::knowledge(), saved));
    } catch (const std::exception& error) {
        again = error.what();
    }
    expect(again == saved, "a saved hero reads back the same:\n" + saved + again);
}

} // namespace

void read_item(const Game& game, std::string_view bytes) {
    split_item_list(bytes);
    // Finding the nearest name for a refusal is slow, so only some inputs go that way.
    if (!try_item_line(game, bytes) && std::hash<std::string_view>()(bytes) % 64 != 0) {
        throw BadInput("no item");
    }
    const ItemLine line = read_item_line(game, bytes);
    expect(try_item_line(game, line.text) == line, "the tidied line reads the same: " + line.text);
    expect(try_item_line(game, line_text(line)).has_value(), "Farlook reads its own wording: " + line_text(line));
    expect_writable(item_line_document(game, line), bytes);
    for (const std::string& entry : split_item_list(bytes)) {
        parse_item(game, entry);
    }
}

void read_pasted(const Game& game, std::string_view bytes) {
    const Hero hero = read_hero(test::knowledge(), bytes, &game);
    expect_savable(hero);
    expect_writable(hero_document(hero), bytes);
}

void read_recording(const Game& game, std::string_view bytes) {
    Follower follower(test::knowledge(), {.game = &game});
    Recording recording(follower);
    recording.read(bytes);
    if (recording.records().is_damaged()) {
        follower.write(bytes, true);
    }
    expect_savable(recording.last_hero());
}

void read_any_paste(const Game& game, std::string_view bytes) {
    const auto paste = read_paste(test::knowledge(), game, decode_text(bytes).text, nullptr);
    if (!paste) {
        throw NotFound("none of the game's");
    }
    expect_writable(paste_document(test::knowledge(), game, *paste), bytes);
}

void read_saved(const Game& /*game*/, std::string_view bytes) {
    const Hero hero = restore_hero(test::knowledge(), bytes);
    expect_savable(hero);
    expect_writable(hero_document(hero), bytes);
}

} // namespace farlook::fuzz
