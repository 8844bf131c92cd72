#include "export/audit/cells/cell_reading.h"
#include "export/audit/cells/kinds.h"
#include "export/audit/cells/rewriting.h"
#include "export/audit/facts/headings.h"
#include "export/wiki/escape.h"
#include "export/wiki/wiki_words.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

struct WantedMember {
    std::string key;
    std::string markup;
    bool is_required = true;
    std::optional<Fraction> chance;
};

/// Gives a member's key from its words, or nothing if they are not understood.
using MemberReader = std::function<std::optional<std::string>(const std::string& words)>;

/// Members that are right keep their markup, and so do the separators between them.
std::vector<PageEdit> list_edits(const PageAudit& audit, const VisibleText& seen, const std::vector<TextRange>& members,
                                 const std::vector<bool>& is_wrong, std::vector<std::string> lacking) {
    std::vector<PageEdit> edits;
    std::optional<std::size_t> kept_until;
    for (std::size_t each = 0; each < members.size(); ++each) {
        TextRange range = markup_of(seen, members[each]);
        std::string markup;
        if (is_wrong[each] && !lacking.empty()) {
            markup = lacking.front();
            lacking.erase(lacking.begin());
        } else if (is_wrong[each] && kept_until) {
            range.begin = markup_of(seen, members[each - 1]).end;
        } else if (is_wrong[each] && each + 1 < members.size()) {
            range.end = markup_of(seen, members[each + 1]).begin;
        } else if (is_wrong[each]) {
            markup = "None";
        }
        if (is_wrong[each] && !is_plain_markup(audit, range)) {
            return {};
        }
        if (is_wrong[each]) {
            edits.push_back({range, markup});
        }
        kept_until = !is_wrong[each] || !markup.empty() ? range.end : kept_until;
    }
    if (!lacking.empty() && kept_until) {
        edits.push_back({{*kept_until, *kept_until}, ", " + joined(lacking, ", ")});
    }
    return edits;
}

Judgement judge_list(const PageAudit& audit, const VisibleText& seen, const std::vector<WantedMember>& wanted,
                     const MemberReader& read) {
    std::vector<std::string> right;
    right.reserve(wanted.size());
    for (const WantedMember& member : wanted) {
        right.push_back(without_links(member.markup));
    }
    const bool says_none = same_ignoring_case(seen.text, "none");
    const bool needs_any = std::any_of(wanted.begin(), wanted.end(), [](const auto& each) { return each.is_required; });
    if (says_nothing(seen.text) && (!needs_any || !says_none)) {
        return {needs_any ? Verdict::Unreadable : Verdict::Agrees, {}, right};
    }
    const std::vector<TextRange> members = list_members(seen);
    std::vector<bool> is_wrong;
    std::set<std::string> keys;
    std::vector<Judgement> parts;
    for (const TextRange member : members) {
        const std::string text = lower_case(member.in(seen.text));
        const std::size_t open = std::min(text.find(" ("), text.size());
        const auto key = says_none ? std::optional<std::string>("none") : read(text.substr(0, open));
        if (!key) {
            return {.expected = right};
        }
        const auto match =
            std::find_if(wanted.begin(), wanted.end(), [&](const auto& each) { return each.key == *key; });
        const bool is_qualified = open < text.size() && !text.ends_with("%)");
        if (match == wanted.end() && is_qualified && !key->empty()) {
            return {.expected = right};
        }
        is_wrong.push_back(match == wanted.end() && !key->empty());
        keys.insert(*key);
        if (match != wanted.end() && match->chance && open < text.size() && !is_qualified) {
            parts.push_back(judge_chance(audit, seen, {member.begin + open, member.end}, *match->chance));
        }
    }
    std::vector<std::string> lacking;
    for (const WantedMember& member : wanted) {
        if (member.is_required && !keys.contains(member.key)) {
            lacking.push_back(member.markup);
        }
    }
    if (!lacking.empty() || std::count(is_wrong.begin(), is_wrong.end(), true) > 0) {
        parts.push_back({Verdict::Disagrees, {}, {}, list_edits(audit, seen, members, is_wrong, lacking)});
    }
    return combined(seen, right, parts);
}

std::string linked_like(const VisibleText& seen, const std::string& page, const std::string& label) {
    if (seen.links.empty() || !is_wiki_title(page)) {
        return label;
    }
    return "[[" + (page == label ? "" : page + '|') + label + "]]";
}

bool has_member(const std::vector<std::string>& list, const std::string& member) {
    return std::find(list.begin(), list.end(), member) != list.end();
}

} // namespace

Judgement judge_resistances(const PageAudit& audit, const Statement& said, const FactRow& row) {
    const std::vector<std::string> listed = words_in(row["resistances"].value);
    const bool knows_all = !std::holds_alternative<std::monostate>(row["all-resistances"].value);
    std::vector<WantedMember> wanted;
    for (const std::string& own : knows_all ? words_in(row["all-resistances"].value) : listed) {
        const std::string markup = linked_like(said.seen, own + " resistance", wiki_word(WordList::Resistances, own));
        wanted.push_back({own_word(WordList::Resistances, own), markup, has_member(listed, own)});
    }
    return judge_list(audit, said.seen, wanted, [&](const std::string& words) -> std::optional<std::string> {
        const std::string own = own_word(WordList::Resistances, replaced(words, " resistance", ""));
        if (!knows_all && (own == "magic" || own == "drain") &&
            std::none_of(wanted.begin(), wanted.end(), [&](const auto& each) { return each.key == own; })) {
            return "";
        }
        const bool is_known = is_listed_word(WordList::Resistances, own) || row.index->uses_word("resistances", own);
        return is_known ? std::optional(own) : std::nullopt;
    });
}

Judgement judge_gifts(const PageAudit& audit, const Statement& said, const FactRow& row) {
    const doc::Cell& cell = row["corpse-gives"];
    if (std::holds_alternative<std::monostate>(cell.value)) {
        return {Verdict::NoFigure};
    }
    std::vector<WantedMember> wanted;
    for (const auto& [gift, chance] : gifts_in(cell)) {
        const bool lasts = !is_among(gift, "acid resistance,stoning resistance") &&
                           (gift.ends_with(" resistance") || gift.starts_with("tele"));
        wanted.push_back({gift, gift_markup(gift, chance), lasts, chance});
    }
    return judge_list(audit, said.seen, wanted, [](const std::string& words) -> std::optional<std::string> {
        const std::string own = own_word(WordList::Gifts, words);
        if (words.starts_with("cures ") || words == "see invisible") {
            return "";
        }
        return is_listed_word(WordList::Gifts, own) ? std::optional(own) : std::nullopt;
    });
}

Judgement judge_properties(const PageAudit& audit, const Statement& said, const FactRow& row) {
    const bool is_item = row.index->subject() == AuditSubject::Items;
    const std::vector<std::string> all = words_in(row[is_item ? "properties" : said.key].value);
    const std::vector<std::string> first = words_in(row["first-property"].value);
    std::vector<WantedMember> wanted;
    long further = 0;
    for (const std::string& own : all) {
        // Past the second, pages leave properties to the prose.
        const bool is_first = has_member(first, own);
        const bool is_second = !is_first && ++further == 1;
        const bool is_required =
            !is_item || (is_first ? said.key != "more-properties" : is_second && said.key != "first-property");
        if (!is_first || said.key != "more-properties") {
            wanted.push_back({own, linked_like(said.seen, own, wiki_text(own)), is_required});
        }
    }
    const FactRow any_item{&audit.facts(AuditSubject::Items, row.index->game()), nullptr};
    Judgement judgement =
        judge_list(audit, said.seen, wanted, [&](const std::string& words) -> std::optional<std::string> {
            for (const std::string& own : {words, own_word(WordList::Properties, words), words + " resistance"}) {
                if (has_member(all, own)) {
                    return own;
                }
            }
            const std::string own = own_word(WordList::Properties, words);
            if (own == "speed" && has_member(all, "very fast speed")) {
                return "very fast speed";
            }
            for (const std::string& known : {own, own + " resistance"}) {
                if (is_games_word(audit, any_item, "properties", known)) {
                    return known;
                }
            }
            return std::nullopt;
        });
    // A variant's code may give an item more than Farlook has read.
    if (!audit.is_official(row.index->game())) {
        judgement.edits.clear();
    }
    return judgement;
}

} // namespace farlook
