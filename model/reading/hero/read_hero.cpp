#include "model/reading/hero/read_hero.h"

#include "model/reading/following/recording.h"
#include "model/reading/hero/hero_fields.h"
#include "model/reading/hero/saved_hero.h"
#include "model/reading/screen/html_text.h"
#include "model/reading/screen/screen_text.h"
#include "model/text/encoding.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

/// A dumplog starts "Unix NetHack Version 3.6.7 - last build ...". Null if the text does not tell.
const Game* game_of_dumplog(const Knowledge& knowledge, std::string_view text) {
    constexpr std::size_t searched = 2000;
    constexpr std::string_view marker = " Version ";
    for (const std::string& line : screen_lines(text.substr(0, searched))) {
        const std::size_t at = line.find(marker);
        if (at == std::string::npos || line.find(" last ") == std::string::npos) {
            continue;
        }
        return &game_of_version(knowledge, line.substr(0, at), line.substr(at + marker.size()));
    }
    // The patch that the public servers gave 3.4.3 prints no version, and has headings of its own.
    const std::vector<std::string> lines = screen_lines(text);
    const bool patched = std::any_of(lines.begin(), lines.end(), [](const std::string& line) {
        return line == "Your inventory" || line == "Final attributes";
    });
    return patched ? knowledge.find_game("3.4.3") : nullptr;
}

} // namespace

const Game& game_of_version(const Knowledge& knowledge, std::string_view title, std::string_view version) {
    // Releases that differ only in their last figure play alike.
    const std::string_view release = version.substr(0, knowledge.find_game(version.substr(0, 5)) != nullptr ? 5 : 3);
    for (const std::string& word : split(title, ' ')) {
        if (const Game* game = knowledge.find_game(word == "NetHack" ? release : word)) {
            return *game;
        }
    }
    throw BadInput(tr("this is from %1, which Farlook does not know; choose the game to read it as")
                       .arg(in_quotes(std::string(title) + ' ' + std::string(version.substr(0, version.find(' '))))));
}

Hero read_hero(const Knowledge& knowledge, std::string_view bytes, const Game* game) {
    if (is_ttyrec(bytes)) {
        Follower follower(knowledge, {.game = game});
        Recording recording(follower);
        recording.read(bytes);
        return recording.last_hero();
    }
    if (bytes.starts_with("\x1F\x8B") || (bytes.starts_with("BZh") && bytes.find("1AY&SY") == 4) ||
        bytes.starts_with("\xFD"
                          "7zXZ")) {
        throw BadInput(tr("this file is compressed; unpack it first"));
    }
    if (bytes.size() > largest_hero_text) {
        throw BadInput(tr("a hero's text is at most 2 MiB, far more than any dumplog"));
    }
    std::string text = decode_text(bytes).text;
    if (text.find('\0') != std::string::npos) {
        throw BadInput(tr("this is not text; paste the inventory or a dumplog, since a saved game cannot be read"));
    }
    if (is_saved_hero(text)) {
        return restore_hero(knowledge, text, game);
    }
    if (is_html_page(text)) {
        text = text_of_html(text);
    }
    game = game != nullptr ? game : game_of_dumplog(knowledge, text);
    return read_pasted_hero(game != nullptr ? *game : knowledge.default_game(), text);
}

bool is_blank(const Hero& hero) {
    const auto fields = hero_fields();
    // In other text, a line that is only "apple" or "towel" is chance.
    const bool has_items = hero.inventory.size() > hero.unread.size() ||
                           std::any_of(hero.inventory.begin(), hero.inventory.end(),
                                       [](const HeroItem& item) { return item.line.printed; });
    return !has_items && hero.notebook.empty() &&
           std::all_of(fields.begin(), fields.end(), [&](const HeroField& field) { return field.text(hero).empty(); });
}

} // namespace farlook
