#include "data/importer/levels/sandbox.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <lua.hpp>

#include <cstdlib>
#include <memory>

namespace farlook::importer {
namespace {

constexpr std::string_view recording_functions =
#include "recording.inc"
    ;

constexpr std::size_t most_script_bytes = std::size_t{8} << 20;
constexpr int steps_between_checks = 1000;
constexpr int steps_of_a_call = 200;
constexpr long largest_script_number = 10'000;

struct ScriptRun {
    std::string chunk_name;
    const CallListener* listener = nullptr;
    long* steps = nullptr;
    std::size_t bytes = 0;
};

ScriptRun& run_of(lua_State* lua) {
    void* run = nullptr;
    lua_getallocf(lua, &run);
    return *static_cast<ScriptRun*>(run);
}

void* allocate_within_limit(void* owner, void* block, std::size_t old_size, std::size_t size) {
    std::size_t& bytes = static_cast<ScriptRun*>(owner)->bytes;
    const std::size_t others = bytes - (block == nullptr ? 0 : old_size);
    if (size > most_script_bytes - others) {
        return nullptr;
    }
    bytes = others + size;
    if (size == 0) {
        std::free(block);
        return nullptr;
    }
    return std::realloc(block, size);
}

int script_line(lua_State* lua) {
    lua_Debug frame{};
    for (int level = 0; lua_getstack(lua, level, &frame) != 0; ++level) {
        if (lua_getinfo(lua, "Sl", &frame) != 0 && run_of(lua).chunk_name == frame.source) {
            return frame.currentline;
        }
    }
    return 0;
}

void spend_steps(lua_State* lua, int steps) {
    *run_of(lua).steps -= steps;
    if (*run_of(lua).steps < 0) {
        lua_pushliteral(lua, "the level takes too many steps");
        lua_error(lua);
    }
}

int record_call(lua_State* lua) {
    spend_steps(lua, steps_of_a_call);
    Call call{luaL_checkstring(lua, 1), {}, script_line(lua)};
    luaL_checktype(lua, 2, LUA_TTABLE);
    for (lua_pushnil(lua); lua_next(lua, 2) != 0; lua_pop(lua, 1)) {
        luaL_checktype(lua, -2, LUA_TSTRING);
        const bool is_flag = lua_isboolean(lua, -1);
        call.fields[lua_tostring(lua, -2)] =
            is_flag ? std::to_string(lua_toboolean(lua, -1)) : luaL_checkstring(lua, -1);
    }
    std::optional<int> result;
    try {
        result = (*run_of(lua).listener)(call);
    } catch (const BadInput& error) {
        lua_pushstring(lua, error.what());
        return lua_error(lua);
    }
    result ? lua_pushinteger(lua, *result) : lua_pushnil(lua);
    return 1;
}

/// An error within our own functions is put down to the script's line that called them.
int place_error(lua_State* lua) {
    const std::string message = lua_isstring(lua, 1) != 0 ? lua_tostring(lua, 1) : "error";
    const std::string file = run_of(lua).chunk_name.substr(1) + ':';
    lua_pushstring(
        lua, (message.starts_with(file) ? message : file + std::to_string(script_line(lua)) + ": " + message).c_str());
    return 1;
}

void load_lua_text(lua_State* lua, std::string_view text, const std::string& name) {
    if (luaL_loadbufferx(lua, text.data(), text.size(), name.c_str(), "t") != LUA_OK) {
        lua_error(lua);
    }
}

int run_protected(lua_State* lua) {
    const auto* script = static_cast<const LevelScript*>(lua_touserdata(lua, 1));
    luaL_requiref(lua, LUA_GNAME, luaopen_base, 1);
    luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, 1);
    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, 1);
    load_lua_text(lua, recording_functions, "=recording");
    lua_pushcfunction(lua, record_call);
    lua_call(lua, 1, 2); // What the script may reach, and what is to follow it.
    load_lua_text(lua, script->lua, run_of(lua).chunk_name);
    lua_pushvalue(lua, -3);
    lua_setupvalue(lua, -2, 1);
    lua_call(lua, 0, 0);
    lua_call(lua, 0, 0);
    return 0;
}

} // namespace

std::string Call::text(std::string_view key, std::string_view otherwise) const {
    const auto found = fields.find(key);
    return found == fields.end() ? std::string(otherwise) : found->second;
}

int Call::number(std::string_view key, std::optional<int> otherwise) const {
    if (otherwise && !has(key)) {
        return *otherwise;
    }
    const std::optional<long> value = parse_integer(text(key));
    // Only the numbers of selections, which we hand out, grow large.
    if (!value || *value < -largest_script_number || *value > 10 * largest_script_number) {
        throw BadInput("'" + std::string(key) + "' must be a small whole number, not " + in_quotes(text(key)));
    }
    return static_cast<int>(*value);
}

void run_level_script(const LevelScript& script, const CallListener& listener, long& steps) {
    ScriptRun run{'=' + script.file, &listener, &steps};
    const std::unique_ptr<lua_State, decltype(&lua_close)> lua(lua_newstate(allocate_within_limit, &run), lua_close);
    lua_sethook(
        lua.get(), [](lua_State* state, lua_Debug*) { spend_steps(state, steps_between_checks); }, LUA_MASKCOUNT,
        steps_between_checks);
    lua_pushcfunction(lua.get(), place_error);
    lua_pushcfunction(lua.get(), run_protected);
    lua_pushlightuserdata(lua.get(), const_cast<LevelScript*>(&script));
    if (const int status = lua_pcall(lua.get(), 1, 0, 1); status != LUA_OK) {
        const char* message = lua_tostring(lua.get(), -1);
        throw BadInput(status == LUA_ERRMEM || message == nullptr ? script.file + ": the level takes too much memory"
                                                                  : simplified(message));
    }
}

} // namespace farlook::importer
