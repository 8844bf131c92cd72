#pragma once

#include "model/question/possessions.h"
#include "model/question/scenario.h"

namespace farlook {

/// An item of a question whose kind or curse status its line leaves open.
struct OpenItem {
    ItemLine line;
    bool is_subject = false; ///< The question is about it.
    std::vector<Guess> alternatives;
};

/// A question's items, sorted into those that are settled and those that must be tried each way.
class OpenItems {
public:
    /// A line that the game printed leaves its curse status open; a typed one is uncursed unless it says otherwise.
    /// Text that is no item is left for the rule to refuse.
    explicit OpenItems(Question question);

    const std::vector<OpenItem>& items() const { return items_; }
    /// What had to be supposed without trying each way.
    const std::vector<Phrase>& assumptions() const { return assumptions_; }
    /// The question with one alternative, by number, for each open item.
    Question guessed(const std::vector<std::size_t>& chosen) const;

private:
    enum class Use { Subject, Equipment, Carried };

    void add_typed(const Parameter& parameter, const std::string& value);
    void add_inventory(const InventoryLine& entry, Use use);
    void add(const ItemLine& line, const ItemPlace& place, Use use, bool status_is_open);

    Question question_;
    std::map<char, Use> named_slots_;
    std::string enchanted_slots_; ///< The letters that the question gives an enchantment, as in "+2 a".
    std::vector<OpenItem> items_;
    std::vector<Phrase> assumptions_;
    std::vector<Phrase> unenchanted_;
    bool has_stand_ins_ = false;
};

/// The item's name, or else how it looks.
std::string open_item_name(const ItemLine& line);

} // namespace farlook
