#include "export/audit/cells/judge.h"

#include "export/audit/cells/cell_reading.h"
#include "export/audit/cells/kinds.h"
#include "export/audit/facts/headings.h"
#include "export/audit/facts/names.h"
#include "model/document/cells.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

bool shows_same_glyph(const VisibleText& seen, const doc::Cell& cell) {
    const auto* glyph = cell.shown.size() == 1 ? std::get_if<doc::Glyph>(&cell.shown.front()) : nullptr;
    return glyph != nullptr &&
           (seen.glyphs == std::string(1, glyph->symbol) || same_ignoring_case(seen.glyphs, glyph->monster));
}

std::string usual_spelling(const std::string& key, std::string word) {
    if (key == "direction") {
        word = is_among(word, "nodir,nondirectional,non directional,no direction") ? "non-directional" : word;
        return word == "immediate" ? "beam" : word;
    }
    if (key == "alignment") {
        return is_among(word, "none,non-aligned,nonaligned") ? "unaligned" : word;
    }
    if (key.ends_with("material")) {
        return word == "dragonhide" || word == "dragon" ? "dragon hide" : word;
    }
    return key == "spell-school" || key == "skill" ? replaced(replaced(word, " spells", ""), " skill", "") : word;
}

/// Words can differ and still be true, so a difference is an error only where the game has a closed list of them.
Judgement judge_word(const PageAudit& audit, const Statement& said, const FactRow& row) {
    const doc::Value& expected = row[said.key].value;
    Judgement judgement = judge_plain(audit, said, {0, said.seen.text.size()}, expected);
    const std::string word = usual_spelling(said.key, doc::plain_text(judgement.found));
    const std::string right = lower_case(doc::plain_text(expected));
    if (word == right || (said.key == "appearance" && right.starts_with(word + ' '))) {
        return {Verdict::Agrees};
    }
    bool is_closed =
        is_among(said.key,
                 "material,base-material,size,spell-school,skill,direction,alignment,appearance,role,hands") &&
        is_games_word(audit, row, said.key, word);
    if (said.key == "appearance") {
        is_closed = is_closed || word == "random" || is_games_word(audit, row, "table-appearance", word);
    }
    if (said.key == "base-item") {
        const WrittenName name = name_in_cell(said.seen, {}, 0);
        const auto bases = audit.facts(AuditSubject::Items, row.index->game()).rows_named(name.spellings);
        if (!bases.empty() && lower_case(bases.front().name()) == right) {
            return {Verdict::Agrees};
        }
        is_closed = !bases.empty();
    }
    judgement.verdict = is_closed ? judgement.verdict : Verdict::Unreadable;
    return judgement;
}

/// The table's own figure passes too where it is not the one in play, except in a box.
Judgement judge_monster_level(const PageAudit& audit, const Statement& said, const FactRow& row) {
    Judgement in_table = judge_figure(audit, said, row["level"]);
    if (!row.index->column_keyed("level-in-play") || (!said.is_in_box && in_table.verdict == Verdict::Agrees)) {
        return in_table;
    }
    return judge_figure(audit, said, row["level-in-play"]);
}

Judgement judge_by_kind(PageAudit& audit, const Statement& said, const FactRow& row) {
    using Kind = Judgement (*)(const PageAudit&, const Statement&, const FactRow&);
    static const std::map<std::pair<AuditSubject, std::string_view>, Kind> kinds{
        {{AuditSubject::Items, "damage"}, judge_damage},
        {{AuditSubject::Items, "small-damage"}, judge_damage},
        {{AuditSubject::Items, "large-damage"}, judge_damage},
        {{AuditSubject::Items, "frequency"}, judge_item_frequency},
        {{AuditSubject::Items, "share"}, judge_item_frequency},
        {{AuditSubject::Items, "charges"}, judge_charges},
        {{AuditSubject::Items, "properties"}, judge_properties},
        {{AuditSubject::Items, "first-property"}, judge_properties},
        {{AuditSubject::Items, "more-properties"}, judge_properties},
        {{AuditSubject::Artifacts, "wielded"}, judge_properties},
        {{AuditSubject::Artifacts, "carried"}, judge_properties},
        {{AuditSubject::Monsters, "level"}, judge_monster_level},
        {{AuditSubject::Monsters, "frequency"}, judge_monster_frequency},
        {{AuditSubject::Monsters, "alignment"}, judge_monster_alignment},
        {{AuditSubject::Monsters, "attacks"}, judge_attacks},
        {{AuditSubject::Monsters, "traits"}, judge_attributes},
        {{AuditSubject::Monsters, "resistances"}, judge_resistances},
        {{AuditSubject::Monsters, "corpse-gives"}, judge_gifts},
    };
    const doc::Cell& cell = row[said.key];
    const std::string& text = said.seen.text;
    if (text.empty() && !said.seen.glyphs.empty()) {
        return {shows_same_glyph(said.seen, cell) ? Verdict::Agrees : Verdict::Unreadable};
    }
    if (const auto kind = kinds.find({row.index->subject(), said.key}); kind != kinds.end()) {
        return kind->second(audit, said, row);
    }
    // The wiki leaves a magic cancellation of 0 blank.
    if (said.key == "magic-cancellation" && said.cell.content.size() == 0 && !is_nothing(cell.value)) {
        const bool follows_bar = audit.page().text()[said.cell.content.begin - 1] == '|';
        return {Verdict::Disagrees,
                0L,
                cell.value,
                {{said.cell.content, (follows_bar ? " " : "") + doc::plain_text(cell.value)}}};
    }
    if (said.key == "experience" && judge_figure(audit, said, row["least-experience"]).verdict == Verdict::Agrees &&
        !says_nothing(text)) {
        return {Verdict::Agrees};
    }
    if (said.key == "appearance" && doc::plain_text(cell).empty() && same_ignoring_case(text, row.name())) {
        return {Verdict::Agrees};
    }
    const bool is_word = std::holds_alternative<std::string>(cell.value);
    const bool is_unaligned = said.key == "alignment" && same_ignoring_case(text, "none");
    return is_word && (is_unaligned || !says_nothing(text)) && text != doc::plain_text(cell)
               ? judge_word(audit, said, row)
               : judge_figure(audit, said, cell);
}

} // namespace

bool is_games_word(const PageAudit& audit, const FactRow& row, std::string_view key, const std::string& word) {
    const std::vector<std::string> kin = audit.kin_of(row.index->game());
    return row.index->uses_word(key, word) || std::any_of(kin.begin(), kin.end(), [&](const std::string& game) {
               return audit.facts(row.index->subject(), game).uses_word(key, word);
           });
}

Judgement combined(const VisibleText& seen, doc::Value expected, const std::vector<Judgement>& parts) {
    Judgement whole{Verdict::Agrees, seen.text, std::move(expected)};
    bool is_mendable = true;
    for (const Judgement& part : parts) {
        if (part.verdict == Verdict::Disagrees) {
            whole.verdict = part.verdict;
            whole.edits.insert(whole.edits.end(), part.edits.begin(), part.edits.end());
            is_mendable = is_mendable && !part.edits.empty();
        } else if (whole.verdict == Verdict::Agrees) {
            whole.verdict = part.verdict;
        }
    }
    whole.edits.resize(is_mendable ? whole.edits.size() : 0);
    return whole;
}

Judgement judge(PageAudit& audit, const Statement& said, const FactRow& row) {
    Judgement judgement = judge_by_kind(audit, said, row);
    if (std::holds_alternative<std::monostate>(judgement.expected)) {
        judgement.expected = row[said.key].value;
    }
    return judgement;
}

} // namespace farlook
