#pragma once

#include "model/document/document.h"
#include "model/question/answer.h"

/// An answer in the little room that a page has for it.
namespace farlook::pages {

/// A line for each thing that can happen.
std::vector<doc::ListItem> outcome_lines(const Answer& answer);

/// The answers of one scenario side by side, under those titles.
doc::Table outcome_table(const std::vector<Answer>& answers, const std::vector<doc::Column>& columns);

} // namespace farlook::pages
