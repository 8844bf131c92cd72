#pragma once

#include "model/reading/hero/hero.h"

namespace farlook {

/// Containers in containers are followed this far.
constexpr int deepest_container = 20;

/// Collects a hero's items, and files the lists of contents under their containers.
class InventoryReader {
public:
    InventoryReader(const Game& game, Hero& hero) : game_(game), hero_(hero) {}

    /// Into the open list of contents, unless it has a slot letter; otherwise into the inventory.
    void add(int line_number, ItemLine line);
    /// `container` is what follows "Contents of".
    void open_contents(std::string_view container);
    void close_contents();
    bool has_listed_contents() const { return !contents_.empty(); }

private:
    struct Numbered {
        int number;
        ItemLine line;
    };

    void add_to_inventory(int line_number, ItemLine line);
    HeroItem* unfilled_container(std::vector<HeroItem>& items, bool count_must_match, int depth) const;

    const Game& game_;
    Hero& hero_;
    bool in_contents_ = false;
    std::optional<ItemLine> container_; ///< Empty if its name was not understood.
    std::vector<Numbered> contents_;
};

} // namespace farlook
