#include "model/trying/trial.h"

#include "model/answers/open_items.h"
#include "model/answers/suppositions.h"
#include "model/question/possessions.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"
#include "model/text/strings.h"
#include "model/trying/putting_on.h"
#include "model/trying/weighing.h"

#include <algorithm>

namespace farlook::trying {
namespace {

const char* scenario_for(ItemClass item_class) {
    if (item_class == ItemClass::Potion) {
        return "quaff-potion";
    }
    return item_class == ItemClass::Scroll ? "read-scroll" : "read-spellbook";
}

class Trier {
public:
    Trier(const Question& question, const std::atomic<bool>* cancelled)
        : question_(question), cancelled_(cancelled), supposing_(Budget::usual / 4, cancelled) {}

    Trial run(const std::optional<SeenPrice>& price) {
        suppose_her_gear_plain();
        const Given given(question_);
        const ItemLine line = given.line();
        const std::optional<Act> act = act_for(line);
        if (!act) {
            Given::refuse(
                "item",
                tr("%1 is not drunk, read or put on; give a potion, scroll, spellbook, ring, amulet or piece of armor")
                    .arg(in_quotes(line.text)));
        }
        if (line.worn) {
            Given::refuse("item", tr("you are wearing it already"));
        }
        if (*act == Act::PutOn && would_burn_her(given.her(), line)) {
            Given::cannot(tr("silver would burn you, for up to 10 hit points"));
        }
        const prices::PriceQuestion known = what_is_known(given, price);
        trial_.game = question_.game;
        trial_.line = line;
        trial_.act = *act;
        trial_.priced = !known.quotes.empty();
        for (const prices::Candidate& candidate : weigh(known)) {
            const Prospect& prospect = trial_.prospects.emplace_back(prospect_of(given, candidate));
            trial_.stakes.add(prospect.stakes, prospect.chance);
        }
        if (trial_.stakes.unanswered == 1) {
            std::rethrow_exception(first_refusal_);
        }
        note_the_weighing(given, known);
        return std::move(trial_);
    }

private:
    /// What she wears without knowing it must not be counted on to save her. Also finds where the item itself is.
    void suppose_her_gear_plain() {
        const auto item = std::ranges::find(question_.given, "item", &Settings::value_type::first);
        const auto slot = question_.hero && item != question_.given.end() ? slot_reference(item->second) : std::nullopt;
        for (const InventoryLine& entry : inventory_lines(question_)) {
            const std::vector<const ItemKind*>& kinds = entry.line.candidates;
            if (slot && slot->letter == entry.line.letter) {
                place_ = entry.place;
            } else if (entry.line.worn && kinds.size() > 1) {
                const ItemKind* plainest = *std::ranges::min_element(kinds, {}, [](const ItemKind* kind) {
                    return std::pair(kind->confers(Property::LifeSaving), !kind->properties.empty());
                });
                question_.guesses.push_back(
                    {entry.place, plainest, entry.line.curse_status.value_or(CurseStatus::Uncursed)});
                trial_.small_print.assume(
                    tr("Your unidentified %1 counts as: %2.").arg(open_item_name(entry.line)).arg(plainest->name));
            }
        }
    }

    Prospect prospect_of(const Given& given, const prices::Candidate& candidate) {
        Prospect prospect{candidate.kind, candidate.chance};
        for (const auto& [condition, chance] : candidate.conditions) {
            Item item = trial_.line.as(*candidate.kind);
            item.curse_status = condition.curse_status;
            item.enchantment = condition.enchantment;
            prospect.cursed += item.cursed() ? chance : Fraction();
            try {
                prospect.stakes.add(
                    trial_.act == Act::PutOn ? put_on(given.her(), item, trial_.small_print) : use(item), chance);
            } catch (const BadInput& error) {
                prospect.stakes.unanswered += chance;
                prospect.refusal = error.phrase();
                first_refusal_ = first_refusal_ ? first_refusal_ : std::current_exception();
            }
        }
        return prospect;
    }

    Stakes use(const Item& item) {
        Question question = question_;
        question.scenario = &scenario_named(scenario_for(item.kind->item_class));
        std::erase_if(question.given, [](const auto& setting) {
            return setting.first == "price" || setting.first == "trade" || setting.first == "known";
        });
        question.guesses.push_back({place_, item.kind, item.curse_status});
        Answer answer = ask(question, {.cancelled = cancelled_});
        Stakes stakes = stakes_of(answer);
        // Trying other heroes is slow, so it is done only where a life hangs on it.
        if (stakes.of(Stake::Death) > 0 || answer.deadly_hit_points > 0) {
            answer.suppositions = find_suppositions(answer, supposing_);
        }
        trial_.small_print.add(answer);
        return stakes;
    }

    void note_the_weighing(const Given& given, const prices::PriceQuestion& known) {
        SmallPrint& print = trial_.small_print;
        print.assume(tr("The item was made at random, and has not been blessed, cursed or changed since."));
        print.cite(*question_.game, "prices/generation");
        if (trial_.priced) {
            print.cite(*question_.game, "shop-price/rule");
        }
        const bool buys =
            std::ranges::any_of(known.quotes, [](const prices::Quote& one) { return one.trade == Trade::Buy; });
        if (buys && !given.states(Part::Charisma)) {
            print.suppositions.push_back({"charisma", tr("Charisma %1").arg(given.her().charisma())});
        }
        if (!question_.hero) {
            note_the_bare_hero(given);
        }
    }

    /// Without a paste, what most changes the odds for that class of item.
    void note_the_bare_hero(const Given& given) {
        const ItemClass item_class = trial_.line.candidates.front()->item_class;
        std::vector<Supposition>& supposed = trial_.small_print.suppositions;
        const bool potion = item_class == ItemClass::Potion;
        if (potion || item_class == ItemClass::Spellbook) {
            for (const std::string key : {"xl", potion ? "constitution" : "intelligence"}) {
                if (!given.typed(key)) {
                    supposed.push_back({key, Phrase::list({trial_form().parameter(key).title, given.text(key)}, " ")});
                }
            }
        }
        if (item_class == ItemClass::Scroll && !given.typed("wearing")) {
            supposed.push_back({"wearing", tr("you wear nothing")});
        }
        if (item_class == ItemClass::Scroll && !given.typed("carrying")) {
            supposed.push_back({"carrying", tr("your pack is empty")});
        }
    }

    Question question_;
    const std::atomic<bool>* cancelled_;
    Budget supposing_;
    ItemPlace place_{"item", 0};
    Trial trial_;
    std::exception_ptr first_refusal_;
};

} // namespace

Trial try_item(const Question& question, const std::optional<SeenPrice>& price, const std::atomic<bool>* cancelled) {
    return Trier(question, cancelled).run(price);
}

} // namespace farlook::trying
