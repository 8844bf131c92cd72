#include "export/audit/cells/cell_reading.h"
#include "export/audit/cells/kinds.h"
#include "export/audit/cells/rewriting.h"
#include "model/document/cells.h"
#include "model/text/strings.h"

namespace farlook {
namespace {

TextRange without_spaces(const std::string& text, TextRange part) {
    const std::string_view kept = trimmed(part.in(text));
    const std::size_t begin = kept.empty() ? part.begin : static_cast<std::size_t>(kept.data() - text.data());
    return {begin, begin + kept.size()};
}

/// Of a sum from plain_dice.
std::pair<long, long> least_and_most(const std::string& dice) {
    std::pair<long, long> range;
    for (const std::string& term : split(replaced(dice, "-", "+-"), '+')) {
        const std::size_t die = term.find('d');
        const long count = parse_integer(term.substr(0, die)).value_or(1);
        range.first += count;
        range.second += die == std::string::npos ? count : count * parse_integer(term.substr(die + 1)).value_or(0);
    }
    return range;
}

/// "1-8" or "4.5"
Judgement judge_summary(const PageAudit& audit, const VisibleText& seen, TextRange part, const std::string& dice) {
    const auto [least, most] = least_and_most(dice);
    const std::size_t dash = part.in(seen.text).find('-');
    if (dash == std::string_view::npos) {
        return judge_decimal(audit, seen, part, fraction(least + most, 2));
    }
    const std::vector<Judgement> ends{
        judge_decimal(audit, seen, without_spaces(seen.text, {part.begin, part.begin + dash}), fraction(least, 1)),
        judge_decimal(audit, seen, without_spaces(seen.text, {part.begin + dash + 1, part.end}), fraction(most, 1))};
    const bool is_read = ends[0].verdict != Verdict::Unreadable && ends[1].verdict != Verdict::Unreadable;
    return is_read ? combined(seen, {}, ends) : Judgement();
}

Judgement judge_one_size(const PageAudit& audit, const Statement& said, TextRange part, const FactRow& row,
                         std::string_view key) {
    const doc::Value& expected = row[key].value;
    if (says_nothing(trimmed(part.in(said.seen.text)))) {
        return {is_nothing(expected) ? Verdict::Agrees : Verdict::Unreadable};
    }
    if (trimmed(part.in(said.seen.text)) == doc::plain_text(row[key])) {
        return {Verdict::Agrees};
    }
    if (!is_dice(expected)) {
        return {Verdict::NoFigure};
    }
    const bool is_silver = doc::plain_text(row["material"].value) == "silver";
    Judgement judgement = judge_dice(audit, said.seen, part, expected, is_silver ? "d20" : "");
    // Where Farlook has only the die from a game's table, the page may know what the game's code adds to it.
    if (judgement.verdict == Verdict::Disagrees && row.index->title_of(key).starts_with("Base die")) {
        judgement.verdict = Verdict::Unreadable;
    }
    return judgement;
}

} // namespace

Judgement judge_dice(const PageAudit& audit, const VisibleText& seen, TextRange part, const doc::Value& expected,
                     const std::string& bonus) {
    part = without_spaces(seen.text, part);
    const std::size_t open = part.in(seen.text).ends_with(')') ? part.in(seen.text).find('(') : std::string_view::npos;
    const TextRange sum =
        open == std::string_view::npos ? part : without_spaces(seen.text, {part.begin, part.begin + open});
    const std::string written = lower_case(sum.in(seen.text));
    const auto found = plain_dice(written);
    if (!found) {
        return {.expected = expected};
    }
    const bool adds_bonus = !bonus.empty() && found->find(bonus) != std::string::npos;
    const std::string base = plain_dice(doc::plain_text(expected)).value_or("");
    const std::string right = adds_bonus ? plain_dice(base + '+' + bonus).value_or("") : base;
    std::vector<Judgement> parts{{Verdict::Agrees}};
    if (*found != right) {
        std::string markup = '+' + (adds_bonus ? base + '+' + bonus : base);
        markup = (written.starts_with('d') ? markup : replaced(markup, "+d", "+1d")).substr(1);
        parts.front() = {Verdict::Disagrees, {}, {}, figure_edits(audit, seen, sum, markup)};
    }
    if (open != std::string_view::npos) {
        parts.push_back(judge_summary(audit, seen, {part.begin + open + 1, part.end - 1}, right));
        if (parts.back().verdict == Verdict::Unreadable) {
            return *found == right ? Judgement{Verdict::Agrees} : Judgement{.expected = expected};
        }
    }
    return combined(seen, expected, parts);
}

Judgement judge_damage(const PageAudit& audit, const Statement& said, const FactRow& row) {
    const std::string& text = said.seen.text;
    if (said.key != "damage") {
        return judge_one_size(audit, said, {0, text.size()}, row, said.key);
    }
    const std::string small = doc::plain_text(row["small-damage"].value);
    const std::string large = doc::plain_text(row["large-damage"].value);
    const std::size_t slash = text.find('/');
    if (slash == std::string::npos) {
        return small == large ? judge_one_size(audit, said, {0, text.size()}, row, "small-damage")
                              : Judgement{.expected = small + '/' + large};
    }
    return combined(said.seen, small + '/' + large,
                    {judge_one_size(audit, said, {0, slash}, row, "small-damage"),
                     judge_one_size(audit, said, {slash + 1, text.size()}, row, "large-damage")});
}

} // namespace farlook
