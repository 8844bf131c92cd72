#pragma once

#include "data/facts/fact_table.h"

#include <optional>

/// How each type of member is written as a field of text, and read back. Readers throw BadInput.
namespace farlook::fields {

std::string written(const std::string& value);
std::string written(char value);
std::string written(int value);
std::string written(bool value);
std::string written(const std::optional<int>& value);
std::string written(const std::vector<std::string>& values);
std::string written(const std::vector<int>& values);
std::string written(const std::vector<Attack>& values);
std::string written(const std::optional<DamageDice>& value);
std::string written(const std::optional<Advancement>& value);
std::string written(const std::vector<InnateProperty>& values);
std::string written(const std::vector<SkillLimit>& values);
std::string written(const std::vector<TerrainCount>& values);
std::string written(const std::vector<MapArea>& values);
std::string written(const std::optional<Fraction>& value);

void read(std::string_view field, std::string& value);
void read(std::string_view field, char& value);
void read(std::string_view field, int& value);
void read(std::string_view field, bool& value);
void read(std::string_view field, std::optional<int>& value);
void read(std::string_view field, std::vector<std::string>& values);
void read(std::string_view field, std::vector<int>& values);
void read(std::string_view field, std::vector<Attack>& values);
void read(std::string_view field, std::optional<DamageDice>& value);
void read(std::string_view field, std::optional<Advancement>& value);
void read(std::string_view field, std::vector<InnateProperty>& values);
void read(std::string_view field, std::vector<SkillLimit>& values);
void read(std::string_view field, std::vector<TerrainCount>& values);
void read(std::string_view field, std::vector<MapArea>& values);
void read(std::string_view field, std::optional<Fraction>& value);

/// Removes a list's first part and returns it.
std::string_view take_part(std::string_view& list, char separator = ';');

template <class Word>
std::string written(const Term<Word>& term) {
    return term.text();
}

template <class Word>
std::string written(const Terms<Word>& terms) {
    return written(terms.texts());
}

template <class Word>
void read(std::string_view field, Term<Word>& term) {
    term = Term<Word>::named(field);
}

template <class Word>
void read(std::string_view field, Terms<Word>& terms) {
    while (!field.empty()) {
        terms.add(Term<Word>::named(take_part(field)));
    }
}

template <class Value>
inline constexpr FactType type_of = FactType::Text;
template <>
inline constexpr FactType type_of<int> = FactType::Number;
template <>
inline constexpr FactType type_of<std::optional<int>> = FactType::Number;
template <>
inline constexpr FactType type_of<bool> = FactType::Flag;
template <class Value>
inline constexpr FactType type_of<std::vector<Value>> = FactType::List;
template <class Word>
inline constexpr FactType type_of<Terms<Word>> = FactType::List;

} // namespace farlook::fields
