#include "export/audit/cells/cell_reading.h"
#include "export/audit/cells/kinds.h"
#include "export/audit/cells/rewriting.h"
#include "export/wiki/wiki_words.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

/// The words are those that the wiki would show, since it has one word for some things that the game tells apart.
struct WrittenAttack {
    TextRange part;
    TextRange dice_part;
    std::string kind;
    std::string dice;
    std::optional<std::string> damage; ///< Nothing if it is not understood.
};

std::string shown_word(WordList list, const std::string& own) {
    return without_links(wiki_word(list, own));
}

WrittenAttack read_attack(const VisibleText& seen, TextRange part) {
    WrittenAttack attack{part};
    std::string kind;
    std::string damage;
    for (std::size_t begin = part.begin; begin < part.end;) {
        const TextRange place{begin, std::min(seen.text.find(' ', begin), part.end)};
        const std::string word = lower_case(place.in(seen.text));
        const std::string longer = simplified(joined({kind, word}, " "));
        if (attack.dice_part.size() == 0 && word.find_first_not_of("0123456789d") == std::string::npos &&
            plain_dice(word)) {
            attack.dice_part = place;
            attack.dice = word.ends_with("d0") ? "" : (word.starts_with('d') ? '1' + word : word);
        } else if (kind.empty() ||
                   (damage.empty() && is_listed_word(WordList::Attacks, own_word(WordList::Attacks, longer)))) {
            kind = longer;
        } else {
            damage += (damage.empty() ? "" : " ") + word;
        }
        begin = place.end + 1;
    }
    attack.kind = shown_word(WordList::Attacks, own_word(WordList::Attacks, kind));
    if (const std::string own = own_word(WordList::Damage, damage); is_listed_word(WordList::Damage, own)) {
        attack.damage = shown_word(WordList::Damage, own);
    }
    return attack;
}

bool is_same_attack(const WrittenAttack& written, const WikiAttack& attack) {
    return written.kind == shown_word(WordList::Attacks, attack.kind) && written.dice == attack.dice &&
           written.damage == shown_word(WordList::Damage, attack.damage);
}

Judgement judge_attack(const PageAudit& audit, const VisibleText& seen, const WrittenAttack& written,
                       const WikiAttack& attack) {
    const std::string damage = shown_word(WordList::Damage, attack.damage);
    const bool is_same_kind = written.kind == shown_word(WordList::Attacks, attack.kind);
    const bool is_known_kind = is_listed_word(WordList::Attacks, own_word(WordList::Attacks, written.kind));
    const bool names_other_damage = written.damage && !written.damage->empty() && *written.damage != damage;
    if (is_known_kind && written.damage && (!is_same_kind || names_other_damage)) {
        return {Verdict::Disagrees, {}, {}, figure_edits(audit, seen, written.part, attack.markup(), true)};
    }
    if (is_same_kind && written.dice_part.size() > 0 && written.dice != attack.dice) {
        return {Verdict::Disagrees,
                {},
                {},
                figure_edits(audit, seen, written.dice_part, attack.dice.empty() ? "0d0" : attack.dice)};
    }
    return {};
}

} // namespace

Judgement judge_attacks(const PageAudit& audit, const Statement& said, const FactRow& row) {
    const std::vector<std::string> own = words_in(row["attacks"].value);
    if (says_nothing(said.seen.text) || said.seen.text == joined(own, ", ")) {
        return {own.empty() || !says_nothing(said.seen.text) ? Verdict::Agrees : Verdict::Unreadable};
    }
    std::vector<WikiAttack> attacks;
    std::vector<std::string> right;
    for (const std::string& text : own) {
        const WikiAttack& attack = attacks.emplace_back(text);
        right.push_back(simplified(joined(
            {shown_word(WordList::Attacks, attack.kind), attack.dice, shown_word(WordList::Damage, attack.damage)},
            " ")));
    }
    std::vector<WrittenAttack> unmatched;
    for (const TextRange member : list_members(said.seen)) {
        const WrittenAttack written = read_attack(said.seen, member);
        const std::string text = lower_case(member.in(said.seen.text));
        const auto same = std::find_if(attacks.begin(), attacks.end(), [&](const WikiAttack& attack) {
            return is_same_attack(written, attack) || text == without_links(attack.markup());
        });
        if (same == attacks.end()) {
            unmatched.push_back(written);
        } else {
            attacks.erase(same);
        }
    }
    if (unmatched.size() != attacks.size()) {
        const bool is_understood = std::all_of(unmatched.begin(), unmatched.end(), [](const WrittenAttack& each) {
            return each.damage && is_listed_word(WordList::Attacks, own_word(WordList::Attacks, each.kind));
        });
        return {is_understood ? Verdict::Disagrees : Verdict::Unreadable, said.seen.text, right};
    }
    std::vector<Judgement> parts;
    parts.reserve(attacks.size());
    for (std::size_t each = 0; each < attacks.size(); ++each) {
        parts.push_back(judge_attack(audit, said.seen, unmatched[each], attacks[each]));
    }
    return combined(said.seen, right, parts);
}

} // namespace farlook
