#include "app/commands/hero_file.h"

#include "export/save_file.h"
#include "model/notebook/noted_tests.h"
#include "model/reading/following/recording.h"
#include "model/reading/hero/read_hero.h"
#include "model/reading/hero/saved_hero.h"
#include "model/text/encoding.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <filesystem>

namespace farlook::commands {
namespace {

/// A recording has no limit of size, so it is never held whole.
Hero hero_in(Invocation& call, const std::string& path) {
    const Game* game = call.has("--game") ? call.games().front() : nullptr;
    std::string text;
    std::optional<Follower> follower;
    std::optional<Recording> recording;
    call.protect(path);
    call.read_blocks(path, [&](std::string_view block) {
        if (text.empty() && !recording && is_ttyrec(block)) {
            recording.emplace(
                follower.emplace(call.knowledge(), Follower::Start{.game = game, .on_message = NoteTaker()}));
        }
        if (recording) {
            recording->read(block);
        } else if (text.append(block).size() > largest_hero_text) {
            throw too_large(path, largest_hero_text);
        }
    });
    if (!recording) {
        return read_hero(call.knowledge(), text, game);
    }
    if (const Phrase fault = recording->records().fault(); !fault.empty() && !is_blank(recording->last_hero())) {
        call.console().errors << "farlook: " << fault.english() << '\n';
    }
    return recording->last_hero();
}

} // namespace

Hero hero_from_file(Invocation& call, const std::string& path) {
    Hero hero = hero_in(call, path);
    if (is_blank(hero)) {
        const Phrase first =
            hero.unread.empty()
                ? Phrase()
                : tr(" (line %1: %2)").arg(std::to_string(hero.unread.front().number)).arg(hero.unread.front().reason);
        throw BadInput(
            tr("%1 holds no hero%2; give an inventory, status lines or a dumplog").arg(in_quotes(path)).arg(first));
    }
    return hero;
}

std::optional<Hero> hero_to_replace(Invocation& call, const std::string& path) {
    call.protect(path);
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path, ignored) || std::filesystem::is_empty(path, ignored)) {
        return std::nullopt;
    }
    try {
        return restore_hero(call.knowledge(), decode_text(call.read(path, largest_hero_text)).text);
    } catch (const BadInput&) {
        throw BadInput(
            tr("%1 exists and is not a hero that this Farlook can read, so it is kept; save under another name")
                .arg(in_quotes(path)));
    }
}

void save_hero_file(Invocation& call, const Hero& hero, const std::string& path) {
    hero_to_replace(call, path);
    const std::string text = saved_hero(hero);
    if (text.size() > largest_hero_text) {
        throw BadInput(tr("the hero would be too large to read back; remove the lines that were not read"));
    }
    save_file(path, text);
}

} // namespace farlook::commands
