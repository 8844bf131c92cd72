#include "model/pages/message_finder.h"

#include "model/pages/spelling.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::pages {
namespace {

constexpr std::size_t longest_pasted_text = 4000;

/// What follows a question, with the player's reply: "[ynq] (q) y".
bool is_prompt_keys(const Sentence& sentence) {
    const std::size_t close = sentence.written.find(']');
    return sentence.written.starts_with('[') && close != std::string::npos &&
           sentence.written.size() - close <= std::string_view("] (q) yes").size();
}

/// The stops that end a sentence, by which "You turn to stone..." differs from "You turn to stone!".
std::string_view closing_stops(std::string_view text) {
    return text.substr(text.find_last_not_of(".!?") + 1);
}

} // namespace

MessageFinder::MessageFinder(const Knowledge& knowledge, const Game& game)
    : knowledge_(knowledge), game_(game), texts_(knowledge.message_texts(game)) {
    patterns_.reserve(texts_.size());
    for (const MessageText& message : texts_) {
        patterns_.emplace_back(message.text);
    }
}

MessageReading MessageFinder::read(std::string_view text) {
    if (text.size() > longest_pasted_text) {
        throw BadInput("the text is longer than " + std::to_string(longest_pasted_text) + " bytes; paste a few lines");
    }
    found_.clear();
    for (const MessageText& message : texts_) {
        if (message.text == text) {
            found_.push_back(&message);
        }
    }
    MessageReading reading;
    if (found_.empty()) {
        reading.unexplained = find_in_sentences(text);
    }
    for (const MessageText* message : found_) {
        reading.messages.push_back(knowledge_.message(game_, message->id));
    }
    return reading;
}

std::vector<std::string> MessageFinder::find_in_sentences(std::string_view text) {
    const std::vector<Sentence> sentences = pasted_sentences(text);
    std::vector<std::string> plain(sentences.size());
    std::ranges::transform(sentences, plain.begin(), &Sentence::plain);
    std::vector<const Sentence*> left;
    for (std::size_t start = 0; start < sentences.size();) {
        const std::size_t found_before = found_.size();
        const std::size_t taken = find_whole(plain, start);
        if (taken == 0) {
            left.push_back(&sentences[start]);
        } else {
            put_first(found_before, closing_stops(sentences[start + taken - 1].written));
        }
        start += std::max<std::size_t>(taken, 1);
    }
    const auto part_across_sentences = [&, all = joined(plain, " ")](const MessagePattern& pattern) {
        return pattern.sentences() >= plain.size() ? pattern.fit_part(all, sentences.back().finished) : std::nullopt;
    };
    if (found_.empty() && plain.size() > 1 && add_best(part_across_sentences)) {
        return {};
    }
    std::vector<std::string> unexplained;
    for (const Sentence* sentence : left) {
        if (!is_prompt_keys(*sentence) && !find_loosely(sentence->plain, sentence->finished)) {
            unexplained.push_back(sentence->written);
        }
    }
    return unexplained;
}

void MessageFinder::put_first(std::size_t from, std::string_view stops) {
    std::stable_partition(found_.begin() + static_cast<long>(from), found_.end(),
                          [&](const MessageText* message) { return closing_stops(message->text) == stops; });
}

std::size_t MessageFinder::find_whole(const std::vector<std::string>& sentences, std::size_t start) {
    constexpr std::size_t most_sentences = 4;
    for (std::size_t count = std::min(most_sentences, sentences.size() - start); count > 0; --count) {
        const auto first = sentences.begin() + static_cast<long>(start);
        const std::string run = joined({first, first + static_cast<long>(count)}, " ");
        const auto fit = [&](const MessagePattern& pattern) {
            return pattern.sentences() >= count ? pattern.fit_whole(run) : std::nullopt;
        };
        if (add_best(fit)) {
            return count;
        }
    }
    return 0;
}

bool MessageFinder::find_loosely(const std::string& text, bool finished) {
    return add_best([&](const MessagePattern& pattern) {
        const Fit fit = pattern.fit_within(text);
        return fit ? fit : pattern.fit_part(text, finished);
    });
}

bool MessageFinder::add_best(const std::function<Fit(const MessagePattern&)>& fit_of) {
    std::size_t most = 0;
    std::vector<const MessageText*> best;
    for (std::size_t index = 0; index < patterns_.size(); ++index) {
        const Fit fit = fit_of(patterns_[index]);
        if (!fit || fit->letters < most || (fit->needs_name && !has_name(fit->fillers))) {
            continue;
        }
        if (fit->letters > most) {
            best.clear();
        }
        most = fit->letters;
        best.push_back(&texts_[index]);
    }
    for (const MessageText* message : best) {
        if (std::find(found_.begin(), found_.end(), message) == found_.end()) {
            found_.push_back(message);
        }
    }
    return !best.empty();
}

bool MessageFinder::has_name(const std::vector<std::string>& fillers) {
    if (names_.empty()) {
        for (const PageName& page : knowledge_.page_names(game_)) {
            names_.insert(plain_spelling(page.spelling));
        }
    }
    for (std::string filler : fillers) {
        while (!filler.empty()) {
            if (names_.contains(filler) ||
                (filler.ends_with('s') && names_.contains(filler.substr(0, filler.size() - 1)))) {
                return true;
            }
            filler.erase(0, std::min(filler.find(' '), filler.size()) + 1);
            // An article further in makes it a clause, as in "the kitten eats a newt".
            if (filler.starts_with("a ") || filler.starts_with("an ") || filler.starts_with("the ")) {
                break;
            }
        }
    }
    return false;
}

} // namespace farlook::pages
