#pragma once

#include "model/chance/distribution.h"

#include <map>
#include <vector>

namespace farlook {

/// Numbers values as they are first seen, so that the arithmetic needs no templates and no comparisons.
template <class Value>
class Numbering {
public:
    Numbering() = default;
    Numbering(const Numbering&) = delete;
    Numbering& operator=(const Numbering&) = delete;

    std::size_t number(const Value& value) {
        const auto [entry, is_new] = numbers_.try_emplace(value, values_.size());
        if (is_new) {
            values_.push_back(&entry->first);
        }
        return entry->second;
    }

    Distribution<std::size_t> numbered(Distribution<Value>&& chances) {
        Distribution<std::size_t> result;
        for (auto& [value, chance] : chances) {
            result[number(value)] = std::move(chance);
        }
        return result;
    }

    const Value& operator[](std::size_t number) const { return *values_[number]; }

private:
    std::map<Value, std::size_t> numbers_;
    std::vector<const Value*> values_;
};

} // namespace farlook
