#include "model/sokoban/attempt_document.h"

#include "model/document/cells.h"
#include "model/dungeon/levels.h"
#include "model/sokoban/pictures.h"

#include <algorithm>

namespace farlook::sokoban {

namespace {

Phrase reason_lost(const Attempt& attempt) {
    const Outcome& outcome = attempt.outcome;
    const int boulders = static_cast<int>(attempt.problem.puzzle.position.boulders.size());
    if (boulders - outcome.lost >= outcome.needed) {
        return tr("Every way of pushing the boulders leaves you shut out.");
    }
    const Phrase count = (attempt.problem.level.has_pits
                              ? tr("Pits that you must fill: %1. Boulders that could still reach one: at most %2.")
                              : tr("Holes that you must fill: %1. Boulders that could still reach one: at most %2."));
    return count.arg(outcome.needed).arg(boulders - outcome.lost);
}

doc::Paragraph verdict_on(const Attempt& attempt) {
    const auto said = [](const Phrase& verdict, doc::Style style, const Phrase& reason) {
        return doc::Paragraph{{doc::Text{verdict, style}, doc::Text{" "}, doc::Text{reason}}};
    };
    switch (attempt.outcome.kind) {
    case Outcome::Kind::Solved:
        return said(attempt.problem.pasted ? tr("This position can be solved without cheating.")
                                           : tr("This level can be solved without cheating."),
                    doc::Style::Strong,
                    tr("Pushes: %1.").arg(std::ranges::count_if(attempt.steps, [](const Step& step) {
                        return step.push.has_value();
                    })));
    case Outcome::Kind::Unsolvable:
        return said(tr("This position can no longer be solved without cheating."), doc::Style::Danger,
                    reason_lost(attempt));
    case Outcome::Kind::Undecided:
        return said(tr("Farlook does not know whether this position can be solved."), doc::Style::Strong,
                    tr("Ordinary pushes cannot do it. It does not follow a boulder through a door or rolling into "
                       "another, or the freer moves that are allowed once every hole is filled."));
    default:
        return said(tr("Farlook ran out of budget before it found a solution."), doc::Style::Strong,
                    tr("The position may still be solvable."));
    }
}

std::vector<Phrase> notes_on(const Attempt& attempt) {
    const Problem& problem = attempt.problem;
    std::vector<Phrase> notes;
    if (problem.missing_boulders > 0) {
        notes.push_back(
            tr("Boulders that are neither shown nor in a hole: %1. They are taken to be broken; if you or a "
               "monster hide one, move away and paste again.")
                .arg(problem.missing_boulders));
    }
    if (problem.holes_counted > 0) {
        notes.push_back(
            tr("Something covers a hole's square, so the number of boulders decided whether it is filled."));
    }
    if (attempt.outcome.kind == Outcome::Kind::Unsolvable) {
        notes.push_back(tr("Breaking a boulder, squeezing past one or reading a scroll of earth may still get you "
                           "through, at a cost in Luck."));
    }
    if (attempt.outcome.kind != Outcome::Kind::Solved) {
        return notes;
    }
    notes.push_back(tr("The keys assume that no monster is in the way. Watch each step, and stop if one fails."));
    if (std::ranges::any_of(problem.puzzle.ground, [](const auto& entry) { return entry.second == Ground::Roller; })) {
        notes.push_back(
            tr("The game shows ~ as ^. You can walk over it, and a boulder pushed onto it rolls on by itself."));
    }
    if (problem.level.mimics > 0) {
        notes.push_back(tr("Mimics pose as boulders on this level: a boulder that is not on this map is one."));
    }
    if (problem.level.is_top) {
        notes.push_back(tr("The last key leads into the locked door of the zoo. Be ready before you open it."));
    } else if (problem.level.has_locked_door) {
        notes.push_back(tr("The way to the stairs starts out locked. Open each door before you type on."));
    }
    return notes;
}

Phrase last_walk(const Level& level) {
    return level.is_top ? tr("walk to the door") : tr("walk to the stairs");
}

Phrase filling(const Level& level) {
    return level.has_pits ? tr("into a pit") : tr("into a hole");
}

doc::Cell keys_cell(const std::string& keys) {
    return {keys, {doc::Text{keys, doc::Style::Code}}};
}

doc::Table turns_table(const Attempt& attempt) {
    doc::Table table{
        tr("Solution"),
        {{"step", tr("Step")}, {"boulder", tr("Boulder")}, {"pushes", tr("Pushes")}, {"keys", tr("Keys")}}};
    const std::vector<Step>& steps = attempt.steps;
    const Level& level = attempt.problem.level;
    for (std::size_t index = 0; index < steps.size();) {
        const doc::Cell number = doc::number_cell(std::ssize(table.rows) + 1);
        const auto& first = steps[index].push;
        if (!first) {
            table.rows.push_back(
                {{number, {std::string()}, doc::phrase_cell(last_walk(level)), keys_cell(steps[index].keys)}});
            break;
        }
        const std::string letter(1, letters_after(attempt, index).at(first->from));
        std::vector<Phrase> runs;
        std::string keys;
        int length = 0;
        for (Step::Push last{.to = first->from}; index < steps.size(); ++index) {
            const auto& push = steps[index].push;
            if (!push || last.fills || push->from != last.to) {
                break;
            }
            length = !keys.empty() && keys.back() == steps[index].keys.back() ? length + 1 : 1;
            if (length > 1) {
                runs.pop_back();
            }
            runs.push_back(Phrase::list({direction_of(steps[index]), std::to_string(length)}, " "));
            keys += steps[index].keys;
            last = *push;
            if (last.fills) {
                runs.push_back(filling(level));
            }
        }
        table.rows.push_back({{number, {letter}, doc::phrase_cell(Phrase::list(runs)), keys_cell(keys)}});
    }
    return table;
}

doc::Document document_about(const Problem& problem) {
    const Level& level = problem.level;
    const Flips flips = problem.flips;
    const Phrase title = dungeon::layout_title(*level.game, *level.layout);
    const Phrase way = flips.horizontal && flips.vertical ? tr("%1, flipped both ways")
                       : flips.horizontal                 ? tr("%1, flipped left to right")
                                                          : tr("%1, flipped top to bottom");
    return {flips.horizontal || flips.vertical ? way.arg(title) : title, {level.game->id()}};
}

void warn_of_other_version(doc::Document& document, const Problem& problem) {
    if (problem.lacks_roller) {
        document.blocks.emplace_back(doc::paragraph(
            tr("%1 has a rolling boulder trap at ~, and your screen shows none. If you play another version, choose "
               "it: this reply does not hold there.")
                .arg(problem.level.game->name()),
            doc::Style::Danger));
    }
}

doc::Paragraph instruction_after(const Attempt& attempt, std::size_t steps) {
    if (steps == attempt.steps.size()) {
        return doc::paragraph(tr("Solved."), doc::Style::Strong);
    }
    const Step& step = attempt.steps[steps];
    const Level& level = attempt.problem.level;
    Phrase action = last_walk(level);
    if (step.push) {
        action = tr("push %1 %2")
                     .arg(std::string(1, letters_after(attempt, steps).at(step.push->from)))
                     .arg(direction_of(step));
        if (step.push->fills) {
            action = Phrase::list({action, filling(level)});
        }
    }
    const Phrase text =
        tr("Step %1 of %2: %3.").arg(static_cast<long>(steps) + 1).arg(std::ssize(attempt.steps)).arg(action);
    return {{doc::Text{text, doc::Style::Strong}, doc::Text{" "}, doc::Text{tr("Keys:")}, doc::Text{" "},
             doc::Text{step.keys, doc::Style::Code}}};
}

} // namespace

doc::Document attempt_document(const Attempt& attempt) {
    doc::Document document = document_about(attempt.problem);
    document.blocks = {verdict_on(attempt)};
    warn_of_other_version(document, attempt.problem);
    document.blocks.emplace_back(picture_after(attempt, 0, false));
    if (!attempt.steps.empty()) {
        document.blocks.emplace_back(turns_table(attempt));
    }
    if (const std::vector<Phrase> notes = notes_on(attempt); !notes.empty()) {
        document.blocks.emplace_back(doc::bullet_list(notes));
    }
    return document;
}

doc::Document step_document(const Attempt& attempt, std::size_t steps) {
    if (attempt.steps.empty()) {
        return attempt_document(attempt);
    }
    doc::Document document = document_about(attempt.problem);
    document.blocks = {instruction_after(attempt, steps)};
    warn_of_other_version(document, attempt.problem);
    document.blocks.emplace_back(picture_after(attempt, steps, true));
    document.blocks.emplace_back(doc::bullet_list(notes_on(attempt)));
    return document;
}

} // namespace farlook::sokoban
