#include "app/cli/commands/commands.h"
#include "app/cli/commands/hero_file.h"
#include "export/save_file.h"
#include "model/hero/hero_document.h"
#include "model/hero/hero_fields.h"
#include "model/hero/read_hero.h"
#include "model/hero/saved_hero.h"
#include "model/question/given.h"
#include "model/text/encoding.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <filesystem>

namespace farlook::cli {
namespace {

/// A file that Farlook could not read back, such as the dumplog itself or a newer hero, is never replaced.
void save_hero_file(Invocation& call, const Hero& hero, const std::string& path) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(path, ignored) && !std::filesystem::is_empty(path, ignored)) {
        try {
            restore_hero(call.knowledge(), decode_text(call.read(path, largest_hero_text)).text);
        } catch (const BadInput&) {
            throw BadInput(
                in_quotes(path) +
                " exists and is not a hero that this Farlook can read, so it is kept; save under another name");
        }
    }
    const std::string text = saved_hero(hero);
    if (text.size() > largest_hero_text) {
        throw BadInput("the hero would be too large to read back; remove the lines that were not read");
    }
    save_file(path, text);
}

Reply run_hero(Invocation& call) {
    Hero hero = hero_from_file(call, call.operands().front());
    const Game& game = call.has("--game") ? call.game() : call.knowledge().game(hero.game);
    for (const std::string& edit : call.values("--set")) {
        const auto [key, value] = parse_setting(edit);
        hero_field(key).set(hero, game, value);
    }
    if (call.value("--save") == "-") {
        return {.text = saved_hero(hero)};
    }
    if (const auto path = call.value("--save")) {
        save_hero_file(call, hero, *path);
    }
    return {hero_document(hero)};
}

} // namespace

Hero hero_from_file(Invocation& call, const std::string& path) {
    Hero hero = read_hero(call.knowledge(), call.read(path, largest_hero_text),
                          call.has("--game") ? call.games().front() : nullptr);
    if (is_blank(hero)) {
        const std::string first = hero.unread.empty() ? ""
                                                      : " (line " + std::to_string(hero.unread.front().number) + ": " +
                                                            hero.unread.front().reason + ")";
        throw BadInput(in_quotes(path) + " holds no hero" + first + "; give an inventory, status lines or a dumplog");
    }
    return hero;
}

Command hero_command() {
    return {.name = "hero",
            .operands = "FILE",
            .summary = "read a pasted inventory, status lines, a dumplog or a saved hero",
            .flags = {{"--set", "KEY=VALUE", "fill in or correct something, such as luck=3", true},
                      {"--save", "FILE", "save the hero, for 'ask --hero'"}},
            .examples = {"hero inventory.txt --game 3.6.7", "hero dumplog.txt --set luck=3 --save ada.json"},
            .run = run_hero};
}

} // namespace farlook::cli
