#include "data/importer/lexicon.h"

#include "data/importer/glossaries.h"

namespace farlook::importer {

namespace {

/// The members of a family that the glossary has, or those that it lacks.
std::vector<Constant> filtered_family(std::vector<Constant> family, const Glossary& glossary, bool listed) {
    std::erase_if(family, [&](const Constant& constant) { return glossary.contains(constant.name) != listed; });
    return family;
}

Words only_listed(std::vector<Constant> family, const Glossary& glossary) {
    return {filtered_family(std::move(family), glossary, true), glossary, ' '};
}

std::map<std::string, Words, std::less<>> trait_families(const Constants& constants) {
    std::map<std::string, Words, std::less<>> families;
    // Field mflags1 holds the M1_ flags, dNetHack's mflagsb the MB_ flags, and so on.
    for (const char letter : std::string_view("123456789abcdefghijklmnopqrstuvwxyz")) {
        const char capital = letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;
        const std::string prefix = letter == 'r' ? "MRACE_" : std::string{'M', capital, '_'};
        families[std::string("mflags") + letter] = {constants.starting(prefix), glossaries::traits, '-'};
    }
    families["mhflags"] = families["mflagsh"];
    return families;
}

} // namespace

Lexicon::Lexicon(const Constants& constants)
    : item_classes(constants.ending("_CLASS"), glossaries::item_classes, ' '),
      materials(constants.run_from("LIQUID"), glossaries::materials, ' '),
      slots(constants.starting("ARM_"), glossaries::slots, ' '),
      directions(only_listed(constants.starting(""), glossaries::directions)),
      skills(constants.starting("P_"), glossaries::skills, ' '),
      skill_levels(only_listed(constants.starting("P_"), glossaries::skill_levels)),
      properties(constants.run_from("FIRE_RES"), glossaries::properties, ' '),
      colors(only_listed(constants.starting("CLR_"), glossaries::colors)),
      alignments(only_listed(constants.starting("A_"), glossaries::alignments)),
      attributes(only_listed(constants.starting("A_"), glossaries::attributes)),
      sizes(constants.starting("MZ_"), glossaries::sizes, '-'),
      resistances(constants.starting("MR_"), glossaries::resistances, '-'),
      generation(constants.starting("G_"), glossaries::generation, '-'),
      sounds(constants.starting("MS_"), glossaries::sounds, '-'),
      attack_kinds(constants.starting("AT_"), glossaries::attack_kinds, '-'),
      damage_kinds(constants.starting("AD_"), glossaries::damage_kinds, '-'),
      artifact_flags(filtered_family(constants.starting("SPFX_"), glossaries::artifact_properties, false),
                     glossaries::artifact_flags, '-'),
      artifact_properties(only_listed(constants.starting("SPFX_"), glossaries::artifact_properties)),
      artifact_defenses(constants.starting("SPDF_"), glossaries::artifact_defenses, '-'),
      invocations(constants.run_from("TAMING"), glossaries::invocations, ' '),
      traits(trait_families(constants)) {
    for (const std::string_view prefix : {"MH_", "MA_", "MRACE_", "M2_"}) {
        if (constants.find(std::string(prefix) + "HUMAN")) {
            race_traits = {constants.starting(prefix), glossaries::traits, '-'};
            break;
        }
    }
}

void Lexicon::add_traits(const Datum& entry, Terms<Trait>& terms) const {
    for (const Datum& part : entry.parts) {
        if (const auto family = traits.find(part.field); family != traits.end()) {
            family->second.add_flags(part.number, terms);
        }
    }
}

} // namespace farlook::importer
