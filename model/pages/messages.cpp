#include "model/pages/messages.h"

#include "model/document/cells.h"
#include "model/pages/cells.h"
#include "model/pages/page_parts.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook::pages {
namespace {

[[noreturn]] void refuse_unknown_message(const Knowledge& knowledge, const Game& game, std::string_view text) {
    Knowledge::Games others = knowledge.games();
    std::erase_if(others,
                  [&](const Game* other) { return other == &game || find_messages(knowledge, *other, text).empty(); });
    throw NotFound("Farlook knows no message like " + in_quotes(simplified(text)) + " in " + game.name() +
                   (others.empty() ? "" : "; it is known in " + joined(game_ids(others), ", ")));
}

} // namespace

MessageReading read_messages(const Knowledge& knowledge, const Game& game, std::string_view text) {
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
