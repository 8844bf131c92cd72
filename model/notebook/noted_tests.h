#pragma once

#include "model/reading/hero/hero.h"

namespace farlook {

class Game;

/// Notes what the messages show of the wand that they say she engraved with. Gives whether it did.
bool note_engraving(const Game& game, Hero& hero, std::string_view messages);

/// As add_typed_note, and also takes a test's result: "oak wand showed The bugs on the floor stop moving!"
void add_note_or_test(Hero& hero, const Game& game, std::string_view text);

/// For Follower::Start::on_message: notes prices, and the engraving of wands.
class NoteTaker {
public:
    void operator()(const Game& game, Hero& hero, const std::string& message);

private:
    std::string engraving_; ///< The messages since she began to write.
    std::optional<int> turn_;
    std::optional<Note> noted_; ///< A later message of the same engraving overrules it.
};

} // namespace farlook
