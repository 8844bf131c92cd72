#include "model/reading/following/hero_messages.h"

#include "model/reading/hero/hero_fields.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {

namespace setting {
constexpr Setting<bool> speeding_up_lasts{"following/speeding-up-lasts"};
} // namespace setting

namespace {

using IntrinsicMessage = std::pair<std::string_view, std::string_view>;

// What comes and goes with her level follows from her role and race, and needs no message.
constexpr IntrinsicMessage gains[] = {
    {"You feel a momentary chill.", "fire resistance"},
    {"You be chillin'.", "fire resistance"},
    {"You feel wide awake.", "sleep resistance"},
    {"You feel full of hot air.", "cold resistance"},
    {"You feel very firm.", "disintegration resistance"},
    {"You feel totally together, man.", "disintegration resistance"},
    {"Your health currently feels amplified!", "shock resistance"},
    {"You feel grounded in reality.", "shock resistance"},
    {"You feel healthy.", "poison resistance"},
    {"You feel especially healthy.", "poison resistance"},
    {"You feel very jumpy.", "teleportitis"},
    {"You feel diffuse.", "teleportitis"},
    {"You feel in control of yourself.", "teleport control"},
    {"You feel centered in your personal space.", "teleport control"},
    {"You feel a strange mental acuity.", "telepathy"},
    {"You feel in touch with the cosmos.", "telepathy"},
    {"You seem faster.", "speed"},
    {"grant thee the gift of Telepathy!\"", "telepathy"},
    {"grant thee the gift of Speed!\"", "speed"},
    {"grant thee the gift of Stealth!\"", "stealth"},
};

constexpr IntrinsicMessage losses[] = {
    {"You feel warmer.", "fire resistance"},
    {"You feel less jumpy.", "teleportitis"},
    {"You feel a little sick!", "poison resistance"},
    {"Your senses fail!", "telepathy"},
    {"You feel cooler.", "cold resistance"},
    {"You feel paranoid.", "invisibility"},
    {"You thought you saw something!", "see invisible"},
    {"You tawt you taw a puttie tat!", "see invisible"},
    {"You feel slower.", "speed"},
    {"You seem slower.", "speed"},
    {"You slow down.", "speed"},
    {"You feel clumsy.", "stealth"},
    {"You feel vulnerable.", "protection"},
    {"You feel less attractive.", "aggravate monster"},
};

void gain(Hero& hero, std::string_view property) {
    if (!hero.intrinsics) {
        hero.intrinsics.emplace();
        hero.last_seen["intrinsics"] = 0;
    }
    if (std::find(hero.intrinsics->begin(), hero.intrinsics->end(), property) == hero.intrinsics->end()) {
        hero.intrinsics->emplace_back(property);
    }
}

bool ends_with_one_of(std::string_view text, std::initializer_list<std::string_view> ends) {
    return std::any_of(ends.begin(), ends.end(), [&](std::string_view end) { return text.ends_with(end); });
}

void take_crown(Hero& hero) {
    hero.crowned = true;
    for (const std::string_view property : {"see invisible", "fire resistance", "cold resistance", "shock resistance",
                                            "sleep resistance", "poison resistance"}) {
        gain(hero, property);
    }
}

/// Only a god who is not angry gives Luck, and by how much hangs on the corpse.
void take_clover(Hero& hero) {
    hero.god_anger = {0, 0};
    if (hero.luck || hero.luck_bounds) {
        hero.luck_bounds = {hero.luck ? *hero.luck : hero.luck_bounds->low, hero_field("luck").high};
        hero.luck.reset();
    }
}

/// On another god's altar she prays to that god.
bool is_another_god(const Game& game, const Hero& hero, std::string_view message) {
    const Words alignments = hero_field("alignment").choices(game);
    const auto role = std::find_if(game.roles().begin(), game.roles().end(),
                                   [&](const Role& known) { return same_ignoring_case(known.name, hero.role); });
    for (std::size_t index = 0; role != game.roles().end() && index < std::min(role->gods.size(), alignments.size());
         ++index) {
        if (message.ends_with(role->gods[index] + '.') && !hero.alignment.empty()) {
            return alignments[index] != hero.alignment;
        }
    }
    return message.ends_with(" Moloch.");
}

} // namespace

void follow_intrinsic_message(const Game& game, Hero& hero, std::string_view message) {
    if (!game.info().official) {
        return;
    }
    for (const auto& [words, property] : gains) {
        if (message.ends_with(words)) {
            gain(hero, property);
        }
    }
    if (ends_with_one_of(message, {"The Hand of Elbereth!\"", "my Envoy of Balance!\"", " for My Glory!\""})) {
        take_crown(hero);
    }
    if ((message == "You speed up." || message == "Your quickness feels more natural.") &&
        game[setting::speeding_up_lasts]) {
        gain(hero, "speed");
    }
    for (const auto& [words, property] : losses) {
        if (message == words && hero.intrinsics) {
            std::erase(*hero.intrinsics, property);
        }
    }
}

void follow_level(const Game& game, Hero& hero, int earlier) {
    const int level = hero.experience_level.value_or(earlier);
    const auto follow = [&](const auto& kinds, const std::string& name) {
        for (const auto& kind : kinds) {
            for (const InnateProperty& innate : kind.intrinsics) {
                if (!hero.intrinsics || !same_ignoring_case(kind.name, name) ||
                    (innate.level <= earlier) == (innate.level <= level)) {
                    continue;
                }
                if (innate.level <= level) {
                    gain(hero, innate.property.text());
                } else {
                    std::erase(*hero.intrinsics, innate.property.text());
                }
            }
        }
    };
    follow(game.roles(), hero.role);
    follow(game.races(), hero.race);
}

void PrayerWatcher::follow(const Game& game, Hero& hero, std::string_view message) {
    const bool begins = message.starts_with("You begin praying to ");
    if (begins || message == "You finish your prayer.") {
        hero.last_prayer = hero.turn;
        hero.last_seen.erase("last-prayer");
        hero.can_safely_pray.reset();
        awaits_reply_ = true;
        to_own_god_ = begins ? !is_another_god(game, hero, message) : to_own_god_;
    } else if (ends_with_one_of(message, {" seems mollified.", " seems cosmic (not a new fact)."})) {
        hero.god_anger = {0, 0};
        hero.can_safely_pray.reset();
    } else if (message.starts_with("You glimpse a four-leaf clover at your ") ||
               message.starts_with("You see crabgrass at your ") ||
               message.starts_with("You think something brushed your ")) {
        take_clover(hero);
    } else if (message.starts_with("Since you are in Gehennom, ")) {
        hero.branch = "gehennom";
        awaits_reply_ = false;
    } else if (!awaits_reply_) {
        return;
    } else if (ends_with_one_of(message, {" is displeased.", " is bummed.", "Thou must relearn thy lessons!\"",
                                          "Thou hast angered me.\""}) ||
               message.find("\"Thou durst ") != std::string_view::npos || message.starts_with("\"Then die, ")) {
        take_rebuke(hero);
        take_reply(hero);
    } else if (message.starts_with("You feel that ") &&
               ends_with_one_of(message, {"-pleased.", " is pleased.", " is satisfied.", " pleased as punch.",
                                          " is ticklish.", " is full."})) {
        hero.god_anger = {0, 0};
        take_reply(hero);
    }
}

/// The status lines may show the prayer's last turn only after its end is told.
void PrayerWatcher::take_reply(Hero& hero) {
    if (!hero.notebook.empty() && hero.notebook.back().kind == Note::Kind::Prayer) {
        hero.notebook.back().turn = hero.turn;
    }
    hero.last_prayer = hero.turn;
    awaits_reply_ = false;
}

/// A prayer that comes too soon angers her god and costs Luck. One made with bad Luck or a bad record gets the same
/// reply and does neither; the worse is assumed unless enlightenment has shown such a cause.
void PrayerWatcher::take_rebuke(Hero& hero) const {
    const bool explained =
        (hero.luck_bounds && hero.luck_bounds->high < 0) || (hero.alignment_record && hero.alignment_record->high < 0);
    const Bounds before = hero.god_anger.value_or(Bounds{0, unbounded});
    hero.god_anger = {std::max(before.low, to_own_god_ && !explained ? 1 : 0), std::min(before.high + 1, unbounded)};
    hero.can_safely_pray = false;
    hero.luck.reset();
    if (hero.luck_bounds) {
        constexpr int penalty = 3;
        hero.luck_bounds->low = std::max(hero.luck_bounds->low - penalty, hero_field("luck").low);
    }
}

} // namespace farlook
