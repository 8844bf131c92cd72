#include "data/importer/glossaries.h"
#include "data/importer/reading.h"

#include "model/text/errors.h"

namespace farlook::importer {

namespace {

Property property_against(DamageKind damage) {
    static const std::map<DamageKind, Property> properties = {
        {DamageKind::Fire, Property::FireResistance},
        {DamageKind::Cold, Property::ColdResistance},
        {DamageKind::Shock, Property::ShockResistance},
        {DamageKind::MagicMissile, Property::MagicResistance},
        {DamageKind::Disintegration, Property::DisintegrationResistance},
        {DamageKind::Poison, Property::PoisonResistance},
        {DamageKind::DrainLife, Property::DrainResistance},
        {DamageKind::Blind, Property::BlindingResistance},
    };
    const auto found = properties.find(damage);
    return found == properties.end() ? Property::None : found->second;
}

/// An attack's damage type in most games; a set of flags in SporkHack and UnNetHack.
Term<DamageKind> read_defense(const Datum& defense, const Lexicon& lexicon, Terms<Property>& properties) {
    std::vector<std::string> words = lexicon.artifact_defenses.flags(defense.number);
    if (const Integer damage = defense.number_or("adtyp", 0); damage != 0) {
        words.push_back(lexicon.damage_kinds.word(damage));
    }
    // Fourk also keeps powers that are no defence in this field, under numbers past its damage types.
    std::erase_if(words, [](const std::string& word) { return word.empty() || word.starts_with("unnamed-"); });
    for (const std::string& word : words) {
        const auto damage = Term<DamageKind>::named(word);
        properties.add(property_against(damage));
        if (words.size() > 1 && property_against(damage) == Property::None) {
            properties.add(Term<Property>::named(word + " resistance"));
        }
    }
    return Term<DamageKind>::named(words.size() == 1 ? words.front() : "");
}

std::vector<std::string> read_artifact_targets(const Datum& entry, Reading& reading) {
    const Integer target = entry["mtype"].number;
    // FIQHack numbers the kinds of bonus, where other games give each a bit.
    const Integer bonus = entry["spfx"].number & reading.constants.mask("SPFX_DBONUS");
    const bool is_numbered = (reading.constants.mask("SPFX_DALIGN") & reading.constants.mask("SPFX_DMONS")) != 0;
    const auto has = [&](std::string_view flag) {
        const Integer mask = reading.constants.mask(flag);
        return mask != 0 && (is_numbered ? bonus == mask : (bonus & mask) != 0);
    };
    if (has("SPFX_DMONS")) {
        return {name_at(reading.facts.monsters, target)};
    }
    if (has("SPFX_DCLAS")) {
        // SLASH'EM's Sting and SporkHack's Werebane and Sunsword name a class that no monster has.
        const bool exists = reading.monster_symbols.empty() || reading.monster_symbols.contains(target);
        return {exists ? reading.monster_symbols[target].name : "nothing"};
    }
    if (has("SPFX_DFLAG1") || has("SPFX_DFLAG2")) {
        return reading.lexicon.traits.at(has("SPFX_DFLAG1") ? "mflags1" : "mflags2").flags(target);
    }
    if (has("SPFX_DFLAGH")) {
        return reading.lexicon.race_traits.flags(target);
    }
    return has("SPFX_DALIGN") ? std::vector<std::string>{"cross-aligned"} : std::vector<std::string>{};
}

void set_artifact_attack(Artifact& artifact, int damage, int to_hit_die, int damage_die, const Lexicon& lexicon) {
    if (damage != 0 || to_hit_die != 0 || damage_die != 0) {
        artifact.attack = lexicon.damage_kinds.term<DamageKind>(damage);
        artifact.to_hit_die = to_hit_die;
        artifact.damage_die = damage_die;
    }
}

void read_artifact_powers(Artifact& artifact, const Datum& entry, Reading& reading) {
    const Lexicon& lexicon = reading.lexicon;
    const Datum& attack = entry["attk"];
    set_artifact_attack(artifact, attack.figure("adtyp"), attack.figure("damn"), attack.figure("damd"), lexicon);
    artifact.targets = read_artifact_targets(entry, reading);
    artifact.defense = read_defense(entry["defn"], lexicon, artifact.wielded);
    artifact.carried_defense = read_defense(entry["cary"], lexicon, artifact.carried);
    lexicon.artifact_flags.add_flags(entry["spfx"].number | entry["cspfx"].number, artifact.flags);

    const auto confer = [&](Integer bits, Terms<Property>& properties) {
        for (const std::string& word : lexicon.artifact_properties.flags(bits)) {
            const auto property = Term<Property>::named(word);
            if (property == Property::Warning && entry["mtype"].number != 0) {
                properties.add(Property::WarningOfMonsters);
            } else {
                // Luck is listed with the wielded powers, but works from the pack as a luckstone's does.
                (property == Property::Luck ? artifact.carried : properties).add(property);
            }
        }
    };
    confer(entry["spfx"].number, artifact.wielded);
    confer(entry["cspfx"].number, artifact.carried);
}

/// dNetHack's family lists properties outright, and has a set of flags for each of several purposes.
void read_listed_artifact_powers(Artifact& artifact, const Datum& entry, Reading& reading) {
    const Lexicon& lexicon = reading.lexicon;
    set_artifact_attack(artifact, entry.figure("adtyp"), entry.figure("accuracy"), entry.figure("damage"), lexicon);
    Terms<Trait> hated;
    lexicon.add_traits(entry, hated);
    artifact.targets = hated.texts();
    if (entry["mtype"].number != 0) {
        artifact.targets.push_back(reading.monster_symbols[entry["mtype"].number].name);
    }
    const auto words = [&](std::string_view prefix, const Glossary& glossary, char separator) {
        return Words(reading.constants.starting(prefix), glossary, separator);
    };
    words("ARTG_", glossaries::artifact_flags, '-').add_flags(entry["gflags"].number, artifact.flags);
    words("ARTA_", glossaries::artifact_flags, '-').add_flags(entry["aflags"].number, artifact.flags);
    words("ARTI_", glossaries::artifact_flags, '-').add_flags(entry["iflags"].number, artifact.flags);
    const auto confer = [&](const std::string& letter, Terms<Property>& properties) {
        for (const Datum& property : entry[letter + "props"].parts) {
            properties.add(lexicon.properties.term<Property>(property.number));
        }
        words("ARTP_", glossaries::artifact_properties, ' ').add_flags(entry[letter + "flags"].number, properties);
    };
    confer("w", artifact.wielded);
    confer("c", artifact.carried);
}

Artifact read_artifact(int index, const Datum& entry, Reading& reading) {
    const Lexicon& lexicon = reading.lexicon;
    Artifact artifact{.name = entry["name"].text, .index = index, .source = reading.tree.source_of(entry)};
    artifact.base_item = name_at(reading.facts.items, entry["otyp"].number);
    artifact.alignment = lexicon.alignments.term<Alignment>(entry["alignment"].number);
    artifact.price = entry.figure("cost");
    const Integer invoked = entry["inv_prop"].number;
    artifact.invoke =
        (invoked > reading.constants.mask("LAST_PROP") ? lexicon.invocations : lexicon.properties).word(invoked);
    if (entry.find("gift_value")) {
        artifact.gift_value = entry.figure("gift_value");
    }
    if (entry.find("gen_spe")) {
        artifact.enchantment_bias = entry.figure("gen_spe");
    }
    if (entry.find("wprops")) {
        read_listed_artifact_powers(artifact, entry, reading);
    } else {
        read_artifact_powers(artifact, entry, reading);
    }
    return artifact;
}

} // namespace

void read_artifacts(Reading& reading) {
    const TranslationUnit unit = reading.tree.parse_after_headers("#include \"artilist.h\"\n");
    for (const CompileError& error : unit.errors()) {
        if (error.file.ends_with("/artilist.h")) {
            throw BadInput(error.text());
        }
    }
    std::optional<Datum> table = unit.table_of("artifact");
    if (!table) {
        throw BadInput("found no table of artifacts in include/artilist.h");
    }
    std::vector<Artifact> artifacts;
    int index = 0;
    for (const Datum& entry : table->parts) {
        Artifact artifact = read_artifact(index++, entry, reading);
        // The table starts and ends with a blank.
        if (!artifact.name.empty() && !artifact.base_item.empty()) {
            artifacts.push_back(std::move(artifact));
        }
    }
    reading.facts.artifacts = std::move(artifacts);
    reading.artifacts = std::move(*table);
}

} // namespace farlook::importer
