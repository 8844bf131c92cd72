#include "model/document/cells.h"

#include "model/text/overloaded.h"
#include "model/text/strings.h"

namespace farlook::doc {
namespace {

Phrase value_phrase(const Value& value) {
    return std::visit(Overloaded{
                          [](std::monostate) { return Phrase(); },
                          [](bool flag) { return flag ? tr("yes") : tr("no"); },
                          [](long number) { return Phrase(std::to_string(number)); },
                          [](const std::string& text) { return Phrase(text); },
                          [](const std::vector<std::string>& list) { return Phrase(joined(list, ", ")); },
                          [](const Chance& chance) { return Phrase::chance(chance.value); },
                          [](const Decimal& decimal) { return Phrase::decimal(decimal.value); },
                          [](const DiceRoll& dice) { return Phrase(dice_text(dice)); },
                      },
                      value);
}

} // namespace

Paragraph paragraph(Phrase text, Style style) {
    return {{Text{std::move(text), style}}};
}

bool is_interface(const Paragraph& paragraph) {
    const auto is_muted = [](const Inline& part) {
        const auto* text = std::get_if<Text>(&part);
        return text != nullptr && text->style == Style::Muted;
    };
    return std::all_of(paragraph.content.begin(), paragraph.content.end(), is_muted) ||
           plain_text(paragraph.content).find("Farlook") != std::string::npos;
}

List bullet_list(const std::vector<Phrase>& items) {
    List list;
    for (const Phrase& item : items) {
        list.items.push_back({{Text{item}}});
    }
    return list;
}

Cell phrase_cell(const Phrase& text) {
    return {text.english(), {Text{text}}};
}

Cell link_cell(const std::string& page) {
    return {page, {Link{page}}};
}

Cell chance_cell(const Fraction& chance) {
    return {Chance{chance}};
}

Cell number_cell(long number) {
    return {number};
}

std::string source_text(const Source& source) {
    const std::string place = source.file + ':' + std::to_string(source.line);
    return source.function.empty() ? place : place + " (" + source.function + ')';
}

std::string dice_text(const DiceRoll& dice) {
    if (dice.count == 0 || dice.sides == 0) {
        return std::to_string(dice.bonus);
    }
    std::string text = std::to_string(dice.count) + 'd' + std::to_string(dice.sides);
    if (dice.bonus > 0) {
        text += '+';
    }
    return dice.bonus == 0 ? text : text + std::to_string(dice.bonus);
}

std::vector<DiceRoll> parse_dice(std::string_view text) {
    constexpr long largest_figure = 10'000;
    const auto figure = [](std::string_view digits) {
        const long number = parse_integer(digits).value_or(-1);
        return static_cast<int>(number <= largest_figure && number >= 0 ? number : -1);
    };
    if (text.find_first_not_of("0123456789d+") != std::string_view::npos) {
        return {};
    }
    std::vector<DiceRoll> rolls;
    for (const std::string& part : split(text, '+')) {
        const std::size_t letter = part.find('d');
        if (letter != std::string::npos) {
            rolls.push_back({letter == 0 ? 1 : figure(part.substr(0, letter)), figure(part.substr(letter + 1))});
        } else if (!rolls.empty() && rolls.back().bonus == 0) {
            rolls.back().bonus = figure(part);
        } else {
            return {};
        }
        if (rolls.back().count < 0 || rolls.back().sides < 0 || rolls.back().bonus < 0) {
            return {};
        }
    }
    return rolls;
}

std::string plain_text(const Inlines& content, const Language& language) {
    const Overloaded words{
        [&](const Text& text) { return text.text.in(language); },
        [&](const Link& link) { return link.label.empty() ? link.target : link.label.in(language); },
        [](const Glyph& glyph) { return std::string(1, glyph.symbol); },
        [&](const Chance& chance) { return chance_text(chance.value, language.decimal_point); },
        [](const Message& message) { return '"' + message.text + '"'; },
        [](const Citation&) { return std::string(); },
    };
    std::string result;
    for (const Inline& part : content) {
        result += std::visit(words, part);
    }
    return result;
}

std::string plain_text(const Value& value, const Language& language) {
    return value_phrase(value).in(language);
}

std::string plain_text(const Cell& cell, const Language& language) {
    return cell.shown.empty() ? plain_text(cell.value, language) : plain_text(cell.shown, language);
}

Inlines content_of(const Cell& cell) {
    if (!cell.shown.empty() || std::holds_alternative<std::monostate>(cell.value)) {
        return cell.shown;
    }
    if (const auto* chance = std::get_if<Chance>(&cell.value)) {
        return {*chance};
    }
    return {Text{value_phrase(cell.value)}};
}

std::optional<Fraction> numeric_value(const Value& value) {
    using Number = std::optional<Fraction>;
    return std::visit(Overloaded{
                          [](bool flag) -> Number { return Fraction(flag ? 1 : 0); },
                          [](long number) -> Number { return Fraction(number); },
                          [](const Chance& chance) -> Number { return chance.value; },
                          [](const Decimal& decimal) -> Number { return decimal.value; },
                          [](const DiceRoll& dice) -> Number {
                              const long twice_mean = dice.sides == 0 ? 0 : long{dice.count} * (dice.sides + 1);
                              return fraction(twice_mean + 2L * dice.bonus, 2);
                          },
                          [](const std::string& text) -> Number {
                              Number sum;
                              for (const DiceRoll& dice : parse_dice(text)) {
                                  sum = Fraction(sum.value_or(0) + *numeric_value(dice));
                              }
                              return sum;
                          },
                          [](const auto&) -> Number { return std::nullopt; },
                      },
                      value);
}

bool sorts_before(const Value& left, const Value& right) {
    const bool left_unknown = std::holds_alternative<std::monostate>(left);
    const bool right_unknown = std::holds_alternative<std::monostate>(right);
    if (left_unknown || right_unknown) {
        return !left_unknown;
    }
    const auto left_number = numeric_value(left);
    const auto right_number = numeric_value(right);
    if (left_number && right_number) {
        return *left_number < *right_number;
    }
    if (left_number || right_number) {
        return left_number.has_value();
    }
    return lower_case(plain_text(left)) < lower_case(plain_text(right));
}

} // namespace farlook::doc
