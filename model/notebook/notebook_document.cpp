#include "model/notebook/notebook_document.h"

#include "model/document/cells.h"
#include "model/notebook/mysteries.h"
#include "model/reading/hero/hero_fields.h"
#include "model/reading/notebook/notes.h"
#include "model/trouble/prayer_outlook.h"

#include <algorithm>

namespace farlook {
namespace {

doc::Cell may_be_cell(const ItemLine& line) {
    constexpr std::size_t most_shown = 9;
    Words names;
    doc::Inlines shown;
    for (const ItemKind* kind : line.candidates) {
        names.push_back(kind->name);
        if (!shown.empty()) {
            shown.emplace_back(doc::Text{", "});
        }
        shown.emplace_back(doc::Link{kind->name, kind->bare_name});
    }
    if (names.size() > most_shown) {
        shown = {doc::Text{tr("any of %1 kinds").arg(static_cast<long>(names.size()))}};
    }
    return {std::move(names), std::move(shown)};
}

doc::Block appearances_block(const Game& game, const Hero& hero, const std::atomic<bool>* cancelled) {
    doc::Table table{.columns = {{"appearance", tr("Appearance")},
                                 {"candidates", tr("May be")},
                                 {"call", tr("Call it")},
                                 {"test", tr("Safest next test")}}};
    for (const Mystery& mystery : mysteries_of(game, hero)) {
        table.rows.push_back({{{mystery.appearance},
                               may_be_cell(mystery.line),
                               {name_to_call(mystery)},
                               doc::phrase_cell(next_test(game, hero, mystery, cancelled))}});
    }
    if (table.rows.empty()) {
        return doc::paragraph(tr("You carry nothing unidentified, and have noted no appearance."));
    }
    return table;
}

Phrase known_or_not(const Hero& hero, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
        if (const std::string text = hero_field(key).text(hero); !text.empty()) {
            return text;
        }
    }
    return tr("not known");
}

std::vector<Phrase> standing_lines(const Game& game, const Hero& hero, const std::atomic<bool>* cancelled) {
    std::vector<Phrase> lines;
    if (const Phrase now =
            trouble::prayer_sentence(trouble::prayer_outlook(game, std::make_shared<const Hero>(hero), cancelled));
        !now.empty()) {
        lines.push_back(now);
    }
    const std::optional<int> last = latest_prayer(hero);
    lines.push_back(!last        ? tr("Your last prayer is not known.")
                    : *last == 0 ? tr("You have never prayed.")
                                 : tr("You last prayed at turn %1.").arg(*last));
    for (const Note* note : notes_since_prayer(hero)) {
        const Phrase deed =
            note->kind == Note::Kind::Wish      ? tr("At turn %1, a wish lengthened the prayer timeout.")
            : note->kind == Note::Kind::Hopeful ? tr("At turn %1, a sacrifice left some prayer timeout.")
            : note->kind == Note::Kind::Gift    ? tr("At turn %1, a gift set the prayer timeout anew.")
                                             : tr("At turn %1, a sacrifice showed that the prayer timeout was over.");
        lines.push_back(deed.arg(note->turn.value_or(0)));
    }
    lines.push_back(tr("Luck: %1.").arg(known_or_not(hero, {"luck", "luck-range"})));
    lines.push_back(!hero.god_anger             ? tr("Your god's mood is not known.")
                    : hero.god_anger->low > 0   ? tr("Your god is angry.")
                    : hero.god_anger->high == 0 ? tr("Your god is not angry.")
                                                : tr("Your god may be angry."));
    return lines;
}

doc::Table finds_table(const Hero& hero) {
    doc::Table table{.columns = {{"depth", tr("Dungeon level")}, {"found", tr("Found")}}};
    std::vector<Note> finds = hero.notebook;
    std::erase_if(finds, [](const Note& note) { return note.kind != Note::Kind::Found; });
    std::ranges::stable_sort(finds, {}, &Note::depth);
    for (const Note& find : finds) {
        table.rows.push_back({{find.depth ? doc::number_cell(*find.depth) : doc::Cell(), {find.words}}});
    }
    return table;
}

} // namespace

doc::Document notebook_document(const Game& game, const Hero& hero, const std::atomic<bool>* cancelled) {
    doc::Document document{tr("Notebook"), {game.id()}};
    document.blocks = {doc::Heading{tr("Appearances")}, appearances_block(game, hero, cancelled),
                       doc::Heading{tr("You and your god")}, doc::bullet_list(standing_lines(game, hero, cancelled))};
    if (doc::Table finds = finds_table(hero); !finds.rows.empty()) {
        document.blocks.emplace_back(doc::Heading{tr("Levels")});
        document.blocks.emplace_back(std::move(finds));
    }
    return document;
}

doc::Table notes_table(const Hero& hero) {
    doc::Table table{.columns = {{"number", tr("Number")}, {"note", tr("Note")}}};
    for (const Note& note : hero.notebook) {
        table.rows.push_back({{doc::number_cell(static_cast<long>(table.rows.size()) + 1), {note_text(note)}}});
    }
    return table;
}

} // namespace farlook
