#include "model/game/vocabulary.h"

namespace farlook {

std::span<const Spelling<ItemClass>> spellings(ItemClass /*tag*/) {
    using enum ItemClass;
    // clang-format off
    static constexpr Spelling<ItemClass> all[] = {
        {Weapon, "weapon"}, {Armor, "armor"}, {Ring, "ring"}, {Amulet, "amulet"}, {Tool, "tool"}, {Food, "food"},
        {Potion, "potion"}, {Scroll, "scroll"}, {Spellbook, "spellbook"}, {Wand, "wand"}, {Coin, "coin"}, {Gem, "gem"},
        {Rock, "rock"}, {Ball, "ball"}, {Chain, "chain"}, {Venom, "venom"},
    };
    // clang-format on
    static_assert(std::size(all) + 1 == static_cast<std::size_t>(Other));
    return all;
}

std::span<const Spelling<Material>> spellings(Material /*tag*/) {
    using enum Material;
    // clang-format off
    static constexpr Spelling<Material> all[] = {
        {Liquid, "liquid"}, {Wax, "wax"}, {Vegetable, "vegetable"}, {Flesh, "flesh"}, {Paper, "paper"},
        {Cloth, "cloth"}, {Leather, "leather"}, {Wood, "wood"}, {Bone, "bone"}, {DragonHide, "dragon hide"},
        {Iron, "iron"}, {Metal, "metal"}, {Copper, "copper"}, {Silver, "silver"}, {Gold, "gold"},
        {Platinum, "platinum"}, {Mithril, "mithril"}, {Plastic, "plastic"}, {Glass, "glass"}, {Gemstone, "gemstone"},
        {Mineral, "mineral"},
    };
    // clang-format on
    static_assert(std::size(all) + 1 == static_cast<std::size_t>(Other));
    return all;
}

std::span<const Spelling<Slot>> spellings(Slot /*tag*/) {
    using enum Slot;
    // clang-format off
    static constexpr Spelling<Slot> all[] = {
        {Suit, "suit"}, {Shield, "shield"}, {Helmet, "helmet"}, {Gloves, "gloves"}, {Boots, "boots"}, {Cloak, "cloak"},
        {Shirt, "shirt"}, {Ring, "ring"}, {Amulet, "amulet"}, {Eyes, "eyes"},
    };
    // clang-format on
    static_assert(std::size(all) + 1 == static_cast<std::size_t>(Other));
    return all;
}

std::span<const Spelling<Direction>> spellings(Direction /*tag*/) {
    using enum Direction;
    // clang-format off
    static constexpr Spelling<Direction> all[] = {
        {NonDirectional, "non-directional"}, {Beam, "beam"}, {Ray, "ray"},
    };
    // clang-format on
    static_assert(std::size(all) + 1 == static_cast<std::size_t>(Other));
    return all;
}

std::span<const Spelling<ItemFlag>> spellings(ItemFlag /*tag*/) {
    using enum ItemFlag;
    // clang-format off
    static constexpr Spelling<ItemFlag> all[] = {
        {Magical, "magical"}, {Merges, "merges"}, {Charged, "charged"}, {Unique, "unique"}, {NameKnown, "name-known"},
        {UsesKnown, "uses-known"}, {NoWish, "no-wish"}, {TwoHanded, "two-handed"}, {Bulky, "bulky"}, {Tough, "tough"},
        {Piercing, "piercing"}, {Slashing, "slashing"}, {Blunt, "blunt"}, {WeaponTool, "weapon-tool"},
        {Ammunition, "ammunition"}, {Missile, "missile"}, {Launcher, "launcher"},
    };
    // clang-format on
    static_assert(std::size(all) + 1 == static_cast<std::size_t>(Other));
    return all;
}

std::span<const Spelling<Property>> spellings(Property /*tag*/) {
    using enum Property;
    // clang-format off
    static constexpr Spelling<Property> all[] = {
        {FireResistance, "fire resistance"}, {ColdResistance, "cold resistance"},
        {SleepResistance, "sleep resistance"}, {DisintegrationResistance, "disintegration resistance"},
        {ShockResistance, "shock resistance"}, {PoisonResistance, "poison resistance"},
        {AcidResistance, "acid resistance"}, {StoningResistance, "stoning resistance"},
        {DrainResistance, "drain resistance"}, {SicknessResistance, "sickness resistance"},
        {MagicResistance, "magic resistance"}, {HallucinationResistance, "hallucination resistance"},
        {BlindingResistance, "blinding resistance"}, {Stunning, "stunning"}, {Confusion, "confusion"},
        {Blindness, "blindness"}, {Sickness, "sickness"}, {Strangulation, "strangulation"},
        {Hallucination, "hallucination"}, {Fumbling, "fumbling"}, {RestfulSleep, "restful sleep"}, {Hunger, "hunger"},
        {SeeInvisible, "see invisible"}, {Telepathy, "telepathy"}, {Warning, "warning"},
        {WarningOfMonsters, "warning of monsters"}, {AutomaticSearching, "automatic searching"},
        {Clairvoyance, "clairvoyance"}, {Infravision, "infravision"}, {MonsterDetection, "monster detection"},
        {Adornment, "adornment"}, {Invisibility, "invisibility"}, {Displacement, "displacement"}, {Stealth, "stealth"},
        {AggravateMonster, "aggravate monster"}, {Conflict, "conflict"}, {Jumping, "jumping"},
        {Teleportitis, "teleportitis"}, {TeleportControl, "teleport control"}, {Levitation, "levitation"},
        {Flying, "flying"}, {WaterWalking, "water walking"}, {Swimming, "swimming"},
        {MagicalBreathing, "magical breathing"}, {Phasing, "phasing"}, {SlowDigestion, "slow digestion"},
        {HalfSpellDamage, "half spell damage"}, {HalfPhysicalDamage, "half physical damage"},
        {Regeneration, "regeneration"}, {EnergyRegeneration, "energy regeneration"}, {Protection, "protection"},
        {ProtectionFromShapeChangers, "protection from shape changers"}, {Polymorphitis, "polymorphitis"},
        {PolymorphControl, "polymorph control"}, {Unchanging, "unchanging"}, {Speed, "speed"},
        {VeryFastSpeed, "very fast speed"},
        {Reflection, "reflection"}, {FreeAction, "free action"}, {SustainAbility, "sustain ability"},
        {LifeSaving, "life saving"}, {Luck, "luck"}, {AstralVision, "astral vision"},
    };
    // clang-format on
    static_assert(std::size(all) + 1 == static_cast<std::size_t>(Other));
    return all;
}

std::span<const Spelling<SkillLevel>> spellings(SkillLevel /*tag*/) {
    using enum SkillLevel;
    // clang-format off
    static constexpr Spelling<SkillLevel> all[] = {
        {Restricted, "restricted"}, {Unskilled, "unskilled"}, {Basic, "basic"}, {Skilled, "skilled"},
        {Expert, "expert"}, {Master, "master"}, {GrandMaster, "grand-master"},
    };
    // clang-format on
    return all;
}

std::span<const Spelling<Alignment>> spellings(Alignment /*tag*/) {
    using enum Alignment;
    // clang-format off
    static constexpr Spelling<Alignment> all[] = {
        {Lawful, "lawful"}, {Neutral, "neutral"}, {Chaotic, "chaotic"}, {Unaligned, "unaligned"},
    };
    // clang-format on
    static_assert(std::size(all) + 1 == static_cast<std::size_t>(Other));
    return all;
}

std::span<const Spelling<Gender>> spellings(Gender /*tag*/) {
    using enum Gender;
    // clang-format off
    static constexpr Spelling<Gender> all[] = {
        {Male, "male"}, {Female, "female"}, {Neuter, "neuter"},
    };
    // clang-format on
    static_assert(std::size(all) + 1 == static_cast<std::size_t>(Other));
    return all;
}

std::span<const Spelling<Size>> spellings(Size /*tag*/) {
    using enum Size;
    // clang-format off
    static constexpr Spelling<Size> all[] = {
        {Tiny, "tiny"}, {Small, "small"}, {Medium, "medium"}, {Large, "large"}, {Huge, "huge"}, {Gigantic, "gigantic"},
    };
    // clang-format on
    static_assert(std::size(all) + 1 == static_cast<std::size_t>(Other));
    return all;
}

std::span<const Spelling<Resistance>> spellings(Resistance /*tag*/) {
    using enum Resistance;
    // clang-format off
    static constexpr Spelling<Resistance> all[] = {
        {Fire, "fire"}, {Cold, "cold"}, {Sleep, "sleep"}, {Disintegration, "disintegration"}, {Shock, "shock"},
        {Poison, "poison"}, {Acid, "acid"}, {Stoning, "stoning"},
    };
    // clang-format on
    static_assert(std::size(all) + 1 == static_cast<std::size_t>(Other));
    return all;
}

std::span<const Spelling<Generation>> spellings(Generation /*tag*/) {
    using enum Generation;
    // clang-format off
    static constexpr Spelling<Generation> all[] = {
        {Unique, "unique"}, {NotInGehennom, "not-in-gehennom"}, {OnlyInGehennom, "only-in-gehennom"},
        {NotRandom, "not-random"}, {SmallGroups, "small-groups"}, {LargeGroups, "large-groups"},
        {Genocidable, "genocidable"}, {NoCorpse, "no-corpse"},
    };
    // clang-format on
    static_assert(std::size(all) + 1 == static_cast<std::size_t>(Other));
    return all;
}

std::span<const Spelling<Trait>> spellings(Trait /*tag*/) {
    using enum Trait;
    // clang-format off
    static constexpr Spelling<Trait> all[] = {
        {Flies, "flies"}, {Swims, "swims"}, {Amorphous, "amorphous"}, {Phases, "phases"}, {Clings, "clings"},
        {Tunnels, "tunnels"}, {NeedsPick, "needs-pick"}, {Conceals, "conceals"}, {Hides, "hides"},
        {Amphibious, "amphibious"}, {Breathless, "breathless"}, {CannotPickUp, "cannot-pick-up"}, {Eyeless, "eyeless"},
        {NoHands, "no-hands"}, {Limbless, "limbless"}, {Headless, "headless"}, {Mindless, "mindless"},
        {Humanoid, "humanoid"}, {Animal, "animal"}, {Slithy, "slithy"}, {Unsolid, "unsolid"},
        {ThickHide, "thick-hide"}, {Oviparous, "oviparous"}, {Regenerates, "regenerates"},
        {SeesInvisible, "sees-invisible"}, {Teleports, "teleports"}, {TeleportControl, "teleport-control"},
        {Acidic, "acidic"}, {Poisonous, "poisonous"}, {Carnivore, "carnivore"}, {Herbivore, "herbivore"},
        {Metallivore, "metallivore"}, {NoPolymorph, "no-polymorph"}, {Undead, "undead"}, {Were, "were"},
        {Human, "human"}, {Elf, "elf"}, {Dwarf, "dwarf"}, {Gnome, "gnome"}, {Orc, "orc"}, {Demon, "demon"},
        {Mercenary, "mercenary"}, {Lord, "lord"}, {Prince, "prince"}, {Minion, "minion"}, {Giant, "giant"},
        {Shapeshifter, "shapeshifter"}, {Male, "male"}, {Female, "female"}, {Neuter, "neuter"},
        {ProperName, "proper-name"}, {Hostile, "hostile"}, {Peaceful, "peaceful"}, {Domestic, "domestic"},
        {Wanders, "wanders"}, {Follows, "follows"}, {Nasty, "nasty"}, {Strong, "strong"},
        {ThrowsRocks, "throws-rocks"}, {LikesGold, "likes-gold"}, {LikesGems, "likes-gems"}, {Collects, "collects"},
        {LikesMagic, "likes-magic"}, {WantsAmulet, "wants-amulet"}, {WantsBell, "wants-bell"},
        {WantsBook, "wants-book"}, {WantsCandelabrum, "wants-candelabrum"}, {WantsArtifact, "wants-artifact"},
        {Waits, "waits"}, {LetsYouClose, "lets-you-close"}, {Infravision, "infravision"},
        {Infravisible, "infravisible"}, {Displaces, "displaces"},
    };
    // clang-format on
    static_assert(std::size(all) + 1 == static_cast<std::size_t>(Other));
    return all;
}

std::span<const Spelling<Sound>> spellings(Sound /*tag*/) {
    using enum Sound;
    // clang-format off
    static constexpr Spelling<Sound> all[] = {
        {Silent, "silent"}, {Bark, "bark"}, {Mew, "mew"}, {Roar, "roar"}, {Bellow, "bellow"}, {Growl, "growl"},
        {Squeak, "squeak"}, {Squawk, "squawk"}, {Chirp, "chirp"}, {Hiss, "hiss"}, {Buzz, "buzz"}, {Grunt, "grunt"},
        {Neigh, "neigh"}, {Moo, "moo"}, {Wail, "wail"}, {Gurgle, "gurgle"}, {Burble, "burble"}, {Trumpet, "trumpet"},
        {Shriek, "shriek"}, {Bones, "bones"}, {Laugh, "laugh"}, {Mumble, "mumble"}, {Imitate, "imitate"},
        {Were, "were"}, {Orc, "orc"}, {Humanoid, "humanoid"}, {Arrest, "arrest"}, {Soldier, "soldier"},
        {Guard, "guard"}, {Djinni, "djinni"}, {Nurse, "nurse"}, {Seduce, "seduce"}, {Vampire, "vampire"},
        {Bribe, "bribe"}, {Cuss, "cuss"}, {Rider, "rider"}, {Leader, "leader"}, {Nemesis, "nemesis"},
        {Guardian, "guardian"}, {Sell, "sell"}, {Oracle, "oracle"}, {Priest, "priest"}, {Spell, "spell"},
        {Boast, "boast"}, {Groan, "groan"},
    };
    // clang-format on
    static_assert(std::size(all) + 1 == static_cast<std::size_t>(Other));
    return all;
}

std::span<const Spelling<AttackKind>> spellings(AttackKind /*tag*/) {
    using enum AttackKind;
    // clang-format off
    static constexpr Spelling<AttackKind> all[] = {
        {Passive, "passive"}, {Claw, "claw"}, {Bite, "bite"}, {Kick, "kick"}, {Butt, "butt"}, {Touch, "touch"},
        {Sting, "sting"}, {Hug, "hug"}, {Spit, "spit"}, {Engulf, "engulf"}, {Breath, "breath"}, {Explode, "explode"},
        {DeathExplosion, "death-explosion"}, {Gaze, "gaze"}, {Tentacle, "tentacle"}, {Weapon, "weapon"},
        {Spell, "spell"},
    };
    // clang-format on
    static_assert(std::size(all) + 1 == static_cast<std::size_t>(Other));
    return all;
}

std::span<const Spelling<DamageKind>> spellings(DamageKind /*tag*/) {
    using enum DamageKind;
    // clang-format off
    static constexpr Spelling<DamageKind> all[] = {
        {Physical, "physical"}, {MagicMissile, "magic-missile"}, {Fire, "fire"}, {Cold, "cold"}, {Sleep, "sleep"},
        {Disintegration, "disintegration"}, {Shock, "shock"}, {Poison, "poison"}, {Acid, "acid"}, {Blind, "blind"},
        {Stun, "stun"}, {Slow, "slow"}, {Paralyze, "paralyze"}, {DrainLife, "drain-life"},
        {DrainEnergy, "drain-energy"}, {WoundLegs, "wound-legs"}, {Stoning, "stoning"}, {Stick, "stick"},
        {StealGold, "steal-gold"}, {StealItem, "steal-item"}, {SeduceAndSteal, "seduce-and-steal"},
        {Teleport, "teleport"}, {Rust, "rust"}, {Confuse, "confuse"}, {Digest, "digest"}, {Heal, "heal"},
        {Wrap, "wrap"}, {Lycanthropy, "lycanthropy"}, {PoisonDexterity, "poison-dexterity"},
        {PoisonConstitution, "poison-constitution"}, {DrainIntelligence, "drain-intelligence"}, {Disease, "disease"},
        {Decay, "decay"}, {Seduce, "seduce"}, {Hallucinate, "hallucinate"}, {Death, "death"},
        {Pestilence, "pestilence"}, {Famine, "famine"}, {Slime, "slime"}, {Disenchant, "disenchant"},
        {Corrode, "corrode"}, {Polymorph, "polymorph"}, {ClericalSpell, "clerical-spell"}, {MagicSpell, "magic-spell"},
        {RandomBreath, "random-breath"}, {StealAmulet, "steal-amulet"}, {StealIntrinsic, "steal-intrinsic"},
    };
    // clang-format on
    static_assert(std::size(all) + 1 == static_cast<std::size_t>(Other));
    return all;
}

std::span<const Spelling<ArtifactFlag>> spellings(ArtifactFlag /*tag*/) {
    using enum ArtifactFlag;
    // clang-format off
    static constexpr Spelling<ArtifactFlag> all[] = {
        {NotRandom, "not-random"}, {RestrictedName, "restricted-name"}, {Intelligent, "intelligent"},
        {Speaks, "speaks"}, {Seeks, "seeks"}, {SpecialAttack, "special-attack"}, {SpecialDefense, "special-defense"},
        {DrainsLife, "drains-life"}, {Beheads, "beheads"},
    };
    // clang-format on
    static_assert(std::size(all) + 1 == static_cast<std::size_t>(Other));
    return all;
}

} // namespace farlook
