#include "app/commands/commands.h"
#include "app/commands/hero_file.h"
#include "model/document/cells.h"
#include "model/hero/hero_document.h"
#include "model/hero/water/fall_in.h"
#include "model/hero/water/ways_across.h"
#include "model/question/given.h"
#include "model/reading/hero/hero_fields.h"
#include "model/reading/hero/saved_hero.h"

namespace farlook::commands {
namespace {

doc::Document hero_report(Invocation& call, const Game& game, const Hero& hero) {
    doc::Document report = hero_document(hero);
    if (!knows_water(game)) {
        report.blocks.emplace_back(doc::paragraph(tr("Farlook does not know what water does in %1.").arg(game.name())));
        return report;
    }
    const auto append = [&](const doc::Document& part) {
        report.blocks.emplace_back(doc::Heading{part.title});
        report.blocks.insert(report.blocks.end(), part.blocks.begin(), part.blocks.end());
    };
    const Site site = hero_site(game, hero, call.value("--terrain").value_or(""), call.value("--place").value_or(""));
    if (!site.is("lava")) {
        append(fall_in_document(game, hero, site));
    }
    append(ways_across_document(game, hero, site));
    return report;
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
    // Made first, so that nothing is saved after a mistake in the flags.
    doc::Document report = hero_report(call, game, hero);
    if (const auto path = call.value("--save")) {
        save_hero_file(call, hero, *path);
    }
    return {std::move(report)};
}

} // namespace

Command hero_command() {
    return {.name = "hero",
            .operands = "FILE",
            .summary = "read a pasted inventory, status lines, a dumplog, a ttyrec or a saved hero; report risks and "
                       "ways across water",
            .flags = {{"--set", "KEY=VALUE", "fill in or correct something, such as luck=3", true},
                      {"--terrain", "NAME", "what lies in the way: moat (the default), pool, water or lava"},
                      {"--place", "NAME", "where: ordinary (the default), medusa, juiblex or plane-of-water"},
                      {"--save", "FILE", "save the hero, for 'ask --hero'"}},
            .examples = {"hero inventory.txt --game 3.6.7", "hero dumplog.txt --set luck=3 --save ada.json",
                         "hero ada.json --place medusa"},
            .run = run_hero};
}

} // namespace farlook::commands
