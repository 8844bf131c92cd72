#pragma once

#include "model/game/knowledge.h"
#include "model/reading/following/hero_messages.h"
#include "model/reading/following/menu_follower.h"
#include "model/reading/following/message_log.h"
#include "model/reading/following/screen_parts.h"

namespace farlook {

/// What the parts of a game's screen tell of the hero, and of which game it is. A Follower decides when to read them.
class HeroTracker {
public:
    struct Start {
        /// If null, the game is the one that its opening screen names, or else the hero's, or else the default.
        const Game* game = nullptr;
        /// She is carried on, if the game turns out to be hers.
        std::optional<Hero> hero;
        /// Is given the old hero when another game begins.
        std::function<void(const Hero&)> on_leaving;
        /// Is given each message, to note what takes the game's rules to understand, such as a price.
        std::function<void(const Game&, Hero&, const std::string&)> on_message;
    };

    const Hero& hero() const { return hero_; }
    /// For notes that the player has written or removed meanwhile. Takes what `notebook_text` gives.
    void replace_notebook(std::string_view text);
    /// For what the player has added to the same hero, at the same turn.
    void amend(Hero hero) { hero_ = std::move(hero); }

    const Game& game() const { return *game_; }
    /// False while it is only supposed, because following began after the opening screen.
    bool knows_game() const { return knows_game_; }
    /// Reads her anew, as a hero of that game.
    void correct_game(const Game& game);

protected:
    HeroTracker(const Knowledge& knowledge, Start start);

    void follow_banner(const std::vector<std::u32string>& rows);
    void follow_status(const std::vector<ScreenLine>& status);
    /// The new messages and the menus. `status` is read again if a message shows that a new game has begun.
    void follow_windows(const ScreenParts& parts, const std::vector<ScreenLine>& status);

private:
    void follow_version(const std::string& message);
    void follow_message(const std::string& message, const std::vector<ScreenLine>& status);
    void begin_game();
    void pass_time(std::optional<int> before);

    const Knowledge& knowledge_;
    Start start_;
    const Game* game_;
    const Game* next_game_; ///< That the latest opening screen named.
    bool knows_game_;
    Hero hero_;
    std::optional<Hero> before_restart_;
    bool is_new_;   ///< Nothing says that she is from before the game's welcome.
    bool was_away_; ///< The game may have gone on unwatched since she was last seen.
    bool showed_level_ = false;
    std::map<std::string, int> seen_; ///< When each subject of Hero::last_seen was last shown whole.

    std::string latest_message_;
    MessageLog log_;
    MenuFollower menus_;
    PrayerWatcher prayer_;
};

} // namespace farlook
