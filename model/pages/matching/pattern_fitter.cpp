#include "model/pages/matching/pattern_fitter.h"

#include <algorithm>

namespace farlook::pages {
namespace {

/// In place of an end: the fragment starts further on in the message.
constexpr std::size_t not_begun = std::string_view::npos;

void keep_fit(std::vector<Fit>& fits, const Fit& fit) {
    if (const auto same = std::ranges::find(fits, fit.end, &Fit::end); same != fits.end()) {
        same->own_letters = std::max(same->own_letters, fit.own_letters);
    } else {
        fits.push_back(fit);
    }
}

char small_letter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

} // namespace

std::optional<Fit> PatternFitter::fit(const markup::Pattern& pattern, std::size_t start) {
    std::optional<Fit> longest;
    for (const Fit& fit : walk(pattern, cut_ == Cut::Nowhere ? Fits{{start}} : Fits{{0}, {not_begun}})) {
        const bool ends_message = cut_ == Cut::Nowhere && fit.end > start && fit.end < text_.size() &&
                                  text_[fit.end] == ' ' &&
                                  std::string_view(".!?:,\")]").find(text_[fit.end - 1]) != std::string_view::npos;
        if ((fit.end == text_.size() || ends_message) && (!longest || fit.end > longest->end)) {
            longest = fit;
        }
    }
    return longest;
}

PatternFitter::Fits PatternFitter::walk(const markup::Pattern& pattern, Fits fits) {
    for (auto part = pattern.begin(); part != pattern.end() && !fits.empty(); ++part) {
        Fits after;
        for (const Fit& before : fits) {
            take_part(*part, before, after);
        }
        fits = std::move(after);
    }
    return fits;
}

void PatternFitter::take_part(const markup::PatternPart& part, const Fit& before, Fits& after) {
    using Kind = markup::PatternPart::Kind;
    if (before.end == not_begun || (cut_ != Cut::Nowhere && before.end == text_.size())) {
        keep_fit(after, before);
        if (before.end != not_begun || (part.kind == Kind::Blank && cut_ != Cut::Anywhere)) {
            return;
        }
    }
    if (part.kind == Kind::Choice) {
        for (const markup::Pattern& option : part.options) {
            for (const Fit& fit : walk(option, {before})) {
                keep_fit(after, fit);
            }
        }
    } else if (part.kind == Kind::Blank) {
        for (const Fit& fit : blank_fits(part.text, before.end)) {
            keep_fit(after, {fit.end, before.own_letters});
        }
    } else if (before.end != not_begun) {
        take_words(part.text, before, after);
    } else {
        const std::string_view words = part.text;
        for (std::size_t start = 0; start <= words.size(); ++start) {
            const bool starts_word = start < words.size() && (start == 0 || !markup::is_word_letter(words[start - 1]));
            const bool starts_sentence = start > 1 && words[start - 1] == ' ' && is_stop(words[start - 2]);
            if (cut_ == Cut::Anywhere ? starts_word : starts_sentence) {
                take_words(words.substr(start), {}, after);
            }
        }
    }
}

void PatternFitter::take_words(std::string_view words, const Fit& before, Fits& after) const {
    std::size_t place = before.end;
    for (const char letter : words) {
        const bool at_end = place == text_.size();
        if (at_end && cut_ != Cut::Nowhere && !(is_stop(letter) && is_stop(text_.back()))) {
            break;
        }
        if (!at_end && (text_[place] == small_letter(letter) ||
                        (letter == '-' && text_[place] == ' ' && leeway_ == Leeway::Punctuation))) {
            ++place;
        } else if (!may_leave_out(letter, place)) {
            return;
        }
    }
    const std::size_t letters = cut_ == Cut::Nowhere ? place - before.end : line_.telling_letters(before.end, place);
    keep_fit(after, {place, before.own_letters + letters});
}

bool PatternFitter::may_leave_out(char mark, std::size_t place) const {
    const char last = place == 0 ? ' ' : text_[place - 1];
    if (mark == ' ') {
        // Two spaces are one, and an empty choice leaves two.
        return last == ' ' || place == text_.size();
    }
    if (mark == '"') {
        return leeway_ >= Leeway::Quotes;
    }
    // "You turn to stone." is not "You turn to stone..." with something left out.
    return leeway_ == Leeway::Punctuation && !markup::is_word_letter(mark) && !(is_stop(mark) && is_stop(last));
}

const PatternFitter::Fits& PatternFitter::blank_fits(const std::string& blank, std::size_t start) {
    // It is empty while it is worked out, which ends the search where a list names itself.
    const auto [known, is_new] = blank_fits_.try_emplace({blank, start});
    if (!is_new) {
        return known->second;
    }
    if (const markup::Pattern* listed = blanks_.listed(blank)) {
        known->second = walk(*listed, {{start}});
    } else if (blank == "text" ? start != not_begun : blank != "name" || leeway_ >= Leeway::GivenNames) {
        for (const std::size_t end : blanks_.ends(blank, line_, start == not_begun ? 0 : start)) {
            known->second.push_back({end});
        }
    }
    return known->second;
}

} // namespace farlook::pages
