#include "model/pages/renderer.h"

#include "model/answers/answer_document.h"
#include "model/answers/sweep.h"
#include "model/document/cells.h"
#include "model/dungeon/article_blocks.h"
#include "model/pages/cells.h"
#include "model/pages/role_facts.h"
#include "model/pages/tables.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::pages {
namespace {

void append_inlines(doc::Inlines& content, doc::Inlines more) {
    content.insert(content.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

doc::Table captioned_in_words(doc::Table table) {
    table.caption = table.caption_in_words;
    return table;
}

/// A cell that shows one chance or one number sorts by it.
doc::Cell grid_cell(const doc::Inlines& content) {
    doc::Cell cell;
    std::vector<doc::Chance> chances;
    for (const doc::Inline& part : content) {
        if (const auto* chance = std::get_if<doc::Chance>(&part)) {
            chances.push_back(*chance);
        }
    }
    const std::string text(trimmed(doc::plain_text(content)));
    if (chances.size() == 1 && text == chance_text(chances.front().value)) {
        cell.value = chances.front();
    } else if (const std::optional<long> number = parse_integer(text)) {
        cell.value = *number;
    } else {
        cell = text_cell(text);
    }
    cell.shown = content;
    return cell;
}

} // namespace

std::vector<doc::Block> Renderer::body(const Article& article) {
    const auto shows = [this](const std::vector<std::string>& games, int /*line*/) {
        return markup::lists_game(games, game_.id(), game_.info().official);
    };
    markup::Faults faults;
    std::vector<doc::Block> blocks;
    for (const markup::Block& written : markup::parse_body(article.body, shows, faults)) {
        if (const bool is_maps = written.kind == markup::Block::Kind::Maps;
            is_maps || written.kind == markup::Block::Kind::Branch) {
            const std::vector<doc::Block> more =
                (is_maps ? dungeon::maps_blocks : dungeon::branch_blocks)(game_, written.name);
            blocks.insert(blocks.end(), more.begin(), more.end());
        } else {
            blocks.push_back(block(written, article.citations));
        }
    }
    return blocks;
}

doc::Inlines Renderer::inlines(std::string_view text) {
    markup::Faults faults;
    return inlines(markup::parse_inline(text, faults), {});
}

doc::Cell Renderer::cell(const doc::Value& written) {
    if (const auto* text = std::get_if<std::string>(&written)) {
        doc::Cell cell{{}, inlines(*text)};
        cell.value = doc::plain_text(cell.shown);
        return cell;
    }
    doc::Cell cell{plain_value(written)};
    if (const auto* list = std::get_if<std::vector<std::string>>(&written)) {
        for (const std::string& member : *list) {
            if (!cell.shown.empty()) {
                cell.shown.emplace_back(doc::Text{", "});
            }
            append_inlines(cell.shown, inlines(member));
        }
    }
    return cell;
}

const FactSheets& Renderer::sheets() {
    if (!sheets_) {
        sheets_ = std::make_shared<FactSheets>(knowledge_, game_);
    }
    return *sheets_;
}

doc::Block Renderer::block(const markup::Block& written, const Citations& citations) {
    using Kind = markup::Block::Kind;
    switch (written.kind) {
    case Kind::Heading:
        return doc::Heading{markup::plain_text(written.rows[0][0]), written.level, written.is_aside};
    case Kind::Paragraph:
        return doc::Paragraph{inlines(written.rows[0][0], citations)};
    case Kind::List: {
        doc::List list;
        for (const auto& row : written.rows) {
            list.items.push_back({inlines(row[0], citations)});
        }
        return list;
    }
    case Kind::Grid:
        return grid(written, citations);
    case Kind::Odds:
        return captioned_in_words(odds_table(answer(written.name, written.settings)));
    case Kind::Sweep:
        return captioned_in_words(sweep(written));
    default:
        return named_table(written);
    }
}

doc::Table Renderer::grid(const markup::Block& written, const Citations& citations) {
    doc::Table table;
    for (const auto& row : written.rows) {
        if (table.columns.empty()) {
            for (const markup::Spans& spans : row) {
                table.columns.push_back(
                    {"column-" + std::to_string(table.columns.size() + 1), doc::plain_text(inlines(spans, citations))});
            }
            continue;
        }
        table.rows.emplace_back();
        for (const markup::Spans& spans : row) {
            table.rows.back().cells.push_back(grid_cell(inlines(spans, citations)));
            for (const markup::Span& span : spans) {
                if (span.kind == markup::Span::Kind::Chance && !table.question) {
                    table.question = doc::Link{span.text, {}, doc::Link::To::Question, span.settings};
                }
            }
        }
    }
    return table;
}

doc::Table Renderer::sweep(const markup::Block& written) const {
    Sweep request{.question = {&scenario_named(written.name)}, .games = {&game_}, .cancelled = cancelled_};
    for (const auto& [key, value] : written.settings) {
        if (key == "vary") {
            request.axes.push_back(parse_axis(*request.question.scenario, value));
        } else if (key == "events") {
            request.results = split(value, ',');
        } else {
            request.question.given.emplace_back(key, value);
        }
    }
    return sweep_table(request);
}

doc::Table Renderer::named_table(const markup::Block& written) const {
    TableRequest request{.name = written.name, .main_columns_only = true};
    for (const auto& [key, value] : written.settings) {
        if (key == "columns") {
            request.columns = split(value, ',');
        } else if (key == "where") {
            request.where.push_back(value);
        } else if (key == "sort") {
            request.sort = value;
        } else {
            throw BadInput(unknown_name(tr("key"), key, {"columns", "where", "sort"}));
        }
    }
    return table(knowledge_, {&game_}, request);
}

doc::Inlines Renderer::inlines(const markup::Spans& spans, const Citations& citations) {
    using Kind = markup::Span::Kind;
    doc::Inlines content;
    for (const markup::Span& span : spans) {
        switch (span.kind) {
        case Kind::Link:
            content.emplace_back(page_link(span));
            break;
        case Kind::Ask:
            content.emplace_back(question_link(span));
            break;
        case Kind::Chance:
            content.emplace_back(doc::Chance{answer(span.text, span.settings).chance(span.detail)});
            break;
        case Kind::Fact:
            append_inlines(content, fact(span));
            break;
        case Kind::Say:
            content.emplace_back(doc::Message{span.text});
            break;
        case Kind::Cite:
        case Kind::CiteHistory:
            if (const auto found = citations.find(span.text); found != citations.end()) {
                std::vector<Source> sources = found->second;
                std::erase_if(sources, [&](const Source& source) {
                    return span.kind == Kind::Cite && source.game != game_.id();
                });
                add_citations(content, sources);
            }
            break;
        case Kind::Text:
            content.emplace_back(doc::Text{span.text});
            break;
        default:
            content.emplace_back(doc::Text{span.text, span.kind == Kind::Code ? doc::Style::Code : doc::Style::Strong});
        }
    }
    return content;
}

doc::Link Renderer::page_link(const markup::Span& span) const {
    const std::vector<PageName> pages = knowledge_.pages_spelled(game_, span.text);
    const auto titled =
        std::find_if(pages.begin(), pages.end(), [](const PageName& page) { return page.spelling == page.name; });
    std::string target = span.text;
    if (titled != pages.end() || pages.size() == 1) {
        target = titled != pages.end() ? titled->name : pages.front().name;
    }
    const std::string& label = span.detail.empty() ? span.text : span.detail;
    return {target, label == target ? Phrase() : Phrase(label)};
}

doc::Link Renderer::question_link(const markup::Span& span) const {
    const Scenario& scenario = scenario_named(span.text);
    for (const auto& setting : span.settings) {
        scenario.parameter(setting.first);
    }
    return {scenario.name, span.detail.empty() ? scenario.question : span.detail, doc::Link::To::Question,
            span.settings};
}

doc::Inlines Renderer::fact(const markup::Span& span) {
    constexpr std::string_view role_ending = " role";
    doc::Inlines content;
    if (const ItemKind* item = game_.find_item(span.text)) {
        content = doc::content_of(cell_in(sheets().of(*item), span.detail));
    } else if (const Species* species = game_.find_monster(span.text)) {
        content = doc::content_of(cell_in(sheets().of(*species), span.detail));
    } else if (const Artifact* artifact = game_.find_artifact(span.text)) {
        content = doc::content_of(cell_in(sheets().of(*artifact), span.detail));
    } else if (span.text.ends_with(role_ending)) {
        content = role_fact(game_.role(span.text.substr(0, span.text.size() - role_ending.size())), span.detail);
    } else {
        throw BadInput(tr("%1 has no item, monster or artifact called %2").arg(game_.name()).arg(in_quotes(span.text)));
    }
    if (doc::plain_text(content).empty()) {
        throw BadInput(tr("%1 has no %2 in %3").arg(in_quotes(span.text)).arg(span.detail).arg(game_.name()));
    }
    return content;
}

const Answer& Renderer::answer(const std::string& scenario, const Settings& given) {
    auto found = answers_.find({scenario, given});
    if (found == answers_.end()) {
        Answer answered = ask({&scenario_named(scenario), &game_, given}, {.cancelled = cancelled_});
        found = answers_.emplace(std::pair(scenario, given), std::move(answered)).first;
    }
    return found->second;
}

} // namespace farlook::pages
