#include "export/audit/page_context.h"

#include "export/audit/facts/headings.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

constexpr std::size_t longest_title = 255;

/// Such a section is about other games, and only its own headings can say which.
bool is_about_other_games(const std::string& title) {
    const std::string plain = plain_heading(title);
    return has_word_among(plain, "variants,variant,history,historical,forks,patches,patch,proposed,proposal") ||
           (has_word_among(plain, "version,versions,release,releases") &&
            has_word_among(plain, "old,older,earlier,previous,past,other,prior,future,upcoming"));
}

} // namespace

PageContext::PageContext(PageAudit& audit, std::string title)
    : audit_(audit), title_(std::move(title)), scope_{audit.options().game} {
    read_version_tags();
    // "Dagger (SLASH'EM)", "SLASH'EM/Weapons" or "SLASH'EM weapons". A file's name often has the release it came from.
    const GameScope by_title = scope_.under(audit, title_);
    const bool names_release = audit.is_official(by_title.game) || by_title.unknown.find('.') != std::string::npos;
    if (!names_release || title_.ends_with(')')) {
        scope_ = by_title;
    }
    read_lines();
}

void PageContext::read_version_tags() {
    const AuditOptions& options = audit_.options();
    std::string variant;
    std::string unknown_release;
    for (const WikiNode& node : audit_.outline().nodes()) {
        const std::string name = node.kind == WikiNode::Kind::Template ? template_name(audit_.outline(), node) : "";
        const std::size_t dash = name.rfind('-');
        if (dash == std::string::npos) {
            continue;
        }
        const auto tagged = std::find_if(options.games.begin(), options.games.end(), [&](const AuditGame& game) {
            return same_ignoring_case(audit_.templates().name("games", game.id), name);
        });
        const NamedGames named = games_named_in(name.substr(0, dash), options.games);
        if (tagged != options.games.end()) {
            (tagged->official ? tagged_game_ : variant) = tagged->id;
        } else if (name.find_first_of("0123456789", dash) != dash + 1) {
            continue;
        } else if (name.starts_with("nethack-")) {
            unknown_release = name;
        } else if (name.starts_with("variant-") || !named.ids.empty() || !named.unknown.empty()) {
            variant = name.substr(0, dash);
        }
    }
    const bool changes_over = options.game_is_chosen && audit_.is_official(options.game);
    if (!tagged_game_.empty()) {
        scope_.game = changes_over ? options.game : tagged_game_;
    } else if (!unknown_release.empty()) {
        scope_.is_certain = changes_over;
    } else if (variant == "variant") {
        scope_ = audit_.is_official(options.game) ? GameScope{.unknown = variant}
                                                  : GameScope{options.game, {}, {}, {}, false};
    } else if (!variant.empty()) {
        scope_ = scope_.under(audit_, variant);
    }
}

void PageContext::read_lines() {
    const std::string_view skeleton = audit_.outline().skeleton();
    std::vector<std::size_t> open;
    for (std::size_t begin = 0; begin < skeleton.size();) {
        const std::size_t end = std::min(skeleton.find('\n', begin), skeleton.size());
        const std::string_view line = trimmed(skeleton.substr(begin, end - begin));
        const std::size_t start = line.empty() ? begin : static_cast<std::size_t>(line.data() - skeleton.data());
        if (line.size() > 2 && line.front() == '=' && line.back() == '=') {
            add_section({start, start + line.size()}, open);
        } else if (lead_.empty() && sections_.empty() && line.find_first_of("|!:{") != 0) {
            const std::size_t bold = line.find("'''");
            const std::size_t bold_end = bold == std::string_view::npos ? bold : line.find("'''", bold + 4);
            lead_ = bold_end == std::string_view::npos ? "" : audit_.visible({start + bold, start + bold_end}).text;
        }
        begin = end + 1;
    }
}

void PageContext::add_section(TextRange line, std::vector<std::size_t>& open) {
    constexpr std::size_t deepest_level = 6;
    const std::size_t level = std::min(audit_.markup(line).find_first_not_of('='), deepest_level);
    const std::string title = simplified(replaced(audit_.visible(line).text, "=", " ")).substr(0, longest_title);
    while (!open.empty() && sections_[open.back()].level >= level) {
        open.pop_back();
    }
    Section section = open.empty() ? Section{.scope = scope_} : sections_[open.back()];
    section.begin = line.begin;
    section.level = level;
    section.titles.insert(section.titles.begin(), title);
    section.scope = (is_about_other_games(title) ? GameScope{.unknown = title} : section.scope).under(audit_, title);
    open.push_back(sections_.size());
    sections_.push_back(std::move(section));
}

std::string PageContext::paragraph_before(std::size_t offset) const {
    constexpr std::size_t longest_paragraph = 4000;
    const std::size_t from = offset - std::min(offset, longest_paragraph);
    const std::string_view above = std::string_view(audit_.outline().skeleton()).substr(from, offset - from);
    const std::size_t last = above.find_last_not_of(" \t\n:");
    if (last == std::string_view::npos) {
        return {};
    }
    const std::size_t first = above.rfind('\n', last) + 1;
    const WikiNode* node = audit_.outline().node_at(from + first);
    if (std::string_view("=|!{").find(above[first]) != std::string_view::npos ||
        (node != nullptr && node->range.end > from + last)) {
        return {};
    }
    return audit_.visible({from + first, from + std::min(above.find('\n', last), above.size())}).text;
}

Surroundings PageContext::around(std::size_t offset) const {
    const auto next = std::partition_point(sections_.begin(), sections_.end(),
                                           [&](const Section& section) { return section.begin < offset; });
    return next == sections_.begin() ? Surroundings{{}, title_, {}, scope_}
                                     : Surroundings{next[-1].titles, title_, {}, next[-1].scope};
}

Surroundings PageContext::around(const WikiTable& table) const {
    Surroundings found = around(table.range.begin);
    found.introduction = paragraph_before(table.range.begin);
    found.scope = found.scope.beside(audit_, found.introduction);
    if (table.caption) {
        found.titles.insert(found.titles.begin(), audit_.visible(*table.caption).text.substr(0, longest_title));
        found.scope = found.scope.under(audit_, found.titles.front());
    }
    return found;
}

} // namespace farlook
