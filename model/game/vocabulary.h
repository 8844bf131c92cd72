#pragma once

#include "model/game/term.h"

namespace farlook {

// The words of the official releases. None is the absence of one; Other is a word that only a variant has.

// clang-format off
enum class ItemClass : unsigned char {
    None, Weapon, Armor, Ring, Amulet, Tool, Food, Potion, Scroll, Spellbook, Wand, Coin, Gem, Rock, Ball, Chain,
    Venom, Other,
};

enum class Material : unsigned char {
    None, Liquid, Wax, Vegetable, Flesh, Paper, Cloth, Leather, Wood, Bone, DragonHide, Iron, Metal, Copper, Silver,
    Gold, Platinum, Mithril, Plastic, Glass, Gemstone, Mineral, Other,
};

/// Where an item is worn.
enum class Slot : unsigned char {
    None, Suit, Shield, Helmet, Gloves, Boots, Cloak, Shirt, Ring, Amulet, Eyes, Other,
};

/// How a wand or spell is aimed.
enum class Direction : unsigned char {
    None, NonDirectional, Beam, Ray, Other,
};

enum class ItemFlag : unsigned char {
    None, Magical, Merges, Charged, Unique, NameKnown, UsesKnown, NoWish, TwoHanded, Bulky, Tough, Piercing, Slashing,
    Blunt, WeaponTool, Ammunition, Missile, Launcher, Other,
};

/// What an item, a role or a race confers.
enum class Property : unsigned char {
    None, FireResistance, ColdResistance, SleepResistance, DisintegrationResistance, ShockResistance, PoisonResistance,
    AcidResistance, StoningResistance, DrainResistance, SicknessResistance, MagicResistance, HallucinationResistance,
    BlindingResistance, Stunning, Confusion, Blindness, Sickness, Strangulation, Hallucination, Fumbling, RestfulSleep,
    Hunger, SeeInvisible, Telepathy, Warning, WarningOfMonsters, AutomaticSearching, Clairvoyance, Infravision,
    MonsterDetection, Adornment, Invisibility, Displacement, Stealth, AggravateMonster, Conflict, Jumping,
    Teleportitis, TeleportControl, Levitation, Flying, WaterWalking, Swimming, MagicalBreathing, Phasing,
    SlowDigestion, HalfSpellDamage, HalfPhysicalDamage, Regeneration, EnergyRegeneration, Protection,
    ProtectionFromShapeChangers, Polymorphitis, PolymorphControl, Unchanging, Speed, VeryFastSpeed, Reflection,
    FreeAction, SustainAbility, LifeSaving, Luck, AstralVision, Other,
};

/// In ascending order.
enum class SkillLevel : unsigned char {
    None, Restricted, Unskilled, Basic, Skilled, Expert, Master, GrandMaster, Other,
};

enum class Alignment : unsigned char {
    None, Lawful, Neutral, Chaotic, Unaligned, Other,
};

enum class Gender : unsigned char {
    None, Male, Female, Neuter, Other,
};

/// In ascending order.
enum class Size : unsigned char {
    None, Tiny, Small, Medium, Large, Huge, Gigantic, Other,
};

enum class Resistance : unsigned char {
    None, Fire, Cold, Sleep, Disintegration, Shock, Poison, Acid, Stoning, Other,
};

/// Where and how a species appears.
enum class Generation : unsigned char {
    None, Unique, NotInGehennom, OnlyInGehennom, NotRandom, SmallGroups, LargeGroups, Genocidable, NoCorpse, Other,
};

/// A limbless species also has NoHands; an omnivore has both Carnivore and Herbivore.
enum class Trait : unsigned char {
    None, Flies, Swims, Amorphous, Phases, Clings, Tunnels, NeedsPick, Conceals, Hides, Amphibious, Breathless,
    CannotPickUp, Eyeless, NoHands, Limbless, Headless, Mindless, Humanoid, Animal, Slithy, Unsolid, ThickHide,
    Oviparous, Regenerates, SeesInvisible, Teleports, TeleportControl, Acidic, Poisonous, Carnivore, Herbivore,
    Metallivore, NoPolymorph, Undead, Were, Human, Elf, Dwarf, Gnome, Orc, Demon, Mercenary, Lord, Prince, Minion,
    Giant, Shapeshifter, Male, Female, Neuter, ProperName, Hostile, Peaceful, Domestic, Wanders, Follows, Nasty,
    Strong, ThrowsRocks, LikesGold, LikesGems, Collects, LikesMagic, WantsAmulet, WantsBell, WantsBook,
    WantsCandelabrum, WantsArtifact, Waits, LetsYouClose, Infravision, Infravisible, Displaces, Other,
};

enum class Sound : unsigned char {
    None, Silent, Bark, Mew, Roar, Bellow, Growl, Squeak, Squawk, Chirp, Hiss, Buzz, Grunt, Neigh, Moo, Wail, Gurgle,
    Burble, Trumpet, Shriek, Bones, Laugh, Mumble, Imitate, Were, Orc, Humanoid, Arrest, Soldier, Guard, Djinni, Nurse,
    Seduce, Vampire, Bribe, Cuss, Rider, Leader, Nemesis, Guardian, Sell, Oracle, Priest, Spell, Boast, Groan, Other,
};

enum class AttackKind : unsigned char {
    None, Passive, Claw, Bite, Kick, Butt, Touch, Sting, Hug, Spit, Engulf, Breath, Explode, DeathExplosion, Gaze,
    Tentacle, Weapon, Spell, Other,
};

enum class DamageKind : unsigned char {
    None, Physical, MagicMissile, Fire, Cold, Sleep, Disintegration, Shock, Poison, Acid, Blind, Stun, Slow, Paralyze,
    DrainLife, DrainEnergy, WoundLegs, Stoning, Stick, StealGold, StealItem, SeduceAndSteal, Teleport, Rust, Confuse,
    Digest, Heal, Wrap, Lycanthropy, PoisonDexterity, PoisonConstitution, DrainIntelligence, Disease, Decay, Seduce,
    Hallucinate, Death, Pestilence, Famine, Slime, Disenchant, Corrode, Polymorph, ClericalSpell, MagicSpell,
    RandomBreath, StealAmulet, StealIntrinsic, Other,
};

enum class ArtifactFlag : unsigned char {
    None, NotRandom, RestrictedName, Intelligent, Speaks, Seeks, SpecialAttack, SpecialDefense, DrainsLife, Beheads,
    Other,
};
// clang-format on

std::span<const Spelling<ItemClass>> spellings(ItemClass tag);
std::span<const Spelling<Material>> spellings(Material tag);
std::span<const Spelling<Slot>> spellings(Slot tag);
std::span<const Spelling<Direction>> spellings(Direction tag);
std::span<const Spelling<ItemFlag>> spellings(ItemFlag tag);
std::span<const Spelling<Property>> spellings(Property tag);
std::span<const Spelling<SkillLevel>> spellings(SkillLevel tag);
std::span<const Spelling<Alignment>> spellings(Alignment tag);
std::span<const Spelling<Gender>> spellings(Gender tag);
std::span<const Spelling<Size>> spellings(Size tag);
std::span<const Spelling<Resistance>> spellings(Resistance tag);
std::span<const Spelling<Generation>> spellings(Generation tag);
std::span<const Spelling<Trait>> spellings(Trait tag);
std::span<const Spelling<Sound>> spellings(Sound tag);
std::span<const Spelling<AttackKind>> spellings(AttackKind tag);
std::span<const Spelling<DamageKind>> spellings(DamageKind tag);
std::span<const Spelling<ArtifactFlag>> spellings(ArtifactFlag tag);

} // namespace farlook
