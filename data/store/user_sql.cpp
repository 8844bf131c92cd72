#include "data/store/user_sql.h"

#include "data/store/written_rows.h"
#include "model/text/big_fraction.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <future>
#include <set>
#include <thread>

namespace farlook::store {
namespace {

constexpr std::chrono::seconds longest_sql_run{2};
constexpr std::size_t longest_sql_statement = 100'000;
constexpr int longest_sql_value = 100'000;
constexpr std::size_t most_sql_cells = 500'000;
constexpr std::size_t most_sql_bytes = std::size_t{32} << 20;
constexpr sqlite3_int64 most_sql_memory = sqlite3_int64{256} << 20;

int is_told_to_stop(void* flag) {
    return static_cast<const std::atomic<bool>*>(flag)->load() ? 1 : 0;
}

int authorize_reading(void* /*unused*/, int action, const char* first, const char* second, const char* /*database*/,
                      const char* /*view*/) {
    // These only describe the schema. FTS5 itself asks for the last.
    constexpr std::array<std::string_view, 7> pragmas = {"table_info", "table_xinfo",      "table_list",  "index_list",
                                                         "index_info", "foreign_key_list", "data_version"};
    switch (action) {
    case SQLITE_SELECT:
    case SQLITE_READ:
    case SQLITE_RECURSIVE:
        return SQLITE_OK;
    case SQLITE_FUNCTION:
        return same_ignoring_case(second, "load_extension") || same_ignoring_case(second, "fts3_tokenizer")
                   ? SQLITE_DENY
                   : SQLITE_OK;
    case SQLITE_PRAGMA:
        return std::find(pragmas.begin(), pragmas.end(), lower_case(first)) != pragmas.end() ? SQLITE_OK : SQLITE_DENY;
    case SQLITE_UPDATE:
        // SQLite asks this when it first meets a virtual table, and then writes nothing.
        return std::string_view(first) == "sqlite_master" ? SQLITE_IGNORE : SQLITE_DENY;
    default:
        return SQLITE_DENY;
    }
}

class UserStatement {
public:
    explicit UserStatement(sqlite::Connection database) : database_(std::move(database)) {
        // Sorting must not fill the disk, and then it must not fill the memory. The heap limit is for the process.
        database_.execute("PRAGMA query_only = 1; PRAGMA temp_store = MEMORY");
        sqlite3_hard_heap_limit64(most_sql_memory);
        database_.select("SELECT 1 FROM games").next();
        sqlite3* handle = database_.handle();
        sqlite3_limit(handle, SQLITE_LIMIT_ATTACHED, 0);
        sqlite3_limit(handle, SQLITE_LIMIT_COLUMN, 200);
        sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, longest_sql_value);
        sqlite3_limit(handle, SQLITE_LIMIT_LIKE_PATTERN_LENGTH, 200);
        sqlite3_limit(handle, SQLITE_LIMIT_EXPR_DEPTH, 200);
        sqlite3_limit(handle, SQLITE_LIMIT_VDBE_OP, 100'000);
        sqlite3_set_authorizer(handle, authorize_reading, nullptr);
        sqlite3_progress_handler(handle, 20, is_told_to_stop, &stop_);
    }

    /// From any thread.
    void stop() { stop_ = true; }

    doc::Table run(std::string_view text) {
        const Prepared statement = prepare(text);
        if (!statement) {
            throw BadInput(tr("there is no SQL statement; try 'SELECT name FROM sqlite_schema'"));
        }
        if (prepare(text)) {
            throw BadInput(tr("give one SQL statement at a time"));
        }
        if (sqlite3_stmt_readonly(statement.get()) == 0) {
            refuse_writing();
        }
        doc::Table table;
        table.columns = columns(statement.get());
        int status = SQLITE_OK;
        while ((status = sqlite3_step(statement.get())) == SQLITE_ROW) {
            doc::Row& row = table.rows.emplace_back();
            row.cells.resize(table.columns.size());
            for (std::size_t column = 0; column < row.cells.size(); ++column) {
                row.cells[column].value = value(statement.get(), static_cast<int>(column));
            }
            if (table.rows.size() * row.cells.size() > most_sql_cells || bytes_ > most_sql_bytes) {
                throw OverBudget(tr("the result is too large; add a LIMIT or choose fewer columns"));
            }
        }
        if (status != SQLITE_DONE) {
            fail(status);
        }
        return table;
    }

private:
    using Prepared = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

    /// Takes the first statement off the text.
    Prepared prepare(std::string_view& text) {
        sqlite3_stmt* statement = nullptr;
        while (!statement && !text.empty()) {
            const char* rest = nullptr;
            const int status =
                sqlite3_prepare_v2(database_.handle(), text.data(), static_cast<int>(text.size()), &statement, &rest);
            if (status != SQLITE_OK) {
                fail(status);
            }
            text.remove_prefix(static_cast<std::size_t>(rest - text.data()));
        }
        return {statement, sqlite3_finalize};
    }

    /// Keys are unique, since JSON rows are objects.
    static std::vector<doc::Column> columns(sqlite3_stmt* statement) {
        std::vector<doc::Column> all;
        std::set<std::string> taken;
        for (int column = 0; column < sqlite3_column_count(statement); ++column) {
            const char* given = sqlite3_column_name(statement, column);
            const std::string name = given ? given : "";
            std::string key = name;
            for (int use = 2; !taken.insert(key).second; ++use) {
                key = name + '-' + std::to_string(use);
            }
            all.push_back({key, name});
        }
        return all;
    }

    doc::Value value(sqlite3_stmt* statement, int column) {
        const int type = sqlite3_column_type(statement, column);
        if (type == SQLITE_NULL) {
            return {};
        }
        if (type == SQLITE_INTEGER) {
            return static_cast<long>(sqlite3_column_int64(statement, column));
        }
        if (type == SQLITE_FLOAT && std::isfinite(sqlite3_column_double(statement, column))) {
            return doc::Decimal{from_gmp(mpq_class(sqlite3_column_double(statement, column)))};
        }
        const unsigned char* start = sqlite3_column_text(statement, column);
        std::string text(start, start + sqlite3_column_bytes(statement, column));
        bytes_ += text.size();
        if (type != SQLITE_BLOB) {
            return text;
        }
        std::string digits;
        for (const char byte : text) {
            digits += "0123456789ABCDEF"[static_cast<unsigned char>(byte) / 16];
            digits += "0123456789ABCDEF"[static_cast<unsigned char>(byte) % 16];
        }
        return digits;
    }

    [[noreturn]] static void refuse_writing() {
        throw BadInput(tr("the knowledge base is read-only; only SELECT statements are allowed"));
    }

    [[noreturn]] void fail(int status) {
        if (status == SQLITE_NOMEM || status == SQLITE_TOOBIG) {
            throw OverBudget(tr("the query needs too much memory; narrow it with WHERE or LIMIT"));
        }
        if (status == SQLITE_AUTH || status == SQLITE_READONLY) {
            refuse_writing();
        }
        std::string message = simplified(sqlite3_errmsg(database_.handle()));

        suggest(message, tr("table"), "SELECT name FROM sqlite_schema WHERE type IN ('table', 'view')");
        suggest(
            message, tr("column"),
            "SELECT DISTINCT c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type != 'index'");
        std::erase_if(message, [](char letter) { return letter >= 0 && letter < ' '; });
        throw BadInput(tr("bad SQL: %1").arg(message.size() > 200 ? Phrase(in_quotes(message)) : Phrase(message)));
    }

    /// Throws if the message is about an unknown name of that sort.
    void suggest(std::string_view message, const Phrase& sort, std::string_view names_query) const {
        const std::string start = "no such " + sort.english() + ": ";
        if (message.starts_with(start)) {
            auto rows = database_.select(names_query);
            const std::vector<std::string> names = texts_of(rows);
            const std::string_view name = message.substr(start.size());
            if (std::find(names.begin(), names.end(), name) == names.end()) {
                throw BadInput(unknown_name(sort, name, names));
            }
        }
    }

    std::atomic<bool> stop_ = false;
    sqlite::Connection database_;
    std::size_t bytes_ = 0;
};

} // namespace

doc::Table run_user_sql(sqlite::Connection database, std::string_view statement, const std::atomic<bool>* cancelled) {
    if (statement.size() > longest_sql_statement || statement.find('\0') != std::string_view::npos) {
        throw BadInput(tr("an SQL statement is text of at most 100 kB"));
    }
    // One call of a function such as printf() can outlast the limit, and SQLite cannot interrupt it. So the statement
    // has a thread of its own, which owns all that it uses and can be left behind.
    const auto running = std::make_shared<UserStatement>(std::move(database));
    std::packaged_task<doc::Table()> task([running, text = std::string(statement)] { return running->run(text); });
    std::future<doc::Table> result = task.get_future();
    std::thread worker(std::move(task));
    const auto deadline = std::chrono::steady_clock::now() + longest_sql_run;
    const auto ends_within = [&result](int milliseconds) {
        return result.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready;
    };
    while (!ends_within(10)) {
        const bool is_cancelled = cancelled && cancelled->load();
        if (is_cancelled || std::chrono::steady_clock::now() > deadline) {
            running->stop();
            ends_within(200) ? worker.join() : worker.detach();
            if (is_cancelled) {
                throw Cancelled();
            }
            throw OverBudget(tr("the query was stopped after two seconds; narrow it with WHERE or LIMIT"));
        }
    }
    worker.join();
    doc::Table table = result.get();
    table.command = {"sql", std::string(statement)};
    return table;
}

} // namespace farlook::store
