#include "model/reading/following/hero_tracker.h"

#include "model/reading/following/pack_messages.h"
#include "model/reading/hero/attribute_reader.h"
#include "model/reading/hero/read_hero.h"
#include "model/reading/hero/saved_hero.h"
#include "model/reading/hero/status_reader.h"
#include "model/reading/notebook/noted_messages.h"
#include "model/reading/notebook/notes.h"
#include "model/reading/screen/screen_text.h"
#include "model/reading/screen/status_words.h"
#include "model/text/strings.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace farlook {
namespace {

void read_status_lines(const Game& game, Hero& hero, const std::vector<ScreenLine>& lines) {
    StatusReader reader(game, hero);
    for (const ScreenLine& line : lines) {
        if (is_status_line(line.text) && side_panel_field(line.text).empty()) {
            reader.read(line.text);
        } else if (!line.text.empty()) {
            reader.read_unlabelled(line.text);
        }
    }
    reader.finish();
}

/// The status line cuts a long name short.
bool is_same_name(const std::string& one, const std::string& other) {
    const std::size_t common = std::min(one.size(), other.size());
    constexpr std::size_t shortest_cut = 10;
    return common == 0 || same_ignoring_case(one, other) ||
           (common >= shortest_cut && same_ignoring_case(one.substr(0, common), other.substr(0, common)));
}

/// The question comes again as she types, after she asks for help, and after a wish that the game did not understand.
bool opens_wish(std::string_view message, std::string_view before) {
    constexpr std::string_view question = "For what do you wish";
    if (!message.starts_with(question) || before.starts_with("Nothing fitting that description")) {
        return false;
    }
    return !before.starts_with(question) ||
           (message.ends_with('?') && !before.ends_with('?') && !before.ends_with("? help"));
}

} // namespace

HeroTracker::HeroTracker(const Knowledge& knowledge, Start start)
    : knowledge_(knowledge),
      start_(std::move(start)),
      game_(start_.game != nullptr ? start_.game
            : start_.hero          ? &knowledge.game(start_.hero->game)
                                   : &knowledge.default_game()),
      next_game_(game_),
      knows_game_(start_.game != nullptr),
      hero_(start_.hero.value_or(Hero{.game = game_->id()})),
      is_new_(is_blank(hero_)),
      was_away_(!is_new_) {
    for (const char* subject : {"inventory", "intrinsics", "luck-range", "alignment-record"}) {
        seen_[subject] = hero_.turn.value_or(0);
    }
}

void HeroTracker::replace_notebook(std::string_view text) {
    set_notebook(hero_, *game_, text);
}

void HeroTracker::correct_game(const Game& game) {
    knows_game_ = true;
    if (&game != game_) {
        // Her items and notes must be read again from their words, as they are when a saved hero is opened.
        hero_ = restore_hero(knowledge_, saved_hero(hero_), &game);
        game_ = next_game_ = &game;
        follow_level(game, hero_, 0);
    }
}

void HeroTracker::follow_windows(const ScreenParts& parts, const std::vector<ScreenLine>& status) {
    for (const std::string& message : parts.messages ? log_.news(*parts.messages, hero_.turn) : Words()) {
        follow_message(message, status);
    }
    for (const std::string& subject : menus_.follow(*game_, hero_, parts.menus)) {
        seen_[subject] = hero_.turn.value_or(0);
        hero_.last_seen.erase(subject);
    }
}

/// "NetHack, Copyright 1985-2020", and below it "Version 3.6.6 Unix".
void HeroTracker::follow_banner(const std::vector<std::u32string>& rows) {
    const auto holding = [&](std::u32string_view words) {
        const auto row = std::find_if(rows.begin(), rows.end(),
                                      [&](const auto& cells) { return cells.find(words) != std::u32string::npos; });
        return row == rows.end() ? std::string() : tidied_row(*row);
    };
    const std::string title = holding(U", Copyright 1");
    const std::string version = title.empty() ? "" : holding(U" Version ");
    if (title.empty() || before_restart_) {
        return;
    }
    if (start_.game == nullptr && version.size() < std::string_view("Version 1.2.3").size()) {
        return;
    }
    if (start_.game == nullptr) {
        next_game_ = &game_of_version(knowledge_, title.substr(0, title.find(',')),
                                      version.substr(version.find("Version ") + 8));
    }
    knows_game_ = true;
    is_new_ = is_blank(hero_);
    was_away_ = true;
    if (is_new_) {
        begin_game();
    } else {
        before_restart_ = hero_;
    }
}

/// "Unix NetHack Version 3.6.6 - last revision ...", which the game says when it is asked.
void HeroTracker::follow_version(const std::string& message) {
    const std::size_t word = message.find(" Version ");
    if (knows_game_ || word == std::string::npos || message.find(" last ", word) == std::string::npos) {
        return;
    }
    correct_game(game_of_version(knowledge_, message.substr(0, word), message.substr(word + 9)));
}

void HeroTracker::follow_status(const std::vector<ScreenLine>& status) {
    if (status.empty()) {
        return;
    }
    Hero shown;
    read_status_lines(*game_, shown, status);
    if ((shown.turn && shown.turn < hero_.turn) || !is_same_name(shown.name, hero_.name)) {
        begin_game();
    }
    const std::optional<int> before = hero_.turn;
    const std::optional<int> level = hero_.experience_level;
    // The status line has hit dice in place of her level while she is polymorphed.
    const bool was_herself = std::exchange(showed_level_, shown.experience_level.has_value());
    const std::pair body(hero_.hit_points, hero_.maximum_hit_points);
    read_status_lines(*game_, hero_, status);
    if (was_away_) {
        hero_.own_hit_points = hero_.own_maximum_hit_points = std::nullopt;
    } else if (was_herself && !hero_.form.empty() && body.first > 0) {
        std::tie(hero_.own_hit_points, hero_.own_maximum_hit_points) = body;
    }
    if (level && level != hero_.experience_level) {
        follow_level(*game_, hero_, *level);
    }
    follow_gold(*game_, hero_);
    if (hero_.turn != before && before) {
        pass_time(before);
    }
    if (shown.turn) {
        was_away_ = false;
        is_new_ = is_new_ && shown.turn == 1;
    }
}

void HeroTracker::follow_message(const std::string& message, const std::vector<ScreenLine>& status) {
    if (message.ends_with(", welcome to NetHack!") ||
        (message.find(", welcome to ") != std::string::npos && message.ends_with("Hack!"))) {
        if (!is_new_ && !before_restart_) {
            return; // Without the opening screen before it, it is an old message shown again.
        }
        if (!std::exchange(is_new_, false)) {
            begin_game();
            follow_status(status);
            is_new_ = false;
        }
        hero_.last_prayer = 0;
        hero_.god_anger = {0, 0};
        hero_.intrinsics.emplace();
        seen_["intrinsics"] = 1;
        return;
    }
    if (message.find(", welcome back to ") != std::string::npos) {
        before_restart_.reset();
        is_new_ = false;
    }
    follow_version(message);
    const bool knew_race = !hero_.race.empty();
    AttributeReader(*game_, hero_).read_welcome(message);
    if (!knew_race && !hero_.race.empty()) {
        follow_level(*game_, hero_, 0);
    }
    follow_pack_message(*game_, hero_, message);
    follow_intrinsic_message(*game_, hero_, message);
    prayer_.follow(*game_, hero_, message);
    const std::size_t notes = hero_.notebook.size();
    note_message(*game_, hero_, message);
    // The notebook takes two wishes of one turn for the same, but each lengthens her prayer timeout.
    if (opens_wish(message, std::exchange(latest_message_, message)) && hero_.notebook.size() == notes && notes > 0 &&
        notes < most_notes && hero_.notebook.back().kind == Note::Kind::Wish) {
        hero_.notebook.push_back({.kind = Note::Kind::Wish, .turn = hero_.turn});
    }
    if (start_.on_message) {
        start_.on_message(*game_, hero_, message);
    }
    menus_.note_message(message);
    if (!hero_.turn) {
        pass_time({});
    }
}

void HeroTracker::begin_game() {
    const Hero old = std::exchange(before_restart_, {}).value_or(hero_);
    game_ = next_game_;
    hero_ = {.game = game_->id()};
    is_new_ = true;
    was_away_ = false;
    prayer_ = {};
    log_ = {};
    for (auto& [subject, turn] : seen_) {
        turn = 0;
    }
    if (start_.on_leaving && !is_blank(old)) {
        start_.on_leaving(old);
    }
}

/// Much changes without a message that names it: a potion drunk, a dagger thrown, Luck timing out.
void HeroTracker::pass_time(std::optional<int> before) {
    const std::pair<const char*, bool> subjects[] = {{"inventory", !hero_.inventory.empty()},
                                                     {"intrinsics", hero_.intrinsics.has_value()},
                                                     {"luck-range", hero_.luck_bounds.has_value()},
                                                     {"alignment-record", hero_.alignment_record.has_value()}};
    for (const auto& [subject, known] : subjects) {
        if (known) {
            hero_.last_seen.emplace(subject, seen_[subject]);
        }
    }
    if (hero_.can_safely_pray == false) {
        hero_.can_safely_pray.reset();
    }
    // She may have prayed meanwhile, and an old date would make the next prayer look safe.
    constexpr int turns_of_prayer = 3;
    if (was_away_ && before && hero_.turn.value_or(0) - *before >= turns_of_prayer) {
        hero_.last_seen.emplace("last-prayer", *before);
        hero_.last_prayer.reset();
        hero_.can_safely_pray.reset();
        if (hero_.god_anger == Bounds{0, 0}) {
            hero_.god_anger.reset();
        }
    }
}

} // namespace farlook
