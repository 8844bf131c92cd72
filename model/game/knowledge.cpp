#include "model/game/knowledge.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {

const Game* Knowledge::find_game(std::string_view name) const {
    const auto is_name = [name = trimmed(name)](const std::string& text) { return same_ignoring_case(text, name); };
    for (const Game* candidate : games()) {
        if (is_name(candidate->id())) {
            return candidate;
        }
    }
    for (const Game* candidate : games()) {
        const std::vector<std::string>& aliases = candidate->info().aliases;
        if (is_name(candidate->name()) || std::any_of(aliases.begin(), aliases.end(), is_name)) {
            return candidate;
        }
    }
    return nullptr;
}

const Game& Knowledge::game(std::string_view name) const {
    if (const Game* found = find_game(name)) {
        return *found;
    }
    std::vector<std::string> ids;
    for (const Game* candidate : games()) {
        ids.push_back(candidate->id());
    }
    throw BadInput(unknown_name(tr("game"), name, ids), "game");
}

std::vector<PageName> Knowledge::page_names(const Game& game) const {
    std::vector<PageName> names;
    visit_page_names(game, [&](std::string_view spelling, std::string_view name, std::string_view kind) {
        names.push_back({std::string(spelling), std::string(name), std::string(kind)});
    });
    return names;
}

const Game& Knowledge::default_game() const {
    return game("5.0.0");
}

Knowledge::Games Knowledge::parse_games(std::string_view list) const {
    Games chosen;
    const auto choose = [&chosen](const Game* candidate) {
        if (std::find(chosen.begin(), chosen.end(), candidate) == chosen.end()) {
            chosen.push_back(candidate);
        }
    };
    for (const std::string& part : split(list, ',')) {
        const std::string word = lower_case(part);
        if (word != "all" && word != "official" && word != "variants") {
            choose(&game(part));
            continue;
        }
        for (const Game* candidate : games()) {
            if (word == "all" || candidate->info().official == (word == "official")) {
                choose(candidate);
            }
        }
    }
    if (chosen.empty()) {
        throw BadInput(tr("no game is named; try '%1' or 'all'").arg(default_game().id()), "game");
    }
    return chosen;
}

} // namespace farlook
