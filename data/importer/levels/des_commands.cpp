#include "data/importer/levels/des_commands.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <map>
#include <set>

namespace farlook::importer {
namespace {

using ValueKind = DesValue::Kind;

/// A digit after '$' stands for that argument, and after '@' for whether it is counted from the level's corner.
const std::map<std::string, std::string>& des_patterns() {
    static const std::map<std::string, std::string> patterns{
        {"ALTAR", "des.altar({coord=$1, align=$2, type=$3})"},
        {"BRANCH", "des.levregion({type='branch', region=$1, region_islev=@1, exclude=$2, exclude_islev=@2})"},
        {"DRAWBRIDGE", "des.drawbridge({coord=$1, dir=$2, state=$3})"},
        {"ENGRAVING", "des.engraving({coord=$1, text=$3})"},
        {"FOUNTAIN", "des.feature({type='fountain', coord=$1})"},
        {"GEOMETRY", "across, down = $1, $2"},
        {"GOLD", "des.gold({coord=$2})"},
        {"LADDER", "des.ladder({coord=$1, dir=$2})"},
        {"MAZEWALK", "des.mazewalk({coord=$1, dir=$2})"},
        {"MESSAGE", ""},
        {"NOMAP", ""},
        {"NON_DIGGABLE",
         "corners = $1 des.non_diggable(selection.area(corners[1], corners[2], corners[3], corners[4]))"},
        {"NON_PASSWALL",
         "corners = $1 des.non_passwall(selection.area(corners[1], corners[2], corners[3], corners[4]))"},
        {"POOL", "des.feature({type='pool', coord=$1})"},
        {"PORTAL", "des.levregion({type='portal', region=$1, region_islev=@1, exclude=$2, exclude_islev=@2, name=$3})"},
        {"RANDOM_CORRIDORS", ""},
        {"REPLACE_TERRAIN", "des.replace_terrain({region=$1, fromterrain=$2, toterrain=$3, chance=$4})"},
        {"ROOMDOOR", "des.door({state=$1 == 'true' and 'secret' or $2, wall=$3, pos=$4})"},
        {"SHUFFLE", "shuffle($1)"},
        {"SINK", "des.feature({type='sink', coord=$1})"},
        {"TELEPORT_REGION", ""},
        {"TERRAIN", "des.terrain($1 or selection.set(selection.new()), $2)"},
        {"TRAP", "des.trap({type=$1, coord=$2})"},
        {"WALLIFY", "des.wallify()"},
    };
    return patterns;
}

std::string filled_in(std::string_view pattern, const std::vector<DesValue>& values) {
    std::string lua;
    for (std::size_t index = 0; index < pattern.size(); ++index) {
        const char mark = pattern[index];
        if (mark != '$' && mark != '@') {
            lua += mark;
            continue;
        }
        const auto number = static_cast<std::size_t>(pattern[++index] - '1');
        if (number >= values.size()) {
            throw BadInput("an argument is missing");
        }
        lua += mark == '$' ? values[number].lua : values[number].word == "levregion" ? "1" : "0";
    }
    return lua;
}

std::string lua_list(const std::vector<DesValue>& values) {
    std::string lua;
    for (const DesValue& value : values) {
        lua += (lua.empty() ? "" : ", ") + value.lua;
    }
    return lua;
}

/// Monsters and objects start with a class, a name and a place. Later files join the first two, or leave one out.
std::string thing_fields(const std::vector<DesValue>& values, bool is_object) {
    const std::set<std::string> words{"peaceful", "hostile",  "asleep", "awake",
                                      "blessed",  "uncursed", "cursed", "contained"};
    const bool is_joined = !values.empty() && values[0].kind == ValueKind::Tuple;
    const bool is_named_apart =
        !is_joined && values.size() > 2 && (values[1].kind == ValueKind::Text || values[1].word == "random") &&
        (values[2].kind != ValueKind::Word || values[2].word == "random" || values[2].word == "contained") &&
        values[2].kind != ValueKind::Text && (values[2].word.empty() || values[2].kind == ValueKind::Word);
    std::string fields =
        filled_in(is_joined || is_named_apart ? "class=$1, id=$2" : "class=$1", is_joined ? values[0].parts : values);
    // An object's first text is a species unless an enchantment comes before it.
    bool takes_name = !is_object;
    bool is_placed = false;
    for (std::size_t index = is_named_apart ? 2 : 1; index < values.size(); ++index) {
        const DesValue& value = values[index];
        const std::string& word = value.word;
        if (word == "montype" || word == "name") {
            fields += ", " + word + '=' + value.lua;
        } else if (word.starts_with("m_")) {
            fields += ", appear_as=" + value.lua;
        } else if (words.contains(word)) {
            fields += word.ends_with("sed") ? ", buc=" + value.lua
                      : word == "hostile"   ? ", peaceful=0"
                                            : ", " + word + "=1";
        } else if (value.kind == ValueKind::Text) {
            fields += (takes_name ? ", name=" : ", montype=") + value.lua;
        } else if (parse_integer(value.lua)) {
            takes_name = true;
        } else if ((word.empty() || word == "random") && !std::exchange(is_placed, true)) {
            fields += ", coord=" + value.lua;
        }
    }
    return fields;
}

std::string room_fields(const std::vector<DesValue>& values, std::size_t size_argument) {
    std::string fields = filled_in("type=$1", values);
    if (values.size() > size_argument && values[2].kind == ValueKind::Tuple &&
        values[size_argument].kind == ValueKind::Tuple) {
        fields += filled_in(", x=$1, y=$2", values[2].parts) + filled_in(", w=$1, h=$2", values[size_argument].parts);
    }
    return fields + (values[0].parts.empty() ? "" : ", chance=" + values[0].parts[0].lua);
}

} // namespace

std::string lua_string(std::string_view text) {
    std::string lua = "\"";
    for (const char character : text) {
        const auto code = static_cast<unsigned char>(character);
        if (code < ' ' || character == '"' || character == '\\') {
            lua += '\\' + std::to_string(1000 + code).substr(1);
        } else {
            lua += character;
        }
    }
    return lua + '"';
}

bool des_command_has_contents(const std::string& command) {
    return command == "OBJECT" || command == "CONTAINER" || command == "ROOM" || command == "SUBROOM" ||
           command == "REGION";
}

std::string des_command_in_lua(const std::string& command, const std::vector<DesValue>& values) {
    const std::map<std::string, std::string> lists{
        {"RANDOM_PLACES", "place"}, {"RANDOM_MONSTERS", "monster"}, {"RANDOM_OBJECTS", "object"}};
    if (lists.contains(command)) {
        return lists.at(command) + " = {" + lua_list(values) + "} shuffle(" + lists.at(command) + ')';
    }
    if (command == "FLAGS") {
        return "des.level_flags(" + lua_list(values) + ')';
    }
    if (command == "MONSTER") {
        return "des.monster({" + thing_fields(values, false) + "})";
    }
    if (command == "OBJECT" || command == "CONTAINER") {
        return "des.object({" + thing_fields(values, true);
    }
    if (command == "ROOM" || command == "SUBROOM") {
        return "des.room({" + room_fields(values, command == "ROOM" ? 4 : 3);
    }
    if (command == "REGION") {
        const bool is_irregular = values.size() > 4 && (values[4].word == "true" || values[4].word == "irregular");
        return filled_in("des.region({region=$1, type=$3", values) + (is_irregular ? ", irregular=1" : "");
    }
    if (command == "INIT_MAP") {
        // The earlier files name no style, and keep a wider margin left of a map.
        return filled_in(values.size() == 2  ? "des.level_init({style=$1, fg=$2, bg=$2})"
                         : values.size() > 6 ? "des.level_init({style=$1, fg=$2, bg=$3})"
                                             : "margin = 3 des.level_init({style='mines', fg=$1, bg=$2})",
                         values);
    }
    if (command == "DOOR") {
        return filled_in(values.size() > 2 ? des_patterns().at("ROOMDOOR") : "des.door({state=$1, coord=$2})", values);
    }
    if (command == "STAIR") {
        return filled_in(
            values.size() > 2
                ? "des.levregion({type='stair-' .. $3, region=$1, region_islev=@1, exclude=$2, exclude_islev=@2})"
                : "des.stair({coord=$1, dir=$2})",
            values);
    }
    if (!des_patterns().contains(command)) {
        throw BadInput("Farlook does not know the command " + in_quotes(command));
    }
    return filled_in(des_patterns().at(command), values);
}

} // namespace farlook::importer
