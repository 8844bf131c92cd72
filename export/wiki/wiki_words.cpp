#include "export/wiki/wiki_words.h"

#include "export/wiki/escape.h"
#include "model/text/strings.h"

#include <algorithm>
#include <span>

namespace farlook {
namespace {

// clang-format off
constexpr WikiWord attack_words[]{
    {"passive", "[[Passive]]"}, {"claw", "Claw", "claws,hit"}, {"bite", "Bite"}, {"kick", "Kick"},
    {"butt", "Head butt", "headbutt"}, {"touch", "Touch"}, {"sting", "Sting"}, {"hug", "Hug", "bearhug,bear hug,crush"},
    {"spit", "Spit"}, {"engulf", "[[Engulfing]]"}, {"breath", "Breath", "breath weapon"},
    {"explode", "Explode", "explosion"}, {"death-explosion", "Explode"}, {"gaze", "Gaze"}, {"tentacle", "Tentacles"},
    {"weapon", "Weapon"}, {"spell", "[[monster spell|Spell-casting]]", "spellcasting,cast,magic"},
};
constexpr WikiWord damage_words[]{
    {"physical", ""}, {"magic-missile", "[[magic missile]]"}, {"fire", "[[fire]]"}, {"cold", "[[cold]]"},
    {"sleep", "[[sleep]]"}, {"disintegration", "[[disintegration]]"}, {"shock", "[[shock]]", "electricity,lightning"},
    {"poison", "[[poison]]", "poisonous,poison (strength),poisonous (strength)"}, {"acid", "[[acid]]"},
    {"blind", "[[blind]]", "blinding,blindness"}, {"stun", "[[stun]]", "stunning"}, {"slow", "[[slowing]]"},
    {"paralyze", "[[paralysis]]"}, {"drain-life", "[[drain life]]", "level drain,drain level"},
    {"drain-energy", "[[drain energy]]"}, {"wound-legs", "wounds legs"}, {"stoning", "[[stoning]]", "petrification"},
    {"stick", "[[sticky]]"}, {"steal-gold", "[[steal gold]]"}, {"steal-item", "[[steal item]]"},
    {"seduce-and-steal", "[[seduce]]"}, {"teleport", "[[teleport]]"}, {"rust", "[[erosion]]"},
    {"confuse", "[[confusion]]"}, {"digest", "[[digestion]]"}, {"heal", "[[heal]]"}, {"wrap", "[[drowning]]"},
    {"lycanthropy", "[[lycanthropy]]"}, {"poison-dexterity", "[[poisonous]] ([[dexterity]])", "poison (dexterity)"},
    {"poison-constitution", "[[poisonous]] ([[constitution]])", "poison (constitution)"},
    {"drain-intelligence", "[[intelligence]] drain"}, {"disease", "[[disease]]"}, {"decay", "decays organic items"},
    {"seduce", "[[seduction]]", "seduction (see article)"}, {"hallucinate", "[[hallucinate]]", "hallucination"},
    {"death", "[[touch of death]]"}, {"pestilence", "plus [[disease]]"}, {"famine", "plus hunger"},
    {"slime", "[[sliming]]"}, {"disenchant", "disenchant"}, {"corrode", "[[corrosion]]"},
    {"polymorph", "[[polymorph]]"}, {"clerical-spell", "(clerical)", "clerical"}, {"magic-spell", ""},
    {"random-breath", ""}, {"steal-amulet", "[[covetous|amulet-stealing]]", "quest-artifact-stealing"},
    {"steal-intrinsic", "[[intrinsic]]-stealing"},
};
constexpr WikiWord resistance_words[]{
    {"fire", "fire"}, {"cold", "cold"}, {"sleep", "sleep"}, {"disintegration", "disintegration"},
    {"shock", "electricity", "electric,lightning"}, {"poison", "poison"}, {"acid", "acid"},
    {"stoning", "petrification", "stone"}, {"drain", "level drain", "drain life,draining"}, {"magic", "magic"},
};
constexpr WikiWord gift_words[]{
    {"fire resistance", "fire"}, {"cold resistance", "cold"}, {"sleep resistance", "sleep"},
    {"disintegration resistance", "disintegration"}, {"shock resistance", "electricity", "shock"},
    {"poison resistance", "poison"}, {"acid resistance", "temporary acid", "acid,temporary acid resistance"},
    {"stoning resistance", "temporary petrification",
     "petrification,stoning,stone,petrification resistance,temporary stoning,temporary stoning resistance"},
    {"telepathy", "[[telepathy]]", "esp"}, {"teleportitis", "causes [[teleportitis]]", "teleportation"},
    {"teleport control", "[[teleport control]]"}, {"invisibility", "temporary [[invisibility]]"},
    {"speed", "toggles [[speed]]"}, {"displacement", "temporary [[displacement]]"},
    {"gained-level", "[[gain level]]"}, {"gained-strength", "increase [[strength]]", "strength,gain strength"},
    {"gained-intelligence", "+1 [[intelligence]]", "intelligence"},
    {"polymorphed", "causes [[polymorph]]", "polymorph"}, {"lycanthropy", "[[lycanthropy]]"},
};
constexpr WikiWord property_words[]{
    {"stoning resistance", "stoning resistance", "petrification resistance,stone resistance"},
    {"drain resistance", "drain resistance", "level drain resistance,level-drain resistance"},
    {"shock resistance", "shock resistance", "electricity resistance,lightning resistance"},
    {"sickness resistance", "sickness resistance", "disease resistance"},
    {"magic resistance", "magic resistance", "mr"}, {"telepathy", "telepathy", "esp"},
    {"very fast speed", "very fast speed", "very fast"}, {"speed", "speed", "fast"},
    {"automatic searching", "automatic searching", "searching"}, {"teleportitis", "teleportitis", "teleportation"},
    {"magical breathing", "magical breathing", "breathless,unbreathing"}, {"flying", "flying", "flight"},
};
// clang-format on

std::span<const WikiWord> words_of(WordList list) {
    switch (list) {
    case WordList::Attacks:
        return attack_words;
    case WordList::Damage:
        return damage_words;
    case WordList::Resistances:
        return resistance_words;
    case WordList::Gifts:
        return gift_words;
    case WordList::Properties:
        break;
    }
    return property_words;
}

const WikiWord* find_own_word(WordList list, const std::string& own) {
    const auto words = words_of(list);
    const auto found = std::find_if(words.begin(), words.end(), [&](const WikiWord& word) { return word.own == own; });
    return found == words.end() ? nullptr : &*found;
}

} // namespace

std::string wiki_word(WordList list, const std::string& own) {
    const WikiWord* word = find_own_word(list, own);
    return word == nullptr ? wiki_text(own) : std::string(word->markup);
}

bool is_listed_word(WordList list, const std::string& own) {
    return find_own_word(list, own) != nullptr;
}

std::string without_links(std::string_view markup) {
    const std::size_t bar = markup.find('|');
    return lower_case(
        replaced(replaced(markup.substr(bar == std::string_view::npos ? 0 : bar + 1), "[[", ""), "]]", ""));
}

std::string own_word(WordList list, const std::string& text) {
    for (const WikiWord& word : words_of(list)) {
        const std::vector<std::string> others = split(word.others, ',');
        if (text == without_links(word.markup) || std::count(others.begin(), others.end(), text) > 0) {
            return std::string(word.own);
        }
    }
    return text;
}

WikiAttack::WikiAttack(const std::string& text) {
    for (const std::string& word : split(text, ' ')) {
        if (kind.empty()) {
            kind = word;
        } else if (word.find_first_not_of("0123456789d") == std::string::npos) {
            dice = word.ends_with("d0") ? "" : word;
        } else {
            damage += (damage.empty() ? "" : " ") + word;
        }
    }
}

std::string WikiAttack::markup() const {
    return simplified(capitalized(wiki_word(WordList::Attacks, kind)) + ' ' + dice + ' ' +
                      wiki_word(WordList::Damage, damage));
}

std::vector<std::pair<std::string, Fraction>> gifts_in(const doc::Cell& cell) {
    const std::vector<std::string> names = words_in(cell.value);
    std::vector<std::pair<std::string, Fraction>> gifts;
    for (const doc::Inline& part : cell.shown) {
        if (const auto* chance = std::get_if<doc::Chance>(&part)) {
            gifts.emplace_back(names.at(gifts.size()), chance->value);
        }
    }
    return gifts;
}

std::string whole_percent(const Fraction& chance) {
    const std::string rounded = decimal_text(chance * 100, 0);
    return rounded == "0" || rounded == "100" ? percent_text(chance) : rounded + '%';
}

std::string gift_markup(const std::string& gift, const Fraction& chance) {
    return wiki_word(WordList::Gifts, gift) + " (" + whole_percent(chance) + ')';
}

std::string frequency_markup(long frequency, const std::vector<std::string>& generation) {
    const auto has = [&](const char* flag) { return std::count(generation.begin(), generation.end(), flag) > 0; };
    if (has("unique")) {
        return "Unique";
    }
    return std::to_string(frequency) + (has("small-groups") ? ", appears in small groups" : "") +
           (has("large-groups") ? ", appears in large groups" : "");
}

std::vector<std::string> words_in(const doc::Value& value) {
    const auto* list = std::get_if<std::vector<std::string>>(&value);
    return list == nullptr ? std::vector<std::string>() : *list;
}

} // namespace farlook
