#pragma once

#include "model/reading/hero/hero.h"
#include "model/reading/screen/panels.h"

namespace farlook {

/// Reads the menus of a game in progress that tell of the hero, page by page.
class MenuFollower {
public:
    /// After a message, a list that stays beside the map is read again.
    void note_message(std::string_view message);
    /// Gives the subjects, as Hero::last_seen has them, that were shown whole.
    std::vector<std::string> follow(const Game& game, Hero& hero, const std::vector<std::vector<ScreenLine>>& menus);

private:
    std::vector<ScreenLine> with_earlier_pages(const std::vector<ScreenLine>& page);

    std::vector<std::string> shown_;
    std::map<long, std::vector<ScreenLine>> pages_;
    bool offers_part_ = false; ///< A command has asked for an item, so the next list may have only those that fit.
};

} // namespace farlook
