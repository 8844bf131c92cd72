#include "data/importer/import_command.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <filesystem>

namespace farlook {

namespace {

GameManifest manifest_to_start_from(const ImportRequest& request) {
    const std::filesystem::path folder = request.output;
    std::error_code error;
    if (folder.empty() || (std::filesystem::exists(folder, error) && !std::filesystem::is_directory(folder, error))) {
        throw BadInput("--output " + in_quotes(request.output) + " is not a folder");
    }
    if (std::filesystem::exists(folder / "game.toml", error)) {
        GameManifest manifest = read_game_manifest((folder / "game.toml").string());
        if (manifest.id != request.id) {
            throw BadInput("the folder holds the game " + in_quotes(manifest.id) +
                           "; give that --id or another --output");
        }
        return manifest;
    }
    for (const std::string_view table :
         {"items", "monsters", "artifacts", "roles", "races", "branches", "levels", "layouts", "features"}) {
        const std::string file = std::string(table) + ".tsv";
        if (std::filesystem::exists(folder / file, error)) {
            throw BadInput("the folder is not a pack, but has a file " + file + "; give another --output");
        }
    }
    return {.id = request.id, .name = request.id};
}

} // namespace

void run_import(const ImportRequest& request, const ImportLog& log) {
    if (!is_game_id(request.id)) {
        throw BadInput(in_quotes(request.id) +
                       " cannot be a game's id; use up to 40 lower-case letters, digits, '.', " +
                       "'-' and '_', and none of 'all', 'official' and 'variants'");
    }
    GameManifest manifest = manifest_to_start_from(request);
    const auto set = [](std::string& detail, const std::string& given) { detail = given.empty() ? detail : given; };
    set(manifest.name, request.name);
    set(manifest.ancestor, request.ancestor);
    set(manifest.repository, request.repository);
    set(manifest.commit, request.commit);
    // Refuses bad details before the slow part.
    parse_game_manifest("game.toml", game_manifest_text(manifest));

    write_game_facts(import_game(request.source_tree, manifest, log), request.output);
    log("wrote " + request.output);
}

} // namespace farlook
