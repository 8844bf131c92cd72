#include "model/pages/cells.h"

#include "model/document/cells.h"
#include "model/text/strings.h"

namespace farlook::pages {

doc::Cell text_cell(std::string text) {
    return text.empty() ? doc::Cell{} : doc::Cell{std::move(text)};
}

doc::Cell dice_cell(const std::string& text) {
    const std::vector<doc::DiceRoll> rolls = doc::parse_dice(text);
    if (rolls.size() == 1) {
        return {rolls.front()};
    }
    std::vector<std::string> parts;
    parts.reserve(rolls.size());
    for (const doc::DiceRoll& roll : rolls) {
        parts.push_back(doc::dice_text(roll));
    }
    return text_cell(rolls.empty() ? text : joined(parts, "+"));
}

doc::Cell random_cell() {
    return {{}, {doc::Text{tr("random"), doc::Style::Muted}}};
}

std::vector<std::string> members_of(const doc::Value& value) {
    if (const auto* list = std::get_if<std::vector<std::string>>(&value)) {
        return *list;
    }
    if (std::holds_alternative<std::monostate>(value)) {
        return {};
    }
    return {doc::plain_text(value)};
}

void add_citations(doc::Inlines& content, const std::vector<Source>& sources) {
    for (const Source& source : sources) {
        content.emplace_back(doc::Citation{source});
    }
}

doc::Inlines page_links(const std::vector<std::string>& names) {
    doc::Inlines links;
    for (const std::string& name : names) {
        if (!links.empty()) {
            links.emplace_back(doc::Text{", "});
        }
        links.emplace_back(doc::Link{name});
    }
    return links;
}

void add_section(doc::Document& document, Phrase heading, doc::List list) {
    if (!list.items.empty()) {
        document.blocks.emplace_back(doc::Heading{std::move(heading)});
        document.blocks.emplace_back(std::move(list));
    }
}

std::vector<std::string> game_ids(const Knowledge::Games& games) {
    std::vector<std::string> ids;
    for (const Game* game : games) {
        ids.push_back(game->id());
    }
    return ids;
}

std::string game_names(const Knowledge::Games& games) {
    std::vector<std::string> names;
    for (const Game* game : games) {
        names.push_back(game->name());
    }
    return joined(names, ", ");
}

} // namespace farlook::pages
