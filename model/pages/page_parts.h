#pragma once

#include "model/pages/renderer.h"

/// Each of these adds its blocks to a page.
namespace farlook::pages {

void add_article(doc::Document& page, Renderer& renderer, const Article& article);
/// For an article that was written only for other games.
void add_unknown_article(doc::Document& page, Renderer& renderer, const PageName& name);

void add_item(doc::Document& page, Renderer& renderer, const ItemKind& item);
void add_monster(doc::Document& page, Renderer& renderer, const std::string& name);
void add_artifact(doc::Document& page, Renderer& renderer, const Artifact& artifact);
/// What something of that shuffled appearance may be.
void add_appearance(doc::Document& page, Renderer& renderer, const std::string& unidentified_name);

void add_messages_about(doc::Document& page, Renderer& renderer, const std::string& title);
/// Links to those of the scenarios that the game supports.
doc::List question_links(const Game& game, const std::vector<std::string>& scenarios);

} // namespace farlook::pages
