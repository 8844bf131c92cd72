#include "data/facts/fact_file.h"
#include "data/facts/game_facts.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <toml++/toml.h>

#include <algorithm>

namespace farlook {

namespace {

bool consists_of(std::string_view text, std::string_view letters) {
    return text.find_first_not_of(letters) == std::string_view::npos;
}

bool is_repository_name(const std::string& text) {
    const auto is_part = [](const std::string& part) {
        return part.front() != '.' && consists_of(lower_case(part), "abcdefghijklmnopqrstuvwxyz0123456789._-");
    };
    const std::vector<std::string> parts = split(text, '/');
    return parts.size() == 2 && text == joined(parts, "/") && is_part(parts[0]) && is_part(parts[1]);
}

class ManifestReader {
public:
    ManifestReader(std::string file, std::string_view text) : file_(std::move(file)) {
        // The parser recurses on dotted keys without a limit of its own.
        if (text.size() > 4096) {
            fail_in_fact_file(file_, 1, tr("the file is larger than 4 kB"));
        }
        try {
            table_ = toml::parse(text);
        } catch (const toml::parse_error& error) {
            fail_in_fact_file(file_, error.source().begin.line, simplified(error.description()));
        }
    }

    void require(bool holds, std::string_view key, const std::string& complaint) const {
        if (!holds) {
            const toml::node* node = table_.get(key);
            fail_in_fact_file(file_, node ? node->source().begin.line : 1, in_quotes(key) + ' ' + complaint);
        }
    }

    template <class Value>
    Value value(std::string_view key, const Value& fallback, const std::string& type) const {
        const toml::node* node = table_.get(key);
        require(!node || node->is<Value>(), key, "must be " + type);
        return node ? *node->value<Value>() : fallback;
    }

    std::string text(std::string_view key) const {
        std::string found = value<std::string>(key, "", "text");
        require(is_short_text(found), key, "must be at most 100 printable ASCII characters");
        return found;
    }

    std::vector<std::string> texts(std::string_view key) const {
        std::vector<std::string> found;
        if (const toml::node* node = table_.get(key)) {
            require(node->is_array(), key, "must be a list");
            for (const toml::node& part : *node->as_array()) {
                found.push_back(part.value_or(std::string()));
                require(!found.back().empty() && is_short_text(found.back()), key, "must be a list of short texts");
            }
        }
        return found;
    }

    void allow_only(const std::vector<std::string>& keys) const {
        for (const auto& [key, node] : table_) {
            if (std::find(keys.begin(), keys.end(), key.str()) == keys.end()) {
                fail_in_fact_file(file_, node.source().begin.line, unknown_name(tr("key"), key.str(), keys));
            }
        }
    }

private:
    static bool is_short_text(std::string_view text) { return text.size() <= 100 && is_plain_fact_text(text); }

    std::string file_;
    toml::table table_;
};

std::string manifest_string(std::string_view text) {
    return '"' + replaced(replaced(text, "\\", "\\\\"), "\"", "\\\"") + '"';
}

} // namespace

bool is_game_id(std::string_view id) {
    return !id.empty() && id.size() <= 40 && id.front() != '.' && id.front() != '-' &&
           consists_of(id, "abcdefghijklmnopqrstuvwxyz0123456789._-") && id != "all" && id != "official" &&
           id != "variants";
}

GameManifest parse_game_manifest(const std::string& file, std::string_view text) {
    const ManifestReader reader(file, text);
    const auto format = reader.value<std::int64_t>("format", 0, "a number");
    reader.require(format <= fact_format, "format", "is " + std::to_string(format) + ", which needs a newer Farlook");
    reader.require(format >= 1, "format", "must be from 1 to " + std::to_string(fact_format));
    reader.allow_only({"format", "id", "name", "aliases", "official", "ancestor", "order", "repository", "commit"});

    GameManifest manifest;
    manifest.format = static_cast<int>(format);
    const auto order = reader.value<std::int64_t>("order", manifest.order, "a number");
    reader.require(order >= 0 && order <= 1'000'000, "order", "must be from 0 to 1000000");
    manifest.order = static_cast<int>(order);
    manifest.id = reader.text("id");
    manifest.name = reader.text("name");
    manifest.aliases = reader.texts("aliases");
    manifest.official = reader.value("official", false, "true or false");
    manifest.ancestor = reader.text("ancestor");
    manifest.repository = reader.text("repository");
    manifest.commit = reader.text("commit");

    const std::string id_rule = "must be a game id: lower-case letters, digits, '.', '-' and '_'";
    reader.require(is_game_id(manifest.id), "id", id_rule);
    reader.require(!trimmed(manifest.name).empty(), "name", "is missing");
    reader.require(manifest.ancestor.empty() || is_game_id(manifest.ancestor), "ancestor", id_rule);
    reader.require(manifest.ancestor != manifest.id, "ancestor", "must be another game");
    reader.require(manifest.repository.empty() || is_repository_name(manifest.repository), "repository",
                   "must be OWNER/NAME");
    reader.require(consists_of(manifest.commit, "0123456789abcdef"), "commit", "must be a hexadecimal hash");
    return manifest;
}

GameManifest read_game_manifest(const std::string& file) {
    return parse_game_manifest(file, read_fact_file(file));
}

std::string game_manifest_text(const GameManifest& manifest) {
    std::string text = "format = " + std::to_string(fact_format) + '\n';
    const auto add = [&text](const std::string& key, const std::string& value) {
        if (!value.empty()) {
            text += key + " = " + manifest_string(value) + '\n';
        }
    };
    std::vector<std::string> aliases;
    std::transform(manifest.aliases.begin(), manifest.aliases.end(), std::back_inserter(aliases), manifest_string);

    add("id", manifest.id);
    add("name", manifest.name);
    text += "aliases = [" + joined(aliases, ", ") + "]\n";
    text += manifest.official ? "official = true\n" : "official = false\n";
    add("ancestor", manifest.ancestor);
    text += "order = " + std::to_string(manifest.order) + '\n';
    add("repository", manifest.repository);
    add("commit", manifest.commit);
    return text;
}

} // namespace farlook
