#include "model/reading/hero/standing_reader.h"

#include "model/reading/hero/hero_fields.h"
#include "model/text/strings.h"

#include <cstdlib>

namespace farlook {
namespace {

using WordedBounds = std::pair<std::string_view, Bounds>;

constexpr WordedBounds piety_words[] = {
    {"piously aligned", {20, unbounded}},
    {"devoutly aligned", {14, 19}},
    {"fervently aligned", {9, 13}},
    {"stridently aligned", {4, 8}},
    {"aligned", {3, 3}},
    {"haltingly aligned", {1, 2}},
    {"nominally aligned", {0, 0}},
    {"strayed", {-3, -1}},
    {"sinned", {-8, -4}},
    {"transgressed", {-unbounded, -9}},
};

constexpr WordedBounds luck_words[] = {
    {"extremely lucky", {10, 13}},
    {"very lucky", {5, 9}},
    {"lucky", {1, 4}},
    {"luck is zero", {0, 0}},
    {"luck was zero", {0, 0}},
    {"unlucky", {-4, -1}},
    {"very unlucky", {-9, -5}},
    {"extremely unlucky", {-13, -10}},
};

std::optional<int> small_figure(std::string_view text) {
    const auto number = parse_integer(text);
    return number && *number > -unbounded && *number < unbounded ? std::optional(static_cast<int>(*number))
                                                                 : std::nullopt;
}

/// Debug mode adds the figure: "very lucky (7)".
std::optional<int> take_figure(std::string_view& text) {
    const std::size_t open = text.rfind(" (");
    if (open == std::string_view::npos || !text.ends_with(')')) {
        return std::nullopt;
    }
    const auto figure = small_figure(text.substr(open + 2, text.size() - open - 3));
    text = text.substr(0, open);
    return figure;
}

} // namespace

bool StandingReader::read(std::string_view statement) {
    const std::optional<int> figure = take_figure(statement);
    for (const auto& [words, bounds] : piety_words) {
        if (statement == words) {
            hero_.alignment_record = bounds;
            luck_unmentioned_ = true;
            anger_mentioned_ = false;
            return true;
        }
    }
    if (statement.starts_with("alignment is ") || statement.starts_with("alignment was ")) {
        if (const auto record = small_figure(statement.substr(statement.rfind(' ') + 1))) {
            hero_.alignment_record = {*record, *record};
        }
        return true;
    }
    if (statement == "the Hand of Elbereth" || statement == "the Envoy of Balance" ||
        statement == "the Glory of Arioch") {
        hero_.crowned = true;
        return true;
    }
    // The game speaks of prayer only if her god is not angry.
    if (statement.ends_with("safely pray")) {
        hero_.can_safely_pray = statement == "safely pray";
        hero_.god_anger = {0, 0};
        end_list();
        return true;
    }
    if (statement.starts_with("survived") || statement.starts_with("dead")) {
        if (hero_.alignment_record && !anger_mentioned_) {
            hero_.god_anger = {0, 0};
        }
        end_list();
        return true;
    }
    return read_luck(statement, figure);
}

bool StandingReader::read_luck(std::string_view words, std::optional<int> figure) {
    for (const auto& [known, bounds] : luck_words) {
        if (words == known) {
            luck_unmentioned_ = false;
            const bool exact = figure && *figure >= bounds.low && *figure <= bounds.high;
            hero_.luck_bounds = exact ? Bounds{*figure, *figure} : bounds;
            if (exact || bounds.low == bounds.high) {
                hero_.luck = hero_.luck_bounds->low;
            } else if (hero_.luck < bounds.low || hero_.luck > bounds.high) {
                hero_.luck.reset();
            }
            return true;
        }
    }
    return false;
}

bool StandingReader::read_anger(std::string_view sentence) {
    const std::optional<int> figure = take_figure(sentence);
    if (!sentence.ends_with(" angry with you")) {
        return false;
    }
    hero_.god_anger = figure > 0                                       ? Bounds{*figure, *figure}
                      : sentence.ends_with("extremely angry with you") ? Bounds{7, unbounded}
                      : sentence.ends_with("very angry with you")      ? Bounds{4, 6}
                                                                       : Bounds{1, 3};
    hero_.can_safely_pray = false;
    anger_mentioned_ = true;
    end_list();
    return true;
}

void StandingReader::end_list() {
    if (luck_unmentioned_) {
        read_luck("luck is zero", {});
    }
}

} // namespace farlook
