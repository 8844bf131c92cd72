#include "data/loader/writings.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::loader {
namespace {

bool is_table_key(const std::string& text) {
    return !text.empty() && text[0] != '-' &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
}

std::vector<std::string> load_columns(WritingDesk& desk, const std::string& table, const Entry& columns) {
    std::vector<std::string> keys = {"sources"};
    for (const Entry& column : columns.list()) {
        column.allow_only({"key", "title"});
        const std::string& key = column.required("key").text();
        if (!is_table_key(key) || key == "game" || std::count(keys.begin(), keys.end(), key) > 0) {
            column.complain("a key is lower-case letters, digits and '-', used once, and not 'game' or 'sources'");
            continue;
        }
        desk.run("INSERT INTO written_columns VALUES (?, ?, ?, coalesce(?, ''))", table, static_cast<long>(keys.size()),
                 key, column.required("title").text());
        keys.push_back(key);
    }
    return keys;
}

/// Gives the cell's words.
std::string load_cell(WritingDesk& desk, long row, const Entry& cell, const std::set<std::string>& games) {
    const char* const insert = "INSERT INTO written_cells VALUES (?, ?, ?, ?, ?)";
    if (cell.type == Entry::Type::Number || cell.type == Entry::Type::Flag) {
        desk.run(insert, row, cell.key, 0, cell.type == Entry::Type::Flag ? "flag" : "number", cell.written_number);
        return {};
    }
    if (cell.type == Entry::Type::Text) {
        desk.run(insert, row, cell.key, 0, "text", cell.text());
        return desk.check_inline(cell, games) + ' ';
    }
    if (cell.type != Entry::Type::List) {
        cell.complain(in_quotes(cell.key) + " must be text, a whole number, a flag or a list of texts");
        return {};
    }
    if (cell.list().empty()) {
        desk.run(insert, row, cell.key, 0, "list", "");
    }
    std::string words;
    long position = 0;
    for (const Entry& member : cell.list()) {
        desk.run(insert, row, cell.key, position++, "list", member.text());
        words += desk.check_inline(member, games) + ' ';
    }
    return words;
}

/// A row of these tables amends imported figures of the item or monster that it names.
void check_amended_item(WritingDesk& desk, const std::string& table, const Entry& row,
                        const std::set<std::string>& games) {
    if (table != "dragon-armor-properties" && table != "item-properties" && table != "weapon-damage" &&
        table != "varying-facts") {
        return;
    }
    const std::string name = desk.check_inline(row.required("name"), {});
    auto item = desk.database().prepare(
        "SELECT 1 FROM page_names WHERE game = ?1 AND spelling = ?2 AND kind IN ('item', 'monster') "
        "AND name = ?2");
    for (const std::string& game : games) {
        if (!name.empty() && !item.with(game, name).next()) {
            row["name"].complain(desk.unknown_in_game("item", name, game, "SELECT name FROM items WHERE game = ?"));
        }
    }
}

void load_table(WritingDesk& desk, const std::string& name, const Entry& file) {
    file.allow_only({"title", "columns", "row"});
    desk.run("INSERT INTO written_tables VALUES (?, coalesce(?, ''))", name, file.required("title").text());
    const std::vector<std::string> keys = load_columns(desk, name, file.required("columns"));
    WritingDesk::TextByGame texts;
    for (const Entry& row : file["row"].list()) {
        row.allow_only(keys);
        const std::vector<Source> sources = desk.sources(row.required("sources"));
        const std::set<std::string> games = WritingDesk::games_of(sources);
        check_amended_item(desk, name, row, games);
        desk.run("INSERT INTO written_rows VALUES (NULL, ?)", name);
        const long id = desk.database().last_id();
        desk.insert_sources("INSERT INTO written_row_sources VALUES (?, ?, ?, ?, ?, ?)", id, sources);
        std::string words;
        for (const std::string& key : keys) {
            if (key != "sources" && row[key]) {
                words += load_cell(desk, id, row[key], games);
            }
        }
        for (const std::string& game : games) {
            texts.try_emplace(game, file["title"].text() + ": ").first->second += words;
        }
    }
    desk.index_text(name, "table", texts);
}

} // namespace

void load_tables(WritingDesk& desk, const std::string& folder) {
    const std::string root = folder + "/tables";
    for (const std::string& path : toml_files(root)) {
        const std::string name = path.substr(root.size() + 1, path.rfind('.') - root.size() - 1);
        if (is_table_key(name)) {
            load_table(desk, name, read_entries(path, desk.problems()));
        } else {
            desk.problems().add({path, 1}, "a table's name is lower-case letters, digits and '-', in no deeper folder");
        }
    }
}

} // namespace farlook::loader
