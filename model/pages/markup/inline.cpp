#include "model/pages/markup/markup.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::markup {
namespace {

/// The text before and after the first separator.
std::pair<std::string, std::string> cut_at(std::string_view text, char separator) {
    const std::size_t place = std::min(text.find(separator), text.size());
    return {std::string(trimmed(text.substr(0, place))),
            std::string(trimmed(text.substr(std::min(place + 1, text.size()))))};
}

void read_braces(const std::string& inside, Span& span, Faults& faults) {
    const auto [word, rest] = cut_at(inside, ' ');
    span.text = rest;
    if (word == "say" || word == "cite" || word == "cite-history") {
        span.kind = word == "say" ? Span::Kind::Say : (word == "cite" ? Span::Kind::Cite : Span::Kind::CiteHistory);
    } else if (word == "fact") {
        span.kind = Span::Kind::Fact;
        std::tie(span.text, span.detail) = cut_at(rest, '|');
    } else if (word == "ask") {
        span.kind = Span::Kind::Ask;
        const auto [question, label] = cut_at(rest, '|');
        const auto [scenario, settings] = cut_at(question, ' ');
        span.text = scenario;
        span.detail = label;
        span.settings = parse_settings(settings, span.line, faults);
    } else if (word == "chance") {
        span.kind = Span::Kind::Chance;
        const auto [scenario, question] = cut_at(rest, ' ');
        const auto [event, settings] = cut_at(question, ' ');
        span.text = scenario;
        span.detail = event;
        span.settings = parse_settings(settings, span.line, faults);
    } else {
        faults.push_back({span.line, unknown_name_message("markup", word,
                                                          {"ask", "chance", "fact", "say", "cite", "cite-history"})});
        return;
    }
    const bool needs_detail = span.kind == Span::Kind::Fact || span.kind == Span::Kind::Chance;
    if (span.text.empty() || (needs_detail && span.detail.empty())) {
        faults.push_back({span.line, in_quotes(span.written) + " lacks a part; see docs/knowledge-base.md"});
        span.kind = Span::Kind::Text;
    }
}

class InlineReader {
public:
    InlineReader(std::string_view text, Faults& faults, const std::vector<int>& lines)
        : rest_(text), faults_(faults), lines_(lines) {}

    Spans read() {
        while (!rest_.empty()) {
            add_words(take(std::min(rest_.find_first_of("[{`*\\\n"), rest_.size())));
            if (!rest_.empty() && !read_markup()) {
                const bool is_escape = rest_.size() > 1 && rest_[0] == '\\' &&
                                       std::string_view("[]{}|`*\\").find(rest_[1]) != std::string_view::npos;
                take(is_escape ? 1 : 0);
                const std::string_view letter = take(1);
                add_words(letter == "\n" ? " " : letter);
            }
        }
        return std::move(spans_);
    }

private:
    int line() const { return lines_[std::min(breaks_, lines_.size() - 1)]; }

    std::string_view take(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        breaks_ += static_cast<std::size_t>(std::count(taken.begin(), taken.end(), '\n'));
        rest_.remove_prefix(length);
        return taken;
    }

    void add_words(std::string_view words) {
        if (words.empty()) {
            return;
        }
        if (spans_.empty() || spans_.back().kind != Span::Kind::Text) {
            spans_.push_back({.line = line()});
        }
        spans_.back().text += words;
    }

    bool read_markup() {
        // A brace that no word follows is a fountain.
        const bool is_brace = rest_.size() > 1 && rest_[0] == '{' && rest_[1] >= 'a' && rest_[1] <= 'z';
        const bool is_link = rest_.starts_with("[[");
        if (!is_brace && !is_link && !rest_.starts_with("**") && !rest_.starts_with('`')) {
            return false;
        }
        const std::string_view closing = is_brace ? "}" : (is_link ? "]]" : (rest_[0] == '`' ? "`" : "**"));
        const std::size_t end = rest_.find(closing, closing.size() + 1);
        if (end == std::string_view::npos) {
            if (is_brace || is_link) {
                faults_.push_back({line(), in_quotes(simplified(rest_)) + " has no closing " + std::string(closing)});
            }
            return false;
        }
        Span span{.line = line()};
        span.written = simplified(take(end + closing.size()));
        span.text = span.written.substr(closing.size(), span.written.size() - 2 * closing.size());
        if (is_brace) {
            read_braces(std::string(span.text), span, faults_);
        } else if (is_link) {
            span.kind = Span::Kind::Link;
            std::tie(span.text, span.detail) = cut_at(span.text, '|');
        } else {
            span.kind = closing == "`" ? Span::Kind::Code : Span::Kind::Strong;
        }
        if (span.kind == Span::Kind::Strong && span.text.find_first_of("[{") != std::string::npos) {
            faults_.push_back({span.line, "markup does not nest, as it would in " + in_quotes(span.written)});
        }
        spans_.push_back(std::move(span));
        return true;
    }

    std::string_view rest_;
    Faults& faults_;
    const std::vector<int>& lines_;
    std::size_t breaks_ = 0;
    Spans spans_;
};

} // namespace

Spans parse_inline(std::string_view text, Faults& faults, const std::vector<int>& lines) {
    return InlineReader(trimmed(text), faults, lines).read();
}

Settings parse_settings(std::string_view text, int line, Faults& faults) {
    Settings settings;
    for (const std::string& part : split(text, ';')) {
        if (part.find('=') == std::string::npos) {
            faults.push_back({line, in_quotes(part) + " is not KEY=VALUE"});
        } else {
            settings.push_back(cut_at(part, '='));
        }
    }
    return settings;
}

std::string plain_text(const Spans& spans) {
    std::string text;
    for (const Span& span : spans) {
        switch (span.kind) {
        case Span::Kind::Link:
        case Span::Kind::Ask:
            text += span.detail.empty() ? span.text : span.detail;
            break;
        case Span::Kind::Chance:
        case Span::Kind::Fact:
            text += "...";
            break;
        case Span::Kind::Say:
            text += '"' + span.text + '"';
            break;
        case Span::Kind::Cite:
        case Span::Kind::CiteHistory:
            break;
        default:
            text += span.text;
        }
    }
    return text;
}

} // namespace farlook::markup
