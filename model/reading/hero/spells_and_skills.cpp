#include "model/reading/hero/hero_lists.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

std::string_view without_menu_letter(std::string_view line) {
    if (line.size() > 4 && (line.substr(1, 3) == " - " || line.substr(1, 2) == ") ")) {
        line = trimmed(line.substr(3));
    }
    return line.substr(std::min(line.find_first_not_of("*# "), line.size()));
}

const ItemKind* book_of(const Game& game, std::string_view spell) {
    return game.find_item("spellbook of " + std::string(spell));
}

std::optional<int> percentage(std::string_view word) {
    const auto number = word.ends_with('%') ? parse_integer(word.substr(0, word.size() - 1)) : std::nullopt;
    return number && *number >= 0 && *number <= 100 ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

const Words& skill_levels() {
    static const Words levels{"restricted", "unskilled", "basic", "skilled", "expert", "master", "grand master"};
    return levels;
}

bool is_skill_level(const std::string& word) {
    return std::find(skill_levels().begin(), skill_levels().end(), word) != skill_levels().end();
}

std::vector<std::string> skill_names(const Game& game) {
    std::vector<std::string> names{"bare handed combat", "martial arts", "two weapon combat", "riding", "polearms"};
    for (const ItemKind& kind : game.items()) {
        const std::string name = kind.spell_school.empty() ? kind.skill : kind.spell_school + " spells";
        if (!name.empty() && std::find(names.begin(), names.end(), name) == names.end()) {
            names.push_back(name);
        }
    }
    return names;
}

/// Empty if the game has no such skill.
std::string skill_named(const Game& game, std::string_view text) {
    const std::string wanted = replaced(lower_case(text), "-", " ");
    for (const std::string& name : skill_names(game)) {
        if (const std::string spaced = replaced(name, "-", " "); spaced == wanted || spaced == wanted + " spells") {
            return name;
        }
    }
    return {};
}

} // namespace

bool read_spell_row(Hero& hero, const Game& game, std::string_view line) {
    line = without_menu_letter(line);
    const std::size_t level = line.find_first_of("0123456789");
    const ItemKind* book = book_of(game, trimmed(line.substr(0, level)));
    const auto words = level == std::string_view::npos ? Words() : split(line.substr(level), ' ');
    if (book == nullptr || words.size() < 3 || !percentage(words[2])) {
        return false;
    }
    auto& spells = hero.spells ? *hero.spells : hero.spells.emplace();
    std::erase_if(spells, [&](const KnownSpell& spell) { return spell.name == book->bare_name; });
    spells.push_back({book->bare_name, percentage(words[2]),
                      words[0].ends_with('*') || line.find("(gone)") != std::string_view::npos});
    return true;
}

bool read_skill_row(Hero& hero, const Game& game, std::string_view line) {
    line = without_menu_letter(line);
    const std::size_t open = line.find(" [");
    if (open == std::string_view::npos || !line.ends_with(']')) {
        return false;
    }
    const std::string name = skill_named(game, line.substr(0, open));
    const std::string level = lower_case(line.substr(open + 2, line.size() - open - 3));
    if (name.empty() || !is_skill_level(level)) {
        return false;
    }
    hero.skills[name] = level;
    return true;
}

bool read_skill_statement(Hero& hero, const Game& game, std::string_view statement) {
    statement = statement.substr(0, statement.find(" and c"));
    for (const std::string_view link : {" skill with ", " in "}) {
        const std::size_t at = statement.find(link);
        const std::string level = statement.starts_with("no ") ? "restricted" : std::string(statement.substr(0, at));
        if (at != std::string_view::npos && is_skill_level(level)) {
            if (const std::string name = skill_named(game, statement.substr(at + link.size())); !name.empty()) {
                hero.skills[name] = level;
            }
            return true;
        }
    }
    return false;
}

std::string spells_text(const Hero& hero) {
    if (!hero.spells) {
        return {};
    }
    Words entries;
    for (const KnownSpell& spell : *hero.spells) {
        entries.push_back(spell.name + (spell.failure ? ' ' + std::to_string(*spell.failure) + '%' : "") +
                          (spell.forgotten ? " forgotten" : ""));
    }
    return entries.empty() ? "none" : joined(entries, ", ");
}

void set_spells(Hero& hero, const Game& game, const std::string& text) {
    std::vector<KnownSpell> spells;
    for (const std::string& entry : split(same_ignoring_case(text, "none") ? "" : text, ',')) {
        Words words = split(entry, ' ');
        KnownSpell spell{.forgotten = std::erase(words, "forgotten") > 0};
        if (spell.failure = words.empty() ? std::nullopt : percentage(words.back()); spell.failure) {
            words.pop_back();
        }
        spell.name = game.item("spellbook of " + joined(words, " ")).bare_name;
        spells.push_back(std::move(spell));
    }
    hero.spells = text.empty() ? std::nullopt : std::optional(std::move(spells));
}

std::string skills_text(const Hero& hero) {
    Words entries;
    for (const auto& [name, level] : hero.skills) {
        entries.push_back(joined({name, level}, ": "));
    }
    return joined(entries, ", ");
}

void set_skills(Hero& hero, const Game& game, const std::string& text) {
    std::map<std::string, std::string> skills;
    for (const std::string& entry : split(text, ',')) {
        const Words parts = split(replaced(lower_case(entry), "=", ":"), ':');
        if (parts.size() != 2) {
            throw BadInput(tr("%1 is not a skill and its level, as 'long sword: expert' is").arg(in_quotes(entry)));
        }
        const std::string name = skill_named(game, parts[0]);
        if (name.empty()) {
            throw BadInput(unknown_name(tr("skill"), parts[0], skill_names(game)));
        }
        if (!is_skill_level(parts[1])) {
            throw BadInput(unknown_name(tr("level of skill"), parts[1], skill_levels()));
        }
        skills[name] = parts[1];
    }
    hero.skills = std::move(skills);
}

} // namespace farlook
