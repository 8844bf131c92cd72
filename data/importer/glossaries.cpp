#include "data/importer/glossaries.h"

namespace farlook::importer::glossaries {

// clang-format off
const Glossary item_classes = {
    {"WEAPON", "weapon"}, {"ARMOR", "armor"}, {"RING", "ring"}, {"AMULET", "amulet"}, {"TOOL", "tool"},
    {"FOOD", "food"}, {"POTION", "potion"}, {"SCROLL", "scroll"}, {"SPBOOK", "spellbook"}, {"WAND", "wand"},
    {"COIN", "coin"}, {"GEM", "gem"}, {"ROCK", "rock"}, {"BALL", "ball"}, {"CHAIN", "chain"}, {"VENOM", "venom"},
    {"ILLOBJ", "illegal"}, {"SCOIN", "soul coin"},
};

const Glossary materials = {
    {"LIQUID", "liquid"}, {"WAX", "wax"}, {"VEGGY", "vegetable"}, {"FLESH", "flesh"}, {"PAPER", "paper"},
    {"CLOTH", "cloth"}, {"LEATHER", "leather"}, {"WOOD", "wood"}, {"BONE", "bone"}, {"DRAGON_HIDE", "dragon hide"},
    {"IRON", "iron"}, {"METAL", "metal"}, {"COPPER", "copper"}, {"SILVER", "silver"}, {"GOLD", "gold"},
    {"PLATINUM", "platinum"}, {"MITHRIL", "mithril"}, {"PLASTIC", "plastic"}, {"GLASS", "glass"},
    {"GEMSTONE", "gemstone"}, {"MINERAL", "mineral"}, {"OBSIDIAN_MT", "obsidian"}, {"SHELL_MAT", "shell"},
};

const Glossary slots = {
    {"SUIT", "suit"}, {"SHIELD", "shield"}, {"HELM", "helmet"}, {"GLOVES", "gloves"}, {"BOOTS", "boots"},
    {"CLOAK", "cloak"}, {"SHIRT", "shirt"},
};

const Glossary directions = {
    {"NODIR", "non-directional"}, {"IMMEDIATE", "beam"}, {"RAY", "ray"},
};

const Glossary skills = {
    {"DAGGER", "dagger"}, {"KNIFE", "knife"}, {"AXE", "axe"}, {"SHORT_SWORD", "short sword"},
    {"LONG_SWORD", "long sword"}, {"SCIMITAR", "scimitar"}, {"SABER", "saber"}, {"CLUB", "club"}, {"MACE", "mace"},
    {"MORNING_STAR", "morning star"}, {"FLAIL", "flail"}, {"HAMMER", "hammer"}, {"QUARTERSTAFF", "quarterstaff"},
    {"POLEARMS", "polearms"}, {"SPEAR", "spear"}, {"JAVELIN", "javelin"}, {"TRIDENT", "trident"}, {"LANCE", "lance"},
    {"BOW", "bow"}, {"SLING", "sling"}, {"CROSSBOW", "crossbow"}, {"DART", "dart"}, {"SHURIKEN", "shuriken"},
    {"BOOMERANG", "boomerang"}, {"WHIP", "whip"}, {"UNICORN_HORN", "unicorn horn"}, {"PICK_AXE", "pick-axe"},
    {"BROAD_SWORD", "broadsword"}, {"TWO_HANDED_SWORD", "two-handed sword"},
    {"BARE_HANDED_COMBAT", "bare-handed combat"}, {"ATTACK_SPELL", "attack"}, {"HEALING_SPELL", "healing"},
    {"DIVINATION_SPELL", "divination"}, {"ENCHANTMENT_SPELL", "enchantment"}, {"CLERIC_SPELL", "clerical"},
    {"ESCAPE_SPELL", "escape"}, {"MATTER_SPELL", "matter"}, {"TWO_WEAPON_COMBAT", "two-weapon combat"},
    {"RIDING", "riding"},
};

const Glossary skill_levels = {
    {"ISRESTRICTED", "restricted"}, {"UNSKILLED", "unskilled"}, {"BASIC", "basic"}, {"SKILLED", "skilled"},
    {"EXPERT", "expert"}, {"MASTER", "master"}, {"GRAND_MASTER", "grand-master"},
};

const Glossary properties = {
    {"FIRE_RES", "fire resistance"}, {"COLD_RES", "cold resistance"}, {"SLEEP_RES", "sleep resistance"},
    {"DISINT_RES", "disintegration resistance"}, {"SHOCK_RES", "shock resistance"},
    {"POISON_RES", "poison resistance"}, {"ACID_RES", "acid resistance"}, {"STONE_RES", "stoning resistance"},
    {"DRAIN_RES", "drain resistance"}, {"SICK_RES", "sickness resistance"}, {"ANTIMAGIC", "magic resistance"},
    {"HALLUC_RES", "hallucination resistance"}, {"BLND_RES", "blinding resistance"}, {"STUNNED", "stunning"},
    {"CONFUSION", "confusion"}, {"BLINDED", "blindness"}, {"SICK", "sickness"}, {"STRANGLED", "strangulation"},
    {"HALLUC", "hallucination"}, {"FUMBLING", "fumbling"}, {"SLEEPY", "restful sleep"}, {"SLEEPING", "restful sleep"},
    {"RESTFUL_SLEEP", "restful sleep"}, {"HUNGER", "hunger"}, {"SEE_INVIS", "see invisible"}, {"TELEPAT", "telepathy"},
    {"WARNING", "warning"}, {"WARN_OF_MON", "warning of monsters"}, {"SEARCHING", "automatic searching"},
    {"CLAIRVOYANT", "clairvoyance"}, {"INFRAVISION", "infravision"}, {"DETECT_MONSTERS", "monster detection"},
    {"ADORNED", "adornment"}, {"INVIS", "invisibility"}, {"DISPLACED", "displacement"}, {"STEALTH", "stealth"},
    {"AGGRAVATE_MONSTER", "aggravate monster"}, {"CONFLICT", "conflict"}, {"JUMPING", "jumping"},
    {"TELEPORT", "teleportitis"}, {"TELEPORT_CONTROL", "teleport control"}, {"LEVITATION", "levitation"},
    {"FLYING", "flying"}, {"WWALKING", "water walking"}, {"SWIMMING", "swimming"},
    {"MAGICAL_BREATHING", "magical breathing"}, {"PASSES_WALLS", "phasing"}, {"SLOW_DIGESTION", "slow digestion"},
    {"HALF_SPDAM", "half spell damage"}, {"HALF_PHDAM", "half physical damage"}, {"REGENERATION", "regeneration"},
    {"ENERGY_REGENERATION", "energy regeneration"}, {"PROTECTION", "protection"},
    {"PROT_FROM_SHAPE_CHANGERS", "protection from shape changers"}, {"POLYMORPH", "polymorphitis"},
    {"POLYMORPH_CONTROL", "polymorph control"}, {"UNCHANGING", "unchanging"}, {"FAST", "very fast speed"},
    {"REFLECTING", "reflection"}, {"FREE_ACTION", "free action"}, {"FIXED_ABIL", "sustain ability"},
    {"LIFESAVED", "life saving"}, {"WATERPROOF", "waterproof inventory"}, {"PROT_WATERDMG", "waterproof inventory"},
    {"BLIND_RES", "blinding resistance"}, {"LUCKY", "luck"}, {"XRAY_VISION", "astral vision"},
};

const Glossary colors = {
    {"BLACK", "black"}, {"RED", "red"}, {"GREEN", "green"}, {"BROWN", "brown"}, {"BLUE", "blue"},
    {"MAGENTA", "magenta"}, {"CYAN", "cyan"}, {"GRAY", "gray"}, {"ORANGE", "orange"}, {"BRIGHT_GREEN", "bright-green"},
    {"YELLOW", "yellow"}, {"BRIGHT_BLUE", "bright-blue"}, {"BRIGHT_MAGENTA", "bright-magenta"},
    {"BRIGHT_CYAN", "bright-cyan"}, {"WHITE", "white"},
};

const Glossary alignments = {
    {"LAWFUL", "lawful"}, {"NEUTRAL", "neutral"}, {"CHAOTIC", "chaotic"}, {"NONE", "unaligned"}, {"VOID", "void"},
};

const Glossary attributes = {
    {"STR", "strength"}, {"INT", "intelligence"}, {"WIS", "wisdom"}, {"DEX", "dexterity"}, {"CON", "constitution"},
    {"CHA", "charisma"},
};

const Glossary sizes = {
    {"TINY", "tiny"}, {"SMALL", "small"}, {"MEDIUM", "medium"}, {"HUMAN", "medium"}, {"LARGE", "large"},
    {"HUGE", "huge"}, {"GIGANTIC", "gigantic"},
};

const Glossary resistances = {
    {"FIRE", "fire"}, {"COLD", "cold"}, {"SLEEP", "sleep"}, {"DISINT", "disintegration"}, {"ELEC", "shock"},
    {"POISON", "poison"}, {"ACID", "acid"}, {"STONE", "stoning"},
};

const Glossary generation = {
    {"UNIQ", "unique"}, {"NOHELL", "not-in-gehennom"}, {"HELL", "only-in-gehennom"}, {"NOGEN", "not-random"},
    {"SGROUP", "small-groups"}, {"LGROUP", "large-groups"}, {"GENO", "genocidable"}, {"NOCORPSE", "no-corpse"},
    {"VLGROUP", "very-large-groups"},
};

const Glossary traits = {
    {"FLY", "flies"}, {"SWIM", "swims"}, {"AMORPHOUS", "amorphous"}, {"WALLWALK", "phases"}, {"CLING", "clings"},
    {"TUNNEL", "tunnels"}, {"NEEDPICK", "needs-pick"}, {"CONCEAL", "conceals"}, {"HIDE", "hides"},
    {"AMPHIBIOUS", "amphibious"}, {"BREATHLESS", "breathless"}, {"NOTAKE", "cannot-pick-up"}, {"NOEYES", "eyeless"},
    {"NOHANDS", "no-hands"}, {"NOLIMBS", "limbless"}, {"NOHEAD", "headless"}, {"MINDLESS", "mindless"},
    {"HUMANOID", "humanoid"}, {"ANIMAL", "animal"}, {"SLITHY", "slithy"}, {"UNSOLID", "unsolid"},
    {"THICK_HIDE", "thick-hide"}, {"OVIPAROUS", "oviparous"}, {"REGEN", "regenerates"},
    {"SEE_INVIS", "sees-invisible"}, {"TPORT", "teleports"}, {"TPORT_CNTRL", "teleport-control"}, {"ACID", "acidic"},
    {"POIS", "poisonous"}, {"CARNIVORE", "carnivore"}, {"HERBIVORE", "herbivore"}, {"METALLIVORE", "metallivore"},
    {"NOPOLY", "no-polymorph"}, {"UNDEAD", "undead"}, {"WERE", "were"}, {"HUMAN", "human"}, {"ELF", "elf"},
    {"DWARF", "dwarf"}, {"GNOME", "gnome"}, {"ORC", "orc"}, {"DEMON", "demon"}, {"MERC", "mercenary"},
    {"LORD", "lord"}, {"PRINCE", "prince"}, {"MINION", "minion"}, {"GIANT", "giant"}, {"SHAPESHIFTER", "shapeshifter"},
    {"MALE", "male"}, {"FEMALE", "female"}, {"NEUTER", "neuter"}, {"PNAME", "proper-name"}, {"HOSTILE", "hostile"},
    {"PEACEFUL", "peaceful"}, {"DOMESTIC", "domestic"}, {"WANDER", "wanders"}, {"STALK", "follows"},
    {"NASTY", "nasty"}, {"STRONG", "strong"}, {"ROCKTHROW", "throws-rocks"}, {"GREEDY", "likes-gold"},
    {"JEWELS", "likes-gems"}, {"COLLECT", "collects"}, {"MAGIC", "likes-magic"}, {"WANTSAMUL", "wants-amulet"},
    {"WANTSBELL", "wants-bell"}, {"WANTSBOOK", "wants-book"}, {"WANTSCAND", "wants-candelabrum"},
    {"WANTSARTI", "wants-artifact"}, {"WAITFORU", "waits"}, {"CLOSE", "lets-you-close"},
    {"INFRAVISION", "infravision"}, {"INFRAVISIBLE", "infravisible"}, {"DISPLACES", "displaces"},
};

const Glossary sounds = {
    {"SILENT", "silent"}, {"BARK", "bark"}, {"MEW", "mew"}, {"ROAR", "roar"}, {"BELLOW", "bellow"}, {"GROWL", "growl"},
    {"SQEEK", "squeak"}, {"SQAWK", "squawk"}, {"CHIRP", "chirp"}, {"HISS", "hiss"}, {"BUZZ", "buzz"},
    {"GRUNT", "grunt"}, {"NEIGH", "neigh"}, {"MOO", "moo"}, {"WAIL", "wail"}, {"GURGLE", "gurgle"},
    {"BURBLE", "burble"}, {"TRUMPET", "trumpet"}, {"SHRIEK", "shriek"}, {"BONES", "bones"}, {"LAUGH", "laugh"},
    {"MUMBLE", "mumble"}, {"IMITATE", "imitate"}, {"WERE", "were"}, {"ORC", "orc"}, {"HUMANOID", "humanoid"},
    {"ARREST", "arrest"}, {"SOLDIER", "soldier"}, {"GUARD", "guard"}, {"DJINNI", "djinni"}, {"NURSE", "nurse"},
    {"SEDUCE", "seduce"}, {"VAMPIRE", "vampire"}, {"BRIBE", "bribe"}, {"CUSS", "cuss"}, {"RIDER", "rider"},
    {"LEADER", "leader"}, {"NEMESIS", "nemesis"}, {"GUARDIAN", "guardian"}, {"SELL", "sell"}, {"ORACLE", "oracle"},
    {"PRIEST", "priest"}, {"SPELL", "spell"}, {"BOAST", "boast"}, {"GROAN", "groan"},
};

const Glossary attack_kinds = {
    {"NONE", "passive"}, {"CLAW", "claw"}, {"BITE", "bite"}, {"KICK", "kick"}, {"BUTT", "butt"}, {"TUCH", "touch"},
    {"STNG", "sting"}, {"HUGS", "hug"}, {"SPIT", "spit"}, {"ENGL", "engulf"}, {"BREA", "breath"}, {"EXPL", "explode"},
    {"BOOM", "death-explosion"}, {"GAZE", "gaze"}, {"TENT", "tentacle"}, {"WEAP", "weapon"}, {"MAGC", "spell"},
    {"SCRE", "scream"}, {"VOLY", "volley"}, {"BRSH", "splash-breath"}, {"ARRW", "arrow"}, {"LRCH", "long-reach"},
    {"LNCK", "long-bite"}, {"MMGC", "monster-spell"}, {"HITS", "automatic-hit"}, {"TNKR", "tinker"},
    {"SRPR", "spiritual-blade"}, {"XSPR", "off-hand-spiritual-blade"}, {"MSPR", "extra-arm-spiritual-blade"},
    {"DSPR", "many-armed-spiritual-blade"}, {"ESPR", "handless-spiritual-blade"}, {"DEVA", "many-armed-weapon"},
    {"5SQR", "five-square-touch"}, {"5SBT", "five-square-bite"}, {"WDGZ", "wide-gaze"}, {"OBIT", "other-bite"},
    {"WBIT", "wolf-bite"}, {"TONG", "tongue"}, {"VOMT", "vomit"}, {"JUGL", "juggle"}, {"XWEP", "off-hand-weapon"},
    {"MARI", "extra-arm-weapon"},
};

const Glossary damage_kinds = {
    {"PHYS", "physical"}, {"MAGM", "magic-missile"}, {"FIRE", "fire"}, {"COLD", "cold"}, {"SLEE", "sleep"},
    {"DISN", "disintegration"}, {"ELEC", "shock"}, {"DRST", "poison"}, {"ACID", "acid"}, {"BLND", "blind"},
    {"STUN", "stun"}, {"SLOW", "slow"}, {"PLYS", "paralyze"}, {"DRLI", "drain-life"}, {"DREN", "drain-energy"},
    {"LEGS", "wound-legs"}, {"STON", "stoning"}, {"STCK", "stick"}, {"SGLD", "steal-gold"}, {"SITM", "steal-item"},
    {"SEDU", "seduce-and-steal"}, {"TLPT", "teleport"}, {"RUST", "rust"}, {"CONF", "confuse"}, {"DGST", "digest"},
    {"HEAL", "heal"}, {"WRAP", "wrap"}, {"WERE", "lycanthropy"}, {"DRDX", "poison-dexterity"},
    {"DRCO", "poison-constitution"}, {"DRIN", "drain-intelligence"}, {"DISE", "disease"}, {"DCAY", "decay"},
    {"SSEX", "seduce"}, {"HALU", "hallucinate"}, {"DETH", "death"}, {"PEST", "pestilence"}, {"FAMN", "famine"},
    {"SLIM", "slime"}, {"ENCH", "disenchant"}, {"CORR", "corrode"}, {"POLY", "polymorph"}, {"CLRC", "clerical-spell"},
    {"SPEL", "magic-spell"}, {"RBRE", "random-breath"}, {"SAMU", "steal-amulet"}, {"CURS", "steal-intrinsic"},
    {"TCKL", "tickle"}, {"FREZ", "freeze"}, {"HEAD", "behead"}, {"BHED", "behead"}, {"PUNI", "punisher-spell"},
    {"LVLT", "level-teleport"}, {"BLNK", "mental-invasion"}, {"SPOR", "spore"}, {"ZOMB", "zombify"},
    {"FLPN", "shared-pain"}, {"SCLD", "stinking-cloud"}, {"ICEB", "ice-block"}, {"DISP", "displace"},
    {"WTHR", "wither"}, {"WATR", "water"}, {"CNCL", "cancel"}, {"PSYC", "psionic"}, {"PSON", "psionic"},
    {"LOUD", "sonic"}, {"SONC", "sonic"}, {"CLOB", "knockback"}, {"PIER", "piercing-scream"}, {"GIBB", "gibber"},
    {"DSRM", "disarm"}, {"POTN", "potion"}, {"HNGY", "hunger"}, {"HYDR", "regrow-heads"}, {"QUIL", "quills"},
    {"LARV", "larvae"}, {"LRVA", "larvae"}, {"POSN", "poison-damage"}, {"WISD", "drain-wisdom"}, {"VORP", "vorpal"},
    {"SHRD", "shred-armor"}, {"SLVR", "silver"}, {"BLDR", "boulder"}, {"VBLD", "boulder-volley"}, {"ABDC", "abduct"},
    {"VAMP", "drain-blood"}, {"TNKR", "tinker"}, {"FRWK", "firework"}, {"STDY", "study"}, {"SHDW", "shadow"},
    {"STTP", "teleport-gear"}, {"HDRG", "half-dragon-breath"}, {"STAR", "starlight"}, {"EELC", "elemental-shock"},
    {"EFIR", "elemental-fire"}, {"EDRC", "elemental-poison"}, {"ECLD", "elemental-cold"}, {"EACD", "elemental-acid"},
    {"CNFT", "conflict"}, {"BLUD", "blood"}, {"NPDC", "drain-constitution"}, {"NPDS", "drain-strength"},
    {"NPDD", "drain-dexterity"}, {"NPDR", "drain-charisma"}, {"NPDA", "drain-attributes"}, {"MERC", "mercury"},
    {"ACFR", "archon-fire"}, {"DESC", "desiccate"}, {"BLAS", "blaspheme"}, {"SESN", "four-seasons"},
    {"BDFN", "blood-frenzy"}, {"SPHR", "create-spheres"}, {"MDWP", "mindwipe"}, {"SSTN", "slow-stoning"},
    {"DOBT", "doubt"}, {"MROT", "mummy-rot"}, {"LASR", "laser"}, {"UNHY", "unholy"}, {"HLUH", "holy-and-unholy"},
    {"SVPN", "severe-poison"}, {"TSMI", "steal-magic-item"}, {"RGAZ", "random-gaze"}, {"RETR", "elemental-gaze"},
    {"SQUE", "steal-quest-artifact"}, {"BLED", "bleed"}, {"UNRV", "unnerve"}, {"OTHER", ""},
};

const Glossary artifact_flags = {
    {"NOGEN", "not-random"}, {"RESTR", "restricted-name"}, {"INTEL", "intelligent"}, {"SPEAK", "speaks"},
    {"SEEK", "seeks"}, {"ATTK", "special-attack"}, {"DEFN", "special-defense"}, {"DRLI", "drains-life"},
    {"BEHEAD", "beheads"}, {"NOWISH", "no-wish"}, {"DMONS", ""}, {"DCLAS", ""}, {"DFLAG1", ""}, {"DFLAG2", ""},
    {"DFLAGH", ""}, {"DALIGN", ""}, {"DRAIN", "drains-life"}, {"VORPAL", "beheads"},
};

const Glossary artifact_properties = {
    {"WARN", "warning"}, {"POLYC", "polymorph control"}, {"DISPL", "displacement"}, {"DISPLACE", "displacement"},
    {"FLYING", "flying"}, {"FREEACT", "free action"}, {"FREEA", "free action"},
    {"PSHCH", "protection from shape changers"}, {"SEARCH", "automatic searching"},
    {"HALRES", "hallucination resistance"}, {"ESP", "telepathy"}, {"STLTH", "stealth"}, {"REGEN", "regeneration"},
    {"EREGEN", "energy regeneration"}, {"HSPDAM", "half spell damage"}, {"HPHDAM", "half physical damage"},
    {"TCTRL", "teleport control"}, {"LUCK", "luck"}, {"XRAY", "astral vision"}, {"REFLECT", "reflection"},
    {"PROTECT", "protection"},
};

const Glossary artifact_defenses = {
    {"ELEC", "shock"}, {"DISINT", "disintegration"}, {"MAGIC", "magic-missile"}, {"WERE", "lycanthropy"},
    {"DRAIN", "drain-life"},
};

const Glossary invocations = {
    {"CHARGE_OBJ", "charging"}, {"LEV_TELE", "level teleport"}, {"ENLIGHTENING", "enlightenment"},
    {"CREATE_AMMO", "create ammunition"},
};
// clang-format on

} // namespace farlook::importer::glossaries
