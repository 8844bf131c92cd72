#include "export/audit/cells/cell_reading.h"
#include "export/audit/cells/kinds.h"
#include "export/audit/cells/rewriting.h"
#include "export/audit/facts/headings.h"
#include "export/wiki/inline_markup.h"
#include "export/wiki/wiki_words.h"
#include "model/document/cells.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

TextRange whole_text(const Statement& said) {
    return {0, said.seen.text.size()};
}

/// As many places as the page has, and more where that would hide the figure or make a certainty of a chance.
std::string rounded_like(const Fraction& value, unsigned places) {
    constexpr unsigned most_places = 12;
    if (read_decimal(decimal_text(value, places + 1)) == value) {
        return decimal_text(value, places + 1);
    }
    while (places < most_places && is_among(decimal_text(value, places), "0,100")) {
        ++places;
    }
    return decimal_text(value, places);
}

Judgement judge_fraction(const PageAudit& audit, const VisibleText& seen, TextRange part, const Fraction& expected) {
    const std::vector<std::string> terms = split(part.in(seen.text), '/');
    const auto numerator = terms.size() == 2 ? parse_integer(terms[0]) : std::nullopt;
    const auto denominator = terms.size() == 2 ? parse_integer(terms[1]) : std::nullopt;
    if (!numerator || !denominator || *denominator <= 0) {
        return {};
    }
    if (fraction(*numerator, *denominator) == expected) {
        return {Verdict::Agrees};
    }
    const std::string by_fraction = audit.templates().name("markup", "fraction");
    const bool is_template = audit.markup(markup_of(seen, part)).starts_with("{{") && !expected.is_whole();
    const std::string markup = is_template ? wiki_fraction(by_fraction, expected) : fraction_text(expected);
    return {Verdict::Disagrees,
            {},
            {},
            is_readable(expected) ? figure_edits(audit, seen, part, markup) : std::vector<PageEdit>()};
}

} // namespace

Judgement judge_plain(const PageAudit& audit, const Statement& said, TextRange part, const doc::Value& expected) {
    const auto reading = read_cell(part.in(said.seen.text), expected);
    if (!reading) {
        return {.expected = expected};
    }
    if (same_ignoring_case(doc::plain_text(reading->value), doc::plain_text(expected))) {
        return {Verdict::Agrees, reading->value, expected};
    }
    const TextRange place{part.begin + reading->part.begin, part.begin + reading->part.end};
    const std::string markup = corrected_markup(expected, place.in(said.seen.text));
    return {Verdict::Disagrees, reading->value, expected,
            std::holds_alternative<std::string>(expected) ? word_edits(audit, said.seen, place, markup)
                                                          : figure_edits(audit, said.seen, place, markup)};
}

Judgement judge_decimal(const PageAudit& audit, const VisibleText& seen, TextRange part, const Fraction& expected) {
    const std::string_view text = part.in(seen.text);
    const auto found = read_decimal(text);
    if (!found) {
        return {};
    }
    const auto places = static_cast<unsigned>(text.size() - std::min(text.find('.'), text.size() - 1) - 1);
    // Some editors round down.
    if (abs(*found - expected) < power(fraction(1, 10), places)) {
        return {Verdict::Agrees};
    }
    return {Verdict::Disagrees, std::string(text), doc::Decimal{expected},
            figure_edits(audit, seen, part, rounded_like(expected, places))};
}

Judgement judge_chance(const PageAudit& audit, const VisibleText& seen, TextRange part, const Fraction& expected) {
    std::vector<Judgement> parts;
    for (std::size_t begin = part.begin; begin < part.end;) {
        const std::size_t end = std::min(seen.text.find_first_of(" ()%~", begin), part.end);
        if (const TextRange word{begin, end}; word.size() > 0) {
            parts.push_back(word.in(seen.text).find('/') == std::string_view::npos
                                ? judge_decimal(audit, seen, word, expected * 100)
                                : judge_fraction(audit, seen, word, expected));
        }
        begin = end + 1;
    }
    const bool is_read =
        std::none_of(parts.begin(), parts.end(), [](const auto& each) { return each.verdict == Verdict::Unreadable; });
    if (parts.empty() || parts.size() > 2 || !is_read) {
        return {.expected = doc::Chance{expected}};
    }
    return combined(seen, doc::Chance{expected}, parts);
}

Judgement judge_figure(const PageAudit& audit, const Statement& said, const doc::Cell& cell) {
    const std::string& text = said.seen.text;
    const auto* number = std::get_if<long>(&cell.value);
    if (text ==
        (number != nullptr && cell.shown.empty() ? std::to_string(*number) : simplified(doc::plain_text(cell)))) {
        return {Verdict::Agrees};
    }
    if (says_nothing(text)) {
        return {is_nothing(cell.value) ? Verdict::Agrees : Verdict::Unreadable, {}, cell.value};
    }
    // Words in place of a number say that it does not simply hold, as for the weight of a corpse.
    const bool is_qualified = std::holds_alternative<long>(cell.value) && !read_cell(doc::plain_text(cell), cell.value);
    if (is_qualified || std::holds_alternative<std::monostate>(cell.value)) {
        return {Verdict::NoFigure};
    }
    if (const auto* chance = std::get_if<doc::Chance>(&cell.value)) {
        return text.find_first_of("%/") == std::string::npos
                   ? Judgement{.expected = cell.value}
                   : judge_chance(audit, said.seen, whole_text(said), chance->value);
    }
    if (const auto* decimal = std::get_if<doc::Decimal>(&cell.value)) {
        return judge_decimal(audit, said.seen, whole_text(said), decimal->value);
    }
    if (is_dice(cell.value)) {
        return judge_dice(audit, said.seen, whole_text(said), cell.value, {});
    }
    const bool is_plain = std::holds_alternative<long>(cell.value) || std::holds_alternative<bool>(cell.value);
    return is_plain ? judge_plain(audit, said, whole_text(said), cell.value) : Judgement{.expected = cell.value};
}

Judgement judge_item_frequency(const PageAudit& audit, const Statement& said, const FactRow& row) {
    const auto* share = std::get_if<doc::Chance>(&row["share"].value);
    const std::string& text = said.seen.text;
    const bool is_percentage = said.key == "share" || (text + said.heading).find('%') != std::string::npos;
    if (is_percentage && !says_nothing(text)) {
        if (share == nullptr) {
            return {Verdict::NoFigure};
        }
        Judgement judgement = judge_chance(audit, said.seen, whole_text(said), share->value);
        judgement.expected = percent_text(share->value);
        return judgement;
    }
    // Where a class's frequencies do not add up to 1000, pages give either them or thousandths.
    if (share != nullptr &&
        judge_decimal(audit, said.seen, whole_text(said), share->value * 1000).verdict == Verdict::Agrees) {
        return {Verdict::Agrees};
    }
    return judge_figure(audit, said, row["frequency"]);
}

Judgement judge_charges(const PageAudit& audit, const Statement& said, const FactRow& row) {
    const doc::Value& expected = row["charges"].value;
    if (std::holds_alternative<std::monostate>(expected)) {
        return {says_nothing(said.seen.text) ? Verdict::Agrees : Verdict::NoFigure};
    }
    const std::string range = replaced(replaced(said.seen.text, " to ", "-"), " ", "");
    if (range == doc::plain_text(expected) || range == doc::plain_text(row["most-charges"].value)) {
        return {Verdict::Agrees};
    }
    const std::vector<std::string> ends = split(range, '-');
    if (ends.size() != 2 || !parse_integer(ends[0]) || !parse_integer(ends[1])) {
        return {};
    }
    const bool has_dash = audit.markup(said.cell.content).find('-') == std::string_view::npos;
    const std::string markup = replaced(doc::plain_text(expected), "-", has_dash ? "&ndash;" : "-");
    return {Verdict::Disagrees, range, expected, figure_edits(audit, said.seen, whole_text(said), markup)};
}

Judgement judge_monster_alignment(const PageAudit& audit, const Statement& said, const FactRow& row) {
    const doc::Cell& cell = row["alignment"];
    const auto* number = std::get_if<long>(&cell.value);
    if (number == nullptr) {
        return {Verdict::NoFigure};
    }
    const std::string word = !cell.shown.empty() ? "unaligned"
                             : *number < 0       ? "chaotic"
                             : *number > 0       ? "lawful"
                                                 : "neutral";
    const std::string text = lower_case(said.seen.text);
    std::vector<Judgement> parts;
    for (std::size_t begin = 0; begin < text.size();) {
        const TextRange part{begin, std::min(text.find_first_of(" ()", begin), text.size())};
        if (is_among(part.in(text), "lawful,neutral,chaotic,unaligned")) {
            parts.push_back(judge_plain(audit, said, part, word));
        } else if (part.size() > 0) {
            parts.push_back(judge_plain(audit, said, part, cell.value));
        }
        begin = part.end + 1;
    }
    if (parts.size() == 2 && parts[0].verdict != Verdict::Unreadable && parts[1].verdict != Verdict::Unreadable) {
        return combined(said.seen, doc::plain_text(cell.value) + " (" + word + ')', parts);
    }
    return parts.size() == 1 ? parts.front() : Judgement();
}

Judgement judge_monster_frequency(const PageAudit& audit, const Statement& said, const FactRow& row) {
    const doc::Value& in_play = row["frequency-in-play"].value;
    const std::vector<std::string> generation = words_in(row["generation"].value);
    const auto has = [&](std::string_view flag) { return std::count(generation.begin(), generation.end(), flag) > 0; };
    const std::string text = lower_case(said.seen.text);
    if (!std::holds_alternative<long>(in_play) ||
        (!said.is_in_box && text == doc::plain_text(row["frequency"].value))) {
        return judge_figure(audit, said, row["frequency"]);
    }
    static const std::vector<std::string> names{
        "not randomly generated", "very rare", "quite rare", "rare", "uncommon", "common", "very common", "prolific"};
    const auto frequency = static_cast<std::size_t>(std::get<long>(in_play));
    const std::string name = frequency < names.size() ? names[frequency] : "";
    const std::string right = frequency_markup(std::get<long>(in_play), generation);
    std::vector<Judgement> parts;
    for (std::size_t begin = 0; begin < text.size();) {
        begin = std::min(text.find_first_not_of(' ', begin), text.size());
        const TextRange part{begin, std::min(text.find_first_of(",()", begin), text.size())};
        const std::string words(trimmed(part.in(text)));
        const bool is_group = is_among(words, "appears in small groups,appears in large groups");
        if (std::count(names.begin(), names.end(), words) > 0) {
            parts.push_back(judge_plain(audit, said, {begin, begin + words.size()}, name));
        } else if (words == "unique" || is_group) {
            const bool is_so = has(is_group ? words.substr(11, 5) + "-groups" : words);
            parts.push_back({is_so ? Verdict::Agrees : Verdict::Disagrees});
        } else if (!words.empty()) {
            parts.push_back(judge_plain(audit, said, part, in_play));
        }
        begin = part.end + 1;
    }
    return parts.empty() ? Judgement{.expected = right} : combined(said.seen, right, parts);
}

} // namespace farlook
