#include "data/store/packs.h"

#include "data/facts/fact_file.h"
#include "data/store/fact_rows.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <filesystem>

namespace farlook::store {
namespace {

std::size_t manifest_line(const std::string& file, std::string_view key) {
    const std::string text = '\n' + read_fact_file(file);
    const std::size_t place = text.find('\n' + std::string(key));
    const std::string_view before(text.data(), place == std::string::npos ? 0 : place);
    return static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n')) + 1;
}

} // namespace

void add_pack(const sqlite::Connection& database, const std::string& folder) {
    const std::string manifest = (std::filesystem::path(folder) / "game.toml").string();
    std::error_code error;
    if (!std::filesystem::exists(manifest, error)) {
        const std::string name = error == std::errc::filename_too_long ? in_quotes(manifest) : simplified(manifest);
        throw BadInput(tr("%1:1: no such file; a pack is a folder that farlook-import wrote").arg(name));
    }
    GameFacts facts = read_game_facts(folder);
    const auto refuse_if_taken = [&](const std::string& name, std::string_view key) {
        auto taken = database.select("SELECT 1 FROM games WHERE id = lower(?1) "
                                     "UNION SELECT 1 FROM game_aliases WHERE alias = ?1 COLLATE NOCASE",
                                     name);
        if (taken.next()) {
            fail_in_fact_file(
                manifest, manifest_line(manifest, key),
                tr("Farlook already has a game called %1; give the pack another name").arg(in_quotes(name)));
        }
    };
    refuse_if_taken(facts.manifest.id, "id");
    for (const std::string& alias : facts.manifest.aliases) {
        refuse_if_taken(alias, "aliases");
    }
    // Whatever it says of itself, nothing that was written for the official releases was checked for it.
    facts.manifest.official = false;

    database.execute("BEGIN");
    insert_game(database, facts);
    finish_page_names(database, facts.manifest.id);
    database.execute("COMMIT");
}

} // namespace farlook::store
