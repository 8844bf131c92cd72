#include "model/pages/subjects.h"

#include "model/pages/built_in_tables.h"
#include "model/pages/cells.h"
#include "model/pages/fact_sheets.h"
#include "model/pages/tables.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::pages {
namespace {

Subject& branch_titled(std::vector<Subject>& branches, const Phrase& title) {
    // The games list like with like, so the last branch is nearly always the one.
    const auto found = std::find_if(branches.rbegin(), branches.rend(),
                                    [&](const Subject& branch) { return !branch.link && branch.title == title; });
    return found != branches.rend() ? *found : branches.emplace_back(Subject{title});
}

Phrase folder_title(const std::string& folder) {
    static const std::map<std::string, Phrase> titles = {
        {"terrain", tr("Terrain")},     {"traps", tr("Traps")},
        {"water", tr("Water")},         {"time", tr("Time")},
        {"dragons", tr("Dragons")},     {"properties", tr("Properties")},
        {"items", tr("Items")},         {"topics", tr("Topics")},
        {"features", tr("Features")},   {"afflictions", tr("Afflictions")},
        {"character", tr("Character")}, {"companions", tr("Companions")},
        {"dungeon", tr("Dungeon")},     {"branches", tr("Branches")},
        {"gehennom", tr("Gehennom")},   {"main-dungeon", tr("Main dungeon")},
        {"planes", tr("Planes")},       {"quests", tr("Quests")},
        {"magic", tr("Magic")},         {"religion", tr("Religion")},
        {"roles", tr("Roles")},         {"rooms", tr("Rooms")},
        {"survival", tr("Survival")},   {"winning", tr("Winning")},
    };
    const auto found = titles.find(folder);
    return found != titles.end() ? found->second : capitalized(replaced(folder, "-", " "));
}

Phrase class_title(const ItemKind& item) {
    for (const BuiltInTable& table : built_in_tables()) {
        if (table.item_class != ItemClass::None && item.item_class == table.item_class) {
            return table.title;
        }
    }
    return capitalized(item.item_class.text());
}

template <class Fact>
void add_leaf(Subject& branch, const FactSheets& sheets, const Fact& fact) {
    branch.children.push_back({fact.name, doc::Link{fact.name}, sheets.glyph(fact)});
}

} // namespace

std::vector<Subject> subject_tree(const Knowledge& knowledge, const Game& game) {
    std::vector<Subject> tree;
    std::vector<ArticleHeading> articles = knowledge.articles(game);
    std::stable_sort(articles.begin(), articles.end(), [](const ArticleHeading& left, const ArticleHeading& right) {
        return std::pair(left.kind == "property", left.subject) < std::pair(right.kind == "property", right.subject);
    });
    for (const ArticleHeading& article : articles) {
        std::vector<Subject>* place = &tree;
        for (const std::string& folder : split(article.subject, '/')) {
            place = &branch_titled(*place, folder_title(folder)).children;
        }
        place->push_back({article.title, doc::Link{article.title}, article.glyph});
    }

    const FactSheets sheets(knowledge, game);
    for (const ItemKind& item : game.items()) {
        add_leaf(branch_titled(branch_titled(tree, tr("Items")).children, class_title(item)), sheets, item);
    }
    for (const Artifact& artifact : game.artifacts()) {
        add_leaf(branch_titled(tree, tr("Artifacts")), sheets, artifact);
    }
    for (const Species& species : game.monsters()) {
        const std::string title = species.class_name.empty() ? std::string(1, species.symbol) : species.class_name;
        add_leaf(branch_titled(branch_titled(tree, tr("Monsters")).children, title), sheets, species);
    }
    for (const auto& [name, title] : table_names(knowledge)) {
        const std::optional<WrittenTable> written = knowledge.written_table(game, name);
        const auto is_terrain = [](const ArticleHeading& article) { return article.kind == "terrain"; };
        const bool is_unknown = name == "terrain"        ? std::none_of(articles.begin(), articles.end(), is_terrain)
                                : name == "water-levels" ? game.branches().empty()
                                                         : written && written->rows.empty();
        if (!is_unknown) {
            branch_titled(tree, tr("Tables")).children.push_back({title, doc::Link{name, title, doc::Link::To::Table}});
        }
    }
    return tree;
}

} // namespace farlook::pages
