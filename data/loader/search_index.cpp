#include "data/loader/search_index.h"

namespace farlook::loader {

void finish_search_index(const sqlite::Connection& database) {
    // FTS5 shows what its tokenizers make only through an index, so two passing ones are built.
    database.execute(R"sql(
        INSERT INTO search_text (search_text) VALUES ('optimize');

        CREATE VIRTUAL TABLE temp.unstemmed USING fts5 (name, text, content = '', detail = none, tokenize = 'unicode61');
        CREATE VIRTUAL TABLE temp.words USING fts5vocab (unstemmed, 'row');
        INSERT INTO unstemmed (rowid, name, text) SELECT rowid, name, text FROM search_text;

        CREATE VIRTUAL TABLE temp.stemmed USING fts5 (word, tokenize = 'porter unicode61');
        CREATE VIRTUAL TABLE temp.stems USING fts5vocab (stemmed, 'instance');
        INSERT INTO stemmed SELECT term FROM words;

        INSERT OR IGNORE INTO search_words SELECT word, term FROM stems CROSS JOIN stemmed ON stemmed.rowid = doc;
    )sql");
}

} // namespace farlook::loader
