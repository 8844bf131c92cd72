#include "data/importer/import.h"

#include "data/importer/levels/read_dungeon.h"
#include "data/importer/reading.h"
#include "model/text/errors.h"

namespace farlook {

namespace importer {

Reading::Reading(const std::string& folder, ImportLog import_log)
    : tree(folder), log(std::move(import_log)), constants(tree.constants()), lexicon(constants) {}

bool Reading::attempt(const std::string& what, const std::function<void()>& step) const {
    try {
        step();
        return true;
    } catch (const BadInput& error) {
        log("warning: " + what + " left unknown: " + error.what());
    } catch (const std::out_of_range&) {
        log("warning: " + what + " left unknown: the source has an unexpected shape");
    }
    return false;
}

std::string Reading::color(Integer number) const {
    const std::string word = lexicon.colors.word(number & ~constants.mask("HI_ULINE"));
    return word.starts_with("unnamed-") ? "" : word;
}

} // namespace importer

GameFacts import_game(const std::string& source_tree, const GameManifest& manifest, const ImportLog& log) {
    importer::Reading reading(source_tree, log);
    GameFacts& facts = reading.facts;
    facts.manifest = manifest;
    const auto report = [&log](std::size_t count, const std::string& what) { log(std::to_string(count) + ' ' + what); };

    // Both are parsed before anything is logged, so that a tree that is refused gives one line and no more.
    std::vector<importer::CompileError> skipped;
    {
        const importer::TranslationUnit unit = reading.tree.parse("src/objects.c");
        skipped = missing_settings(unit);
        reading.objects = flawless_table(unit, "objclass");
        reading.object_names = flawless_table(unit, "objdescr");
    }
    reading.monsters = flawless_table(reading.tree.parse("src/monst.c"), "permonst");
    for (const importer::CompileError& error : skipped) {
        log("warning: any options in a missing header are left out: " + error.text());
    }

    reading.attempt("class symbols", [&] { read_symbols(reading); });
    read_items(reading);
    read_monsters(reading);
    declare_items_and_monsters(reading);

    if (!reading.attempt("appearances", [&] { read_shuffling(reading); })) {
        for (ItemKind& item : facts.items) {
            item.appearance = item.unidentified_name = "";
        }
    }
    reading.attempt("some colors", [&] { read_fallback_colors(reading); });
    report(facts.items.size(), "items");
    reading.attempt("difficulties", [&] { compute_difficulties(reading); });
    report(facts.monsters.size(), "monsters");
    reading.attempt("artifacts", [&] { read_artifacts(reading); });
    declare_artifacts(reading);
    report(facts.artifacts.size(), "artifacts");
    reading.attempt("weapons' whole damage", [&] { read_weapon_dice(reading); });
    if (!reading.attempt("roles and races", [&] { read_roles_and_races(reading); })) {
        facts.roles.clear();
        facts.races.clear();
    }
    reading.attempt("intrinsics", [&] { read_intrinsics(reading); });
    reading.attempt("skills", [&] { read_skill_limits(reading); });
    report(facts.roles.size(), "roles");
    report(facts.races.size(), "races");
    reading.attempt("the dungeon", [&] { importer::read_dungeon(source_tree, facts, log); });
    if (!facts.layouts.empty()) {
        report(facts.layouts.size(), "level layouts");
    }
    return std::move(facts);
}

} // namespace farlook
