#pragma once

#include "export/audit/cells/judge.h"

/// One function for each kind of fact that a wiki words in a way of its own.
namespace farlook {

/// The number, flag or word in that part of the text.
Judgement judge_plain(const PageAudit& audit, const Statement& said, TextRange part, const doc::Value& expected);
/// "1/3", "33%" or both. A bare number is a percentage too. `decimal` is the same without the fraction.
Judgement judge_chance(const PageAudit& audit, const VisibleText& seen, TextRange part, const Fraction& expected);
Judgement judge_decimal(const PageAudit& audit, const VisibleText& seen, TextRange part, const Fraction& expected);
/// "d8", "1d8 (1-8)" or "d8 (4.5)". `bonus` is a die that the page may add, as for silver.
Judgement judge_dice(const PageAudit& audit, const VisibleText& seen, TextRange part, const doc::Value& expected,
                     const std::string& bonus);

Judgement judge_damage(const PageAudit& audit, const Statement& said, const FactRow& row);
Judgement judge_item_frequency(const PageAudit& audit, const Statement& said, const FactRow& row);
Judgement judge_charges(const PageAudit& audit, const Statement& said, const FactRow& row);
Judgement judge_monster_frequency(const PageAudit& audit, const Statement& said, const FactRow& row);
Judgement judge_monster_alignment(const PageAudit& audit, const Statement& said, const FactRow& row);

Judgement judge_attacks(const PageAudit& audit, const Statement& said, const FactRow& row);
Judgement judge_attributes(const PageAudit& audit, const Statement& said, const FactRow& row);
Judgement judge_resistances(const PageAudit& audit, const Statement& said, const FactRow& row);
Judgement judge_gifts(const PageAudit& audit, const Statement& said, const FactRow& row);
Judgement judge_properties(const PageAudit& audit, const Statement& said, const FactRow& row);

/// Whether the game, or one that the figure may have come from, has the word in that column.
bool is_games_word(const PageAudit& audit, const FactRow& row, std::string_view key, const std::string& word);

/// The judgement of a cell from those of its parts.
Judgement combined(const VisibleText& seen, doc::Value expected, const std::vector<Judgement>& parts);

} // namespace farlook
