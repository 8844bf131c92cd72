#include "model/answers/suppositions.h"
#include "model/document/cells.h"
#include "model/trouble/emergencies.h"

namespace farlook::trouble {
namespace {

std::vector<Source> cited(const Game& game, const std::vector<std::string>& keys) {
    std::vector<Source> sources;
    for (const std::string& key : keys) {
        if (const Source* source = game.find_citation(key)) {
            sources.push_back(*source);
        }
    }
    return sources;
}

doc::Cell letter_cell(const Remedy& remedy) {
    const std::string letter{remedy.letter};
    return remedy.letter == '\0' ? doc::Cell{{}, {doc::Text{" "}}}
                                 : doc::Cell{letter, {doc::Text{letter, doc::Style::Strong}}};
}

doc::Cell odds_cell(const Range& chance) {
    return {doc::Chance{chance.low}, {doc::Text{percent_range(chance)}}};
}

doc::Cell remarks_cell(const Remedy& remedy) {
    return doc::phrase_cell(Phrase::list(remedy.prospect.remarks, " "));
}

Phrase best_advice(const Remedy& best) {
    if (best.prospect.chance.high == 0) {
        return tr("Farlook sees no cure in your pack.");
    }
    if (best.gamble != nullptr && best.letter != '\0') {
        return tr("Your best chance is a gamble: %1 (%2).").arg(best.action).arg(std::string{best.letter});
    }
    return best.letter == '\0' ? tr("Best: %1.").arg(best.action)
                               : tr("Best: %1 (%2).").arg(best.action).arg(std::string{best.letter});
}

void add_emergency(doc::Document& document, const Game& game, const Emergency& emergency) {
    document.blocks.emplace_back(doc::Heading{tr("Danger: %1").arg(emergency.name)});
    doc::Paragraph verdict = doc::paragraph(best_advice(emergency.remedies.front()), doc::Style::Strong);
    verdict.content.emplace_back(doc::Text{Phrase::list({" ", emergency.time_left}, "")});
    for (const Source& source : cited(game, {emergency.citation})) {
        verdict.content.emplace_back(doc::Citation{source});
    }
    document.blocks.emplace_back(std::move(verdict));
    doc::Table table{.columns = {{"letter", tr("Letter")},
                                 {"remedy", tr("Remedy")},
                                 {"chance", tr("Saves you")},
                                 {"remarks", tr("Remarks")}}};
    for (const Remedy& remedy : emergency.remedies) {
        table.rows.push_back({{letter_cell(remedy), doc::phrase_cell(remedy.action), odds_cell(remedy.prospect.chance),
                               remarks_cell(remedy)},
                              cited(game, remedy.prospect.citations)});
    }
    document.blocks.emplace_back(std::move(table));
}

} // namespace

doc::Document trouble_document(const Diagnosis& diagnosis) {
    doc::Document document{tr("Trouble"), {diagnosis.game->id()}};
    const auto say = [&](const Phrase& text, doc::Style style = doc::Style::Plain) {
        if (!text.empty()) {
            document.blocks.emplace_back(doc::paragraph(text, style));
        }
    };
    for (const Emergency& emergency : diagnosis.emergencies) {
        add_emergency(document, *diagnosis.game, emergency);
    }
    if (diagnosis.emergencies.empty()) {
        say(tr("Nothing that Farlook can see is about to kill you."), doc::Style::Strong);
    }
    std::vector<Phrase> lesser;
    lesser.reserve(diagnosis.lesser.size());
    for (const Trouble trouble : diagnosis.lesser) {
        lesser.push_back(trouble_name(trouble));
    }
    say(lesser.empty() ? Phrase() : tr("Lesser troubles: %1.").arg(Phrase::list(lesser)));
    say(diagnosis.emergencies.empty() ? prayer_sentence(diagnosis.prayer) : Phrase());
    say(diagnosis.prayer.chance ? supposition_line(diagnosis.prayer.unknowns) : Phrase());
    say(Phrase::list(diagnosis.caveats, " "));
    if (!diagnosis.emergencies.empty()) {
        say(tr("Each chance is that the remedy ends the trouble and that you live through it. What monsters do "
               "meanwhile is left out."),
            doc::Style::Muted);
    }
    return document;
}

doc::Document trouble_table(const Diagnosis& diagnosis) {
    doc::Table table{.columns = {{"trouble", tr("Trouble")},
                                 {"remedy", tr("Remedy")},
                                 {"letter", tr("Letter")},
                                 {"chance", tr("Least chance")},
                                 {"best-chance", tr("Greatest chance")},
                                 {"remarks", tr("Remarks")},
                                 {"time-left", tr("Time left")}}};
    for (const Emergency& emergency : diagnosis.emergencies) {
        for (const Remedy& remedy : emergency.remedies) {
            const Range& chance = remedy.prospect.chance;
            table.rows.push_back({{{emergency.key},
                                   doc::phrase_cell(remedy.action),
                                   remedy.letter == '\0' ? doc::Cell() : letter_cell(remedy),
                                   doc::chance_cell(chance.low),
                                   doc::chance_cell(chance.high),
                                   remarks_cell(remedy),
                                   doc::phrase_cell(emergency.time_left)},
                                  cited(*diagnosis.game, remedy.prospect.citations)});
        }
    }
    return {tr("Trouble"), {diagnosis.game->id()}, {std::move(table)}};
}

} // namespace farlook::trouble
