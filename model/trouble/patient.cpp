#include "model/trouble/patient.h"

#include "model/question/pasted_sheet.h"
#include "model/question/scenario.h"
#include "model/reading/hero/hero.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"
#include "model/text/lists.h"
#include "model/text/strings.h"
#include "model/trouble/case_weights.h"
#include "model/trouble/prayer_outlook.h"

#include <algorithm>

namespace farlook::trouble {
namespace {

Fraction mean_of(const Prospect& prospect) {
    return prospect.mean.value_or((prospect.chance.low + prospect.chance.high) / 2);
}

bool differ_much(const std::vector<Range>& chances) {
    return std::ranges::any_of(chances, [&](const Range& one) {
        return abs(one.low - chances.front().low) + abs(one.high - chances.front().high) > fraction(1, 50);
    });
}

std::string short_name(const ItemLine& line) {
    if (line.artifact != nullptr) {
        return line.artifact->name;
    }
    if (!line.called.empty() && line.kind() == nullptr) {
        return line.appearance + " called " + line.called;
    }
    if (line.kind() == nullptr) {
        return line.appearance;
    }
    const std::string& kind = line.kind()->name;
    const std::string name = line.species == nullptr ? kind
                             : kind == "tin"         ? "tin of " + line.species->name + " meat"
                                                     : line.species->name + ' ' + kind;
    return line.curse_status ? std::string(curse_status_name(*line.curse_status)) + ' ' + name : name;
}

} // namespace

Prospect Prospect::needing(const Range& other, const Phrase& remark, const std::optional<Fraction>& its_mean) const {
    Prospect changed = *this;
    changed.mean = mean_of(*this) * its_mean.value_or((other.low + other.high) / 2);
    changed.chance = chance * other;
    if (!remark.empty() && other.low != 1) {
        changed.remarks.push_back(remark);
    }
    return changed;
}

Patient::Patient(const Game& game, std::shared_ptr<const Hero> hero, bool has_one_move)
    : question_{.game = &game, .hero = std::move(hero)},
      her_(character_of(game, *question_.hero)),
      has_one_move_(has_one_move),
      pack_(inventory_lines(question_)) {}

const ItemLine* Patient::amulet() const {
    const auto worn = std::find_if(pack_.begin(), pack_.end(), [](const InventoryLine& entry) {
        return entry.line.worn && entry.line.candidates.front()->item_class == ItemClass::Amulet;
    });
    return worn == pack_.end() ? nullptr : &worn->line;
}

Answer Patient::ask(std::string_view scenario, Settings given) const {
    return farlook::ask({&scenario_named(scenario), question_.game, std::move(given), question_.hero});
}

Answer Patient::ask(std::string_view scenario, const Dose& dose, Settings given) const {
    given.emplace_back("item", dose.line.letter != '\0' ? std::string{dose.line.letter} : item_text(dose.item));
    return farlook::ask({&scenario_named(scenario), question_.game, std::move(given), question_.hero, {dose.guess}});
}

void Patient::offer_items(const Phrase& action, const Fits& fits, const std::function<Prospect(const Dose&)>& use) {
    for (const InventoryLine& entry : pack_) {
        offer_item(entry, nullptr, action, fits, use);
        for (const InventoryLine& inside : entry.contents) {
            offer_item(inside, &entry.line, action, fits, use);
        }
    }
}

void Patient::offer_item(const InventoryLine& entry, const ItemLine* bag, const Phrase& action, const Fits& fits,
                         const std::function<Prospect(const Dose&)>& use) {
    using enum CurseStatus;
    const ItemLine& line = entry.line;
    if (std::ranges::none_of(line.candidates, [&](const ItemKind* kind) { return fits(*kind, line); })) {
        return;
    }
    std::optional<CaseWeights> weights = case_weights(game(), *question_.hero, line);
    const auto statuses = line.curse_status ? std::vector{*line.curse_status} : std::vector{Uncursed, Blessed, Cursed};
    Remedy remedy{action.arg(short_name(line)), bag != nullptr ? bag->letter : line.letter};
    Prospect& whole = remedy.prospect;
    std::vector<Phrase> curing;
    std::vector<Phrase> refusals;
    std::vector<Range> by_status;
    Range weighed;
    for (const ItemKind* kind : line.candidates) {
        for (const CurseStatus status : statuses) {
            Dose dose{line, line.as(*kind), {entry.place, kind, status}};
            dose.item.curse_status = status;
            const Prospect one = fits(*kind, line) ? or_refusal([&] { return use(dose); }) : Prospect{Range()};
            const Range& chance = one.chance;
            whole.chance = by_status.empty() ? chance : whole.chance.widened(chance);
            add_each_once(chance.high > 0 ? whole.remarks : refusals, one.remarks);
            add_each_once(whole.citations, one.citations);
            add_each_once(curing, chance.high > 0 ? std::vector<Phrase>{kind->bare_name} : std::vector<Phrase>());
            if (weights) {
                const Fraction& weight = (*weights)[{kind, status}];
                whole.worth += one.worth * weight;
                remedy.rank += mean_of(one) * weight;
                weighed = weighed + chance * Range::exactly(weight);
            } else {
                whole.worth = by_status.empty() ? one.worth : std::min(whole.worth, one.worth);
                remedy.rank = by_status.empty() ? mean_of(one) : std::min(remedy.rank, mean_of(one));
            }
            by_status.push_back(chance);
        }
    }
    if (curing.empty() && (line.kind() == nullptr || !fits(*line.kind(), line))) {
        return;
    }
    if (curing.empty()) {
        whole.remarks = refusals;
    }
    if (line.kind() != nullptr && !line.curse_status && differ_much(by_status)) {
        whole.remarks.insert(whole.remarks.begin(), tr("Uncursed %1, blessed %2, cursed %3.")
                                                        .arg(percent_range(by_status[0]))
                                                        .arg(percent_range(by_status[1]))
                                                        .arg(percent_range(by_status[2])));
    }
    const Range in_reach{bag != nullptr && has_one_move_ ? 0 : 1, 1};
    remedy.rank *= share_in_reach(bag);
    if (weights && (line.candidates.size() > 1 || differ_much(by_status))) {
        remedy.weighed = weighed * in_reach;
    }
    if (curing.size() < line.candidates.size() && !curing.empty()) {
        remedy.gamble = &line;
        remedy.curing = std::move(curing);
        add_same_gamble(remedy);
        whole.remarks = {tr("A gamble: of the %1 things that it may be, these help: %2.")
                             .arg(static_cast<long>(line.candidates.size()))
                             .arg(Phrase::list(remedy.curing))};
    }
    if (bag != nullptr) {
        whole = whole.needing(in_reach);
        whole.remarks.push_back(tr("It is in the %1: taking it out costs a move.").arg(short_name(*bag)));
    }
    if (remedy.weighed) {
        whole.remarks.insert(
            whole.remarks.begin(),
            tr("%1 in all, by how often the game makes each case.").arg(percent_range(*remedy.weighed)));
    } else if (!weights && differ_much(by_status)) {
        whole.remarks.push_back(tr("Farlook has no odds for what it is, and ranks it by the worst case."));
    }
    remedies_.push_back(std::move(remedy));
}

Fraction Patient::share_in_reach(const ItemLine* bag) const {
    return bag == nullptr ? Fraction(1) : has_one_move_ ? fraction(1, 2) : fraction(99, 100);
}

/// A potion that may be acid or polymorph is one remedy.
void Patient::add_same_gamble(Remedy& remedy) {
    const auto same = std::ranges::find_if(
        remedies_, [&](const Remedy& other) { return other.gamble == remedy.gamble && other.action == remedy.action; });
    if (same != remedies_.end()) {
        remedy.rank += same->rank;
        if (remedy.weighed && same->weighed) {
            remedy.weighed = *remedy.weighed + *same->weighed;
        }
        remedy.prospect.chance = remedy.prospect.chance.widened(same->prospect.chance);
        add_each_once(remedy.prospect.citations, same->prospect.citations);
        add_each_once(remedy.curing, same->curing);
        remedies_.erase(same);
    }
}

bool Patient::knows_spell(const std::string& spell) const {
    const auto& spells = her_.spells();
    return spells && std::find(spells->begin(), spells->end(), spell) != spells->end();
}

void Patient::offer_spell(const std::string& spell, const Phrase& action, const Prospect& effect) {
    if (!knows_spell(spell)) {
        return;
    }
    offer(action.arg(spell), or_refusal([&] {
              Prospect cast = effect.needing(Range::exactly(ask("cast-spell", {{"spell", spell}}).chance("cast")));
              cast.citations.emplace_back("cast-spell/rule");
              return cast;
          }));
}

void Patient::offer(Phrase action, Prospect prospect, char letter) {
    Fraction rank = mean_of(prospect);
    remedies_.push_back({std::move(action), letter, std::move(prospect), std::move(rank)});
}

std::vector<Remedy> Patient::ranked() const {
    std::vector<Remedy> remedies = remedies_;
    std::stable_sort(remedies.begin(), remedies.end(), [](const Remedy& one, const Remedy& other) {
        if (one.rank == 0 && other.rank == 0 && one.prospect.chance.high != other.prospect.chance.high) {
            return one.prospect.chance.high > other.prospect.chance.high;
        }
        return one.rank != other.rank ? one.rank > other.rank : one.prospect.worth > other.prospect.worth;
    });
    return remedies;
}

Prospect or_refusal(const std::function<Prospect()>& make) {
    try {
        return make();
    } catch (const OverBudget&) {
        return {Range{0, 1}, {tr("The exact odds would take too long.")}};
    } catch (const BadInput& error) {
        return {Range(), {error.reason().as_sentence()}};
    }
}

Patient::Fits named(std::vector<std::string_view> names) {
    return [names = std::move(names)](const ItemKind& kind, const ItemLine&) {
        return std::find(names.begin(), names.end(), kind.name) != names.end();
    };
}

Prospect prospect_of(const Answer& answer, const std::vector<std::string_view>& wanted,
                     const std::vector<std::string_view>& unwanted) {
    const Scenario& scenario = *answer.question.scenario;
    std::uint64_t good = 0;
    std::uint64_t bad = 0;
    for (std::size_t index = 0; index < scenario.events.size(); ++index) {
        const Event& event = scenario.events[index];
        const auto is_among = [&](const auto& keys) {
            return std::find(keys.begin(), keys.end(), event.key) != keys.end();
        };
        good |= is_among(wanted) ? std::uint64_t{1} << index : 0;
        bad |= event.severity == Severity::Fatal || is_among(unwanted) ? std::uint64_t{1} << index : 0;
    }
    Fraction chance;
    for (const auto& [events, share] : answer.combinations) {
        if ((events & bad) == 0 && (wanted.empty() || (events & good) != 0)) {
            chance += share;
        }
    }
    return Prospect::exactly(chance, scenario.name + "/rule");
}

} // namespace farlook::trouble
