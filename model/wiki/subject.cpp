#include "model/wiki/subject.h"

#include "model/text/indefinite_article.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::wiki {
namespace {

bool ends_with_any(const std::string& name, std::initializer_list<std::string_view> endings) {
    return std::any_of(endings.begin(), endings.end(), [&](std::string_view ending) { return name.ends_with(ending); });
}

/// "A '''moat''', }, is a kind of [[terrain]] in NetHack." The article is empty or ends with a space.
doc::Subject defined(const Game& game, const std::string& article, const std::string& name, std::string kind,
                     const std::optional<doc::Glyph>& glyph, const doc::Inlines& what) {
    doc::Inlines lead{doc::Text{capitalized(article)},
                      doc::Text{article.empty() ? capitalized(name) : name, doc::Style::Strong}};
    if (glyph && glyph->symbol != ' ') {
        lead.insert(lead.end(), {doc::Text{", "}, *glyph, doc::Text{","}});
    }
    lead.insert(lead.end(), what.begin(), what.end());
    lead.insert(lead.end(),
                {doc::Text{" in "}, doc::Link{game.info().official ? "NetHack" : game.name()}, doc::Text{"."}});
    return {name, std::move(kind), std::move(lead)};
}

} // namespace

doc::Subject subject_of(const Game& game, const ItemKind& item) {
    std::string article = item.has(ItemFlag::Unique) ? "the " : indefinite(item.name);
    if (item.slot == Slot::Boots || item.slot == Slot::Gloves || item.name == "lenses") {
        article = "a pair of ";
    } else if (item.name.ends_with(" scales")) {
        article = "a set of ";
    }
    const bool has_page = item.item_class != ItemClass::Other &&
                          !ends_with_any(item.item_class.text(), {"coin", "rock", "ball", "chain", "venom"});
    return defined(game, article, item.name, item.item_class.text(), {},
                   {doc::Text{item.has(ItemFlag::Unique) ? " is a unique " : " is a kind of "},
                    doc::Link{has_page && !item.has(ItemFlag::Unique) ? item.item_class.text() : "item"}});
}

doc::Subject subject_of(const Game& game, const Species& species) {
    const bool is_unique = species.has(Generation::Unique);
    const std::string article = species.has(Trait::ProperName) ? "" : (is_unique ? "the " : indefinite(species.name));
    doc::Inlines what{doc::Text{is_unique ? " is a unique " : " is a "}, doc::Link{"monster"}};
    if (!species.class_name.empty()) {
        what.emplace_back(doc::Text{" of the " + species.class_name + " class"});
    }
    return defined(game, article, species.name, "monster", doc::Glyph{species.symbol, species.color, species.name},
                   what);
}

doc::Subject subject_of(const Game& game, const Artifact& artifact) {
    return defined(game, "", artifact.name, "artifact", {},
                   {doc::Text{" is an "}, doc::Link{"artifact"}, doc::Text{" "}, doc::Link{artifact.base_item}});
}

doc::Subject subject_of(const Game& game, const ArticleHeading& article) {
    const std::string& title = article.title;
    if (article.kind == "terrain" || article.kind == "trap") {
        const bool is_plural = title.ends_with('s');
        const bool is_stuff = title == "water" || title == "lava" || title == "ice" || title == "air";
        return defined(game, is_plural || is_stuff ? "" : indefinite(title), title, article.kind, article.glyph,
                       {doc::Text{is_plural ? " are a kind of " : " is a kind of "},
                        doc::Link{article.kind == "trap" ? "trap" : "dungeon feature"}});
    }
    if (article.kind == "property") {
        return defined(game, "", title, article.kind, {}, {doc::Text{" is a "}, doc::Link{"property"}});
    }
    if (article.kind == "level") {
        return subject_of_level(game, title);
    }
    const std::string kind =
        article.kind == "topic" ? "topic/" + article.subject.substr(0, article.subject.find('/')) : article.kind;
    return defined(game,
                   ends_with_any(title, {" role", "moon", "status line"}) || title.starts_with("history")
                       ? "this article is about the "
                       : "this article is about ",
                   title, kind, {}, {});
}

doc::Subject subject_of_level(const Game& game, const std::string& name) {
    const bool has_owner =
        name.find("'s ") != std::string::npos && !name.starts_with("Wizard") && !name.starts_with("Fake");
    const bool is_proper = has_owner || name.starts_with("Fort ") || name.starts_with("Sokoban") ||
                           name.starts_with("Minetown") || name.starts_with("Mines") ||
                           lower_case(name).starts_with("the ");
    const std::size_t comma = std::min(name.find(", layout "), name.size());
    const std::string layout = comma == name.size() ? "" : ", here in its" + name.substr(comma + 1) + ',';
    return defined(game, is_proper ? "" : "the ", name.substr(0, comma), "level", {},
                   {doc::Text{layout + " is a "}, doc::Link{"special level"}});
}

} // namespace farlook::wiki
