#pragma once

#include <bitset>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace farlook {

template <class Word>
struct Spelling {
    Word word;
    std::string_view text;
};

/// "dragon hide" for Material::DragonHide. Empty for None and Other.
template <class Word>
std::string_view spelling(Word word) {
    for (const auto& entry : spellings(word)) {
        if (entry.word == word) {
            return entry.text;
        }
    }
    return {};
}

/// A word of one vocabulary. It compares and switches as the enum does, and keeps a variant's own word as text.
template <class Word>
class Term {
public:
    Term() = default;
    Term(Word word) : word_(word) {}

    static Term named(std::string_view text) {
        for (const auto& entry : spellings(Word::None)) {
            if (entry.text == text) {
                return entry.word;
            }
        }
        Term term(text.empty() ? Word::None : Word::Other);
        term.other_ = text;
        return term;
    }

    operator Word() const { return word_; }
    std::string text() const { return word_ == Word::Other ? other_ : std::string(spelling(word_)); }

    bool operator==(const Term&) const = default;
    bool operator==(Word word) const { return word_ == word; }

private:
    Word word_ = Word::None;
    std::string other_;
};

/// A set of words of one vocabulary.
template <class Word>
class Terms {
public:
    bool has(Word word) const { return known_[static_cast<std::size_t>(word)]; }
    bool empty() const { return known_.none(); }

    void add(Word word) { add(Term<Word>(word)); }
    void add(const Term<Word>& term) {
        const Word word = term;
        if (word == Word::None || has_named(term)) {
            return;
        }
        known_.set(static_cast<std::size_t>(word));
        if (word == Word::Other) {
            others_.push_back(term.text());
        }
    }

    /// For a word that came as text, which may be a variant's own.
    bool has_named(const Term<Word>& term) const {
        if (term != Word::Other) {
            return has(term);
        }
        for (const std::string& other : others_) {
            if (other == term.text()) {
                return true;
            }
        }
        return false;
    }

    /// In the vocabulary's order, and then a variant's own words.
    std::vector<std::string> texts() const {
        std::vector<std::string> all;
        for (const auto& entry : spellings(Word::None)) {
            if (has(entry.word)) {
                all.emplace_back(entry.text);
            }
        }
        all.insert(all.end(), others_.begin(), others_.end());
        return all;
    }

    bool operator==(const Terms&) const = default;

private:
    std::bitset<static_cast<std::size_t>(Word::Other) + 1> known_;
    std::vector<std::string> others_;
};

} // namespace farlook
