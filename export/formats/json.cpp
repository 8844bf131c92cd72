#include "export/formats/json.h"

#include "export/formats/formats.h"
#include "export/formats/layout.h"
#include "model/document/cells.h"
#include "model/document/map.h"
#include "model/text/overloaded.h"

#include <nlohmann/json.hpp>

#include <array>
#include <set>

namespace farlook {
namespace {

using Json = nlohmann::ordered_json;

template <class Items, class Convert>
Json json_array(const Items& items, Convert convert) {
    Json array = Json::array();
    for (const auto& item : items) {
        array.push_back(convert(item));
    }
    return array;
}

Json source_json(const Source& source) {
    Json result{{"game", source.game}, {"file", source.file}, {"line", source.line}};
    result["function"] = source.function.empty() ? Json() : Json(source.function);
    return result;
}

Json value_json(const doc::Value& value) {
    return std::visit(Overloaded{
                          [](std::monostate) { return Json(); },
                          [](const doc::Chance& chance) { return Json(fraction_text(chance.value)); },
                          [](const doc::Decimal& decimal) { return Json::parse(decimal_text(decimal.value, 12)); },
                          [](const doc::DiceRoll& dice) { return Json(doc::dice_text(dice)); },
                          [](const auto& plain) { return Json(plain); },
                      },
                      value);
}

Json cell_json(const doc::Cell& cell) {
    return value_json(cell.value);
}

Json glyph_json(const doc::Glyph& glyph) {
    return {{"type", "glyph"}, {"symbol", std::string(1, glyph.symbol)}, {"color", glyph.color}};
}

Json link_json(const doc::Link& link) {
    constexpr std::array<const char*, 3> kinds{"page", "table", "question"};
    Json result{{"type", "link"},
                {"text", link_label(link, {})},
                {"to", kinds.at(static_cast<std::size_t>(link.to))},
                {"target", link.target}};
    for (const auto& [key, value] : link.given) {
        result["given"][key] = value;
    }
    return result;
}

Json inline_json(const doc::Inline& part) {
    static constexpr std::array<const char*, 6> styles{"plain", "strong", "emphasis", "code", "muted", "danger"};
    return std::visit(Overloaded{
                          [](const doc::Text& text) -> Json {
                              return {{"type", "text"},
                                      {"text", text.text.english()},
                                      {"style", styles.at(static_cast<std::size_t>(text.style))}};
                          },
                          [](const doc::Link& link) { return link_json(link); },
                          [](const doc::Glyph& glyph) { return glyph_json(glyph); },
                          [](const doc::Chance& chance) -> Json {
                              return {{"type", "chance"}, {"value", fraction_text(chance.value)}};
                          },
                          [](const doc::Message& message) -> Json {
                              return {
                                  {"type", "message"}, {"text", message.text}, {"meaning", message.meaning.english()}};
                          },
                          [](const doc::Citation& citation) -> Json {
                              return {{"type", "citation"}, {"source", source_json(citation.source)}};
                          },
                      },
                      part);
}

Json prose_json(const doc::Inlines& content) {
    return {{"text", doc::plain_text(content)}, {"content", json_array(content, inline_json)}};
}

Json item_json(const doc::ListItem& item) {
    Json result = prose_json(item.content);
    if (!item.children.empty()) {
        result["items"] = json_array(item.children, item_json);
    }
    return result;
}

Json fact_json(const doc::Fact& fact) {
    Json result{{"key", fact.key}, {"title", fact.label.english()}, {"value", cell_json(fact.cell)}};
    result["text"] = doc::plain_text(fact.cell);
    if (const std::vector<Source> sources = sources_of(fact.cell); !sources.empty()) {
        result["sources"] = json_array(sources, source_json);
    }
    return result;
}

/// A query can name two columns alike, and an object would keep only one of them.
std::vector<std::string> distinct_keys(const doc::Table& table) {
    std::vector<std::string> keys;
    std::set<std::string> taken;
    for (const doc::Column& column : table.columns) {
        std::string key = column.key;
        for (int copy = 2; !taken.insert(key).second; ++copy) {
            key = column.key + '-' + std::to_string(copy);
        }
        keys.push_back(key);
    }
    return keys;
}

void add_table_json(Json& object, const doc::Table& table) {
    const std::vector<std::string> keys = distinct_keys(table);
    object["columns"] = Json::array();
    for (std::size_t column = 0; column < keys.size(); ++column) {
        object["columns"].push_back({{"key", keys[column]}, {"title", table.columns[column].title.english()}});
    }
    object["rows"] = json_array(table.rows, [&](const doc::Row& row) {
        Json result = Json::object();
        for (std::size_t column = 0; column < keys.size(); ++column) {
            result[keys[column]] = cell_json(cell_at(row, column));
        }
        if (const std::vector<Source> sources = sources_of(row); !sources.empty() && !result.contains("sources")) {
            result["sources"] = json_array(sources, source_json);
        }
        return result;
    });
}

Json map_json(const doc::Map& map) {
    const Json legend = json_array(map.keys, [](const doc::MapKey& key) -> Json {
        return {{"symbol", std::string(1, key.glyph.symbol)}, {"color", key.glyph.color}, {"name", key.name.english()}};
    });
    return {{"type", "map"},    {"caption", map.caption.english()}, {"rows", Json(doc::symbol_rows(map))},
            {"legend", legend}, {"squares", Json(map.rows)},        {"sources", json_array(map.sources, source_json)}};
}

Json block_json(const doc::Block& block) {
    return std::visit(
        Overloaded{
            [](const doc::Heading& heading) -> Json {
                return {{"type", "heading"}, {"level", heading.level}, {"text", heading.text.english()}};
            },
            [](const doc::Paragraph& paragraph) {
                Json result{{"type", "paragraph"}};
                result.update(prose_json(paragraph.content));
                return result;
            },
            [](const doc::List& list) -> Json {
                return {{"type", "list"}, {"numbered", list.numbered}, {"items", json_array(list.items, item_json)}};
            },
            [](const doc::FactBox& box) -> Json {
                return {{"type", "facts"},
                        {"kind", box.kind},
                        {"name", box.name},
                        {"glyph", box.glyph ? glyph_json(*box.glyph) : Json()},
                        {"facts", json_array(box.facts, fact_json)},
                        {"sources", json_array(box.sources, source_json)}};
            },
            [](const doc::Map& map) { return map_json(map); },
            [](const doc::Table& table) {
                Json result{{"type", "table"}, {"caption", table.caption.english()}};
                add_table_json(result, table);
                return result;
            },
        },
        block);
}

std::string compact(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// One row, column, fact or block to a line, so that diffs stay small.
void append_json(std::string& text, const Json& value) {
    static const std::set<std::string, std::less<>> long_lists{"columns", "rows", "blocks", "notes", "facts", "items"};
    text += '{';
    for (const auto& member : value.items()) {
        text += (text.back() == '{' ? "" : ",") + compact(member.key()) + ':';
        if (!long_lists.contains(member.key()) || member.value().empty()) {
            text += compact(member.value());
            continue;
        }
        text += '[';
        for (const Json& element : member.value()) {
            text += text.back() == '[' ? "\n" : ",\n";
            if (member.key() == "rows") {
                text += compact(element);
            } else {
                append_json(text, element);
            }
        }
        text += "\n]";
    }
    text += '}';
}

} // namespace

std::string json_value(const doc::Value& value) {
    return compact(value_json(value));
}

std::string json_rows(const doc::Table& table) {
    Json object;
    add_table_json(object, table);
    std::string text = "[";
    for (const Json& row : object["rows"]) {
        text += (text.size() == 1 ? "\n" : ",\n") + compact(row);
    }
    return text + (table.rows.empty() ? "]" : "\n]");
}

std::string write_json(const doc::Document& document, const ExportOptions& /*options*/) {
    Json result{{"title", document.title.english()}, {"games", Json(document.games)}};
    const doc::Table* table = only_table(document);
    if (table != nullptr) {
        add_table_json(result, *table);
    }
    if (table == nullptr || is_whole_page(document)) {
        result["blocks"] = json_array(document.blocks, block_json);
    } else {
        for (const doc::Block& block : document.blocks) {
            if (!std::holds_alternative<doc::Table>(block)) {
                result["notes"].push_back(block_json(block));
            }
        }
    }
    std::string text;
    append_json(text, result);
    return text + '\n';
}

} // namespace farlook
