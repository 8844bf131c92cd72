#pragma once

#include "data/loader/writing_desk.h"

/// Each takes the data folder. Links are checked against the names of pages, so those are loaded first.
namespace farlook::loader {

void load_old_releases(const sqlite::Connection& database, const std::string& folder, Problems& problems);

struct ArticleDraft {
    using Games = std::vector<const GameInfo*>;

    long id = 0;
    Entry entry;
    Games games;
};

/// Loads all but what needs every name; finish_article() does the rest.
std::vector<ArticleDraft> begin_articles(WritingDesk& desk, const std::string& folder);
void load_aliases(WritingDesk& desk, const std::string& folder);

void finish_article(WritingDesk& desk, const ArticleDraft& draft);
void load_descriptions(WritingDesk& desk, const std::string& folder);
void load_messages(WritingDesk& desk, const std::string& folder);
void load_tables(WritingDesk& desk, const std::string& folder);

} // namespace farlook::loader
