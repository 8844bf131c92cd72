#pragma once

#include "model/game/knowledge.h"

/// Small parts that several kinds of page share.
namespace farlook::pages {

/// Unknown if the text is empty.
doc::Cell text_cell(std::string text);
/// From "d8", "2d4+1" or "d8+d4". Unknown if the text is empty.
doc::Cell dice_cell(const std::string& text);
/// For what each play draws afresh; its value is unknown.
doc::Cell random_cell();
/// A list's members, or the value's text as the only one.
std::vector<std::string> members_of(const doc::Value& value);

void add_citations(doc::Inlines& content, const std::vector<Source>& sources);
/// Links to pages, between commas.
doc::Inlines page_links(const std::vector<std::string>& names);
/// Adds nothing if the list is empty.
void add_section(doc::Document& document, Phrase heading, doc::List list);

std::vector<std::string> game_ids(const Knowledge::Games& games);
/// "NetHack 3.6.7, SLASH'EM"
std::string game_names(const Knowledge::Games& games);

} // namespace farlook::pages
