#include "model/reading/hero/saved_hero.h"

#include "model/reading/hero/hero_fields.h"
#include "model/reading/hero/hero_lists.h"
#include "model/reading/hero/inventory_reader.h"
#include "model/reading/hero/read_hero.h"
#include "model/reading/notebook/notes.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace farlook {
namespace {

using HeroJson = nlohmann::json;

constexpr const char* hero_format_name = "farlook-hero";
constexpr std::string_view keys_of_no_field[] = {"format",      "version",      "game",      "inventory", "unread",
                                                 "discoveries", "never-prayed", "last-seen", "notebook"};

HeroJson saved_items(const std::vector<HeroItem>& items) {
    HeroJson array = HeroJson::array();
    for (const HeroItem& item : items) {
        HeroJson entry{{"line", item.line.text}};
        if (!item.contents.empty()) {
            entry["contents"] = saved_items(item.contents);
        }
        array.push_back(std::move(entry));
    }
    return array;
}

HeroJson saved_field(const Hero& hero, const HeroField& field) {
    if (field.key == "discoveries") {
        HeroJson all = HeroJson::array();
        for (const Discovery& discovery : hero.discoveries) {
            all.push_back({{"name", discovery.kind->name}, {"appearance", discovery.appearance}});
        }
        return all;
    }
    if (field.text(hero).empty() || (field.number == &Hero::last_prayer && hero.last_prayer == 0)) {
        return nullptr;
    }
    if (field.flag != nullptr) {
        return *(hero.*field.flag);
    }
    if (field.key == "skills") {
        return hero.skills;
    }
    if (field.key == "spells") {
        return hero.spells->empty() ? HeroJson::array() : HeroJson(split(field.text(hero), ','));
    }
    if (field.list != nullptr) {
        return *(hero.*field.list);
    }
    return field.number != nullptr && field.key != "strength" ? HeroJson(*(hero.*field.number))
                                                              : HeroJson(field.text(hero));
}

std::string field_value_text(const HeroJson& value) {
    if (value.is_object()) {
        std::vector<std::string> pairs;
        for (const auto& [name, level] : value.items()) {
            pairs.push_back(name + ':' + level.get<std::string>());
        }
        return joined(pairs, ",");
    }
    if (value.is_array()) {
        return value.empty() ? "none" : joined(value.get<std::vector<std::string>>(), ",");
    }
    return value.is_null() ? "" : value.is_string() ? value.get<std::string>() : value.dump();
}

const HeroJson::array_t& entries_of(const HeroJson& object, const char* key) {
    static const HeroJson::array_t none;
    return object.contains(key) ? object.at(key).get_ref<const HeroJson::array_t&>() : none;
}

/// Gives the items that the game has; the others, and all that they hold, go into `unread`.
std::vector<HeroItem> restored_items(const Game& game, const HeroJson::array_t& entries,
                                     std::vector<UnreadLine>& unread, std::size_t& count, int depth) {
    std::vector<HeroItem> items;
    for (const HeroJson& entry : entries) {
        if (++count > most_hero_items) {
            throw BadInput(tr("a hero has at most %1 items").arg(std::to_string(most_hero_items)));
        }
        if (depth > deepest_container) {
            throw nested_too_deeply();
        }
        const auto text = entry.at("line").get<std::string>();
        std::vector<HeroItem> contents = restored_items(game, entries_of(entry, "contents"), unread, count, depth + 1);
        if (auto line = try_item_line(game, text)) {
            items.push_back({std::move(*line), std::move(contents)});
            continue;
        }
        unread.push_back({0, text, tr("it is no item of %1").arg(game.name())});
        for (const HeroItem& inside : contents) {
            unread.push_back({0, inside.line.text, tr("its container was not read")});
        }
    }
    return items;
}

HeroJson parsed_hero(std::string_view text) {
    const auto within_depth = [](int depth, HeroJson::parse_event_t, const HeroJson&) {
        if (depth > 2 * deepest_container + 4) {
            throw nested_too_deeply();
        }
        return true;
    };
    // A forum's code fence or a comment may stand around it.
    text.remove_prefix(std::min(text.find('{'), text.size()));
    const std::size_t fence = text.rfind("\n```");
    HeroJson json = HeroJson::parse(text.substr(0, fence), within_depth);
    if (!json.is_object() || json.value("format", "") != hero_format_name) {
        throw BadInput(tr("this JSON is not a saved hero, which has \"format\": \"farlook-hero\""));
    }
    if (json.at("version").get<int>() != saved_hero_version) {
        throw BadInput(tr("the hero was saved in format %1, and this Farlook reads format %2; use a newer Farlook")
                           .arg(in_quotes(json.at("version").dump()))
                           .arg(std::to_string(saved_hero_version)));
    }
    return json;
}

Hero hero_of(const HeroJson& json, const Game& game) {
    Hero hero{.game = game.id()};
    for (const auto& [key, value] : json.items()) {
        if (std::find(std::begin(keys_of_no_field), std::end(keys_of_no_field), key) == std::end(keys_of_no_field)) {
            hero_field(key).set(hero, game, field_value_text(value));
        }
    }
    for (const HeroJson& entry : entries_of(json, "unread")) {
        hero.unread.push_back(
            {entry.at("number").get<int>(), entry.at("text").get<std::string>(), entry.at("why").get<std::string>()});
    }
    for (const HeroJson& entry : entries_of(json, "discoveries")) {
        const auto name = entry.at("name").get<std::string>();
        if (const ItemKind* kind = game.find_item(name)) {
            add_discovery(hero, {kind, entry.value("appearance", "")});
        } else {
            hero.unread.push_back({0, name, tr("this discovery is no item of %1").arg(game.name())});
        }
    }
    if (json.value("never-prayed", false) && !hero.last_prayer) {
        hero.last_prayer = 0;
    }
    hero.last_seen = json.value("last-seen", hero.last_seen);
    std::size_t count = 0;
    hero.inventory = restored_items(game, entries_of(json, "inventory"), hero.unread, count, 0);
    set_notebook(hero, game, joined(json.value("notebook", Words()), "\n"));
    return hero;
}

} // namespace

std::string saved_hero(const Hero& hero) {
    HeroJson json{{"format", hero_format_name}, {"version", saved_hero_version}, {"game", hero.game}};
    for (const HeroField& field : hero_fields()) {
        json[std::string(field.key)] = saved_field(hero, field);
    }
    json["never-prayed"] = hero.last_prayer == 0;
    json["last-seen"] = hero.last_seen;
    json["notebook"] = HeroJson::array();
    for (const Note& note : hero.notebook) {
        json["notebook"].push_back(note_text(note));
    }
    json["inventory"] = saved_items(hero.inventory);
    json["unread"] = HeroJson::array();
    for (const UnreadLine& line : hero.unread) {
        json["unread"].push_back({{"number", line.number}, {"text", line.text}, {"why", line.reason.english()}});
    }
    return json.dump(2, ' ', false, HeroJson::error_handler_t::replace) + '\n';
}

bool is_saved_hero(std::string_view text) {
    // A fountain on a pasted map is a brace too, but no quoted word follows it.
    text = trimmed(text);
    const std::string_view rest = text.starts_with('{') ? trimmed(text.substr(1)) : "";
    return (rest.size() > 1 && rest[0] == '"' && rest[1] >= 'a' && rest[1] <= 'z') ||
           text.find('"' + std::string(hero_format_name) + '"') != std::string_view::npos;
}

Hero restore_hero(const Knowledge& knowledge, std::string_view text, const Game* game) {
    try {
        const HeroJson json = parsed_hero(text);
        return hero_of(json, game != nullptr ? *game : knowledge.game(json.at("game").get<std::string>()));
    } catch (const HeroJson::exception& error) {
        const std::string_view cause = error.what();
        throw BadInput(tr("the saved hero is damaged: %1").arg(in_quotes(cause.substr(cause.find("] ") + 2))));
    }
}

} // namespace farlook
