#include "data/facts/game_facts.h"

#include "data/facts/dungeon_checks.h"
#include "data/facts/fact_file.h"
#include "data/facts/table_text.h"
#include "model/text/encoding.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>

namespace farlook {

namespace {

void for_each_fact_table(auto& facts, bool with_dungeon, const auto& visit) {
    visit(facts.items);
    visit(facts.monsters);
    visit(facts.artifacts);
    visit(facts.roles);
    visit(facts.races);
    if (with_dungeon) {
        visit(facts.branches);
        visit(facts.levels);
        visit(facts.layouts);
        visit(facts.features);
    }
}

std::string path_in_pack(const std::string& folder, std::string_view name) {
    return (std::filesystem::path(folder) / name).string();
}

template <class Fact>
std::string fact_table_path(const std::string& folder) {
    return path_in_pack(folder, FactTable<Fact>::name()) + ".tsv";
}

void check_base_items(const GameFacts& facts, const std::string& folder) {
    std::vector<std::string> names;
    names.reserve(facts.items.size());
    for (const ItemKind& item : facts.items) {
        names.push_back(item.name);
    }
    for (std::size_t row = 0; row < facts.artifacts.size(); ++row) {
        const std::string& base = facts.artifacts[row].base_item;
        if (std::find(names.begin(), names.end(), base) == names.end()) {
            fail_in_fact_file(fact_table_path<Artifact>(folder), row + 2, unknown_name(tr("item"), base, names));
        }
    }
}

GameFacts parse_pack(const std::string& folder, bool with_dungeon,
                     const std::function<std::string(const std::string&)>& text_of) {
    GameFacts facts;
    const std::string manifest_file = path_in_pack(folder, "game.toml");
    facts.manifest = parse_game_manifest(manifest_file, text_of(manifest_file));
    for_each_fact_table(facts, with_dungeon, [&]<class Fact>(std::vector<Fact>& table) {
        const std::string file = fact_table_path<Fact>(folder);
        table = parse_table_text<Fact>(file, text_of(file), facts.manifest);
    });
    check_base_items(facts, folder);
    check_dungeon(facts, folder);
    return facts;
}

/// Every file is written in full beside its place before any is moved there.
void replace_pack_files(const std::map<std::string, std::string>& texts) {
    const auto draft = [](const std::string& file) { return file + ".farlook-draft"; };
    const auto give_up = [&](const std::string& file) {
        for (const auto& entry : texts) {
            std::error_code ignored;
            std::filesystem::remove(draft(entry.first), ignored);
        }
        throw BadInput(tr("cannot write %1").arg(file));
    };
    std::error_code error;
    for (const auto& [file, text] : texts) {
        std::ofstream stream(draft(file), std::ios::binary);
        stream << text;
        stream.close();
        if (!stream || std::filesystem::is_directory(file, error)) {
            give_up(file);
        }
    }
    for (const auto& entry : texts) {
        std::filesystem::rename(draft(entry.first), entry.first, error);
        if (error) {
            give_up(entry.first);
        }
    }
}

} // namespace

GameFacts read_game_facts(const std::string& folder) {
    std::error_code error;
    const bool with_dungeon = std::filesystem::exists(fact_table_path<DungeonBranch>(folder), error);
    return parse_pack(folder, with_dungeon, [](const std::string& file) {
        const std::string bytes = read_fact_file(file);
        std::optional<DecodedText> decoded = decode_text_as(bytes, encoding_of(bytes));
        if (!decoded) {
            fail_in_fact_file(file, 1, not_text());
        }
        return std::move(decoded->text);
    });
}

void write_game_facts(const GameFacts& facts, const std::string& folder) {
    std::map<std::string, std::string> texts;
    std::error_code error;
    // An earlier import's dungeon is replaced even by an empty one.
    const bool with_dungeon =
        !facts.branches.empty() || std::filesystem::exists(fact_table_path<DungeonBranch>(folder), error);
    texts[path_in_pack(folder, "game.toml")] = game_manifest_text(facts.manifest);
    for_each_fact_table(facts, with_dungeon, [&]<class Fact>(const std::vector<Fact>& table) {
        texts[fact_table_path<Fact>(folder)] = table_text(table);
    });
    try {
        parse_pack(folder, with_dungeon, [&texts](const std::string& file) { return texts.at(file); });
    } catch (const BadInput& error) {
        throw BadInput(tr("nothing was written, because the pack would be invalid: %1").arg(error.phrase()));
    }

    std::filesystem::create_directories(folder, error);
    if (error) {
        throw BadInput(tr("cannot make the folder %1: %2").arg(in_quotes(folder)).arg(error.message()));
    }
    replace_pack_files(texts);
}

} // namespace farlook
