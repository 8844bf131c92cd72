#include "model/reading/hero/inventory_reader.h"

#include <algorithm>
#include <set>
#include <span>

namespace farlook {
namespace {

std::size_t classes_among(std::span<const HeroItem> items) {
    std::set<char> symbols;
    for (const HeroItem& item : items) {
        symbols.insert(item.line.candidates.front()->symbol);
    }
    return symbols.size();
}

} // namespace

BadInput nested_too_deeply() {
    return BadInput(tr("containers are nested more than %1 deep, which is more than Farlook follows")
                        .arg(std::to_string(deepest_container)));
}

void InventoryReader::begin_list() {
    close_contents();
    older_ = hero_.inventory.size();
}

bool InventoryReader::end_list() {
    const std::span<const HeroItem> all = hero_.inventory;
    const auto is_in_use = [](const HeroItem& item) {
        const ItemLine& line = item.line;
        return line.worn || line.wielded || line.offhand || line.alternate || line.quivered || line.lit;
    };
    const auto listed = all.subspan(older_);
    if (older_ > 0 && (2 * classes_among(listed) <= classes_among(all) ||
                       (older_ > 1 && std::all_of(listed.begin(), listed.end(), is_in_use)))) {
        return false;
    }
    hero_.inventory.erase(hero_.inventory.begin(), hero_.inventory.begin() + static_cast<long>(older_));
    older_ = 0;
    return true;
}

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
        return;
    }
    const bool same = line_text(same_slot->line) == line_text(line);
    if (same_slot - hero_.inventory.begin() < static_cast<long>(older_)) {
        HeroItem newer{std::move(line)};
        if (same && newer.line.contained == same_slot->line.contained) {
            newer.contents = std::move(same_slot->contents);
        }
        hero_.inventory.erase(same_slot);
        --older_;
        hero_.inventory.push_back(std::move(newer));
    } else if (same_slot->line.use_unknown) {
        same_slot->line = std::move(line);
    } else if (!same && !line.text.ends_with(cut_mark)) {
        hero_.unread.push_back(
            {line_number, line.text, tr("slot %1 already holds another item").arg(std::string{line.letter})});
    }
}

void InventoryReader::open_contents(std::string_view container) {
    close_contents();
    in_contents_ = true;
    container_ = try_item_line(game_, container);
}

/// The games list contents depth first, in the order of the inventory.
HeroItem* InventoryReader::unfilled_container(std::vector<HeroItem>& items, bool count_must_match, bool refill,
                                              int depth) const {
    for (HeroItem& item : items) {
        const ItemLine& line = item.line;
        const bool same_kind =
            std::find_first_of(line.candidates.begin(), line.candidates.end(), container_->candidates.begin(),
                               container_->candidates.end()) != line.candidates.end();
        if ((refill || item.contents.empty()) && same_kind && line.named == container_->named &&
            line.called == container_->called &&
            (count_must_match ? line.contained == static_cast<int>(contents_.size()) : line.contained != 0)) {
            if (depth > deepest_container) {
                throw nested_too_deeply();
            }
            return &item;
        }
        if (HeroItem* inner = unfilled_container(item.contents, count_must_match, refill, depth + 1)) {
            return inner;
        }
    }
    return nullptr;
}

void InventoryReader::close_contents() {
    HeroItem* container = nullptr;
    // A list for which no container is left is a newer look into one.
    for (const auto& [count_must_match, refill] : {std::pair{true, false}, {false, false}, {true, true}}) {
        if (container == nullptr && container_ && !contents_.empty()) {
            container = unfilled_container(hero_.inventory, count_must_match, refill, 1);
        }
    }
    if (container != nullptr) {
        container->contents.clear();
    }
    for (Numbered& entry : contents_) {
        if (container != nullptr) {
            container->contents.push_back({std::move(entry.line)});
        } else {
            hero_.unread.push_back(
                {entry.number, entry.line.text, tr("its container is not in the inventory above it")});
        }
    }
    contents_.clear();
    in_contents_ = false;
}

} // namespace farlook
