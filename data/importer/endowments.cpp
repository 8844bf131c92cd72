#include "data/importer/c/interpreter.h"
#include "data/importer/c/slicing.h"
#include "data/importer/reading.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <set>

// A game picks a hero's tables of intrinsics and of skills in code. That code is run for every legal hero, and a role
// or race gets a table only if all of its heroes do.

namespace farlook::importer {

namespace {

/// For each role or race by its index, the names of the tables that its heroes get; "" stands for none.
class TableChoices {
public:
    void note(int index, const std::string& table) { names_[index].insert(table); }
    void fail(int index, const std::string& reason) { failures_.try_emplace(index, reason); }

    /// Throws BadInput unless there is just one.
    const std::string& of(int index) const {
        if (const auto failure = failures_.find(index); failure != failures_.end()) {
            throw BadInput(failure->second);
        }
        const auto names = names_.find(index);
        if (names == names_.end() || names->second.size() != 1) {
            throw BadInput("no one table serves all such heroes");
        }
        return *names->second.begin();
    }

private:
    std::map<int, std::set<std::string>> names_;
    std::map<int, std::string> failures_;
};

/// The tables that the code names stand for their own names.
Interpreter interpreter_with_tables(const TranslationUnit& unit, Functions functions) {
    Interpreter interpreter(std::move(functions));
    for (const std::string& name : unit.table_names()) {
        interpreter.define(name, {.text = name});
    }
    return interpreter;
}

void for_each_hero(const Reading& reading, Interpreter& interpreter,
                   const std::function<void(const Role&, const Race&)>& visit) {
    for (const Role& role : reading.facts.roles) {
        for (const Race& race : reading.facts.races) {
            if (std::ranges::count(role.races, race.name) == 0) {
                continue;
            }
            Datum hero{.parts = {reading.roles.parts.at(static_cast<std::size_t>(role.index)),
                                 reading.races.parts.at(static_cast<std::size_t>(race.index))}};
            hero.parts[0].field = "urole";
            hero.parts[1].field = "urace";
            interpreter.define("urole", hero.parts[0]);
            interpreter.define("urace", hero.parts[1]);
            // Later games keep both in a struct.
            interpreter.define("g", hero);
            interpreter.define("gu", std::move(hero));
            visit(role, race);
        }
    }
}

/// adjabil() as far as its loop, by which time it has chosen both tables.
Functions choice_of_innate_tables(const TranslationUnit& unit) {
    Functions functions = unit.function_named("adjabil");
    std::vector<Syntax>& body = functions.at("adjabil").body.parts;
    body.erase(std::ranges::find(body, Syntax::Kind::While, &Syntax::kind), body.end());
    const Functions helpers = unit.functions_called_in(functions.at("adjabil").body);
    functions.insert(helpers.begin(), helpers.end());
    body.push_back(call_of("chosen", {variable_named("abil"), variable_named("rabil")}));
    return functions;
}

std::vector<InnateProperty> innate_table(const TranslationUnit& unit, const std::string& name, const Reading& reading) {
    std::vector<InnateProperty> intrinsics;
    const Datum table = unit.table_named(name).value_or(Datum());
    for (const Datum& entry : table.parts) {
        if (entry.figure("ulevel") == 0 && entry.figure("ability") == 0) {
            break;
        }
        Term<Property> property = reading.lexicon.properties.term<Property>(entry["ability"].number);
        if (property == Property::None) {
            throw BadInput(in_quotes(name) + " gives something that is no property");
        }
        // The game has one property for both speeds, and only worn or timed speed is very fast.
        if (property == Property::VeryFastSpeed) {
            property = Property::Speed;
        }
        intrinsics.push_back({entry.figure("ulevel"), std::move(property)});
    }
    return intrinsics;
}

/// Infravision comes from the race's own monster, whatever the tables say.
void add_racial_infravision(Race& race, const Reading& reading) {
    const Datum& entry = reading.races.parts.at(static_cast<std::size_t>(race.index));
    const Species* species = fact_at(reading.facts.monsters, monster_of_role_or_race(entry));
    const InnateProperty infravision{1, Property::Infravision};
    if (species && species->has(Trait::Infravision) && std::ranges::count(race.intrinsics, infravision) == 0) {
        race.intrinsics.insert(race.intrinsics.begin(), infravision);
    }
}

/// The part of the game's start that leads to skill_init(), as the function "choose".
Functions choice_of_skill_table(const TranslationUnit& unit) {
    for (const std::string name : {"u_init_skills_discoveries", "u_init_inv_skills", "u_init"}) {
        const Functions found = unit.function_named(name);
        if (!found.empty()) {
            const Syntax body = statements_leading_to(found.at(name).body, "skill_");
            Functions functions = unit.functions_called_in(body);
            functions["choose"] = {{}, body};
            return functions;
        }
    }
    throw BadInput("found no u_init() in src/u_init.c");
}

std::vector<SkillLimit> skill_table(const Datum& table, const Reading& reading) {
    std::vector<SkillLimit> limits;
    for (const Datum& entry : table.parts) {
        if (entry.figure("skill") == 0) {
            break;
        }
        SkillLimit limit{reading.lexicon.skills.word(entry["skill"].number),
                         reading.lexicon.skill_levels.term<SkillLevel>(entry["skmax"].number)};
        // Where a table lists a skill twice, the later entry holds.
        std::erase_if(limits, [&](const SkillLimit& earlier) { return earlier.skill == limit.skill; });
        limits.push_back(std::move(limit));
    }
    return limits;
}

} // namespace

void read_intrinsics(Reading& reading) {
    const TranslationUnit unit = reading.tree.parse("src/attrib.c", TranslationUnit::Keep::Code);
    Interpreter interpreter = interpreter_with_tables(unit, choice_of_innate_tables(unit));
    TableChoices by_role;
    TableChoices by_race;
    for_each_hero(reading, interpreter, [&](const Role& role, const Race& race) {
        interpreter.provide("chosen", [&](const std::vector<Datum>& tables) {
            by_role.note(role.index, tables.at(0).text);
            by_race.note(race.index, tables.at(1).text);
            return 0;
        });
        try {
            interpreter.call("adjabil", {{.number = 0}, {.number = 1}});
        } catch (const BadInput& error) {
            by_role.fail(role.index, error.what());
            by_race.fail(race.index, error.what());
        }
    });
    for (Role& role : reading.facts.roles) {
        role.intrinsics_known = reading.attempt("intrinsics of the role " + role.name, [&] {
            role.intrinsics = innate_table(unit, by_role.of(role.index), reading);
        });
    }
    for (Race& race : reading.facts.races) {
        race.intrinsics_known = reading.attempt("intrinsics of the race " + race.name, [&] {
            race.intrinsics = innate_table(unit, by_race.of(race.index), reading);
            add_racial_infravision(race, reading);
        });
    }
}

void read_skill_limits(Reading& reading) {
    const TranslationUnit unit = reading.tree.parse("src/u_init.c", TranslationUnit::Keep::Code);
    Interpreter interpreter = interpreter_with_tables(unit, choice_of_skill_table(unit));
    TableChoices by_role;
    for_each_hero(reading, interpreter, [&](const Role& role, const Race& /*race*/) {
        std::string table;
        interpreter.provide("skill_init", [&](const std::vector<Datum>& given) {
            table = given.at(0).text;
            return 0;
        });
        try {
            interpreter.call("choose", {});
            by_role.note(role.index, table);
        } catch (const BadInput& error) {
            by_role.fail(role.index, error.what());
        }
    });
    for (Role& role : reading.facts.roles) {
        reading.attempt("skills of the role " + role.name, [&] {
            const std::optional<Datum> table = unit.table_named(by_role.of(role.index));
            if (!table) {
                throw BadInput("the code gives it no table");
            }
            role.skill_limits = skill_table(*table, reading);
        });
    }
}

} // namespace farlook::importer
