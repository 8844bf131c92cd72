#pragma once

#include <memory>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

/// A small owner of SQLite's handles. Failures throw BadInput. Nothing here is safe to share between threads.
namespace farlook::sqlite {

class Statement {
public:
    class Spares;

    Statement(sqlite3* connection, std::string_view sql, std::shared_ptr<Spares> spares);

    /// Starts afresh with these values for ?1, ?2 and so on. Empty text is bound as NULL.
    template <class... Values>
    Statement& with(const Values&... values) {
        reset();
        [[maybe_unused]] int place = 0;
        (bind(++place, values), ...);
        return *this;
    }

    template <class... Values>
    void run(const Values&... values) {
        with(values...).next();
    }

    void reset();
    void bind(int place, std::string_view text);
    void bind(int place, long number);

    /// Moves to the next row; false after the last.
    bool next();
    bool is_null(int column) const;
    long number(int column) const;
    /// Valid until the next row. NULL gives empty text.
    std::string_view view(int column) const;
    std::string text(int column) const { return std::string(view(column)); }

private:
    struct HandBack {
        std::shared_ptr<Spares> spares;
        void operator()(sqlite3_stmt* statement) const;
    };

    std::unique_ptr<sqlite3_stmt, HandBack> statement_;
};

class Connection {
public:
    enum class Access { Read, Write };

    static Connection to_file(const std::string& path, Access access);
    /// A database in memory, which lasts while any connection to that name does.
    static Connection to_memory(const std::string& name, Access access);

    /// The statement is kept for the next time, so values are to be bound, and never written into the text.
    Statement prepare(std::string_view sql) const { return {handle(), sql, spares_}; }

    template <class... Values>
    Statement select(std::string_view sql, const Values&... values) const {
        Statement statement = prepare(sql);
        statement.with(values...);
        return statement;
    }

    void execute(const std::string& statements) const;
    void copy_from(const Connection& other) const;
    long last_id() const;
    sqlite3* handle() const { return connection_.get(); }

private:
    Connection(const std::string& name, Access access, const char* file_system);

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
    std::shared_ptr<Statement::Spares> spares_;
};

} // namespace farlook::sqlite
