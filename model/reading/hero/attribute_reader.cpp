#include "model/reading/hero/attribute_reader.h"

#include "model/character/conferred.h"
#include "model/reading/hero/hero_fields.h"
#include "model/reading/hero/hero_lists.h"
#include "model/reading/hero/status_reader.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

// clang-format off
/// How a statement starts, once "You are", "You had" or the like is off it, and the property that it tells of.
constexpr std::pair<std::string_view, std::string_view> property_statements[] = {
    {"fire resistant", "fire resistance"}, {"cold resistant", "cold resistance"},
    {"sleep resistant", "sleep resistance"}, {"shock resistant", "shock resistance"},
    {"disintegration resistant", "disintegration resistance"}, {"disintegration-resistant", "disintegration resistance"},
    {"poison resistant", "poison resistance"}, {"acid resistant", "acid resistance"},
    {"petrification resistant", "stoning resistance"}, {"level-drain resistant", "drain resistance"},
    {"immune to sickness", "sickness resistance"}, {"magic-protected", "magic resistance"},
    {"see invisible", "see invisible"}, {"saw invisible", "see invisible"}, {"telepathic", "telepathy"},
    {"warned", "warning"}, {"automatic searching", "automatic searching"}, {"infravision", "infravision"},
    {"invisible", "invisibility"}, {"stealthy", "stealth"}, {"aggravate monsters", "aggravate monster"},
    {"aggravated monsters", "aggravate monster"}, {"jump", "jumping"}, {"teleport control", "teleport control"},
    {"teleport", "teleportitis"}, {"polymorph control", "polymorph control"}, {"polymorphing", "polymorphitis"},
    {"regenerate", "regeneration"}, {"regenerated", "regeneration"}, {"fast", "speed"},
    {"not change from your current form", "unchanging"}, {"displaced", "displacement"}, {"very fast", "very fast speed"},
    {"survive without air", "magical breathing"}, {"walk on water", "water walking"}, {"walk through walls", "phasing"},
    {"fly", "flying"}, {"flying", "flying"}, {"swim", "swimming"}, {"reflection", "reflection"},
    {"free action", "free action"}, {"fixed abilities", "sustain ability"}, {"slower digestion", "slow digestion"},
    {"cause conflict", "conflict"}, {"caused conflict", "conflict"}, {"clairvoyant", "clairvoyance"},
    {"resist hallucinations", "hallucination resistance"}, {"resisted hallucinations", "hallucination resistance"},
    {"life will be saved", "life saving"}, {"life would have been saved", "life saving"},
    {"protected from shape changers", "protection from shape changers"}, {"fumble", "fumbling"}, {"fumbled", "fumbling"},
    {"hunger rapidly", "hunger"}, {"hungered rapidly", "hunger"},
    {"take half physical damage", "half physical damage"}, {"took half physical damage", "half physical damage"},
    {"take half spell damage", "half spell damage"}, {"took half spell damage", "half spell damage"},
    {"take reduced physical damage", "half physical damage"}, {"take reduced spell damage", "half spell damage"},
    {"will see invisible", "see invisible"}, {"would see invisible", "see invisible"},
    {"would have seen invisible", "see invisible"}, {"visible", "invisibility"},
    {"would be stealthy", "stealth"}, {"would have been stealthy", "stealth"},
};
// clang-format on

bool starts_with_words(std::string_view text, std::string_view words) {
    return text.starts_with(words) && (text.size() == words.size() || text[words.size()] == ' ');
}

/// Takes the first of the starts that the text has off it.
bool take_words(std::string_view& text, std::initializer_list<std::string_view> starts) {
    for (const std::string_view start : starts) {
        if (starts_with_words(text, start)) {
            text = trimmed(text.substr(start.size()));
            return true;
        }
    }
    return false;
}

bool may_confer(const Game& game, const ItemLine& line, Property property) {
    if (line.artifact != nullptr && (line.artifact->carried.has(property) ||
                                     ((line.worn || line.wielded) && line.artifact->wielded.has(property)))) {
        return true;
    }
    // Speed boots are "speed" in the table of items, and "very fast" to enlightenment.
    const auto properties =
        line.worn && line.kind() != nullptr ? worn_properties(game, *line.kind()) : Terms<Property>();
    return properties.has(property) || (property == Property::VeryFastSpeed && properties.has(Property::Speed));
}

bool form_explains(const Game& game, const Species& form, Property property) {
    return form_properties(game, form).has(property) ||
           (property == Property::MagicalBreathing && form.has(Trait::Breathless));
}

} // namespace

bool AttributeReader::try_set(std::string_view key, std::string_view value) {
    try {
        hero_field(key).set(hero_, game_, value);
        return true;
    } catch (const BadInput&) {
        return false;
    }
}

/// "lawful female dwarven Valkyrie", of which any start may be missing.
bool AttributeReader::read_character(std::string_view description) {
    Hero read{.role = hero_.role, .gender = hero_.gender, .alignment = hero_.alignment};
    const std::string lowered = lower_case(description);
    std::string_view rest = lowered;
    for (const std::string_view key : {"alignment", "gender"}) {
        for (const std::string& choice : hero_field(key).choices(game_)) {
            if (take_words(rest, {choice})) {
                hero_field(key).set(read, game_, choice);
            }
        }
    }
    const auto race = std::find_if(game_.races().begin(), game_.races().end(), [&](const Race& known) {
        return take_words(rest, {lower_case(known.adjective), lower_case(known.name)});
    });
    const auto role = std::find_if(game_.roles().begin(), game_.roles().end(), [&](const Role& known) {
        return !rest.empty() && (same_ignoring_case(known.name, rest) || same_ignoring_case(known.female_name, rest));
    });
    if (race == game_.races().end() || (role == game_.roles().end() && !rest.empty())) {
        return false;
    }
    read.race = lower_case(race->name);
    if (role != game_.roles().end()) {
        read.role = lower_case(role->name);
        if (!role->female_name.empty()) {
            read.gender = same_ignoring_case(role->name, rest) ? "male" : "female";
        } else if (lowered.find("male ") == std::string::npos && !role->genders.has(Gender::Male)) {
            read.gender = "female";
        }
    }
    hero_.role = read.role;
    hero_.race = read.race;
    hero_.gender = read.gender;
    hero_.alignment = read.alignment;
    return true;
}

bool AttributeReader::read_dumplog_header(std::string_view line) {
    const std::size_t comma = line.rfind(", ");
    std::string_view description = comma == std::string_view::npos ? "" : line.substr(comma + 2);
    if (!take_words(description, {"lawful", "neutral", "chaotic"}) || !read_character(line.substr(comma + 2))) {
        return false;
    }
    try_set("name", line.substr(0, comma));
    return true;
}

bool AttributeReader::read_heading(std::string_view line) {
    std::string lowered = lower_case(line);
    if (const std::size_t the = line.rfind(" the ");
        the != std::string_view::npos && lowered.ends_with("'s attributes:")) {
        try_set("role", line.substr(the + 5, line.rfind('\'') - the - 5));
        try_set("name", line.substr(0, the));
        return true;
    }
    lowered.erase(lowered.find_last_not_of(':') + 1);
    std::string_view heading = lowered;
    const bool qualified = take_words(heading, {"final", "current"});
    if (heading == "attributes") {
        enlightened_ = true;
        properties_.clear();
    }
    // It lists all that ails her, so an empty list says something too.
    if (heading == "status" && !hero_.conditions) {
        hero_.conditions.emplace();
    }
    return heading == "attributes" || heading == "background" || heading == "basics" || heading == "characteristics" ||
           heading == "status" || heading == "miscellaneous" || heading == "base attributes" || heading == "starting" ||
           heading == "deities" || (qualified && heading.empty());
}

/// The oldest attributes screen is a table: "role (base) : Valkyrie".
bool AttributeReader::read_labelled(std::string_view line) {
    const std::size_t colon = line.find(':');
    const std::string_view key = line.substr(0, line.find_first_of(" :"));
    if (colon == std::string_view::npos) {
        return false;
    }
    const std::string_view value = trimmed(line.substr(colon + 1));
    if (key == "name" || key == "race" || key == "role" || key == "gender" || key == "alignment") {
        return try_set(key, value) || (key == "race" && try_set("form", value));
    }
    return key == "Lawful" || key == "Neutral" || key == "Chaotic";
}

bool AttributeReader::read(std::string_view line) {
    if (read_labelled(line)) {
        return true;
    }
    std::string_view statement = line.substr(0, line.find_last_not_of(".!") + 1);
    if (take_words(statement, {"You", "Your"})) {
        take_words(statement, {"are", "were", "have", "had", "can", "could"});
        if (!standing_.read(statement)) {
            read_statement(std::string(statement));
        }
        return true;
    }
    if (statement == "It is nighttime" || statement == "It is the midnight hour") {
        hero_.hour = statement == "It is nighttime" ? "night" : "midnight";
    } else if (statement == "There is a new moon in effect" || statement == "There is a full moon in effect") {
        hero_.moon = statement == "There is a new moon in effect" ? "new" : "full";
    } else if (statement == "Bad things can happen on Friday the 13th") {
        hero_.friday_13th = true;
    }
    return standing_.read_anger(statement) ||
           take_words(statement, {"who", "you", "There", "It", "Bad", "Good", "Autopickup", "Total"});
}

bool AttributeReader::read_without_heading(std::string_view line) {
    Hero blank;
    AttributeReader trial(game_, blank);
    if (!line.ends_with('.') || !trial.read(line)) {
        return false;
    }
    // "You are confused." alone may as well be a message.
    blank.conditions.reset();
    return (blank != Hero{} || !trial.properties_.empty()) && read(line);
}

void AttributeReader::read_welcome(std::string_view message) {
    if (message.ends_with("Bad things can happen on Friday the 13th.")) {
        hero_.friday_13th = true;
    }
    const std::size_t the = message.rfind(", the ");
    const std::size_t back = message.find(", welcome back to ");
    if (back != std::string_view::npos && the < back) {
        read_character(message.substr(the + 6, back - the - 6));
        hero_.friday_13th.reset();
    } else if (message.ends_with('.') && take_words(message, {"You are a"}) &&
               message.find(' ') != std::string_view::npos) {
        read_character(message.substr(0, message.size() - 1));
    }
}

bool AttributeReader::read_epitaph(std::string_view line) {
    if (!take_words(line, {"You were level"}) || line.find(" with a maximum of ") == std::string_view::npos) {
        return false;
    }
    return try_set("xl", line.substr(0, line.find(' ')));
}

/// "Stripling, a level 1 female dwarven Valkyrie", or where the rank is the role, "Rogue, level 6 male orc".
void AttributeReader::read_identity(std::string_view description) {
    const std::size_t level = description.find(" level ");
    const std::string_view rest = description.substr(level + 7);
    const std::size_t space = rest.find(' ');
    if (space == std::string_view::npos || !try_set("xl", rest.substr(0, space))) {
        return;
    }
    std::string character(rest.substr(space + 1));
    if (description.substr(0, level).ends_with(',')) {
        character += ' ' + std::string(description.substr(0, level - 1));
    }
    read_character(character);
}

/// "in male xorn form", or "a vampire in fog cloud form"
void AttributeReader::read_form(std::string_view description) {
    description = description.substr(description.starts_with("in ") ? 3 : description.find(" in ") + 4);
    description.remove_suffix(std::string_view(" form").size());
    take_words(description, {"male", "female"});
    try_set("form", description);
}

void AttributeReader::read_statement(const std::string& statement) {
    std::string_view rest = statement;
    take_words(rest, {"actually", "currently", "temporarily", "now"});
    for (const auto& [words, property] : property_statements) {
        if (starts_with_words(rest, words) && !rest.starts_with("warned of")) {
            properties_.emplace_back(property);
            return;
        }
    }
    if (conditions_.read(rest)) {
        return;
    }
    const auto holds = [&](std::string_view words) { return rest.find(words) != std::string_view::npos; };
    if (holds(" on a mission")) {
        try_set("alignment", rest.substr(0, rest.find(',')));
    } else if (holds(" level ") && take_words(rest, {"a", "an"})) {
        read_identity(rest);
    } else if (rest.ends_with(" form") && rest.size() > 8 &&
               (rest.starts_with("in ") || (rest.starts_with("a v") && holds(" in ") && !holds(" in form")))) {
        read_form(rest);
    } else if (take_words(rest, {"polymorphed into an", "polymorphed into a"})) {
        take_words(rest, {"male", "female"});
        try_set("form", trimmed(rest.substr(0, rest.find('('))));
    } else if (rest.starts_with("in the endgame")) {
        hero_.branch = "the elemental planes";
        hero_.plane = plane_named_in(rest);
    } else if (rest == "on the Fort Ludios level") {
        hero_.branch = "fort ludios";
    } else if (holds(", on level ") && take_words(rest, {"in"})) {
        const std::size_t comma = rest.find(", on level ");
        const std::string_view level = rest.substr(comma + 11);
        // The quest's levels are counted from its top.
        if (try_set("branch", rest.substr(0, comma)) && hero_.branch != "the quest") {
            try_set("depth", level.substr(0, level.find(',')));
        }
        hero_.quest_level = quest_level_in(hero_.branch, level.substr(0, level.find(',')));
    } else if (rest.ends_with("t-handed")) {
        hero_.left_handed = rest.ends_with("left-handed");
    } else if (!read_skill_statement(hero_, game_, rest)) {
        read_figures(split(replaced(statement, ",", ""), ' '));
    }
}

void AttributeReader::read_figures(const std::vector<std::string>& words) {
    const auto word = [&](std::size_t index) { return index < words.size() ? words[index] : std::string(); };
    const auto pool = [&](const std::string& unit, const std::string& now, const std::string& most) {
        if (unit == "hit" || unit == "energy") {
            try_set(unit == "hit" ? "hp" : "energy", now);
            try_set(unit == "hit" ? "max-hp" : "max-energy", most);
        }
    };
    if (word(0) == "entered" && word(2) == "dungeon") {
        try_set("turn", word(3));
        // The lines on the moon and the hour come next, if there are any.
        hero_.moon.clear();
        hero_.hour.clear();
        hero_.friday_13th.reset();
    } else if (word(0) == "wallet") {
        try_set("gold", word(2) == "empty" ? "0" : word(2));
    } else if (word(0) == "all") {
        pool(word(2), word(1), word(1));
    } else if (word(0) == "both" || word(0) == "no") {
        pool(word(1), word(0) == "no" ? "0" : "2", word(0) == "no" ? "0" : "2");
    } else if (word(1) == "out" && word(2) == "of") {
        pool(word(4), word(0), word(3));
    } else if (word(0) == "armor" && word(1) == "class") {
        try_set("armor-class", word(3));
    } else if (word(1) == "is" || word(1) == "was") {
        for (const std::string_view key :
             {"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"}) {
            if (word(0) == key && try_set(key, word(2))) {
                read_own_attribute(words);
            }
        }
    }
}

/// "strength is 25 (current; base:16 peak:18/02)"
void AttributeReader::read_own_attribute(const std::vector<std::string>& words) {
    const auto labelled = [&](std::string_view label) {
        for (const std::string& word : words) {
            if (const std::size_t at = word.find(label); at != std::string::npos) {
                return replaced(word.substr(at + label.size()), ")", "");
            }
        }
        return std::string();
    };
    const std::string base = labelled("base:");
    const std::string peak = labelled("peak:");
    hero_.own_attributes.erase(words[0]);
    if (!base.empty() || !peak.empty()) {
        try_set("own-attributes", hero_field("own-attributes").text(hero_) + ',' + words[0] + ' ' +
                                      (base.empty() ? words[2] : base) + ' ' + peak);
    }
}

void AttributeReader::finish() {
    conditions_.finish();
    if (!enlightened_ && properties_.empty()) {
        return;
    }
    const Species* form = hero_.form.empty() ? nullptr : game_.find_monster(hero_.form);
    // Only the whole list tells what she lacks.
    std::vector<std::string> intrinsics = enlightened_ ? Words() : hero_.intrinsics.value_or(Words());
    for (const std::string& name : properties_) {
        const Property property = Term<Property>::named(name);
        const auto explains = [&](const HeroItem& item) { return may_confer(game_, item.line, property); };
        const bool explained =
            property != Property::Other && (std::any_of(hero_.inventory.begin(), hero_.inventory.end(), explains) ||
                                            (form != nullptr && form_explains(game_, *form, property)));
        if (!explained && std::find(intrinsics.begin(), intrinsics.end(), name) == intrinsics.end()) {
            intrinsics.push_back(name);
        }
    }
    hero_.intrinsics = std::move(intrinsics);
}

} // namespace farlook
