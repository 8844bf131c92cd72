#include "data/importer/c/interpreter.h"
#include "data/importer/reading.h"

#include "model/text/errors.h"

#include <algorithm>

namespace farlook::importer {

namespace {

void read_species_names(Species& species, const Datum& entry) {
    std::vector<std::string> names;
    if (const Datum* gendered = entry.find("pmnames")) {
        // Male, female, neutral.
        for (const Datum& name : gendered->parts) {
            names.push_back(name.text);
        }
        species.name = names.empty() ? "" : names.back();
    } else {
        species.name = entry["mname"].text;
        if (const Datum* female = entry.find("fname")) {
            names.push_back(female->text);
        }
    }
    std::copy_if(names.begin(), names.end(), std::back_inserter(species.aliases),
                 [&](const std::string& name) { return !name.empty() && name != species.name; });
}

std::vector<Attack> read_attacks(const Datum& attacks, const Lexicon& lexicon) {
    std::vector<Attack> found;
    for (const Datum& attack : attacks.parts) {
        const int kind = attack.figure("aatyp");
        const int damage = attack.figure("adtyp");
        const int dice = attack.figure("damn");
        const int sides = attack.figure("damd");
        if (kind != 0 || damage != 0 || dice != 0 || sides != 0) {
            found.push_back({lexicon.attack_kinds.term<AttackKind>(kind), lexicon.damage_kinds.term<DamageKind>(damage),
                             dice, sides});
        }
    }
    return found;
}

int species_ac(const Datum& entry) {
    // dNetHack's family splits it into natural armor, dodging and protection.
    if (entry.find("nac")) {
        return 10 - entry.figure("nac") - entry.figure("dac") - entry.figure("pac");
    }
    return entry.figure("ac");
}

void read_species_figures(Species& species, const Datum& entry, Reading& reading) {
    const Lexicon& lexicon = reading.lexicon;
    const ClassSymbol& kind = reading.monster_symbols[entry["mlet"].number];
    species.symbol = kind.symbol;
    species.class_name = kind.name;
    species.color = reading.color(entry.number_or("mcolor", -1));
    species.level = entry.figure("mlevel");
    if (entry.find("difficulty")) {
        species.difficulty = entry.figure("difficulty");
    }
    species.speed = entry.figure("mmove");
    species.ac = species_ac(entry);
    species.magic_resistance = entry.figure("mr");
    species.alignment = entry.figure("maligntyp");
    const Integer frequency_bits = reading.constants.mask("G_FREQ");
    species.frequency = static_cast<int>(entry["geno"].number & frequency_bits);
    lexicon.generation.add_flags(entry["geno"].number & ~frequency_bits, species.generation);
    species.attacks = read_attacks(entry["mattk"], lexicon);
    species.weight = entry.figure("cwt");
    species.nutrition = entry.figure("cnutrit");
    species.sound = lexicon.sounds.term<Sound>(entry["msound"].number);
    species.size = lexicon.sizes.term<Size>(entry["msize"].number);
    lexicon.resistances.add_flags(entry["mresists"].number, species.resistances);
    lexicon.resistances.add_flags(entry["mconveys"].number, species.conveys);
    lexicon.add_traits(entry, species.traits);
}

} // namespace

void read_monsters(Reading& reading) {
    int index = 0;
    for (const Datum& entry : reading.monsters.parts) {
        // The table ends with an entry of no class.
        if (entry["mlet"].number == 0) {
            break;
        }
        Species species{.index = index++, .source = reading.tree.source_of(entry)};
        read_species_names(species, entry);
        read_species_figures(species, entry, reading);
        reading.facts.monsters.push_back(std::move(species));
    }
    if (index == 0) {
        throw BadInput("src/monst.c: found no monsters");
    }
}

/// Games that do not store difficulty compute it while they are built, each by its own formula.
void compute_difficulties(Reading& reading) {
    std::vector<Species>& monsters = reading.facts.monsters;
    if (monsters.front().difficulty) {
        return;
    }
    const TranslationUnit unit = reading.tree.parse("util/makedefs.c", TranslationUnit::Keep::Code);
    Interpreter interpreter(unit.functions_from("mstrength"));
    Datum entries = reading.monsters;
    std::vector<int> difficulties;
    difficulties.reserve(monsters.size());
    for (std::size_t index = 0; index < monsters.size(); ++index) {
        difficulties.push_back(
            static_cast<int>(interpreter.call("mstrength", {{.target = &entries.parts[index]}}).number));
    }
    for (std::size_t index = 0; index < monsters.size(); ++index) {
        monsters[index].difficulty = difficulties[index];
    }
}

} // namespace farlook::importer
