#include "data/importer/levels/des_reader.h"

#include "data/facts/fact_file.h"
#include "data/importer/levels/des_values.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook::importer {
namespace {

class DesReader {
public:
    explicit DesReader(std::vector<DesToken> tokens) : in_(std::move(tokens)) {}

    bool at_end() const { return in_.next().kind == DesToken::Kind::EndOfFile; }
    int line() const { return line_; }

    DesLevel level() {
        lua_.clear();
        line_ = 1;
        catch_up();
        const bool is_maze = in_.skip("MAZE");
        if (!is_maze) {
            in_.expect("LEVEL");
        }
        in_.expect(":");
        std::string name = in_.take().text;
        if (is_maze) {
            in_.expect(",");
            const DesValue filling = in_.value();
            lua_ += filling.word == "random" ? "des.level_init({style='mazegrid', bg='-'})"
                                             : "des.level_init({style='solidfill', fg=" + filling.lua + "})";
        }
        in_.expect("\n");
        while (!ends_level()) {
            statement(0);
        }
        return {std::move(name), {{}, lua_}};
    }

private:
    bool ends_level() const { return at_end() || in_.sees("MAZE") || in_.sees("LEVEL"); }

    void catch_up() {
        for (; line_ < in_.next().line; ++line_) {
            lua_ += '\n';
        }
        lua_ += ' ';
    }

    std::string bracketed() {
        in_.expect("[");
        const DesValue value = in_.value();
        in_.expect("]");
        return value.word == "percent" ? "percent(" + value.lua + ')' : value.lua;
    }

    void block(int depth) {
        in_.expect("{");
        for (in_.skip("\n"); !in_.skip("}"); in_.skip("\n")) {
            statement(depth + 1);
        }
    }

    void statement(int depth) {
        catch_up();
        if (depth > deepest_des_nesting) {
            throw BadInput("blocks are nested too deeply");
        }
        if (in_.sees("[")) {
            lua_ += "if " + bracketed() + " then";
            in_.expect(":");
            statement(depth + 1);
            lua_ += " end";
        } else if (in_.next().kind == DesToken::Kind::Map) {
            lua_ += "des.map({halign=across, valign=down, margin=margin, map=" + lua_string(in_.take().text) + "})";
        } else if (in_.next().kind != DesToken::Kind::Word) {
            throw BadInput("expected a command before " + in_quotes(in_.next().text));
        } else if (in_.sees("=", 1)) {
            lua_ += in_.value().lua + " = ";
            in_.take();
            lua_ += in_.value().lua + ';';
        } else if (!control(depth)) {
            command(depth);
        }
        in_.skip("\n");
    }

    bool control(int depth) {
        if (in_.skip("IF")) {
            lua_ += "if " + bracketed() + " then";
            block(depth);
            in_.skip("\n");
            if (in_.skip("ELSE")) {
                lua_ += " else";
                block(depth);
            }
            lua_ += " end";
        } else if (in_.skip("LOOP")) {
            lua_ += "for _ = 1, " + bracketed() + " do";
            block(depth);
            lua_ += " end";
        } else if (in_.skip("SWITCH")) {
            lua_ += "repeat local case, found = nh.rn2(" + bracketed() + ") do";
            block(depth);
            lua_ += " end until true";
        } else if (in_.sees("CASE") || in_.sees("DEFAULT")) {
            const std::string test = in_.take().text == "CASE" ? "case == " + in_.value().lua : "true";
            in_.expect(":");
            lua_ += "end if found or " + test + " then found = true";
        } else if (in_.skip("BREAK")) {
            lua_ += "break";
        } else {
            return false;
        }
        return true;
    }

    void command(int depth) {
        const std::string name = in_.take().text;
        const bool is_conditional = in_.sees("[");
        lua_ += is_conditional ? "if " + bracketed() + " then " : "";
        lua_ += des_command_in_lua(name, in_.skip(":") ? in_.values() : std::vector<DesValue>());
        if (des_command_has_contents(name)) {
            if (in_.sees("{")) {
                lua_ += ", contents=function()";
                block(depth);
                lua_ += " end";
            } else if (name.ends_with("ROOM")) {
                unbracketed_room(name, depth);
            }
            lua_ += "})";
        }
        lua_ += is_conditional ? " end" : "";
    }

    /// In the earlier files a room holds all that follows, up to the next room.
    void unbracketed_room(const std::string& name, int depth) {
        in_.expect("\n");
        while (in_.sees("NAME") || in_.sees("CHANCE")) {
            const bool is_chance = in_.take().text == "CHANCE";
            in_.expect(":");
            lua_ += (is_chance ? ", chance=" : ", name=") + in_.value().lua;
            in_.expect("\n");
        }
        lua_ += ", contents=function()";
        while (!ends_level() && !in_.sees("ROOM") && !in_.sees(name) && !in_.sees("RANDOM_CORRIDORS")) {
            statement(depth + 1);
        }
        lua_ += " end";
    }

    DesValues in_;
    std::string lua_;
    int line_ = 1;
};

} // namespace

std::vector<DesLevel> read_des_file(const std::string& file, std::string_view text) {
    DesReader reader(des_tokens(file, text));
    std::vector<DesLevel> levels;
    try {
        while (!reader.at_end()) {
            levels.push_back(reader.level());
            levels.back().script.file = file;
        }
    } catch (const BadInput& error) {
        fail_in_fact_file(file, static_cast<std::size_t>(reader.line()), error.what());
    }
    return levels;
}

} // namespace farlook::importer
