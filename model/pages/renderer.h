#pragma once

#include "model/pages/fact_sheets.h"
#include "model/pages/markup/markup.h"
#include "model/question/answer.h"

namespace farlook::pages {

/// Turns markup into parts of a document for one game, and runs its live queries. One that fails throws BadInput.
class Renderer {
public:
    Renderer(const Knowledge& knowledge, const Game& game, const std::atomic<bool>* cancelled = nullptr)
        : knowledge_(knowledge), game_(game), cancelled_(cancelled) {}

    std::vector<doc::Block> body(const Article& article);
    doc::Inlines inlines(std::string_view text);
    /// A written value, whose texts are inline markup.
    doc::Cell cell(const doc::Value& written);

    const Knowledge& knowledge() const { return knowledge_; }
    const Game& game() const { return game_; }
    const std::atomic<bool>* cancelled() const { return cancelled_; }
    const FactSheets& sheets();
    void use_sheets(std::shared_ptr<const FactSheets> sheets) { sheets_ = std::move(sheets); }
    /// Null if the page is for nobody in particular.
    const std::shared_ptr<const Hero>& hero() const { return hero_; }
    void use_hero(std::shared_ptr<const Hero> hero) { hero_ = std::move(hero); }

private:
    using Citations = decltype(Article::citations);

    doc::Block block(const markup::Block& written, const Citations& citations);
    doc::Table grid(const markup::Block& written, const Citations& citations);
    doc::Table sweep(const markup::Block& written) const;
    doc::Table named_table(const markup::Block& written) const;
    doc::Inlines inlines(const markup::Spans& spans, const Citations& citations);
    doc::Link page_link(const markup::Span& span) const;
    doc::Link question_link(const markup::Span& span) const;
    doc::Inlines fact(const markup::Span& span);
    const Answer& answer(const std::string& scenario, const Settings& given);

    const Knowledge& knowledge_;
    const Game& game_;
    const std::atomic<bool>* cancelled_;
    std::shared_ptr<const FactSheets> sheets_;
    std::shared_ptr<const Hero> hero_;
    std::map<std::pair<std::string, Settings>, Answer> answers_;
};

} // namespace farlook::pages
