#include "model/pages/searching/labels.h"

#include "model/pages/spelling.h"
#include "model/pages/tables.h"
#include "model/rules/catalogue.h"

namespace farlook::pages {

std::string_view Labels::kept(std::string_view text, std::string_view likely_same) {
    if (text == likely_same) {
        return likely_same;
    }
    auto* copy = static_cast<char*>(texts_->allocate(text.size(), 1));
    return {copy, text.copy(copy, text.size())};
}

void Labels::add(std::string_view spelling, Label::Sort sort, std::string_view name, std::string_view kind) {
    const std::string_view last_kind = labels_.empty() ? "" : labels_.back().kind;
    spelling = kept(spelling, "");
    labels_.push_back(
        {spelling, kept(plain_spelling(spelling), spelling), sort, kept(name, spelling), kept(kind, last_kind)});
}

Labels::Labels(const Knowledge& knowledge, const Game& game, const std::vector<ArticleHeading>& articles)
    : texts_(std::make_unique<std::pmr::monotonic_buffer_resource>()) {
    using Sort = Label::Sort;
    knowledge.visit_page_names(game, [&](std::string_view spelling, std::string_view name, std::string_view kind) {
        add(spelling, spelling == name ? Sort::Name : Sort::Alias, name, kind);
    });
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
}

} // namespace farlook::pages
