#pragma once

#include "model/reading/hero/hero.h"

namespace farlook {

/// Gives or takes the intrinsic that the message tells of. A variant's messages may mean other things, and are not
/// followed.
void follow_intrinsic_message(const Game& game, Hero& hero, std::string_view message);

/// Gives or takes the intrinsics that her role and race confer between an earlier experience level and her present one.
void follow_level(const Game& game, Hero& hero, int earlier);

/// Follows a prayer from its start to her god's reply.
class PrayerWatcher {
public:
    void follow(const Game& game, Hero& hero, std::string_view message);

private:
    void take_reply(Hero& hero);
    void take_rebuke(Hero& hero) const;

    bool awaits_reply_ = false;
    bool to_own_god_ = true;
};

} // namespace farlook
