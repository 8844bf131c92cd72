#pragma once

#include "model/question/answer.h"
#include "model/reading/items/item_line.h"

namespace farlook {

/// An item of a question whose kind or curse status its line leaves open.
struct OpenItem {
    std::string key;
    std::size_t place = 0; ///< In its list.
    ItemLine line;
    std::vector<Item> alternatives;
};

/// A question's items, sorted into those that are settled and those that must be tried each way.
class OpenItems {
public:
    /// A line that the game printed leaves its curse status open; a typed one is uncursed unless it says otherwise.
    /// Text that is no item is left for the rule to refuse.
    explicit OpenItems(const Question& question);

    const std::vector<OpenItem>& items() const { return items_; }
    /// What had to be supposed without trying each way.
    const std::vector<Phrase>& assumptions() const { return assumptions_; }
    /// The question's settings with one alternative, by number, for each open item.
    Settings settings(const std::vector<std::size_t>& chosen) const;

private:
    struct Entry {
        std::string key;
        std::vector<std::string> parts;
    };

    /// False if the text leaves nothing open.
    bool read_part(const Game& game, Entry& entry, std::size_t place);

    std::vector<Entry> entries_;
    std::vector<OpenItem> items_;
    std::vector<Phrase> assumptions_;
    std::vector<Phrase> unenchanted_;
    bool has_stand_ins_ = false;
};

} // namespace farlook
