#include "model/pages/verify.h"

#include "model/pages/built_in_tables.h"
#include "model/pages/renderer.h"
#include "model/text/errors.h"

#include <future>

namespace farlook::pages {
namespace {

std::vector<std::string> failures_in_game(const Knowledge& knowledge, const Game& game) {
    std::vector<std::string> failures;
    // One renderer remembers its answers, so a question that many lines quote runs once.
    Renderer renderer(knowledge, game);
    Article article;
    for (const LiveQuery& query : knowledge.live_queries(game)) {
        try {
            article.body = query.markup;
            renderer.body(article);
        } catch (const std::exception& error) {
            failures.push_back(query.origin.file + ':' + std::to_string(query.origin.line) + ": in " + game.id() +
                               ", " + query.markup + " fails: " + error.what());
        }
    }
    return failures;
}

} // namespace

std::vector<std::string> verify_live_queries(const Knowledge& knowledge) {
    std::vector<std::future<std::vector<std::string>>> jobs;
    for (const Game* game : knowledge.games()) {
        jobs.push_back(
            std::async(std::launch::async, [&knowledge, game] { return failures_in_game(knowledge, *game); }));
    }
    std::vector<std::string> failures;
    for (auto& job : jobs) {
        const std::vector<std::string> more = job.get();
        failures.insert(failures.end(), more.begin(), more.end());
    }
    for (const BuiltInTable& table : built_in_tables()) {
        if (knowledge.written_table(*knowledge.games().front(), table.name)) {
            failures.push_back("data/tables/" + std::string(table.name) + ".toml:1: a built-in table has that name");
        }
    }
    return failures;
}

} // namespace farlook::pages
