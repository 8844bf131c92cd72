#include "model/pages/messages.h"

#include "model/document/cells.h"
#include "model/pages/cells.h"
#include "model/pages/matching/similar_messages.h"
#include "model/pages/page_parts.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <set>

namespace farlook::pages {
namespace {

std::vector<std::string> games_that_know(const Knowledge& knowledge, const Game& game, std::string_view text) {
    Knowledge::Games others = knowledge.games();
    std::erase_if(others, [&](const Game* other) {
        return other == &game || !any_known(MessageFinder(knowledge, *other).read_whole_messages(text));
    });
    return game_ids(others);
}

[[noreturn]] void refuse_unknown_message(const Knowledge& knowledge, const Game& game, std::string_view text) {
    Phrase line = tr("the message %1 is not known in %2").arg(in_quotes(simplified(text))).arg(game.name());
    if (const std::vector<std::string> others = games_that_know(knowledge, game, text); !others.empty()) {
        line = tr("%1; it is known in %2").arg(line).arg(joined(others, ", "));
    } else if (const std::vector<std::string> similar = similar_messages(knowledge, game, text); !similar.empty()) {
        line = tr("%1; similar, but with meanings of their own: '%2'").arg(line).arg(joined(similar, "', '"));
    }
    throw NotFound(line);
}

/// A line that repeats a message has it explained once.
std::vector<Passage> without_repeats(std::vector<Passage> passages) {
    std::set<std::string> seen;
    std::erase_if(passages, [&seen](const Passage& passage) { return !seen.insert(passage.text).second; });
    return passages;
}

doc::ListItem cause_item(Renderer& renderer, const GameMessage& message) {
    doc::ListItem item{renderer.inlines(message.meaning), question_links(renderer.game(), message.questions).items};
    add_citations(item.content, message.sources);
    std::vector<std::string> subjects = message.subjects;
    std::erase_if(subjects, [&](const std::string& name) {
        return renderer.knowledge().pages_spelled(renderer.game(), name).empty();
    });
    if (!subjects.empty()) {
        doc::Inlines links = page_links(subjects);
        links.insert(links.begin(), {doc::Text{tr("See also")}, doc::Text{": "}});
        item.children.insert(item.children.begin(), {std::move(links)});
    }
    return item;
}

void add_causes(doc::Document& page, Renderer& renderer, const Passage& passage) {
    const bool is_partial = passage.match == Passage::Match::Partial;
    doc::List causes{.numbered = !is_partial};
    for (const GameMessage& message : passage.causes) {
        causes.items.push_back(cause_item(renderer, message));
        if (is_partial) {
            doc::Inlines& content = causes.items.back().content;
            content.insert(content.begin(), {doc::Message{message.text}, doc::Text{" "}});
        }
    }
    if (is_partial) {
        page.blocks.emplace_back(
            doc::paragraph(tr("A partial match only. Check the whole message against these:"), doc::Style::Strong));
    } else if (causes.items.size() > 1) {
        page.blocks.emplace_back(doc::paragraph(tr("It has several causes. The commonest is first.")));
    } else {
        doc::ListItem only = std::move(causes.items.front());
        page.blocks.emplace_back(doc::Paragraph{std::move(only.content)});
        causes = {std::move(only.children)};
    }
    if (!causes.items.empty()) {
        page.blocks.emplace_back(std::move(causes));
    }
}

void add_unknown_passage(doc::Document& page, const Knowledge& knowledge, const Game& game, const std::string& text) {
    page.blocks.emplace_back(
        doc::paragraph(tr("This message is not known in %1.").arg(game.name()), doc::Style::Strong));
    if (const std::vector<std::string> others = games_that_know(knowledge, game, text); !others.empty()) {
        page.blocks.emplace_back(doc::paragraph(tr("It is known in %1.").arg(joined(others, ", "))));
        return;
    }
    doc::List similar;
    for (const std::string& message : similar_messages(knowledge, game, text)) {
        similar.items.push_back({{doc::Link{message}}});
    }
    if (!similar.items.empty()) {
        page.blocks.emplace_back(doc::paragraph(tr("These are similar, but have meanings of their own:")));
        page.blocks.emplace_back(std::move(similar));
    }
}

} // namespace

std::vector<Passage> read_messages(const Knowledge& knowledge, const Game& game, std::string_view text) {
    return without_repeats(MessageFinder(knowledge, game).read(text));
}

bool any_known(const std::vector<Passage>& passages) {
    return std::ranges::any_of(passages, [](const Passage& passage) { return !passage.causes.empty(); });
}

bool reads_as_message(std::string_view text) {
    const std::vector<PastedLine> lines = pasted_lines(text);
    return !lines.empty() && is_whole_sentence(lines.front().written) && !lines.front().written.ends_with('?');
}

doc::Document message_page(const Knowledge& knowledge, const Game& game, const std::vector<Passage>& passages) {
    doc::Document page{passages.size() == 1 ? Phrase(passages.front().text) : tr("Messages"), {game.id()}};
    Renderer renderer(knowledge, game);
    for (const Passage& passage : passages) {
        if (passages.size() > 1) {
            page.blocks.emplace_back(doc::Heading{passage.text});
        }
        if (passage.causes.empty()) {
            add_unknown_passage(page, knowledge, game, passage.text);
        } else {
            add_causes(page, renderer, passage);
        }
    }
    return page;
}

doc::Document explain_message(const Knowledge& knowledge, const Game& game, std::string_view text) {
    const std::vector<Passage> passages = read_messages(knowledge, game, text);
    if (!any_known(passages)) {
        refuse_unknown_message(knowledge, game, text);
    }
    return message_page(knowledge, game, passages);
}

doc::Table message_table(const Knowledge& knowledge, const Knowledge::Games& games, std::string_view text) {
    doc::Table table{{},
                     {{"name", tr("Message")},
                      {"kind", tr("Kind")},
                      {"meaning", tr("Meaning")},
                      {"subjects", tr("Subjects")},
                      {"questions", tr("Questions")},
                      {"game", tr("Game")},
                      {"match", tr("Match")},
                      {"text", tr("Text")}}};
    for (const Game* game : games) {
        Renderer renderer(knowledge, *game);
        for (const Passage& passage : read_messages(knowledge, *game, text)) {
            for (const GameMessage& message : passage.causes) {
                table.rows.push_back({{{message.text, {doc::Message{message.text}}},
                                       {std::string("message")},
                                       renderer.cell(message.meaning),
                                       {message.subjects},
                                       {message.questions},
                                       {game->id()},
                                       {std::string(passage.match == Passage::Match::Exact ? "exact" : "partial")},
                                       {passage.text}},
                                      message.sources});
            }
        }
    }
    return table;
}

} // namespace farlook::pages
