#include "data/store/hero_store.h"

#include "data/store/sqlite.h"
#include "model/text/errors.h"

#include <sqlite3.h>

#include <filesystem>
#include <functional>

namespace farlook {
namespace {

constexpr long hero_store_version = 1;

constexpr auto hero_store_schema = R"sql(
CREATE TABLE hero (name TEXT PRIMARY KEY NOT NULL, game TEXT, pasted TEXT);
CREATE TABLE edit (hero TEXT NOT NULL REFERENCES hero ON DELETE CASCADE, key TEXT NOT NULL, value TEXT,
                   PRIMARY KEY (hero, key));
)sql";

long only_number(const sqlite::Connection& connection, const char* query) {
    sqlite::Statement statement = connection.select(query);
    return statement.next() ? statement.number(0) : 0;
}

/// Why the file is not Farlook's to use, or nothing. An empty one is set up for writing.
Phrase check_hero_file(const sqlite::Connection& connection, bool writes) {
    const long version = only_number(connection, "PRAGMA user_version");
    if (version > hero_store_version) {
        return tr("it comes from a newer Farlook");
    }
    if (version < hero_store_version && only_number(connection, "SELECT count(*) FROM sqlite_master") > 0) {
        return tr("it is not a file of heroes");
    }
    if (writes && only_number(connection, "SELECT quick_check = 'ok' FROM pragma_quick_check") == 0) {
        return tr("it is damaged");
    }
    if (writes && version < hero_store_version) {
        connection.execute(hero_store_schema + ("PRAGMA user_version = " + std::to_string(hero_store_version)));
    }
    return {};
}

/// Closing the connection rolls back whatever was not committed.
void hero_transaction(const std::string& path, bool writes,
                      const std::function<void(const sqlite::Connection&)>& work) {
    std::error_code ignored;
    if (writes) {
        std::filesystem::create_directories(std::filesystem::path(path).parent_path(), ignored);
    } else if (!std::filesystem::exists(path, ignored)) {
        return;
    }
    std::optional<sqlite::Connection> connection;
    Phrase cause;
    try {
        // Even a reader may have to roll back the journal of a writer that was killed.
        connection = sqlite::Connection::to_file(path, sqlite::Connection::Access::Write);
        sqlite3_busy_timeout(connection->handle(), 2000);
        connection->execute("PRAGMA foreign_keys = ON");
        connection->execute(writes ? "BEGIN IMMEDIATE" : "BEGIN");
        cause = check_hero_file(*connection, writes);
        if (cause.empty() && only_number(*connection, "PRAGMA user_version") == hero_store_version) {
            work(*connection);
            connection->execute("COMMIT");
        }
    } catch (const BadInput&) {
        cause = sqlite3_errstr(connection ? sqlite3_errcode(connection->handle()) : SQLITE_CANTOPEN);
    }
    if (!cause.empty()) {
        throw BadInput(tr("cannot use the saved heroes in %1 (%2); the file is left as it is").arg(path).arg(cause));
    }
}

std::optional<StoredHero> select_hero(const sqlite::Connection& file, const std::string& name) {
    auto row = file.select("SELECT game, pasted FROM hero WHERE name = ?1", name);
    if (!row.next()) {
        return std::nullopt;
    }
    StoredHero hero{name, row.text(0), row.text(1)};
    for (auto edit = file.select("SELECT key, value FROM edit WHERE hero = ?1", name); edit.next();) {
        hero.edits[edit.text(0)] = edit.text(1);
    }
    return hero;
}

} // namespace

std::vector<std::string> HeroStore::names() const {
    std::vector<std::string> names;
    hero_transaction(path_, false, [&](const sqlite::Connection& file) {
        for (auto row = file.select("SELECT name FROM hero ORDER BY name COLLATE NOCASE"); row.next();) {
            names.push_back(row.text(0));
        }
    });
    return names;
}

std::optional<StoredHero> HeroStore::load(const std::string& name) const {
    std::optional<StoredHero> hero;
    hero_transaction(path_, false, [&](const sqlite::Connection& file) { hero = select_hero(file, name); });
    return hero;
}

bool HeroStore::save(const StoredHero& hero, const std::optional<StoredHero>& replaced) const {
    if (hero.name.empty()) {
        throw BadInput(tr("a saved hero needs a name"), "name");
    }
    bool is_expected = false;
    hero_transaction(path_, true, [&](const sqlite::Connection& file) {
        is_expected = select_hero(file, hero.name) == replaced;
        if (!is_expected) {
            return;
        }
        file.prepare("DELETE FROM hero WHERE name = ?1").run(hero.name);
        file.prepare("INSERT INTO hero VALUES (?1, ?2, ?3)").run(hero.name, hero.game, hero.pasted);
        for (const auto& [key, value] : hero.edits) {
            file.prepare("INSERT INTO edit VALUES (?1, ?2, ?3)").run(hero.name, key, value);
        }
    });
    return is_expected;
}

void HeroStore::remove(const std::string& name) const {
    hero_transaction(path_, true, [&](const sqlite::Connection& file) {
        file.prepare("DELETE FROM hero WHERE name = ?1").run(name);
    });
}

} // namespace farlook
