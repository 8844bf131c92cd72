#include "app/commands/running/workbench.h"

#include "app/commands/running/run.h"
#include "data/store/open_knowledge.h"
#include "model/answers/scenario_pages.h"
#include "model/game/languages.h"
#include "model/pages/fact_sheets.h"
#include "model/pages/page.h"
#include "model/pages/subjects.h"
#include "model/pages/tables.h"
#include "model/rules/catalogue.h"
#include "model/wiki/fact_table.h"

#include <sys/stat.h>

#include <set>

namespace farlook::commands {
namespace {

class PageCollector {
public:
    PageCollector(const Knowledge& knowledge, const Game& game) : knowledge_(knowledge), game_(game) {
        for (const PageName& name : knowledge.page_names(game)) {
            aliases_[name.name].push_back(name.spelling);
        }
    }

    /// The index has a heading for each branch that has pages of its own: "Items: Potions".
    void add(const pages::Subject& subject, const Phrase& group) {
        if (subject.link && seen_.emplace(subject.link->to, subject.link->target).second) {
            add(*subject.link, group);
        }
        for (const pages::Subject& child : subject.children) {
            add(child, group.empty() ? subject.title : Phrase::list({group, subject.title}, ": "));
        }
    }

    std::vector<BulkPage> take() { return std::move(pages_); }

private:
    void add(const doc::Link& link, const Phrase& group) {
        const std::string& name = link.target;
        if (link.to == doc::Link::To::Page) {
            const auto make = [&knowledge = knowledge_, &game = game_, name, sheets = sheets_] {
                return pages::page(knowledge, game, name, nullptr, sheets);
            };
            pages_.push_back({name, link.to, group, make, aliases_[name]});
        } else if (link.to == doc::Link::To::Table) {
            const auto make = [&knowledge = knowledge_, &game = game_, name] {
                return whole_table(knowledge, game, name);
            };
            pages_.push_back({name, link.to, group, make});
        }
    }

    static doc::Document whole_table(const Knowledge& knowledge, const Game& game, const std::string& name) {
        doc::Table table = pages::table(knowledge, {&game}, {name});
        return {table.caption, {game.id()}, {std::move(table)}};
    }

    const Knowledge& knowledge_;
    const Game& game_;
    std::shared_ptr<const pages::FactSheets> sheets_ = std::make_shared<pages::FactSheets>(knowledge_, game_);
    std::map<std::string, std::vector<std::string>> aliases_;
    std::set<std::pair<doc::Link::To, std::string>> seen_;
    std::vector<BulkPage> pages_;
};

} // namespace

AuditOptions audit_options(const Knowledge& knowledge, const Game& game) {
    AuditOptions options{game.id()};
    for (const Game* other : knowledge.games()) {
        const GameInfo& info = other->info();
        options.games.push_back({info.id, info.name, info.aliases, info.official, info.ancestor});
    }
    options.facts = remembered_facts([&knowledge](const std::string& id, const std::string& name) {
        return wiki::fact_table(knowledge, knowledge.game(id), name);
    });
    options.run_command = [&knowledge](const std::vector<std::string>& words) {
        return document_for(words, knowledge);
    };
    options.find_language = [&knowledge](const std::string& code) { return language_named(knowledge, code); };
    return options;
}

BulkContents bulk_contents(const Knowledge& knowledge, const Game& game) {
    PageCollector collector(knowledge, game);
    for (const pages::Subject& subject : pages::subject_tree(knowledge, game)) {
        collector.add(subject, {});
    }
    BulkContents contents{game.name(), game.id(), collector.take()};
    if (struct stat database = {}; stat(find_database().c_str(), &database) == 0) {
        contents.built = database.st_mtime;
    }
    for (const Scenario& scenario : all_scenarios()) {
        if (game.support(scenario.name) != Support::Unsupported) {
            contents.pages.push_back({scenario.name, doc::Link::To::Question, tr("Questions"),
                                      [&scenario, &game] { return scenario_page(scenario, {&game}); }});
        }
    }
    return contents;
}

} // namespace farlook::commands
