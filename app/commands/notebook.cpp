#include "app/commands/commands.h"
#include "app/commands/hero_file.h"
#include "model/notebook/notebook_document.h"
#include "model/notebook/noted_tests.h"
#include "model/reading/notebook/notes.h"
#include "model/text/errors.h"

namespace farlook::commands {
namespace {

void remove_note(Hero& hero, const Game& game, long number) {
    std::vector<Note> notes = hero.notebook;
    notes.erase(notes.begin() + number - 1);
    set_notebook(hero, game, notebook_text(notes));
}

Reply run_notebook(Invocation& call) {
    const auto path = call.value("--hero");
    if (!path) {
        throw BadInput(tr("notebook needs --hero FILE"));
    }
    Hero hero = hero_from_file(call, *path);
    const Game& game = call.knowledge().game(hero.game);
    const bool removes = call.has("--remove") || call.has("--undo");
    if (removes) {
        const auto count = static_cast<long>(hero.notebook.size());
        if (count == 0) {
            throw BadInput(tr("the notebook is empty"));
        }
        remove_note(hero, game, call.integer("--remove", 1, count).value_or(count));
    }
    for (const std::string& note : call.values("--add")) {
        add_note_or_test(hero, game, note);
    }
    doc::Document document = notebook_document(game, hero);
    if (!hero.notebook.empty()) {
        document.blocks.emplace_back(doc::Heading{tr("Notes")});
        document.blocks.emplace_back(notes_table(hero));
    }
    if (removes || call.has("--add") || call.has("--save")) {
        const std::string target = call.value("--save").value_or(*path);
        if (target == "-") {
            throw BadInput(tr("there is no file to keep the notes in; give --save FILE"));
        }
        save_hero_file(call, hero, target);
    }
    return {std::move(document)};
}

} // namespace

Command notebook_command() {
    return {.name = "notebook",
            .summary =
                "what each appearance may still be, the prayer timeout and the levels found; add or remove notes",
            .flags = {{"--hero", "FILE", "whose notebook; changes are saved there"},
                      {"--add", "NOTE", "'ruby potion is healing or acid', 'T120 prayed', 'wished', 'found an altar'",
                       true},
                      {"--remove", "N", "remove the note with that number"},
                      {"--undo", "", "take back the last note"},
                      {"--save", "FILE", "save the hero here instead"}},
            .examples = {"notebook --hero ada.json",
                         "notebook --hero ada.json --add 'ruby potion is not acid' --add prayed"},
            .run = run_notebook};
}

} // namespace farlook::commands
