#include "model/pages/messages.h"

#include "model/document/cells.h"
#include "model/pages/cells.h"
#include "model/pages/message_pattern.h"
#include "model/pages/page_parts.h"
#include "model/pages/spelling.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <set>

namespace farlook::pages {
namespace {

constexpr std::size_t longest_pasted_text = 4000;

class MessageFinder {
public:
    MessageFinder(const Knowledge& knowledge, const Game& game)
        : knowledge_(knowledge), game_(game), texts_(knowledge.message_texts(game)) {
        patterns_.reserve(texts_.size());
        for (const MessageText& message : texts_) {
            patterns_.emplace_back(message.text);
        }
    }

    MessageReading read(std::string_view text) {
        for (const MessageText& message : texts_) {
            if (message.text == text) {
                ids_.push_back(message.id);
            }
        }
        MessageReading reading;
        if (ids_.empty()) {
            reading.unexplained = find_in_sentences(text);
        }
        for (const long id : ids_) {
            reading.messages.push_back(knowledge_.message(game_, id));
        }
        return reading;
    }

private:
    using Fit = std::optional<MessagePattern::Fit>;

    /// Gives the sentences that are no message.
    std::vector<std::string> find_in_sentences(std::string_view text) {
        const std::vector<Sentence> sentences = pasted_sentences(text);
        const std::vector<std::string> plain = sentences_of(text);
        std::vector<const Sentence*> left;
        for (std::size_t start = 0; start < sentences.size();) {
            const std::size_t taken = find_whole(plain, start);
            if (taken == 0) {
                left.push_back(&sentences[start]);
            }
            start += std::max<std::size_t>(taken, 1);
        }
        const auto part_across_sentences = [&, all = joined(plain, " ")](const MessagePattern& pattern) {
            return pattern.sentences() >= plain.size() ? pattern.fit_part(all, sentences.back().finished)
                                                       : std::nullopt;
        };
        if (ids_.empty() && plain.size() > 1 && add_best(part_across_sentences)) {
            return {};
        }
        std::vector<std::string> unexplained;
        for (const Sentence* sentence : left) {
            if (!find_loosely(sentence->plain, sentence->finished)) {
                unexplained.push_back(sentence->written);
            }
        }
        return unexplained;
    }

    /// Takes the message that starts at that sentence and spans most of them, and gives their number.
    std::size_t find_whole(const std::vector<std::string>& sentences, std::size_t start) {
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

    bool find_loosely(const std::string& text, bool finished) {
        return add_best([&](const MessagePattern& pattern) {
            const Fit fit = pattern.fit_within(text);
            return fit ? fit : pattern.fit_part(text, finished);
        });
    }

    /// Adds the messages that account for most of the text.
    template <class Try>
    bool add_best(const Try& fit_of) {
        std::size_t most = 0;
        std::vector<long> best;
        for (std::size_t index = 0; index < patterns_.size(); ++index) {
            const Fit fit = fit_of(patterns_[index]);
            if (!fit || fit->letters < most || (fit->needs_name && !has_name(fit->fillers))) {
                continue;
            }
            if (fit->letters > most) {
                best.clear();
            }
            most = fit->letters;
            best.push_back(texts_[index].id);
        }
        for (const long id : best) {
            if (std::find(ids_.begin(), ids_.end(), id) == ids_.end()) {
                ids_.push_back(id);
            }
        }
        return !best.empty();
    }

    /// Whether a filler is the name of something in the game, perhaps after adjectives.
    bool has_name(const std::vector<std::string>& fillers) {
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

    const Knowledge& knowledge_;
    const Game& game_;
    std::vector<MessageText> texts_;
    std::vector<MessagePattern> patterns_;
    std::set<std::string> names_;
    std::vector<long> ids_; ///< What has been found.
};

[[noreturn]] void refuse_unknown_message(const Knowledge& knowledge, const Game& game, std::string_view text) {
    Knowledge::Games others = knowledge.games();
    std::erase_if(others,
                  [&](const Game* other) { return other == &game || find_messages(knowledge, *other, text).empty(); });
    throw NotFound("Farlook knows no message like " + in_quotes(simplified(text)) + " in " + game.name() +
                   (others.empty() ? "" : "; it is known in " + joined(game_ids(others), ", ")));
}

} // namespace

MessageReading read_messages(const Knowledge& knowledge, const Game& game, std::string_view text) {
    if (text.size() > longest_pasted_text) {
        throw BadInput("the text is longer than " + std::to_string(longest_pasted_text) + " bytes; paste a few lines");
    }
    return MessageFinder(knowledge, game).read(text);
}

std::vector<GameMessage> find_messages(const Knowledge& knowledge, const Game& game, std::string_view text) {
    return read_messages(knowledge, game, text).messages;
}

doc::Document explain_message(const Knowledge& knowledge, const Game& game, std::string_view text) {
    const auto [messages, unexplained] = read_messages(knowledge, game, text);
    if (messages.empty()) {
        refuse_unknown_message(knowledge, game, text);
    }
    doc::Document document{tr("Messages"), {game.id()}};
    Renderer renderer(knowledge, game);
    for (const GameMessage& message : messages) {
        document.blocks.emplace_back(doc::Heading{replaced(message.text, "%s", "...")});
        doc::Paragraph meaning{renderer.inlines(message.meaning)};
        add_citations(meaning.content, message.sources);
        document.blocks.emplace_back(std::move(meaning));
        doc::List further = question_links(game, message.questions);
        std::vector<std::string> subjects = message.subjects;
        std::erase_if(subjects, [&](const std::string& name) { return knowledge.pages_spelled(game, name).empty(); });
        if (!subjects.empty()) {
            doc::Inlines links = page_links(subjects);
            links.insert(links.begin(), {doc::Text{tr("See also")}, doc::Text{": "}});
            further.items.insert(further.items.begin(), {std::move(links)});
        }
        if (!further.items.empty()) {
            document.blocks.emplace_back(std::move(further));
        }
    }
    if (!unexplained.empty()) {
        document.blocks.emplace_back(doc::Heading{tr("Not recognised")});
        doc::List sentences;
        for (const std::string& sentence : unexplained) {
            sentences.items.push_back({{doc::Message{sentence}}});
        }
        document.blocks.emplace_back(std::move(sentences));
    }
    return document;
}

doc::Table message_table(const Knowledge& knowledge, const Knowledge::Games& games, std::string_view text) {
    doc::Table table{{},
                     {{"name", tr("Message")},
                      {"kind", tr("Kind")},
                      {"meaning", tr("Meaning")},
                      {"subjects", tr("Subjects")},
                      {"questions", tr("Questions")},
                      {"game", tr("Game")}}};
    for (const Game* game : games) {
        Renderer renderer(knowledge, *game);
        for (const GameMessage& message : find_messages(knowledge, *game, text)) {
            table.rows.push_back({{{message.text, {doc::Message{replaced(message.text, "%s", "...")}}},
                                   {std::string("message")},
                                   renderer.cell(message.meaning),
                                   {message.subjects},
                                   {message.questions},
                                   {game->id()}},
                                  message.sources});
        }
    }
    return table;
}

} // namespace farlook::pages
