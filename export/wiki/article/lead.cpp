#include "export/wiki/article/article.h"
#include "model/document/cells.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

doc::Text* opening_text(doc::Block& block) {
    auto* paragraph = std::get_if<doc::Paragraph>(&block);
    auto* text = paragraph == nullptr || paragraph->content.empty()
                     ? nullptr
                     : std::get_if<doc::Text>(&paragraph->content.front());
    return text != nullptr && text->style == doc::Style::Plain ? text : nullptr;
}

/// If the paragraph starts "Dragon scales are", it needs only its name in bold.
bool embolden_name(doc::Block& block, const std::string& name) {
    doc::Text* text = opening_text(block);
    const std::string words = text == nullptr ? "" : text->text.english();
    for (const std::string article : {"", "a ", "an ", "the "}) {
        for (const char* verb : {" is ", " are "}) {
            if (lower_case(words).starts_with(lower_case(article + name).append(verb))) {
                text->text = words.substr(article.size() + name.size());
                doc::Inlines& content = std::get<doc::Paragraph>(block).content;
                content.insert(content.begin(),
                               {doc::Text{words.substr(0, article.size())},
                                doc::Text{words.substr(article.size(), name.size()), doc::Style::Strong}});
                return true;
            }
        }
    }
    return false;
}

/// Summaries and descriptions leave out their subject: "Holds you by the foot." Any that is not plainly of that kind
/// stays as it is.
std::string with_subject(const std::string& words, bool is_plural, bool is_topic) {
    const std::vector<std::string> all = split(replaced(words, ",", " "), ' ');
    const auto is_any = [&](std::size_t place, std::string_view choices) {
        return place < all.size() && choices.find(' ' + all[place] + ' ') != std::string_view::npos;
    };
    const std::string rest = lower_case(words.substr(0, 1)) + words.substr(std::min<std::size_t>(1, words.size()));
    if (is_topic) {
        return is_any(0, " What How Where Which Who When Why ") ? "It tells " + rest : words;
    }
    const bool is_phrase =
        is_any(0,
               " A An The Light Metal Very Body Plain Iron Meat Vegan Ammunition Wooden Weak Deep Frozen Molten Spat "
               "Delivered Left Carried Chained Too Best What Not Open Boots ") &&
        !is_any(1, " is are ");
    const bool is_verb =
        !all.empty() && all[0].ends_with('s') && !is_any(0, " Boots Stairs This Its ") && !is_any(1, " are that ");
    if (is_phrase) {
        return (is_plural ? "They are " : "It is ") + rest;
    }
    if (is_any(0, " Cause Set Add Give ") && is_plural) {
        return "They " + rest;
    }
    return is_verb || is_any(0, " Can May ") ? "It " + rest : words;
}

} // namespace

void add_lead(doc::Document& article, const doc::Subject& subject) {
    std::vector<doc::Block>& blocks = article.blocks;
    const auto is_heading = [](const doc::Block& block) { return std::holds_alternative<doc::Heading>(block); };
    const auto sections = std::find_if(blocks.begin(), blocks.end(), is_heading);
    const auto first = std::stable_partition(
        blocks.begin(), sections, [](const doc::Block& block) { return std::holds_alternative<doc::FactBox>(block); });
    // A box's template has no place for a footnote.
    doc::Inlines definition = subject.definition;
    for (auto block = blocks.begin(); block != first; ++block) {
        for (const Source& source : std::get<doc::FactBox>(*block).sources) {
            definition.emplace_back(doc::Citation{source});
        }
    }
    if (first != sections && first + 1 != sections && std::holds_alternative<doc::Paragraph>(*first) &&
        embolden_name(first[1], subject.name)) {
        blocks.erase(first);
        return;
    }
    if (first != sections && embolden_name(*first, subject.name)) {
        return;
    }
    if (first == sections || !std::holds_alternative<doc::Paragraph>(*first)) {
        blocks.insert(first, doc::Paragraph{definition});
        return;
    }
    if (doc::Text* text = opening_text(*first)) {
        const std::string words = doc::plain_text(definition);
        text->text = with_subject(text->text.english(), words.starts_with("A pair of") || words.starts_with("A set of"),
                                  words.starts_with("This article"));
    }
    doc::Inlines& content = std::get<doc::Paragraph>(*first).content;
    content.insert(content.begin(), doc::Text{" "});
    content.insert(content.begin(), definition.begin(), definition.end());
}

void join_split_names(doc::Inlines& content) {
    for (std::size_t each = 1; each < content.size(); ++each) {
        auto* text = std::get_if<doc::Text>(&content[each - 1]);
        auto* link = std::get_if<doc::Link>(&content[each]);
        const std::string before = text == nullptr || link == nullptr ? "" : text->text.english();
        constexpr std::string_view joint = " of ";
        if (before.size() <= joint.size() || !before.ends_with(joint)) {
            continue;
        }
        const std::size_t start = before.find_last_of(" (", before.size() - joint.size() - 1) + 1;
        const std::string word = before.substr(start, before.size() - joint.size() - start);
        const std::string single = word.substr(0, word.size() - (word.ends_with('s') ? 1 : 0));
        const std::string label = link->label.empty() ? link->target : link->label.english();
        const bool is_proper = single == "Plane" && label == capitalized(label);
        if (is_proper || lower_case(single) == "wall" || link->target.starts_with(lower_case(single).append(joint))) {
            link->target = is_proper ? joined({single, label}, joint) : link->target;
            link->label = joined({word, label}, joint);
            text->text = before.substr(0, start);
        }
    }
}

} // namespace farlook
