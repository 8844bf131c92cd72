#include "data/importer/reading.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook::importer {

namespace {

/// dNetHack's roles name their gods by macros from a generated header. Farlook leaves those gods unknown.
void declare_numbered_gods(Reading& reading) {
    if (reading.tree.find("include/godlist.h").empty()) {
        return;
    }
    const TranslationUnit unit = reading.tree.parse("src/role.c");
    std::string text;
    for (const CompileError& error : unit.errors()) {
        const std::vector<std::string> parts = split(error.message, '\'');
        if (parts.size() == 2 && parts[1].starts_with("GOD_")) {
            text += "#define " + parts[1] + " 0\n";
        }
    }
    reading.tree.add_to_header("gnames.h", text);
}

void read_allowed(auto& choice, const Datum& entry, const Constants& constants) {
    const auto allows = [&](std::string_view flag) { return (entry["allow"].number & constants.mask(flag)) != 0; };
    choice.alignments.add(allows("ROLE_LAWFUL") ? Alignment::Lawful : Alignment::None);
    choice.alignments.add(allows("ROLE_NEUTRAL") ? Alignment::Neutral : Alignment::None);
    choice.alignments.add(allows("ROLE_CHAOTIC") ? Alignment::Chaotic : Alignment::None);
    choice.genders.add(allows("ROLE_MALE") ? Gender::Male : Gender::None);
    choice.genders.add(allows("ROLE_FEMALE") ? Gender::Female : Gender::None);
    choice.genders.add(allows("ROLE_NEUTER") ? Gender::Neuter : Gender::None);
}

std::vector<int> attribute_figures(const Datum& attributes) {
    std::vector<int> figures;
    figures.reserve(attributes.parts.size());
    for (const Datum& attribute : attributes.parts) {
        figures.push_back(static_cast<int>(attribute.number));
    }
    return figures;
}

std::optional<Advancement> read_advancement(const Datum& entry, std::string_view field) {
    const Datum* table = entry.find(field);
    if (!table || table->parts.size() != 6) {
        return std::nullopt;
    }
    const auto gain = [table](const std::string& when) {
        return Advancement::Gain{table->figure(when + "fix"), table->figure(when + "rnd")};
    };
    return Advancement{gain("in"), gain("lo"), gain("hi")};
}

Race read_race(int index, const Datum& entry, const Reading& reading) {
    Race race{
        .name = entry["noun"].text, .adjective = entry["adj"].text, .code = entry["filecode"].text, .index = index};
    read_allowed(race, entry, reading.constants);
    reading.lexicon.race_traits.add_flags(entry["lovemask"].number, race.peaceful_kinds);
    reading.lexicon.race_traits.add_flags(entry["hatemask"].number, race.hostile_kinds);
    if (const Datum* maximums = entry.find("attrmax")) {
        race.maximum_attributes = attribute_figures(*maximums);
    }
    if (const Datum* minimums = entry.find("attrmin")) {
        race.minimum_attributes = attribute_figures(*minimums);
    }
    race.hit_points = read_advancement(entry, "hpadv");
    race.energy = read_advancement(entry, "enadv");
    race.source = reading.tree.source_of(entry);
    return race;
}

void read_titles_and_gods(Role& role, const Datum& entry) {
    if (const Datum* ranks = entry.find("rank")) {
        for (const Datum& rank : ranks->parts) {
            if (rank["m"].text.empty()) {
                break;
            }
            role.ranks.push_back(rank["m"].text);
            role.female_ranks.push_back(rank["f"].text.empty() ? rank["m"].text : rank["f"].text);
        }
    }
    for (const std::string_view field : {"lgod", "ngod", "cgod"}) {
        // A leading underscore marks a goddess.
        const std::string& god = entry[field].text;
        if (!god.empty()) {
            role.gods.push_back(god.substr(god.starts_with('_') ? 1 : 0));
        }
    }
}

void read_spellcasting(Role& role, const Datum& entry, const Reading& reading) {
    if (entry.find("spelstat")) {
        role.spell_base = entry.figure("spelbase");
        role.spell_healing = entry.figure("spelheal");
        role.spell_shield = entry.figure("spelshld");
        role.spell_armor = entry.figure("spelarmr");
        role.spell_attribute = reading.lexicon.attributes.word(entry["spelstat"].number);
    }
    const ItemKind* book = fact_at(reading.facts.items, entry.number_or("spelspec", 0));
    if (book && entry.find("spelsbon")) {
        role.special_spell = book->bare_name;
        role.special_spell_bonus = entry.figure("spelsbon");
    }
}

Role read_role(int index, const Datum& entry, const Datum& races, const Reading& reading) {
    const GameFacts& facts = reading.facts;
    Role role{.name = entry["name"]["m"].text,
              .female_name = entry["name"]["f"].text,
              .code = entry["filecode"].text,
              .index = index};
    read_titles_and_gods(role, entry);
    read_allowed(role, entry, reading.constants);
    // Games with many races outgrew the bits that they had in 'allow'.
    const Integer shared_bits = entry["allow"].number & reading.constants.mask("ROLE_RACEMASK");
    const Integer race_bits = entry.number_or("mhrace", entry.number_or("marace", shared_bits));
    for (const Datum& race : races.parts) {
        if ((race.number_or("race_code", race["selfmask"].number) & race_bits) != 0) {
            role.races.push_back(race["noun"].text);
        }
    }
    role.pet = name_at(facts.monsters, entry["petnum"].number);
    role.quest_leader = name_at(facts.monsters, entry["ldrnum"].number);
    role.quest_nemesis = name_at(facts.monsters, entry["neminum"].number);
    role.quest_artifact = name_at(facts.artifacts, entry.number_or("questarti", -1));
    role.base_attributes = attribute_figures(entry["attrbase"]);
    role.initial_alignment_record = entry.figure("initrecord");
    role.hit_points = read_advancement(entry, "hpadv");
    role.energy = read_advancement(entry, "enadv");
    if (entry.find("xlev")) {
        role.cutoff_level = entry.figure("xlev");
    }
    read_spellcasting(role, entry, reading);
    role.source = reading.tree.source_of(entry);
    return role;
}

/// Artifacts name a role or race by its monster. The name is that monster's if no playable one matches.
template <class Choice>
std::string owner_name(Integer monster, const std::vector<Choice>& choices, const Datum& table,
                       const Reading& reading) {
    for (const Choice& choice : choices) {
        const Datum& entry = table.parts[static_cast<std::size_t>(choice.index)];
        if (monster_of_role_or_race(entry) == monster) {
            return choice.name;
        }
    }
    return name_at(reading.facts.monsters, monster);
}

Datum required_table(const TranslationUnit& unit, std::string_view name) {
    std::optional<Datum> table = unit.table_named(name);
    if (table) {
        return std::move(*table);
    }
    for (const CompileError& error : unit.errors()) {
        if (error.file.ends_with("/role.c")) {
            throw BadInput(error.text());
        }
    }
    throw BadInput("found no table " + in_quotes(name) + " in src/role.c");
}

} // namespace

Integer monster_of_role_or_race(const Datum& entry) {
    return entry.number_or("malenum", entry.number_or("mnum", entry.number_or("num", -2)));
}

void read_roles_and_races(Reading& reading) {
    declare_numbered_gods(reading);
    const TranslationUnit unit = reading.tree.parse("src/role.c");
    const Datum& roles = reading.roles = required_table(unit, "roles");
    const Datum& races = reading.races = required_table(unit, "races");

    // Each table ends with a nameless entry.
    GameFacts& facts = reading.facts;
    for (std::size_t index = 0; index < races.parts.size() && !races.parts[index]["noun"].text.empty(); ++index) {
        facts.races.push_back(read_race(static_cast<int>(index), races.parts[index], reading));
    }
    for (std::size_t index = 0; index < roles.parts.size() && !roles.parts[index]["name"]["m"].text.empty(); ++index) {
        facts.roles.push_back(read_role(static_cast<int>(index), roles.parts[index], races, reading));
    }

    for (Artifact& artifact : facts.artifacts) {
        const Datum& entry = reading.artifacts.parts[static_cast<std::size_t>(artifact.index)];
        artifact.role = owner_name(entry["role"].number, facts.roles, roles, reading);
        artifact.race = owner_name(entry["race"].number, facts.races, races, reading);
        for (const Role& role : facts.roles) {
            artifact.quest = artifact.quest || role.quest_artifact == artifact.name;
        }
    }
}

} // namespace farlook::importer
