#include "data/loader/games.h"

#include "data/loader/sources.h"
#include "data/store/fact_rows.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <filesystem>

namespace farlook::loader {
namespace {

void read_rule_section(const Entry& section, const GameInfo& game, store::CitedRulebook& rulebook) {
    const auto add = [](auto& entries, const std::string& key, auto value, const Entry& entry) {
        if (!entries.emplace(key, std::move(value)).second) {
            entry.complain(in_quotes(key) + " is also in another of this game's files");
        }
    };
    section.allow_only({"support", "set", "cite"});
    if (const Entry& support = section["support"]) {
        const bool observed = support.choice({"observed", "read"}) == "observed";
        add(rulebook.support, section.key, observed ? Support::Observed : Support::Read, support);
        if (!section["cite"]["rule"]) {
            support.complain(in_quotes(section.key) + " is supported, so it must cite 'rule'");
        }
    }
    for (const Entry& setting : section["set"].members()) {
        Rulebook::Value value = setting.written_text;
        if (setting.type == Entry::Type::Flag) {
            value = setting.written_number != 0;
        } else if (setting.type == Entry::Type::Number) {
            value = setting.written_number;
        } else if (setting.type == Entry::Type::List) {
            value = setting.texts();
        } else if (setting.type != Entry::Type::Text) {
            setting.complain(in_quotes(setting.key) + " must be a flag, a whole number, text or a list of texts");
        }
        add(rulebook.settings, section.key + '/' + setting.key, value, setting);
    }
    for (const Entry& citation : section["cite"].members()) {
        if (const auto source = parse_source(citation.text(), citation)) {
            add(rulebook.citations, section.key + '/' + citation.key,
                game.source(source->file, source->line, source->function), citation);
        }
    }
}

} // namespace

void load_games(const sqlite::Connection& database, const std::string& folder, Problems& problems) {
    std::vector<GameFacts> games;
    std::vector<std::string> ids;
    for (const auto& entry : std::filesystem::directory_iterator(folder + "/games")) {
        ids.push_back(entry.path().filename().string());
        try {
            GameFacts facts = read_game_facts(entry.path().string());
            if (facts.manifest.id == ids.back()) {
                games.push_back(std::move(facts));
            } else {
                problems.add({(entry.path() / "game.toml").string(), 1}, "the id must be the folder's name");
            }
        } catch (const BadInput& error) {
            problems.add_line(error.what());
        }
    }
    if (ids.empty()) {
        problems.add({folder + "/games", 1}, "there is no game");
    }
    std::sort(games.begin(), games.end(), [](const GameFacts& left, const GameFacts& right) {
        return std::tie(left.manifest.order, left.manifest.id) < std::tie(right.manifest.order, right.manifest.id);
    });
    for (const GameFacts& facts : games) {
        const GameManifest& game = facts.manifest;
        if (!game.ancestor.empty() && std::find(ids.begin(), ids.end(), game.ancestor) == ids.end()) {
            const Entry manifest = read_entries(folder + "/games/" + game.id + "/game.toml", problems);
            manifest["ancestor"].complain(unknown_name_message("ancestor", game.ancestor, ids));
        }
        store::insert_game(database, facts);
    }
}

void load_rulebooks(WritingDesk& desk, const std::string& folder) {
    const std::vector<GameInfo>& games = desk.games();
    Problems& problems = desk.problems();
    std::map<std::string, store::CitedRulebook> own;
    std::map<std::string, std::string> ancestors;
    for (const GameInfo& game : games) {
        ancestors[game.id] = game.ancestor;
        for (const std::string& file : toml_files(folder + "/games/" + game.id + "/rules")) {
            const Entry sections = read_entries(file, problems);
            for (const Entry& section : sections.members()) {
                read_rule_section(section, game, own[game.id]);
                if (section["support"]) {
                    desk.keep_query("{ask " + section.key + '}', games.front().id, section.origin);
                }
            }
        }
    }
    for (const GameInfo& game : games) {
        store::CitedRulebook rulebook = own[game.id];
        std::size_t generations = 0;
        for (std::string id = game.ancestor; !id.empty(); id = ancestors[id]) {
            if (++generations > games.size()) {
                problems.add({folder + "/games/" + game.id + "/game.toml", 1}, "the game's ancestors form a circle");
                break;
            }
            // What is already set stays, so the nearest ancestor wins.
            rulebook.settings.insert(own[id].settings.begin(), own[id].settings.end());
        }
        store::insert_rulebook(desk.database(), game.id, rulebook);
    }
}

} // namespace farlook::loader
