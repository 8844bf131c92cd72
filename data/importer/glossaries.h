#pragma once

#include "data/importer/constants.h"

/// An empty word marks a constant that says nothing of its own.
namespace farlook::importer::glossaries {

extern const Glossary item_classes;
extern const Glossary materials;
extern const Glossary slots;
extern const Glossary directions;
extern const Glossary skills;
extern const Glossary skill_levels;
extern const Glossary properties;
extern const Glossary colors;
extern const Glossary alignments;
extern const Glossary attributes;
extern const Glossary sizes;
extern const Glossary resistances;
extern const Glossary generation;
extern const Glossary traits;
extern const Glossary sounds;
extern const Glossary attack_kinds;
extern const Glossary damage_kinds;
extern const Glossary artifact_flags;
extern const Glossary artifact_properties;
extern const Glossary artifact_defenses;
extern const Glossary invocations;

} // namespace farlook::importer::glossaries
