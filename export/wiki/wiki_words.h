#pragma once

#include "model/document/document.h"

/// How NetHackWiki words a monster's facts. Boxes are written in these words, and the audit reads them.
namespace farlook {

struct WikiWord {
    std::string_view own;    ///< Farlook's spelling.
    std::string_view markup; ///< The wiki's.
    std::string_view others; ///< More spellings that editors use, between commas.
};

enum class WordList { Attacks, Damage, Resistances, Gifts, Properties };

/// A word that is not listed, such as a variant's own, stays as it is.
std::string wiki_word(WordList list, const std::string& own);
/// Farlook's word for one in lower case and without markup; the text itself if it is not listed.
std::string own_word(WordList list, const std::string& text);
bool is_listed_word(WordList list, const std::string& own);
/// What a reader sees of a word's markup, in lower case.
std::string without_links(std::string_view markup);

struct WikiAttack {
    std::string kind; ///< In Farlook's words, as the damage is.
    std::string dice; ///< Empty if they have no sides.
    std::string damage;

    /// From a cell's "bite 3d8 physical".
    explicit WikiAttack(const std::string& text);
    std::string markup() const;
};

/// The gifts in a "corpse-gives" cell.
std::vector<std::pair<std::string, Fraction>> gifts_in(const doc::Cell& cell);
/// "poison (33%)"
std::string gift_markup(const std::string& gift, const Fraction& chance);
/// "33%", or more exactly where that would be 0% or 100% and the chance is not.
std::string whole_percent(const Fraction& chance);

/// "2, appears in small groups", or "Unique".
std::string frequency_markup(long frequency, const std::vector<std::string>& generation);

/// A list's members; none for another value.
std::vector<std::string> words_in(const doc::Value& value);

} // namespace farlook
