#pragma once

#include "model/document/document.h"
#include "model/question/answer.h"

namespace farlook {

/// The arguments of the `farlook` command that asks this in those games.
std::vector<std::string> ask_command(const Scenario& scenario, const Settings& given,
                                     const std::vector<const Game*>& games);
/// "item=+4 gray dragon scales; scroll=blessed"
std::string settings_text(const Settings& given);
/// The scenario's name and what was given, to head a table.
Phrase question_caption(const Scenario& scenario, const Settings& given);
/// The same in a reader's words: the question, then what was given, and the game if there is one.
Phrase question_in_words(const Scenario& scenario, const Settings& given, const Game* game);

/// The event's title for readers, with fatal ones marked in words; its key as the value.
doc::Cell event_cell(const Event& event);
/// What the player would see if the event happens.
std::vector<std::string> messages_of(const Answer& answer, std::string_view event);

/// One table of all that can happen: a row for each possible event and each amount of each value.
doc::Table odds_table(const Answer& answer);

/// The verdict, odds, means and ranges, explanation (if it was asked for), assumptions and sources.
doc::Document answer_document(const Answer& answer);
/// The end of that document: the assumptions, how the rule was checked, and the sources.
std::vector<doc::Block> small_print(const Answer& answer);

} // namespace farlook
