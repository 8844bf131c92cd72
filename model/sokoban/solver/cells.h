#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace farlook::sokoban {

/// The number of a square that is not wall.
using Cell = std::uint8_t;
/// Stands for every wall, and is in no set.
constexpr Cell wall = 255;

class Cells {
public:
    bool has(Cell cell) const { return (words_[cell / 64U] & bit(cell)) != 0; }
    void add(Cell cell) { words_[cell / 64U] |= bit(cell); }
    void remove(Cell cell) { words_[cell / 64U] &= ~bit(cell); }

    Cells with(Cell cell) const {
        Cells result = *this;
        result.add(cell);
        return result;
    }
    Cells without(Cell cell) const {
        Cells result = *this;
        result.remove(cell);
        return result;
    }

    bool empty() const { return *this == Cells{}; }
    int size() const {
        int count = 0;
        for (const std::uint64_t word : words_) {
            count += std::popcount(word);
        }
        return count;
    }
    /// The lowest, or `wall` if there is none.
    Cell first() const {
        for (std::size_t word = 0; word < words_.size(); ++word) {
            if (words_[word] != 0) {
                return static_cast<Cell>(64 * word + static_cast<std::size_t>(std::countr_zero(words_[word])));
            }
        }
        return wall;
    }
    std::uint64_t hash() const {
        std::uint64_t result = 0;
        for (const std::uint64_t word : words_) {
            result = (result ^ word) * 0x9e3779b97f4a7c15U;
            result ^= result >> 32U;
        }
        return result;
    }

    friend Cells operator|(Cells left, const Cells& right) {
        for (std::size_t word = 0; word < left.words_.size(); ++word) {
            left.words_[word] |= right.words_[word];
        }
        return left;
    }
    friend Cells operator-(Cells left, const Cells& right) {
        for (std::size_t word = 0; word < left.words_.size(); ++word) {
            left.words_[word] &= ~right.words_[word];
        }
        return left;
    }
    friend Cells operator&(const Cells& left, const Cells& right) { return left - (left - right); }
    bool operator==(const Cells&) const = default;

    class Iterator;
    Iterator begin() const;
    Cell end() const { return wall; }

private:
    static std::uint64_t bit(Cell cell) { return std::uint64_t{1} << (cell % 64U); }

    std::array<std::uint64_t, 4> words_{};
};

/// Walks a copy, so the set may be changed meanwhile.
class Cells::Iterator {
public:
    explicit Iterator(const Cells& cells) : left_(cells), at_(cells.first()) {}

    Cell operator*() const { return at_; }
    bool operator!=(Cell end) const { return at_ != end; }
    void operator++() {
        left_.remove(at_);
        at_ = left_.first();
    }

private:
    Cells left_;
    Cell at_;
};

inline Cells::Iterator Cells::begin() const {
    return Iterator(*this);
}

struct CellsHash {
    std::size_t operator()(const Cells& cells) const { return cells.hash(); }
};

} // namespace farlook::sokoban
