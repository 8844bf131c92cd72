#pragma once

#include "model/reading/hero/hero.h"

namespace farlook {

/// Reads the lists of spells, skills and discoveries, and the overview of the dungeon.
class ListReader {
public:
    ListReader(const Game& game, Hero& hero) : game_(game), hero_(hero) {}

    /// False if the line is neither the title of such a list, nor a row that can be told without one.
    bool read_anywhere(std::string_view line);
    /// False if no list is open, or the line is not of it.
    bool read_row(std::string_view line);
    void close() { open_ = List::None; }

private:
    enum class List { None, Spells, Skills, Discoveries, Overview };

    bool read_overview(std::string_view line);

    const Game& game_;
    Hero& hero_;
    List open_ = List::None;
    std::string branch_; ///< Whose levels the overview is listing.
    int level_ = 0;      ///< The depth of the one whose rows follow; 0 if it has none.
};

} // namespace farlook
