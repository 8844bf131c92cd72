#pragma once

#include "data/importer/levels/squares.h"
#include "model/game/terrain.h"

namespace farlook::importer {

/// A level's terrain, where each square holds all that it may turn out to be. Terrains are given as their symbols; a
/// symbol that is none throws BadInput.
class Canvas {
public:
    /// Solid rock.
    Canvas();

    /// The squares become one of the terrains.
    void paint(const Selection& where, std::string_view terrains);
    /// The same, but only for squares that are one of `from`.
    void replace(const Selection& where, std::string_view from, std::string_view terrains);
    /// As paint(), and the squares are part of the map that is shown.
    void draw(const Squares& where, char terrain);
    /// Carves a maze through the rock that can be reached from the square, two squares at a step.
    void carve_maze(int x, int y, int right, int down, char floor);
    /// Turns the rock beside floor into walls.
    void add_walls();
    /// Allows for all that the other allows.
    void merge(const Canvas& other);

    Selection select(std::string_view terrains) const;
    const Squares& shown() const { return shown_; }
    /// Every terrain that the square may be; the drawn one first, if it still can be that.
    std::string terrains_at(int x, int y) const;

private:
    std::array<Squares, terrain_symbols.size()> possible_;
    std::array<Squares, terrain_symbols.size()> drawn_;
    Squares shown_;
};

} // namespace farlook::importer
