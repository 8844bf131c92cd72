#include "model/pages/tables.h"

#include "model/document/cells.h"
#include "model/pages/built_in_tables.h"
#include "model/pages/cells.h"
#include "model/pages/renderer.h"
#include "model/pages/table_query.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::pages {
namespace {

const BuiltInTable* find_built_in_table(const std::string& name) {
    for (const BuiltInTable& table : built_in_tables()) {
        if (name == table.name || (table.item_class != ItemClass::None && name == spelling(table.item_class))) {
            return &table;
        }
    }
    return nullptr;
}

doc::Table table_for_game(const Knowledge& knowledge, const Game& game, const std::string& name) {
    if (const BuiltInTable* built_in = find_built_in_table(name)) {
        doc::Table table = built_in->make(knowledge, game, *built_in);
        table.caption = built_in->title;
        return table;
    }
    const std::optional<WrittenTable> written = knowledge.written_table(game, name);
    if (!written) {
        std::vector<std::string> names;
        for (const TableName& known : table_names(knowledge)) {
            names.push_back(known.name);
        }
        throw BadInput(unknown_name(tr("table"), name, names), "name");
    }
    doc::Table table{written->title, written->columns};
    Renderer renderer(knowledge, game);
    for (const WrittenTable::Row& row : written->rows) {
        table.rows.push_back({{}, row.sources});
        for (const doc::Value& value : row.cells) {
            table.rows.back().cells.push_back(renderer.cell(value));
        }
    }
    return table;
}

void add_matching_rows(doc::Table& whole, doc::Table part, const Game& game, const std::vector<std::string>& where) {
    part.columns.insert(part.columns.begin(), {"game", tr("Game")});
    // Where games differ in what a column can promise, the variants' title promises least.
    if (whole.columns.empty() || !game.info().official) {
        whole.caption = part.caption;
        whole.columns = part.columns;
    }
    std::vector<RowCondition> conditions;
    conditions.reserve(where.size());
    for (const std::string& text : where) {
        conditions.emplace_back(whole.columns, text);
    }
    for (doc::Row& row : part.rows) {
        row.cells.insert(row.cells.begin(), {game.id()});
        if (std::all_of(conditions.begin(), conditions.end(), [&](const auto& test) { return test.holds_for(row); })) {
            whole.rows.push_back(std::move(row));
        }
    }
}

[[noreturn]] void refuse_unknown_table(const Knowledge& knowledge, const Knowledge::Games& games,
                                       const std::string& name) {
    Knowledge::Games known = knowledge.games();
    std::erase_if(known, [&](const Game* game) { return table_for_game(knowledge, *game, name).rows.empty(); });
    throw Unsupported(
        tr("Farlook does not know the table %1 for %2%3")
            .arg(in_quotes(name))
            .arg(game_names(games))
            .arg(known.empty() ? Phrase() : tr("; it is known for %1").arg(joined(game_ids(known), ", "))),
        "game");
}

std::vector<std::string> chosen_columns(const doc::Table& table, const TableRequest& request, const std::string& name) {
    const BuiltInTable* built_in = find_built_in_table(name);
    if (!request.columns.empty()) {
        return request.columns;
    }
    if (built_in && request.main_columns_only) {
        std::vector<std::string> keys = split(built_in->main_columns, ',');
        // A reader wants to see what the rows were sorted by.
        for (const std::string& key : split(request.sort, ',')) {
            const doc::Column& column = table.columns[column_index(table.columns, key.substr(key[0] == '-'), "sort")];
            if (std::find(keys.begin(), keys.end(), column.key) == keys.end()) {
                keys.push_back(column.key);
            }
        }
        return keys;
    }
    std::vector<std::string> keys;
    for (std::size_t column = 1; column < table.columns.size(); ++column) {
        keys.push_back(table.columns[column].key);
    }
    return keys;
}

std::vector<std::string> table_command(const TableRequest& request, const std::string& name,
                                       const std::vector<std::string>& keys, const Knowledge::Games& games) {
    std::vector<std::string> command = {"table", name, "--columns", joined(keys, ",")};
    for (const std::string& condition : request.where) {
        command.insert(command.end(), {"--where", condition});
    }
    if (request.sort.starts_with('-')) {
        command.push_back("--sort=" + request.sort);
    } else if (!request.sort.empty()) {
        command.insert(command.end(), {"--sort", request.sort});
    }
    command.insert(command.end(), {"--game", joined(game_ids(games), ",")});
    return command;
}

} // namespace

std::vector<TableName> table_names(const Knowledge& knowledge) {
    std::vector<TableName> names;
    for (const BuiltInTable& table : built_in_tables()) {
        names.push_back({table.name, table.title});
    }
    for (const WrittenTable& table : knowledge.written_tables()) {
        names.push_back({table.name, table.title});
    }
    return names;
}

doc::Table table_list(const Knowledge& knowledge) {
    doc::Table list{tr("Tables"), {{"name", tr("Name")}, {"title", tr("Title")}}, {}, {"table"}};
    for (const auto& [name, title] : table_names(knowledge)) {
        list.rows.push_back({{{name, {doc::Link{name, {}, doc::Link::To::Table}}}, doc::phrase_cell(title)}});
    }
    return list;
}

doc::Table table(const Knowledge& knowledge, const Knowledge::Games& games, const TableRequest& request) {
    const std::string name = replaced(replaced(lower_case(simplified(request.name)), " ", "-"), "armour", "armor");
    doc::Table whole;
    Knowledge::Games known;
    Knowledge::Games unknown;
    for (const Game* game : games) {
        doc::Table part = table_for_game(knowledge, *game, name);
        // Imported facts are complete, so there an empty table is an answer.
        const bool is_imported = find_built_in_table(name) != nullptr && name != "terrain" && name != "water-levels" &&
                                 !name.ends_with("-test");
        (is_imported || !part.rows.empty() ? known : unknown).push_back(game);
        add_matching_rows(whole, std::move(part), *game, request.where);
    }
    if (known.empty()) {
        refuse_unknown_table(knowledge, games, name);
    }
    sort_rows(whole, request.sort);
    std::vector<std::string> keys = chosen_columns(whole, request, name);
    whole.command = table_command(request, name, keys, games);
    if (games.size() > 1 && std::find(keys.begin(), keys.end(), "game") == keys.end()) {
        keys.insert(keys.begin(), "game");
    }
    keep_columns(whole, keys);
    if (games.size() == 1) {
        whole.caption = Phrase::list({whole.caption, '(' + games.front()->name() + ')'}, " ");
    } else if (!unknown.empty()) {
        whole.caption =
            Phrase::list({whole.caption, tr("Farlook does not know this for %1.").arg(game_names(unknown))}, ". ");
    }
    return whole;
}

} // namespace farlook::pages
