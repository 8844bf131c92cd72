#include "data/store/sqlite.h"

#include "data/store/page_checksums.h"
#include "model/text/errors.h"

#include <sqlite3.h>

#include <map>

namespace farlook::sqlite {
namespace {

[[noreturn]] void fail_in_database(sqlite3* connection) {
    const char* file = sqlite3_db_filename(connection, "main");
    const std::string place = file && *file ? std::string(" ") + file : "";
    if (sqlite3_errcode(connection) == SQLITE_BUSY) {
        throw BadInput(tr("another program has locked the knowledge base%1; close it and try again").arg(place));
    }
    throw BadInput(tr("cannot use the knowledge base%1 (%2); build or install Farlook again")
                       .arg(place)
                       .arg(sqlite3_errmsg(connection)));
}

} // namespace

/// Statements that are not in use, by their text. Preparing one takes longer than running most.
class Statement::Spares {
public:
    sqlite3_stmt* take(std::string_view sql) {
        const auto found = by_text_.find(sql);
        return found == by_text_.end() ? nullptr : found->second.release();
    }

    void keep(sqlite3_stmt* statement) {
        Owned spare(statement);
        sqlite3_reset(statement);
        sqlite3_clear_bindings(statement);
        const std::string_view sql = sqlite3_sql(statement);
        if (const auto found = by_text_.find(sql); found != by_text_.end()) {
            found->second = std::move(spare);
        } else {
            by_text_.emplace(sql, std::move(spare));
        }
    }

private:
    struct Finalize {
        void operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }
    };
    using Owned = std::unique_ptr<sqlite3_stmt, Finalize>;

    std::map<std::string, Owned, std::less<>> by_text_;
};

void Statement::HandBack::operator()(sqlite3_stmt* statement) const {
    spares->keep(statement);
}

Statement::Statement(sqlite3* connection, std::string_view sql, std::shared_ptr<Spares> spares) {
    sqlite3_stmt* prepared = spares->take(sql);
    if (prepared == nullptr &&
        sqlite3_prepare_v2(connection, sql.data(), static_cast<int>(sql.size()), &prepared, nullptr) != SQLITE_OK) {
        fail_in_database(connection);
    }
    statement_ = {prepared, {std::move(spares)}};
}

void Statement::reset() {
    sqlite3_reset(statement_.get());
}

void Statement::bind(int place, std::string_view text) {
    const char* start = text.empty() ? nullptr : text.data();
    // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLITE_TRANSIENT is such a cast.
    if (sqlite3_bind_text64(statement_.get(), place, start, text.size(), SQLITE_TRANSIENT, SQLITE_UTF8) != SQLITE_OK) {
        fail_in_database(sqlite3_db_handle(statement_.get()));
    }
}

void Statement::bind(int place, long number) {
    if (sqlite3_bind_int64(statement_.get(), place, number) != SQLITE_OK) {
        fail_in_database(sqlite3_db_handle(statement_.get()));
    }
}

bool Statement::next() {
    const int status = sqlite3_step(statement_.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) {
        fail_in_database(sqlite3_db_handle(statement_.get()));
    }
    return status == SQLITE_ROW;
}

bool Statement::is_null(int column) const {
    return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL;
}

long Statement::number(int column) const {
    return static_cast<long>(sqlite3_column_int64(statement_.get(), column));
}

std::string_view Statement::view(int column) const {
    const auto* start = reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column));
    return start ? std::string_view(start) : std::string_view();
}

Connection::Connection(const std::string& name, Access access, const char* file_system)
    : connection_(nullptr, sqlite3_close_v2), spares_(std::make_shared<Statement::Spares>()) {
    const int mode = access == Access::Read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(name.c_str(), &opened, mode | SQLITE_OPEN_NOMUTEX, file_system);
    connection_.reset(opened);
    if (status != SQLITE_OK) {
        throw BadInput(
            tr("cannot open the knowledge base %1; build Farlook, or set FARLOOK_DATA to its place").arg(name));
    }
}

Connection Connection::to_file(const std::string& path, Access access) {
    // SQLite would read a name that starts so as a URI with options.
    return {path.starts_with("file:") ? "./" + path : path, access, checking_file_system()};
}

Connection Connection::to_memory(const std::string& name, Access access) {
    return {'/' + name, access, "memdb"};
}

void Connection::execute(const std::string& statements) const {
    if (sqlite3_exec(handle(), statements.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
        fail_in_database(handle());
    }
}

void Connection::copy_from(const Connection& other) const {
    sqlite3_backup* backup = sqlite3_backup_init(handle(), "main", other.handle(), "main");
    const bool copied = backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE;
    sqlite3_backup_finish(backup);
    if (!copied) {
        fail_in_database(handle());
    }
}

long Connection::last_id() const {
    return static_cast<long>(sqlite3_last_insert_rowid(handle()));
}

} // namespace farlook::sqlite
