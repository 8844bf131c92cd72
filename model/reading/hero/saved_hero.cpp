#include "model/reading/hero/saved_hero.h"

#include "model/reading/hero/hero_fields.h"
#include "model/reading/hero/inventory_reader.h"
#include "model/reading/hero/read_hero.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <nlohmann/json.hpp>

namespace farlook {
namespace {

using HeroJson = nlohmann::json;

constexpr const char* hero_format_name = "farlook-hero";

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
    if (field.text(hero).empty()) {
        return nullptr;
    }
    if (field.list != nullptr) {
        return *(hero.*field.list);
    }
    return field.number != nullptr && field.key != "strength" ? HeroJson(*(hero.*field.number))
                                                              : HeroJson(field.text(hero));
}

std::string field_value_text(const HeroJson& value) {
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
                                     std::vector<UnreadLine>& unread, std::size_t& count) {
    std::vector<HeroItem> items;
    for (const HeroJson& entry : entries) {
        if (++count > most_hero_items) {
            throw BadInput("a hero has at most " + std::to_string(most_hero_items) + " items");
        }
        const auto text = entry.at("line").get<std::string>();
        std::vector<HeroItem> contents = restored_items(game, entries_of(entry, "contents"), unread, count);
        if (auto line = try_item_line(game, text)) {
            items.push_back({std::move(*line), std::move(contents)});
            continue;
        }
        unread.push_back({0, text, "it is no item of " + game.name()});
        for (const HeroItem& inside : contents) {
            unread.push_back({0, inside.line.text, "its container was not read"});
        }
    }
    return items;
}

HeroJson parsed_hero(std::string_view text) {
    const auto within_depth = [](int depth, HeroJson::parse_event_t, const HeroJson&) {
        if (depth > 2 * deepest_container + 4) {
            throw BadInput("the saved hero is nested too deeply");
        }
        return true;
    };
    // A forum's code fence or a comment may stand around it.
    text.remove_prefix(std::min(text.find('{'), text.size()));
    const std::size_t fence = text.rfind("\n```");
    HeroJson json = HeroJson::parse(text.substr(0, fence), within_depth);
    if (!json.is_object() || json.value("format", "") != hero_format_name) {
        throw BadInput(R"(this JSON is not a saved hero, which has "format": "farlook-hero")");
    }
    if (json.at("version").get<int>() != saved_hero_version) {
        throw BadInput("the hero was saved in format " + in_quotes(json.at("version").dump()) +
                       ", and this Farlook reads format " + std::to_string(saved_hero_version) +
                       "; use a newer Farlook");
    }
    return json;
}

Hero hero_of(const HeroJson& json, const Game& game) {
    Hero hero{.game = game.id()};
    for (const auto& [key, value] : json.items()) {
        if (key != "format" && key != "version" && key != "game" && key != "inventory" && key != "unread") {
            hero_field(key).set(hero, game, field_value_text(value));
        }
    }
    for (const HeroJson& entry : entries_of(json, "unread")) {
        hero.unread.push_back(
            {entry.at("number").get<int>(), entry.at("text").get<std::string>(), entry.at("why").get<std::string>()});
    }
    std::size_t count = 0;
    hero.inventory = restored_items(game, entries_of(json, "inventory"), hero.unread, count);
    return hero;
}

} // namespace

std::string saved_hero(const Hero& hero) {
    HeroJson json{{"format", hero_format_name}, {"version", saved_hero_version}, {"game", hero.game}};
    for (const HeroField& field : hero_fields()) {
        json[std::string(field.key)] = saved_field(hero, field);
    }
    json["inventory"] = saved_items(hero.inventory);
    json["unread"] = HeroJson::array();
    for (const UnreadLine& line : hero.unread) {
        json["unread"].push_back({{"number", line.number}, {"text", line.text}, {"why", line.reason}});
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
        throw BadInput("the saved hero is damaged: " + in_quotes(cause.substr(cause.find("] ") + 2)));
    }
}

} // namespace farlook
