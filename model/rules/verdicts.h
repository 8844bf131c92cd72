#pragma once

#include "model/question/answer.h"

namespace farlook::rules {

/// An event that answers and tables leave out unless it can happen.
Event rare_event(std::string key, Phrase title, Severity severity);
/// For a scenario in which only some heroes can die.
Event rare_death();

// Parts of headlines.

/// "Chance that the armor evaporates: 75% (3/4)."
Phrase event_sentence(const Answer& answer, std::string_view event);
/// "12" or "12 to 24". The value is a number, and exists.
Phrase range_phrase(const Distribution<Amount>& value);
/// The value is a number.
Fraction average_of(const Distribution<Amount>& value);
/// With its chance; among equals, the first. The value exists.
const std::pair<const Amount, Fraction>& likeliest_of(const Distribution<Amount>& value);

/// What that value says that the act costs her in hit points. Empty if it costs none, or only by killing her outright.
Phrase toll_sentence(const Answer& answer, std::string_view value);
/// For "died-after-saving", which the verdict passes over since it always comes with another death. May be empty.
Phrase chance_of_second_death(const Answer& answer);

} // namespace farlook::rules
