#include "model/pages/message_pattern.h"

#include "model/pages/spelling.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::pages {
namespace {

using Pieces = std::vector<std::string>;

/// Enough for "the blessed greased thoroughly rusty +3 pair of gauntlets of power named Foo".
constexpr long most_filler_words = 14;
/// Stands for "%s" while the message is put in plain spelling.
constexpr std::string_view filler_mark = "0filler0";

std::size_t telling_words(const Pieces& pieces) {
    constexpr std::string_view common =
        " a an and are around as at be but by feel feels for from has have hear here i in into is "
        "it its not of off on onto out over s see seem seems that the there this through to under up was with "
        "you your ";
    std::size_t count = 0;
    for (const std::string& word : split(joined(pieces, " "), ' ')) {
        count += word.size() > 1 && common.find(' ' + word + ' ') == std::string_view::npos ? 1 : 0;
    }
    return count;
}

/// The text has a space at each end. Each piece is taken at its first place, and the last at the end.
std::optional<MessagePattern::Fit> fit_pieces(const Pieces& pieces, std::string_view text) {
    if (!text.starts_with(pieces.front()) || !text.ends_with(pieces.back()) ||
        (pieces.size() == 1 && text.size() != pieces.front().size())) {
        return std::nullopt;
    }
    MessagePattern::Fit fit;
    std::size_t end = pieces.front().size();
    for (std::size_t index = 1; index < pieces.size(); ++index) {
        const std::string& piece = pieces[index];
        // Around an empty filler, two pieces share one space.
        const std::size_t from = end > 0 && text[end - 1] == ' ' && piece.starts_with(' ') ? end - 1 : end;
        const std::size_t start = index + 1 == pieces.size() ? text.size() - piece.size() : text.find(piece, from);
        if (start == std::string_view::npos || start < from) {
            return std::nullopt;
        }
        const std::string_view filler = start > end ? text.substr(end, start - end) : std::string_view();
        if (std::count(filler.begin(), filler.end(), ' ') >= most_filler_words) {
            return std::nullopt;
        }
        fit.fillers.emplace_back(trimmed(filler));
        end = start + piece.size();
    }
    for (const std::string& piece : pieces) {
        fit.letters += piece.size() - static_cast<std::size_t>(std::count(piece.begin(), piece.end(), ' '));
    }
    fit.needs_name = pieces.size() > 1 && telling_words(pieces) == 0;
    return fit;
}

std::string padded(std::string_view text) {
    return ' ' + std::string(text) + ' ';
}

/// The longest end of the piece, in whole words, with which the text starts.
std::string shared_opening(std::string_view piece, std::string_view text) {
    for (std::size_t start = piece.find(' '); start != std::string_view::npos; start = piece.find(' ', start + 1)) {
        if (text.starts_with(piece.substr(start))) {
            return std::string(piece.substr(start));
        }
    }
    return {};
}

/// The longest beginning of the piece, in whole words, with which the text ends.
std::string shared_closing(std::string_view piece, std::string_view text) {
    for (std::size_t length = piece.size(); length > 0; --length) {
        if (piece[length - 1] == ' ' && text.ends_with(piece.substr(0, length))) {
            return std::string(piece.substr(0, length));
        }
    }
    return {};
}

} // namespace

MessagePattern::MessagePattern(std::string_view message) : sentences_(sentences_of(message).size()) {
    const std::string plain = padded(plain_spelling(replaced(message, "%s", filler_mark)));
    std::size_t start = 0;
    for (std::size_t mark = plain.find(filler_mark); mark != std::string::npos; mark = plain.find(filler_mark, start)) {
        pieces_.push_back(plain.substr(start, mark - start));
        start = mark + filler_mark.size();
    }
    pieces_.push_back(plain.substr(start));
}

std::optional<MessagePattern::Fit> MessagePattern::fit_whole(std::string_view text) const {
    return fit_pieces(pieces_, padded(text));
}

std::optional<MessagePattern::Fit> MessagePattern::fit_within(std::string_view text) const {
    Pieces pieces = pieces_;
    pieces.insert(pieces.begin(), "");
    pieces.emplace_back();
    std::optional<Fit> fit = fit_pieces(pieces, padded(text));
    return fit && telling_words(pieces) >= 2 && fit->letters >= 12 ? fit : std::nullopt;
}

std::optional<MessagePattern::Fit> MessagePattern::fit_part(std::string_view text, bool finished) const {
    const std::string whole = padded(text);
    // The last word may be cut short.
    const std::string_view open_ended(whole.data(), whole.size() - 1);
    for (const std::string& piece : pieces_) {
        if (text.size() >= 4 && piece.find(open_ended) != std::string::npos && telling_words({whole}) > 0) {
            return Fit{text.size() - static_cast<std::size_t>(std::count(text.begin(), text.end(), ' '))};
        }
    }
    std::optional<Fit> best;
    for (std::size_t first = 0; first < pieces_.size(); ++first) {
        for (std::size_t last = first + 1; last < pieces_.size(); ++last) {
            Pieces part(pieces_.begin() + static_cast<long>(first), pieces_.begin() + static_cast<long>(last) + 1);
            part.front() = shared_opening(part.front(), whole);
            part.back() = shared_closing(part.back(), whole);
            std::optional<Fit> fit = fit_pieces(part, whole);
            // On one word alone, "You stop searching." must not pass for the start of "You stop.  %s won't fit."
            const bool reaches_end = last + 1 == pieces_.size() && part.back() == pieces_.back();
            const std::size_t least_words = finished && !reaches_end ? 2 : 1;
            if (fit && telling_words(part) >= least_words && (!best || fit->letters > best->letters)) {
                fit->needs_name = telling_words(part) < 2;
                best = std::move(fit);
            }
        }
    }
    return best;
}

std::vector<Sentence> pasted_sentences(std::string_view text) {
    constexpr std::string_view more = "--more--";
    const std::string line = simplified(text);
    const std::string lowered = lower_case(line);
    std::vector<Sentence> sentences;
    std::size_t start = 0;
    for (std::size_t place = 0; place <= line.size(); ++place) {
        const std::size_t before = place == 0 ? std::string::npos : line.find_last_not_of("\")", place - 1);
        const bool follows_stop = before != std::string::npos && std::string_view(".!?").find(line[before]) < 3;
        const bool at_more = lowered.compare(place, more.size(), more) == 0;
        if (place == line.size() || at_more || (line[place] == ' ' && follows_stop)) {
            const std::string_view written = trimmed(std::string_view(line).substr(start, place - start));
            if (std::string plain = plain_spelling(written); !plain.empty()) {
                sentences.push_back({std::string(written), std::move(plain), follows_stop && !written.ends_with("..")});
            }
            start = at_more ? place + more.size() : place;
            place = at_more ? start - 1 : place;
        }
    }
    return sentences;
}

std::vector<std::string> sentences_of(std::string_view text) {
    std::vector<std::string> sentences;
    for (Sentence& sentence : pasted_sentences(text)) {
        sentences.push_back(std::move(sentence.plain));
    }
    return sentences;
}

} // namespace farlook::pages
