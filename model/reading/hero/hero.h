#pragma once

#include "model/reading/items/item_line.h"
#include "model/text/phrase.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace farlook {

struct HeroItem {
    ItemLine line;
    /// What a container is known to hold. `line.contained` may tell of contents that are not listed here.
    std::vector<HeroItem> contents;

    bool operator==(const HeroItem&) const = default;
};

/// A line of pasted text that was not understood.
struct UnreadLine {
    int number = 0; ///< From 1.
    std::string text;
    Phrase reason;

    bool operator==(const UnreadLine&) const = default;
};

/// The least and the most that a figure can be, where the game tells it only in words: "You are unlucky".
struct Bounds {
    int low = 0;
    int high = 0;
    bool operator==(const Bounds&) const = default;
};

/// A row of the list of known spells.
struct KnownSpell {
    std::string name;           ///< "force bolt"
    std::optional<int> failure; ///< Percent, with what she wore when the list was shown.
    bool forgotten = false;

    bool operator==(const KnownSpell&) const = default;
};

/// A kind of item that she has identified.
struct Discovery {
    const ItemKind* kind = nullptr;
    std::string appearance; ///< As ItemLine::appearance has it: "dark green potion". Empty if the list shows none.

    bool operator==(const Discovery&) const = default;
};

/// One entry of her notebook.
struct Note {
    enum class Kind : unsigned char {
        Is,     ///< The appearance is one of `kinds`.
        IsNot,  ///< It is none of them.
        Called, ///< She has called it `words`.
        Prayer,
        Wish,
        Hopeful,    ///< A sacrifice left some prayer timeout.
        Reconciled, ///< A sacrifice ended it.
        Clover,     ///< A sacrifice raised her Luck, so there was none.
        Gift,
        Found, ///< `words` lies on `depth`.
        Remark,
    };

    Kind kind = Kind::Remark;
    std::optional<int> turn;
    std::string appearance; ///< As ItemLine::appearance has it.
    std::vector<const ItemKind*> kinds;
    std::string words; ///< With `kinds`, how she knows.
    std::optional<int> depth;

    bool operator==(const Note&) const = default;
};

/// A player's character. Whatever was neither read nor set is empty: nothing here is a default.
/// Its items point into the facts of `game`, which must outlive it.
struct Hero {
    std::string game; ///< A game's id.
    std::string name;
    // In lower case, as questions take them: "valkyrie", "dwarf", "female", "lawful".
    std::string role;
    std::string race;
    std::string gender;
    std::string alignment;
    std::string form; ///< A species; empty if the hero is not known to be polymorphed.

    std::optional<int> experience_level;
    /// As the games store it: 18/xx is 18 + xx, 18/** is 118, and 19 to 25 are 119 to 125.
    std::optional<int> strength;
    std::optional<int> dexterity;
    std::optional<int> constitution;
    std::optional<int> intelligence;
    std::optional<int> wisdom;
    std::optional<int> charisma;
    std::optional<int> hit_points;
    std::optional<int> maximum_hit_points;
    /// Those of the body under her form, as they were when she last had it.
    std::optional<int> own_hit_points;
    std::optional<int> own_maximum_hit_points;
    std::optional<int> energy;
    std::optional<int> maximum_energy;
    std::optional<int> armor_class;
    std::optional<int> luck;
    std::optional<int> depth;
    std::optional<int> turn;
    std::optional<int> gold;

    /// By an attribute's name, from her own figure to its former peak, where the attributes screen shows either to
    /// differ from the figure above.
    std::map<std::string, Bounds, std::less<>> own_attributes;

    std::optional<bool> left_handed;
    std::optional<Bounds> luck_bounds; ///< Of her total Luck.
    std::optional<Bounds> alignment_record;
    std::optional<Bounds> god_anger;
    std::optional<bool> can_safely_pray;
    std::optional<bool> crowned;
    std::optional<int> last_prayer; ///< Its turn; 0 if she is known never to have prayed.
    /// As the game's dungeon names it, in lower case: "gehennom", "the gnomish mines", "the quest", "the elemental
    /// planes".
    std::string branch;
    std::string plane;              ///< "earth", "air", "fire", "water" or "astral".
    std::optional<int> quest_level; ///< The 1 of "Home 1". It holds only while her branch is the Quest.
    // As the attributes screen last told them; it is silent on an ordinary day.
    std::string moon; ///< "new" or "full".
    std::string hour; ///< "night" or "midnight".
    std::optional<bool> friday_13th;

    /// Properties that do not come from equipment, as questions spell them: "fire resistance".
    std::optional<std::vector<std::string>> intrinsics;
    /// From the status lines, in lower case and in full: "confused", "burdened", "hungry". Empty if none are shown.
    std::optional<std::vector<std::string>> conditions;

    /// Every spell that she knows; unset if no list was given.
    std::optional<std::vector<KnownSpell>> spells;
    /// By the game's name ("long sword", "attack spells", "bare handed combat"): "restricted", "unskilled", "basic",
    /// "skilled", "expert", "master" or "grand master". A skill that is not here is not known.
    std::map<std::string, std::string> skills;
    /// The candidates of the items in `inventory` are already narrowed by these.
    std::vector<Discovery> discoveries;

    /// What a followed game may have changed unseen ("inventory", "intrinsics", "last-prayer"), and the turn when it
    /// was last known to be right.
    std::map<std::string, int> last_seen;

    /// The oldest first. The candidates of her items are already narrowed by these too.
    std::vector<Note> notebook;

    std::vector<HeroItem> inventory;
    std::vector<UnreadLine> unread;

    bool operator==(const Hero&) const = default;
};

} // namespace farlook
