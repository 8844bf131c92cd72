#include "data/facts/fields.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::fields {

namespace {

constexpr std::size_t most_damage_rolls = 8;

} // namespace

std::string written(const std::optional<DamageDice>& value) {
    return value ? value->text() : "";
}

void read(std::string_view field, std::optional<DamageDice>& value) {
    if (field.empty()) {
        return;
    }
    DamageDice& dice = value.emplace();
    std::string_view rest = field;
    while (rest.find('d') != std::string_view::npos) {
        DamageDice::Roll roll;
        read(take_part(rest, 'd'), roll.count);
        const std::size_t end = std::min(rest.find_first_of("+-"), rest.size());
        read(rest.substr(0, end), roll.sides);
        rest.remove_prefix(end + (rest.substr(end).starts_with('+') ? 1 : 0));
        if (roll.count < 1 || roll.count > most_damage_dice || roll.sides < 1 || roll.sides > most_damage_sides ||
            dice.rolls.size() == most_damage_rolls) {
            throw BadInput(tr("%1 is not damage such as '1d6+2d4+1'").arg(in_quotes(field)));
        }
        dice.add(roll);
    }
    if (!rest.empty()) {
        read(rest, dice.flat);
    }
}

std::string written(const std::optional<Advancement>& value) {
    if (!value) {
        return "";
    }
    const auto& [start, early, late] = *value;
    return written(std::vector{start.fixed, start.random, early.fixed, early.random, late.fixed, late.random});
}

void read(std::string_view field, std::optional<Advancement>& value) {
    std::vector<int> figures;
    read(field, figures);
    if (figures.size() == 6) {
        value = Advancement{{figures[0], figures[1]}, {figures[2], figures[3]}, {figures[4], figures[5]}};
    } else if (!figures.empty()) {
        throw BadInput(tr("%1 is not six numbers").arg(in_quotes(field)));
    }
}

std::string written(const std::vector<InnateProperty>& values) {
    std::vector<std::string> parts;
    parts.reserve(values.size());
    for (const InnateProperty& innate : values) {
        parts.push_back(written(innate.level) + ' ' + innate.property.text());
    }
    return written(parts);
}

void read(std::string_view field, std::vector<InnateProperty>& values) {
    while (!field.empty()) {
        const std::string_view whole = take_part(field);
        std::string_view rest = whole;
        InnateProperty& innate = values.emplace_back();
        read(take_part(rest, ' '), innate.level);
        if (rest.empty()) {
            throw BadInput(tr("%1 is not a level and a property, such as '7 speed'").arg(in_quotes(whole)));
        }
        read(rest, innate.property);
    }
}

std::string written(const std::vector<SkillLimit>& values) {
    std::vector<std::string> parts;
    parts.reserve(values.size());
    for (const SkillLimit& limit : values) {
        parts.push_back(limit.level.text() + ' ' + limit.skill);
    }
    return written(parts);
}

void read(std::string_view field, std::vector<SkillLimit>& values) {
    while (!field.empty()) {
        const std::string_view whole = take_part(field);
        std::string_view rest = whole;
        SkillLimit& limit = values.emplace_back();
        read(take_part(rest, ' '), limit.level);
        if (rest.empty() || limit.level == SkillLevel::None) {
            throw BadInput(tr("%1 is not a level and a skill, such as 'expert long sword'").arg(in_quotes(whole)));
        }
        limit.skill = rest;
    }
}

} // namespace farlook::fields
