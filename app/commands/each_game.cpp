#include "app/commands/each_game.h"

#include "model/document/cells.h"
#include "model/text/errors.h"

#include <nlohmann/json.hpp>

#include <exception>

namespace farlook::commands {

void append_game_section(doc::Document& document, const Game& game, std::vector<doc::Block> blocks) {
    document.blocks.emplace_back(doc::Heading{game.name()});
    for (doc::Block& block : blocks) {
        if (auto* heading = std::get_if<doc::Heading>(&block)) {
            ++heading->level;
        }
        document.blocks.push_back(std::move(block));
    }
}

Reply reply_for_each_game(Invocation& call, const std::function<Reply(const Game&)>& reply_for) {
    using Json = nlohmann::ordered_json;
    const std::vector<const Game*> games = call.games();
    if (games.size() == 1) {
        return reply_for(*games.front());
    }
    Reply whole{.status = Status::NothingFound};
    Json answers = Json::array();
    bool has_own_json = false;
    std::exception_ptr first_error;
    for (const Game* game : games) {
        Json answer{{"game", game->id()}};
        const auto note_error = [&](const std::exception& error) {
            first_error = first_error ? first_error : std::current_exception();
            answer["error"] = error.what();
            append_game_section(whole.document, *game, {doc::paragraph(phrase_of(error), doc::Style::Muted)});
        };
        try {
            Reply reply = reply_for(*game);
            if (reply.text) {
                answer.update(Json::parse(*reply.text));
                has_own_json = true;
            }
            whole.status = reply.status == Status::Done ? Status::Done : whole.status;
            whole.document.title = reply.document.title;
            whole.document.games.push_back(game->id());
            append_game_section(whole.document, *game, std::move(reply.document.blocks));
        } catch (const NotFound& error) {
            note_error(error);
        } catch (const BadInput& error) {
            note_error(error);
        }
        answers.push_back(std::move(answer));
    }
    if (whole.document.games.empty()) {
        std::rethrow_exception(first_error);
    }
    if (has_own_json) {
        whole.text = Json{{"answers", std::move(answers)}}.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
    }
    return whole;
}

} // namespace farlook::commands
