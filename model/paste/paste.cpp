#include "model/paste/paste.h"

#include "model/item_tests/sign_reader.h"
#include "model/notebook/noted_prices.h"
#include "model/notebook/noted_tests.h"
#include "model/pages/messages.h"
#include "model/question/pasted_sheet.h"
#include "model/reading/hero/hero_lists.h"
#include "model/reading/hero/read_hero.h"
#include "model/reading/hero/saved_hero.h"
#include "model/reading/notebook/noted_messages.h"
#include "model/reading/screen/html_text.h"
#include "model/reading/screen/menu_lines.h"
#include "model/reading/screen/screen_text.h"
#include "model/reading/screen/status_words.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

/// More than a screen's worth of messages.
constexpr std::size_t longest_talk = 2000;

/// "There is a floating eye corpse here; eat it? [ynq]", or "The jackal bites! You see here a jackal corpse."
std::optional<ItemLine> item_spoken_of(const Game& game, std::string_view talk) {
    for (const auto& [start, end] : {std::pair{"There is ", " here; "},
                                     {"There are ", " here; "},
                                     {"You see here ", "."},
                                     {"You feel here ", "."}}) {
        if (const std::size_t from = talk.find(start); from != std::string_view::npos) {
            const std::string_view rest = talk.substr(from + std::string_view(start).size());
            auto line = rest.find(end) == std::string_view::npos ? std::nullopt
                                                                 : try_item_line(game, rest.substr(0, rest.find(end)));
            if (line) {
                line->printed = true;
                return line;
            }
        }
    }
    return std::nullopt;
}

bool is_corpse(const ItemLine& line) {
    return line.species != nullptr && line.kind() != nullptr && line.kind()->name == "corpse";
}

bool is_exact(const pages::Passage& passage) {
    return passage.match == pages::Passage::Match::Exact;
}

void add_her_knowledge(item_tests::Observation& test, const Hero& hero) {
    test.her = character_of(*test.game, hero);
    if (test.seen) {
        narrow_by_discoveries(hero, *test.seen);
        return;
    }
    for (const Discovery& discovery : hero.discoveries) {
        test.known.push_back(discovery.kind);
    }
}

class PasteReader {
public:
    PasteReader(const Knowledge& knowledge, const Game& game, std::string_view text,
                std::shared_ptr<const Hero> current)
        : knowledge_(knowledge),
          game_(game),
          alone_(read_pasted_hero(game, text)),
          lines_(window_lines(text)),
          paste_{.hero = std::move(current)} {
        for (const ScreenLine& line : lines_) {
            const bool is_status = is_status_line(line.text) || !side_panel_field(line.text).empty();
            if (is_status) {
                status_.push_back(line);
            } else if (!line.text.empty() && !is_map_debris(line.text)) {
                talk_.push_back(line.text);
            }
            is_floor_ = is_floor_ || is_other_menu_title(line.text);
            has_heading_ = has_heading_ || menu_heading_start(line.text);
        }
    }

    std::optional<Paste> read() {
        if (!alone_.discoveries.empty() && alone_.inventory.empty()) {
            return as_hero(Paste::Kind::Discoveries);
        }
        // A dumplog, or the screens of her attributes.
        if (!alone_.race.empty() && talk_.size() > 2) {
            return as_hero(Paste::Kind::Hero);
        }
        paste_.prices = seen_prices(game_, talk_);
        if (!paste_.prices.empty() && paste_.prices.size() >= alone_.inventory.size()) {
            return answered(Paste::Kind::Price);
        }
        if (read_items()) {
            paste_.surely_the_games = is_floor_ || paste_.items.front().printed;
            return answered(std::all_of(paste_.items.begin(), paste_.items.end(), is_corpse) ? Paste::Kind::Corpse
                                                                                             : Paste::Kind::Item);
        }
        if (const std::string talk = joined(talk_, " ");
            alone_.inventory.empty() && !talk.empty() && talk.size() <= longest_talk) {
            paste_.passages = pages::read_messages(knowledge_, game_, talk);
            paste_.tests = item_tests::observations_in(game_, talk);
        }
        const bool exact =
            !paste_.tests.empty() || std::any_of(paste_.passages.begin(), paste_.passages.end(), is_exact);
        const bool tells_of_her = !is_blank(alone_);
        if (exact ? !tells_of_her || talk_.size() <= 2 : !tells_of_her && pages::any_known(paste_.passages)) {
            paste_.surely_the_games = exact && (!status_.empty() || !paste_.tests.empty() ||
                                                std::all_of(paste_.passages.begin(), paste_.passages.end(), is_exact));
            return answered(Paste::Kind::Message);
        }
        return tells_of_her ? std::optional(as_hero(Paste::Kind::Hero)) : std::nullopt;
    }

private:
    /// One item, or those on the floor. Several with slots are her pack.
    bool read_items() {
        if (!is_floor_ && (has_heading_ || alone_.inventory.size() > 1)) {
            return false;
        }
        for (const std::string& text : talk_) {
            if (auto line = try_item_line(game_, text); line && (is_floor_ || talk_.size() == 1 || line->printed)) {
                paste_.items.push_back(std::move(*line));
            }
        }
        // A row of the pack over her status lines is a hero; a message has its full stop.
        if (!is_floor_ && !status_.empty() && !alone_.inventory.empty() &&
            !alone_.inventory.front().line.text.ends_with('.')) {
            paste_.items.clear();
        } else if (paste_.items.empty()) {
            const std::string talk = joined(talk_, " ");
            auto line = talk_.size() <= 2 ? try_item_line(game_, talk) : std::nullopt;
            if (line = line ? line : item_spoken_of(game_, talk); line) {
                paste_.items.push_back(std::move(*line));
            }
        }
        return !paste_.items.empty();
    }

    void add_to_hero(std::vector<ScreenLine> lines) {
        Hero older = paste_.hero ? *paste_.hero : Hero{.game = game_.id()};
        older.unread.clear();
        paste_.hero = std::make_shared<const Hero>(read_hero_lines(game_, std::move(lines), std::move(older)));
    }

    Paste as_hero(Paste::Kind kind) {
        // Another player's screen says nothing of the current hero.
        if (paste_.hero && !alone_.name.empty() && !paste_.hero->name.starts_with(alone_.name) &&
            !paste_.hero->name.empty()) {
            paste_.hero.reset();
            paste_.is_another_hero = true;
        }
        add_to_hero(lines_);
        const auto is_printed = [](const HeroItem& item) { return item.line.printed; };
        paste_.surely_the_games = !status_.empty() || has_heading_ || !alone_.role.empty() || alone_.alignment_record ||
                                  std::any_of(alone_.inventory.begin(), alone_.inventory.end(), is_printed);
        paste_.kind = kind;
        return std::move(paste_);
    }

    /// A message without her turn beside it may be anyone's, and only looked up.
    void take_notes(Paste::Kind kind) {
        Hero hero = *paste_.hero;
        if (kind == Paste::Kind::Price) {
            for (const SeenPrice& price : paste_.prices) {
                note_price(game_, hero, price);
            }
        }
        if (!paste_.tests.empty()) {
            note_engraving(game_, hero, joined(talk_, " "));
        }
        for (const pages::Passage& passage : paste_.passages) {
            if (alone_.turn) {
                note_message(game_, hero, passage.text);
            }
        }
        paste_.hero = std::make_shared<const Hero>(std::move(hero));
    }

    Paste answered(Paste::Kind kind) {
        if (!status_.empty()) {
            add_to_hero(status_);
        }
        if (paste_.hero) {
            take_notes(kind);
            for (ItemLine& item : paste_.items) {
                narrow_by_discoveries(*paste_.hero, item);
            }
            for (SeenPrice& price : paste_.prices) {
                narrow_by_discoveries(*paste_.hero, price.item);
            }
            for (item_tests::Observation& test : paste_.tests) {
                add_her_knowledge(test, *paste_.hero);
            }
        }
        paste_.kind = kind;
        return std::move(paste_);
    }

    const Knowledge& knowledge_;
    const Game& game_;
    Hero alone_; ///< What the text gives by itself.
    std::vector<ScreenLine> lines_;
    std::vector<ScreenLine> status_;
    std::vector<std::string> talk_; ///< The lines that are neither status nor map.
    bool is_floor_ = false;
    bool has_heading_ = false;
    Paste paste_;
};

} // namespace

std::string_view kind_name(Paste::Kind kind) {
    constexpr std::string_view names[] = {"message", "price", "corpse", "item", "hero", "discoveries"};
    return names[static_cast<std::size_t>(kind)];
}

std::optional<Paste> read_paste(const Knowledge& knowledge, const Game& game, std::string_view text,
                                std::shared_ptr<const Hero> current) {
    if (is_saved_hero(text) || is_html_page(text)) {
        auto hero = std::make_shared<const Hero>(read_hero(knowledge, text, &game));
        return is_blank(*hero) ? std::nullopt
                               : std::optional(Paste{.kind = Paste::Kind::Hero, .hero = hero, .is_another_hero = true});
    }
    return PasteReader(knowledge, game, text, std::move(current)).read();
}

} // namespace farlook
