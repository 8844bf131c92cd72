#pragma once

#include "model/mechanics/fate.h"

namespace farlook {

/// How she stands with her god. An offence changes it before the god acts on it.
struct Standing {
    explicit Standing(const Character& her)
        : anger(her.god_anger()), record(her.alignment_record()), own_luck(her.own_luck()) {}

    int anger;
    int record;
    int own_luck;

    void change_luck(int by);
};

/// The highest alignment record that she can have on that turn.
constexpr int highest_record(int turn) {
    return 10 + turn / 200;
}

/// An alignment record from which a god is slower to punish, and readier to help.
constexpr int strident_record = 4;

enum class Wrath : unsigned char { Displeasure, LostWisdom, LevelDrain, Curse, BallAndChain, Minion, Smiting };

/// What an angry god does to her. Only the smiting is carried out, on `fate`. In Gehennom no god is her own.
Wrath suffer_wrath(Dice& dice, const Character& her, const Standing& standing, bool her_own_god, Fate& fate);

/// What a prayer or an offering has brought down on her.
struct Punishment {
    explicit Punishment(const Character& her) : fate(her) {}

    Fate fate;
    Wrath wrath = Wrath::Displeasure;

    void suffer(Dice& dice, const Character& her, const Standing& standing, bool her_own_god) {
        wrath = suffer_wrath(dice, her, standing, her_own_god, fate);
    }
};

} // namespace farlook
