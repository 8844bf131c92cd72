#include "model/pages/searching/labels.h"

#include "model/pages/spelling.h"
#include "model/pages/tables.h"
#include "model/rules/catalogue.h"

namespace farlook::pages {

std::vector<Label> labels_of(const Knowledge& knowledge, const Game& game,
                             const std::vector<ArticleHeading>& articles) {
    using Sort = Label::Sort;
    std::vector<PageName> pages = knowledge.page_names(game);
    std::vector<Label> labels;
    labels.reserve(2 * pages.size());
    const auto add = [&labels](std::string spelling, Sort sort, std::string name, std::string kind) {
        std::string plain = plain_spelling(spelling);
        labels.push_back({std::move(spelling), std::move(plain), sort, std::move(name), std::move(kind)});
    };
    for (PageName& page : pages) {
        const Sort sort = page.spelling == page.name ? Sort::Name : Sort::Alias;
        add(std::move(page.spelling), sort, std::move(page.name), std::move(page.kind));
    }
    for (const ArticleHeading& article : articles) {
        for (const std::string& keyword : article.keywords) {
            add(keyword, Sort::Keyword, article.title, article.kind);
        }
    }
    for (const auto& [name, title] : table_names(knowledge)) {
        add(name, Sort::Name, name, "table");
        add(title.english(), Sort::Alias, name, "table");
    }
    for (const Scenario& scenario : all_scenarios()) {
        add(scenario.name, Sort::Name, scenario.name, "question");
        add(scenario.question.english(), Sort::Sentence, scenario.name, "question");
        for (const std::string& keyword : scenario.keywords) {
            add(keyword, Sort::Keyword, scenario.name, "question");
        }
    }
    return labels;
}

} // namespace farlook::pages
