#pragma once

#include "data/importer/c/datum.h"
#include "model/game/vocabulary.h"

#include <map>
#include <optional>

namespace farlook::importer {

/// Farlook's words for the names of a family of constants, which are given without their prefix.
using Glossary = std::map<std::string_view, std::string_view>;

/// The words for one family of a game's constants, such as its materials or its M1_ flags.
/// A name that the glossary lacks becomes a word of its own: "SONIC_RES" gives "sonic resistance".
class Words {
public:
    Words() = default;
    Words(const std::vector<Constant>& family, const Glossary& glossary, char separator);

    /// Empty for an unnamed 0, and "unnamed-N" for any other number without a name.
    std::string word(Integer value) const;
    /// A word for each flag that has all of its bits set.
    std::vector<std::string> flags(Integer bits) const;

    template <class Word>
    Term<Word> term(Integer value) const {
        return Term<Word>::named(word(value));
    }

    template <class Word>
    void add_flags(Integer bits, Terms<Word>& terms) const {
        for (const std::string& flag : flags(bits)) {
            terms.add(Term<Word>::named(flag));
        }
    }

private:
    struct Entry {
        std::string word;
        bool in_glossary = false;
    };
    std::map<Integer, Entry> entries_;
};

/// The numbers that a game's headers name.
class Constants {
public:
    explicit Constants(std::vector<Constant> all);

    std::optional<Integer> find(std::string_view name) const;
    /// 0 for a flag that this game lacks.
    Integer mask(std::string_view name) const { return find(name).value_or(0); }

    std::vector<Constant> starting(std::string_view prefix) const;
    std::vector<Constant> ending(std::string_view suffix) const;
    /// For families without a prefix: that constant's enum, or the macros defined after it until a value repeats.
    std::vector<Constant> run_from(std::string_view first) const;

private:
    std::vector<Constant> all_;
    std::map<std::string, Integer, std::less<>> values_;
};

} // namespace farlook::importer
