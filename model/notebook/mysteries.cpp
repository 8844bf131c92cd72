#include "model/notebook/mysteries.h"

#include "model/question/question.h"
#include "model/reading/hero/hero_lists.h"
#include "model/reading/notebook/appearances.h"
#include "model/text/errors.h"
#include "model/text/percent.h"
#include "model/text/strings.h"
#include "model/trying/trial.h"

#include <algorithm>
#include <set>

namespace farlook {
namespace {

void gather_mysteries(const Hero& hero, const std::vector<HeroItem>& items, std::map<std::string, Mystery>& found) {
    for (const HeroItem& item : items) {
        if (const std::string look = look_of(hero, item.line); !look.empty()) {
            found.emplace(look, Mystery{item.line, look});
        }
        gather_mysteries(hero, item.contents, found);
    }
}

bool share_a_price(const ItemLine& line) {
    return std::ranges::all_of(line.candidates,
                               [&](const ItemKind* kind) { return kind->price == line.candidates.front()->price; });
}

Phrase odds_of_trying(const Game& game, const Hero& hero, const Mystery& mystery, const std::atomic<bool>* cancelled) {
    using trying::Act;
    const std::string item = mystery.line.letter != '\0' ? std::string{mystery.line.letter} : mystery.appearance;
    const trying::Trial trial = trying::try_item(
        {&trying::trial_form(), &game, {{"item", item}}, std::make_shared<const Hero>(hero)}, {}, cancelled);
    if (trial.stakes.unanswered > 0 || trial.small_print.own_body_at_risk) {
        return tr("Identify it: Farlook cannot work out all the risks of trying it.");
    }
    const Phrase act = trial.act == Act::Drink  ? tr("Drink one")
                       : trial.act == Act::Read ? tr("Read one")
                                                : tr("Put it on");
    const Fraction death = trial.stakes.of(trying::Stake::Death) + trial.stakes.of(trying::Stake::LifeSaved);
    const Fraction harm = trial.stakes.of(trying::Stake::LastingHarm);
    if (death == 0 && harm == 0) {
        return tr("%1, away from monsters: it can neither kill you nor do lasting harm.").arg(act);
    }
    if (death == 0) {
        return tr("Identify it. Trying it cannot kill you, but does lasting harm %1 of the time.")
            .arg(percent_phrase(harm));
    }
    return tr("Identify it. Trying it kills you %1 of the time, and does lasting harm %2.")
        .arg(percent_phrase(death))
        .arg(percent_phrase(harm));
}

} // namespace

std::vector<Mystery> mysteries_of(const Game& game, const Hero& hero) {
    std::map<std::string, Mystery> found;
    gather_mysteries(hero, hero.inventory, found);
    for (const Note& note : hero.notebook) {
        if (auto line = note.appearance.empty() ? std::nullopt : try_item_line(game, note.appearance)) {
            narrow_by_discoveries(hero, *line);
            found.emplace(note.appearance, Mystery{std::move(*line), note.appearance});
        }
    }
    for (const Discovery& discovery : hero.discoveries) {
        found.erase(discovery.appearance);
    }
    std::vector<Mystery> mysteries;
    for (auto& [look, mystery] : found) {
        mystery.contradicted = !narrow_by_notes(hero, mystery.line);
        mysteries.push_back(std::move(mystery));
    }
    std::ranges::stable_sort(mysteries, {}, [](const Mystery& mystery) { return mystery.line.candidates.size(); });
    return mysteries;
}

std::string name_to_call(const Mystery& mystery) {
    constexpr std::size_t most_names = 3;
    const auto& kinds = mystery.line.candidates;
    if (kinds.size() > most_names) {
        std::set<int> prices;
        for (const ItemKind* kind : kinds) {
            prices.insert(kind->price);
        }
        const std::string least = std::to_string(*prices.begin());
        return prices.size() == 1   ? least + "zm"
               : prices.size() == 2 ? least + '/' + std::to_string(*prices.rbegin()) + "zm"
                                    : "";
    }
    Words names;
    for (const ItemKind* kind : kinds) {
        names.push_back(replaced(kind->bare_name, "amulet of ", ""));
    }
    return joined(names, "/");
}

Phrase next_test(const Game& game, const Hero& hero, const Mystery& mystery, const std::atomic<bool>* cancelled) {
    const ItemLine& line = mystery.line;
    if (mystery.contradicted) {
        return tr("Your notes leave nothing that it can be. Remove the wrong one.");
    }
    if (line.kind() != nullptr) {
        return tr("None is needed.");
    }
    const auto is_noted = [&](std::string_view cause) {
        return std::ranges::any_of(hero.notebook, [&](const Note& note) {
            return note.appearance == mystery.appearance && note.words.find(cause) != std::string::npos;
        });
    };
    if (!share_a_price(line) && !is_noted("of a price")) {
        return tr("Have a shop price it, which risks nothing.");
    }
    if (!share_a_price(line) && !is_noted("of an offer")) {
        return tr("Once it is yours, see what a shop offers for it.");
    }
    if (line.candidates.front()->item_class == ItemClass::Wand) {
        return is_noted("of engraving") ? tr("Identify it: engraving has told all that it can.")
                                        : tr("Engrave with it, away from monsters.");
    }
    try {
        return odds_of_trying(game, hero, mystery, cancelled);
    } catch (const BadInput&) {
        return tr("Identify it: Farlook cannot work out all the risks of trying it.");
    }
}

} // namespace farlook
