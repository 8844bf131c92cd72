#pragma once

#include "model/character/character.h"
#include "model/hero/water/range.h"
#include "model/question/answer.h"
#include "model/question/possessions.h"

#include <functional>

namespace farlook::trouble {

/// What one way of ending a trouble comes to.
struct Prospect {
    Range chance; ///< That it ends the trouble and she lives.
    std::vector<Phrase> remarks;
    std::vector<std::string> citations; ///< Keys.
    Fraction worth;                     ///< Hit points or nutrition, which settle a tie.
    std::optional<Fraction> mean;       ///< Over what is not known, if that is not the middle of the range.

    static Prospect exactly(const Fraction& chance, std::string citation) {
        return {Range::exactly(chance), {}, {std::move(citation)}};
    }
    /// It also needs something that has this chance.
    [[nodiscard]] Prospect needing(const Range& other, const Phrase& remark = {},
                                   const std::optional<Fraction>& its_mean = {}) const;
    /// It also needs something that Farlook cannot see.
    [[nodiscard]] Prospect doubted(const Phrase& remark) const { return needing({0, 1}, remark); }
};

struct Remedy {
    Phrase action;
    char letter = '\0'; ///< Of the item, or of the container that holds it.
    Prospect prospect;
    Fraction rank;                    ///< The mean chance over what is not known, or the worst case if it has no odds.
    const ItemLine* gamble = nullptr; ///< The item, if it may be of a kind that does not help.
    std::vector<Phrase> curing;       ///< The kinds that do.
    std::optional<Range> weighed;     ///< The chance over all that the item may be, if there are odds for that.
};

/// One thing in her pack, supposed to be of one kind and curse status.
struct Dose {
    const ItemLine& line;
    Item item;
    Guess guess;
};

/// A hero in trouble, and the remedies that have been found for it.
class Patient {
public:
    /// One who `has_one_move` has no time to open a bag.
    Patient(const Game& game, std::shared_ptr<const Hero> hero, bool has_one_move);

    const Game& game() const { return her_.game(); }
    const Character& her() const { return her_; }
    const Hero& hero() const { return *question_.hero; }
    bool knows_spell(const std::string& spell) const;
    /// Null if she wears none.
    const ItemLine* amulet() const;

    Answer ask(std::string_view scenario, Settings given) const;
    /// With that item as the scenario's.
    Answer ask(std::string_view scenario, const Dose& dose, Settings given = {}) const;

    using Fits = std::function<bool(const ItemKind&, const ItemLine&)>;
    /// Tries each item that may fit, for each kind and curse status that it may have. `action` has %1 for the item.
    /// A BadInput from `use` says why she cannot.
    void offer_items(const Phrase& action, const Fits& fits, const std::function<Prospect(const Dose&)>& use);
    /// If she knows the spell. `effect` is what comes of it once it is cast.
    void offer_spell(const std::string& spell, const Phrase& action, const Prospect& effect);
    void offer(Phrase action, Prospect prospect, char letter = '\0');

    /// The best first.
    std::vector<Remedy> ranked() const;

private:
    void offer_item(const InventoryLine& entry, const ItemLine* bag, const Phrase& action, const Fits& fits,
                    const std::function<Prospect(const Dose&)>& use);
    Fraction share_in_reach(const ItemLine* bag) const;
    void add_same_gamble(Remedy& remedy);

    Question question_;
    Character her_;
    bool has_one_move_;
    std::vector<InventoryLine> pack_;
    std::vector<Remedy> remedies_;
};

/// A BadInput becomes no chance, with its cause.
Prospect or_refusal(const std::function<Prospect()>& make);

Patient::Fits named(std::vector<std::string_view> names);

/// The chance of one of the `wanted` events, or of any outcome if there are none, without a fatal or `unwanted` one.
Prospect prospect_of(const Answer& answer, const std::vector<std::string_view>& wanted,
                     const std::vector<std::string_view>& unwanted = {});

} // namespace farlook::trouble
