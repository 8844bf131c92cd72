#include "model/pages/matching/message_finder.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>
#include <tuple>

namespace farlook::pages {
namespace {

constexpr std::size_t longest_pasted_text = 4000;
/// Fewer words than these, as in "Crash!" or "You stop.", open many messages and say little alone.
constexpr std::size_t least_sure_words = 3;

bool is_short(std::string_view text) {
    return markup::message_words(text).size() < least_sure_words;
}

bool is_unknown(const Passage& passage) {
    return passage.match == Passage::Match::None;
}

/// A call may take a few lines, and any of them may be cited.
bool share_a_call(const GameMessage& one, const GameMessage& other) {
    return std::ranges::any_of(one.sources, [&](const Source& source) {
        return std::ranges::any_of(other.sources, [&](const Source& near) {
            return near.file == source.file && near.function == source.function &&
                   std::abs(near.line - source.line) <= 3;
        });
    });
}

/// Beside a sentence that is not known, a short message may as well be the start or the end of it.
void doubt_short_messages(std::vector<Passage>& passages) {
    for (std::size_t index = 0; index < passages.size(); ++index) {
        Passage& passage = passages[index];
        const bool is_beside_unknown = (index > 0 && is_unknown(passages[index - 1])) ||
                                       (index + 1 < passages.size() && is_unknown(passages[index + 1]));
        if (is_beside_unknown && !is_unknown(passage) && is_short(passage.text)) {
            passage.match = Passage::Match::Partial;
        }
    }
}

} // namespace

std::vector<Passage> MessageFinder::read(std::string_view text) {
    std::vector<Passage> passages = read_whole_messages(text);
    const std::vector<PastedLine> lines = pasted_lines(text);
    if (lines.size() == 1 && std::ranges::any_of(passages, is_unknown)) {
        Passage whole{lines.front().written};
        find_fragment(whole);
        if (!is_unknown(whole) || passages.size() == 1) {
            return {std::move(whole)};
        }
    }
    for (Passage& passage : passages) {
        if (is_unknown(passage)) {
            find_fragment(passage);
        }
    }
    return passages;
}

std::vector<Passage> MessageFinder::read_whole_messages(std::string_view text) {
    if (text.size() > longest_pasted_text) {
        throw BadInput(
            tr("the text is longer than %1 bytes; paste a few lines").arg(std::to_string(longest_pasted_text)));
    }
    std::vector<Passage> passages;
    for (const PastedLine& line : pasted_lines(text)) {
        std::vector<Passage> found = read_line(line);
        // Farlook and the wikis put quotes around a message.
        const std::string& written = line.written;
        if (std::ranges::all_of(found, is_unknown) && written.starts_with('"') && written.ends_with('"') &&
            !is_short(written)) {
            std::vector<Passage> inside = read_line(PastedLine(written.substr(1, written.size() - 2)));
            if (!std::ranges::all_of(inside, is_unknown)) {
                found = std::move(inside);
            }
        }
        for (Passage& passage : found) {
            if (is_unknown(passage)) {
                find_reworded(passage);
            }
        }
        doubt_short_messages(found);
        std::ranges::move(found, std::back_inserter(passages));
    }
    return passages;
}

std::vector<Passage> MessageFinder::read_line(const PastedLine& line) {
    const std::vector<MessageText> candidates =
        knowledge_.messages_keyed_by(game_, markup::message_words(line.lowered));
    std::vector<PatternFitter> fitters;
    fitters.reserve(4);
    for (const Leeway leeway : {Leeway::None, Leeway::GivenNames, Leeway::Quotes, Leeway::Punctuation}) {
        fitters.emplace_back(blanks_, line, leeway);
    }
    std::vector<Passage> passages;
    for (std::size_t start = 0, end = 0; start < line.written.size(); start = end + 1) {
        end = line.prompt_keys_end(start);
        if (end == start) {
            const std::vector<Found> found = find_whole(line, start, candidates, fitters);
            end = found.empty() ? line.sentence_end(start) : found.front().fit.end;
            passages.push_back({line.written.substr(start, end - start),
                                found.empty() ? Passage::Match::None : Passage::Match::Exact, causes_of(found)});
        }
    }
    // A heading such as "Your ... rusts!" names the messages that are shown so.
    if (line.written.find("...") != std::string::npos && std::ranges::any_of(passages, is_unknown)) {
        std::vector<Found> shown_so;
        for (const MessageText& message : candidates) {
            if (same_ignoring_case(simplified(message.text), line.written)) {
                shown_so.push_back({message.id});
            }
        }
        if (!shown_so.empty()) {
            return {{line.written, Passage::Match::Exact, causes_of(shown_so)}};
        }
    }
    return passages;
}

std::vector<MessageFinder::Found> MessageFinder::find_whole(const PastedLine& line, std::size_t start,
                                                            const std::vector<MessageText>& candidates,
                                                            std::vector<PatternFitter>& fitters) {
    std::vector<const MessageText*> possible;
    for (const MessageText& message : candidates) {
        if (fitters.back().fit(pattern_of(message), start)) {
            possible.push_back(&message);
        }
    }
    std::vector<Found> best;
    for (std::size_t index = 0; index < fitters.size(); ++index) {
        const auto leeway = static_cast<Leeway>(index);
        const std::size_t stricter_end = best.empty() ? 0 : best.front().fit.end;
        for (const MessageText* message : possible) {
            const std::optional<Fit> fit = fitters[index].fit(pattern_of(*message), start);
            if (!fit || fit->end <= stricter_end || (!best.empty() && fit->end < best.front().fit.end)) {
                continue;
            }
            const std::string_view text = std::string_view(line.written).substr(start, fit->end - start);
            if (is_whole_sentence(text) &&
                (leeway == Leeway::Punctuation || (leeway == Leeway::Quotes && is_short(text)))) {
                continue;
            }
            if (!best.empty() && fit->end > best.front().fit.end) {
                best.clear();
            }
            best.push_back({message->id, *fit});
        }
    }
    return best;
}

/// Asleep, under water or blind, the hero gets the usual message with another opening.
void MessageFinder::find_reworded(Passage& passage) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 2> openings{
        {{"you dream that you ", "You "}, {"you barely hear ", "You hear "}}};
    for (const auto& [opening, usual] : openings) {
        if (lower_case(passage.text).starts_with(opening)) {
            std::vector<Passage> found =
                read_line(PastedLine(std::string(usual) + passage.text.substr(opening.size())));
            if (found.size() == 1) {
                passage.match = found.front().match;
                passage.causes = std::move(found.front().causes);
            }
        }
    }
}

void MessageFinder::find_fragment(Passage& passage) {
    std::string_view text = passage.text;
    const bool is_whole = is_whole_sentence(text) && !text.ends_with("...");
    text.remove_prefix(text.starts_with("...") ? 3 : 0);
    text.remove_suffix(text.ends_with("...") ? 3 : 0);
    const PastedLine line(text);
    PatternFitter fitter(blanks_, line, is_whole ? Leeway::Quotes : Leeway::Punctuation,
                         is_whole ? Cut::BetweenSentences : Cut::Anywhere);
    std::vector<Found> best;
    std::size_t most_letters = 3;
    for (const MessageText& message : knowledge_.messages_with(game_, markup::message_words(text), std::nullopt)) {
        if (const std::optional<Fit> fit = fitter.fit(pattern_of(message), 0);
            fit && fit->own_letters >= most_letters) {
            if (fit->own_letters > most_letters) {
                best.clear();
            }
            most_letters = fit->own_letters;
            best.push_back({message.id, *fit});
        }
    }
    if (!best.empty()) {
        passage.match = Passage::Match::Partial;
        passage.causes = causes_of(best);
    }
}

std::vector<GameMessage> MessageFinder::causes_of(const std::vector<Found>& found) const {
    struct Cause {
        GameMessage message;
        std::size_t own_letters = 0;
    };
    std::vector<Cause> all;
    all.reserve(found.size());
    for (const Found& one : found) {
        all.push_back({knowledge_.message(game_, one.id), one.fit.own_letters});
    }
    std::ranges::sort(all, [](const Cause& left, const Cause& right) {
        return std::tie(left.message.rank, right.own_letters, left.message.id) <
               std::tie(right.message.rank, left.own_letters, right.message.id);
    });
    std::vector<GameMessage> causes;
    for (const Cause& cause : all) {
        // Of two entries for one call, the one that spells out more of the text says what it means.
        if (std::ranges::any_of(all, [&](const Cause& other) {
                return other.own_letters > cause.own_letters && share_a_call(other.message, cause.message);
            })) {
            continue;
        }
        const auto same = std::ranges::find(causes, cause.message.meaning, &GameMessage::meaning);
        if (same == causes.end()) {
            causes.push_back(cause.message);
        } else if (!share_a_call(*same, cause.message)) {
            same->sources.insert(same->sources.end(), cause.message.sources.begin(), cause.message.sources.end());
        }
    }
    return causes;
}

const markup::Pattern& MessageFinder::pattern_of(const MessageText& message) {
    const auto [known, is_new] = patterns_.try_emplace(message.id);
    if (is_new) {
        markup::Faults faults;
        known->second = markup::parse_pattern(message.pattern, faults);
    }
    return known->second;
}

} // namespace farlook::pages
