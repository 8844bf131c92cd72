#pragma once

#include "model/reading/hero/hero.h"
#include "model/text/errors.h"

namespace farlook {

/// Containers in containers are followed this far.
constexpr int deepest_container = 20;
BadInput nested_too_deeply();

/// Collects a hero's items, and files the lists of contents under their containers.
class InventoryReader {
public:
    InventoryReader(const Game& game, Hero& hero) : game_(game), hero_(hero), older_(hero.inventory.size()) {}

    /// Into the open list of contents, unless it has a slot letter; otherwise into the inventory.
    void add(int line_number, ItemLine line);
    /// The items that follow are newer than those so far, and take their slots.
    void begin_list();
    /// The list is complete, so older items that it lacks are gone. False, keeping them, if it looks like the few
    /// classes that one command offers, or like the list of what she has in use.
    bool end_list();
    /// `container` is what follows "Contents of".
    void open_contents(std::string_view container);
    void close_contents();
    bool is_in_contents() const { return in_contents_; }
    bool has_listed_contents() const { return !contents_.empty(); }

private:
    struct Numbered {
        int number;
        ItemLine line;
    };

    void add_to_inventory(int line_number, ItemLine line);
    HeroItem* unfilled_container(std::vector<HeroItem>& items, bool count_must_match, bool refill, int depth) const;

    const Game& game_;
    Hero& hero_;
    std::size_t older_; ///< How many items, at the start of the inventory, are from before this list.
    bool in_contents_ = false;
    std::optional<ItemLine> container_; ///< Empty if its name was not understood.
    std::vector<Numbered> contents_;
};

} // namespace farlook
