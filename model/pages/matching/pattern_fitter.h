#pragma once

#include "model/pages/matching/blanks.h"

#include <map>
#include <optional>

namespace farlook::pages {

/// How far a text may be from what the game prints. Each allows all before it.
enum class Leeway {
    None,
    GivenNames,  ///< A capitalised word may be the name of a pet or a shopkeeper.
    Quotes,      ///< They may be left out, as a shell does.
    Punctuation, ///< Any may be left out. None may ever be added or changed.
};

/// Where a fragment may start and end.
enum class Cut { Nowhere, BetweenSentences, Anywhere };

struct Fit {
    std::size_t end = 0;
    std::size_t own_letters = 0; ///< The letters of the text that are in no blank; of a fragment, the telling ones.
};

/// Tries patterns on one line, and remembers what each blank takes at each place of it.
class PatternFitter {
public:
    PatternFitter(Blanks& blanks, const PastedLine& line, Leeway leeway, Cut cut = Cut::Nowhere)
        : blanks_(blanks), line_(line), text_(line.lowered), leeway_(leeway), cut_(cut) {}

    /// The longest fit that starts there and ends where a message can. A fragment starts at 0 and takes the whole line.
    std::optional<Fit> fit(const markup::Pattern& pattern, std::size_t start);

private:
    using Fits = std::vector<Fit>;

    Fits walk(const markup::Pattern& pattern, Fits fits);
    void take_part(const markup::PatternPart& part, const Fit& before, Fits& after);
    void take_words(std::string_view words, const Fit& before, Fits& after) const;
    const Fits& blank_fits(const std::string& blank, std::size_t start);
    bool may_leave_out(char mark, std::size_t place) const;

    Blanks& blanks_;
    const PastedLine& line_;
    std::string_view text_;
    Leeway leeway_;
    Cut cut_;
    std::map<std::pair<std::string, std::size_t>, Fits> blank_fits_;
};

} // namespace farlook::pages
