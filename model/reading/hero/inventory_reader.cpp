#include "model/reading/hero/inventory_reader.h"

#include <algorithm>

namespace farlook {

void InventoryReader::add(int line_number, ItemLine line) {
    if (in_contents_ && line.letter == '\0') {
        contents_.push_back({line_number, std::move(line)});
        return;
    }
    close_contents();
    add_to_inventory(line_number, std::move(line));
}

void InventoryReader::add_to_inventory(int line_number, ItemLine line) {
    // Overlapping pastes repeat slots. Only "#", for what does not fit the 52 letters, may stand for several.
    const auto same_slot = std::find_if(hero_.inventory.begin(), hero_.inventory.end(), [&](const HeroItem& item) {
        return line.letter != '\0' && line.letter != '#' && item.line.letter == line.letter;
    });
    if (same_slot == hero_.inventory.end()) {
        hero_.inventory.push_back({std::move(line)});
    } else if (line_text(same_slot->line) != line_text(line)) {
        hero_.unread.push_back(
            {line_number, line.text, "slot " + std::string{line.letter} + " already holds another item"});
    }
}

void InventoryReader::open_contents(std::string_view container) {
    close_contents();
    in_contents_ = true;
    container_ = try_item_line(game_, container);
}

/// The games list contents depth first, in the order of the inventory.
HeroItem* InventoryReader::unfilled_container(std::vector<HeroItem>& items, bool count_must_match, int depth) const {
    for (HeroItem& item : items) {
        const ItemLine& line = item.line;
        const bool same_kind =
            std::find_first_of(line.candidates.begin(), line.candidates.end(), container_->candidates.begin(),
                               container_->candidates.end()) != line.candidates.end();
        if (item.contents.empty() && same_kind && line.named == container_->named &&
            line.called == container_->called &&
            (count_must_match ? line.contained == static_cast<int>(contents_.size()) : line.contained != 0)) {
            return &item;
        }
        if (HeroItem* inner =
                depth < deepest_container ? unfilled_container(item.contents, count_must_match, depth + 1) : nullptr) {
            return inner;
        }
    }
    return nullptr;
}

void InventoryReader::close_contents() {
    HeroItem* container = nullptr;
    for (const bool count_must_match : {true, false}) {
        if (container == nullptr && container_ && !contents_.empty()) {
            container = unfilled_container(hero_.inventory, count_must_match, 1);
        }
    }
    for (Numbered& entry : contents_) {
        if (container != nullptr) {
            container->contents.push_back({std::move(entry.line)});
        } else {
            hero_.unread.push_back({entry.number, entry.line.text, "its container is not in the inventory above it"});
        }
    }
    contents_.clear();
    in_contents_ = false;
}

} // namespace farlook
