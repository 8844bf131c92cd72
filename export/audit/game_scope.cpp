#include "export/audit/game_scope.h"

#include "export/audit/facts/headings.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

/// Dots and apostrophes stay inside a word: "3.6.7", "slash'em".
std::vector<std::string> game_words(std::string_view text) {
    std::string spaced = lower_case(text);
    std::replace_if(
        spaced.begin(), spaced.end(),
        [](char character) {
            return std::string_view("()[]{}|,;:/-=?!\"*_").find(character) != std::string_view::npos;
        },
        ' ');
    std::vector<std::string> words = split(spaced, ' ');
    for (std::string& word : words) {
        for (const std::string_view ending : {".", "'s", "+", ".x"}) {
            word.erase(word.size() - (word.size() > ending.size() && word.ends_with(ending) ? ending.size() : 0));
        }
        word.erase(0, word.size() > 3 && word[0] == 'v' && word[2] == '.' ? 1 : 0);
    }
    return words;
}

/// Short aliases such as "evil" are ordinary words too.
bool is_name_of(const std::string& word, const AuditGame& game) {
    return word == game.id || same_ignoring_case(word, game.name) ||
           (word.find_first_of(".'") != std::string::npos &&
            std::count(game.aliases.begin(), game.aliases.end(), word) > 0);
}

bool is_version_number(const std::string& word, const std::string& before) {
    const auto dots = std::count(word.begin(), word.end(), '.');
    return word.front() >= '0' && word.front() <= '9' &&
           (dots >= 2 || (dots == 1 && before == "version") || (before == "nethack" && word.size() < 4));
}

bool is_unknown_variant(const std::string& word, const std::string& before) {
    return (word.ends_with("hack") && !is_among(word, "nethack,hack,whack,shack")) ||
           is_among(word, "slashthem,slex,slash,slash'them,nh4") || (before == "nethack" && word == "brass") ||
           (is_among(before, "slash'em,slashem") && word == "extended");
}

} // namespace

NamedGames games_named_in(std::string_view text, const std::vector<AuditGame>& games) {
    NamedGames named;
    std::string before;
    bool follows_variant = false;
    bool looks_back = false;
    for (const std::string& word : game_words(text)) {
        const auto game =
            std::find_if(games.begin(), games.end(), [&](const AuditGame& each) { return is_name_of(word, each); });
        if (follows_variant && word.find('.') != std::string::npos) {
            named.has_own_version = true;
        } else if (game != games.end() && looks_back) {
            named.unknown = "before " + word;
        } else if (game != games.end()) {
            std::erase(named.ids, game->id);
            named.ids.push_back(game->id);
        } else if (is_version_number(word, before) || is_unknown_variant(word, before)) {
            named.unknown = word == "extended" || word == "brass" ? before.append(" ").append(word) : word;
        } else if (!is_among(word, "nethack,vanilla,version,in")) {
            named.rest += (named.rest.empty() ? "" : " ") + word;
        }
        follows_variant = game != games.end() && !game->official;
        looks_back = is_among(word, "before,prior,pre,until") || (looks_back && is_among(word, "to,nethack,version"));
        before = word;
    }
    return named;
}

GameScope GameScope::under(const PageAudit& audit, std::string_view title) const {
    const NamedGames named = games_named_in(title, audit.options().games);
    if (!named.unknown.empty()) {
        return {.unknown = named.unknown};
    }
    if (named.ids.empty()) {
        const std::string plain = plain_heading(title);
        if (!has_word_among(plain, "vanilla") && plain != "nethack") {
            return *this;
        }
        // "Vanilla" does not say which release.
        if (audit.is_official(game)) {
            return *this;
        }
        return audit.is_official(audit.options().game)
                   ? GameScope{audit.options().game, {}, audit.kin_of(""), {}, false}
                   : GameScope{.unknown = "vanilla"};
    }
    const bool compares = has_word_among(named.rest, "changes,changed,differences,compared,unlike,from,except,not");
    const std::string& first = std::count(named.ids.begin(), named.ids.end(), game) > 0 ? game : named.ids.front();
    GameScope scope{first, {}, named.ids, {}, named.ids.size() == 1 && !named.has_own_version && !compares};
    if (compares && !game.empty()) {
        scope.rivals.push_back(game);
    }
    std::erase(scope.rivals, first);
    return scope;
}

GameScope GameScope::beside(const PageAudit& audit, std::string_view prose) const {
    const NamedGames named = games_named_in(prose, audit.options().games);
    const bool introduces = prose.ends_with(':') || prose.starts_with("In ");
    if (game.empty() || (introduces && !named.unknown.empty() && named.ids.empty())) {
        return game.empty() ? *this : GameScope{.unknown = named.unknown};
    }
    GameScope scope = *this;
    scope.is_certain = is_certain && (named.unknown.empty() || named.unknown.find('.') != std::string::npos);
    for (const std::string& id : named.ids) {
        if (id != game && (introduces || !audit.is_official(id))) {
            scope.rivals.push_back(id);
            scope.is_certain = false;
        } else if (id != game) {
            scope.mentioned.push_back(id);
        }
    }
    return scope;
}

Phrase unknown_game_phrase(const GameScope& scope) {
    return tr("This is about a game that Farlook cannot check it against: %1.").arg(in_quotes(scope.unknown));
}

} // namespace farlook
