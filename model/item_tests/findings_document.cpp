#include "model/document/cells.h"
#include "model/item_tests/test_documents.h"

namespace farlook::item_tests {
namespace {

Phrase kind_names(const std::vector<const ItemKind*>& kinds) {
    std::vector<Phrase> names;
    names.reserve(kinds.size());
    for (const ItemKind* kind : kinds) {
        names.emplace_back(kind->name);
    }
    return Phrase::list(std::move(names));
}

Phrase status_verdict(const Distribution<CurseStatus>& statuses) {
    if (statuses.size() > 1) {
        return statuses.contains(CurseStatus::Uncursed) ? tr("This does not show whether it is cursed.")
                                                        : tr("It is blessed or cursed; the color means nothing.");
    }
    const CurseStatus status = statuses.begin()->first;
    return status == CurseStatus::Cursed    ? tr("It is cursed.")
           : status == CurseStatus::Blessed ? tr("It is blessed.")
                                            : tr("It is uncursed.");
}

Phrase kind_verdict(const Finding& finding) {
    const std::vector<Candidate>& candidates = finding.candidates;
    if (candidates.size() == 1) {
        return tr("It is a %1.").arg(candidates[0].kind->name);
    }
    if (candidates.size() == 2) {
        return tr("It is a %1 or a %2.").arg(candidates[0].kind->name).arg(candidates[1].kind->name);
    }
    return tr("It is one of %1 kinds.").arg(std::ssize(candidates));
}

doc::Table candidate_table(const Observation& observation, const Finding& finding) {
    doc::Table table{.columns = {{"name", tr("Item")}, {"chance", tr("Chance")}, {"base-price", tr("Base price")}}};
    for (const Candidate& candidate : finding.candidates) {
        table.rows.push_back({{doc::link_cell(candidate.kind->name),
                               finding.not_random ? doc::Cell() : doc::chance_cell(candidate.chance),
                               doc::number_cell(candidate.kind->price)},
                              {*test_source(*observation.game, observation.test), candidate.kind->source}});
    }
    return table;
}

/// Whether a wand with no charges can pass for one that shows nothing.
bool empty_wands_are_silent(const Game& game) {
    const Item empty{tested_kinds(game, Test::Engrave).front()};
    return signs_shown(Test::Engrave, {Character(game, {})}, empty).begin()->first.empty();
}

std::vector<Phrase> caveats(const Observation& observation, const Finding& finding) {
    std::vector<Phrase> notes;
    if (!finding.difference.empty()) {
        notes.push_back(tr("This happens only %1.").arg(finding.difference));
    }
    for (const Alternative& other : finding.alternatives) {
        notes.push_back(
            tr("If you did this %1, it may also be: %2.").arg(other.difference).arg(kind_names(other.kinds)));
    }
    if (observation.test == Test::Engrave && observation.signs.empty()) {
        if (empty_wands_are_silent(*observation.game)) {
            notes.push_back(tr("It may also be any wand that has no charges left."));
        }
        notes.push_back(tr("It may also have made a monster that you cannot see."));
    }
    if (!finding.ruled_out.empty() && tells_of_kind(observation)) {
        notes.push_back(tr("Left out, as you have identified them: %1.").arg(kind_names(finding.ruled_out)));
    }
    return notes;
}

void add_finding(doc::Document& document, const Observation& observation) {
    const Finding finding = identify(observation);
    if (finding.candidates.empty()) {
        document.blocks.emplace_back(doc::paragraph(tr("No such item does that."), doc::Style::Strong));
        return;
    }
    doc::Paragraph verdict =
        doc::paragraph(observation.test == Test::Altar ? status_verdict(finding.curse_status) : kind_verdict(finding),
                       doc::Style::Strong);
    verdict.content.emplace_back(doc::Citation{*test_source(*observation.game, observation.test)});
    document.blocks.emplace_back(std::move(verdict));
    for (const Phrase& note : caveats(observation, finding)) {
        document.blocks.emplace_back(doc::paragraph(note));
    }
    if (tells_of_kind(observation) && finding.candidates.size() > 1) {
        document.blocks.emplace_back(candidate_table(observation, finding));
        document.blocks.emplace_back(doc::paragraph(
            finding.not_random ? tr("The game makes no such item at random, so Farlook cannot weigh these.")
                               : tr("The chances are for a random item that is still as the game made it."),
            doc::Style::Muted));
    }
}

} // namespace

bool tells_of_kind(const Observation& observation) {
    return observation.test != Test::Altar || observation.seen || observation.item_class != ItemClass::None;
}

doc::Document findings_document(const std::vector<Observation>& observations) {
    const Observation& first = observations.front();
    doc::Document document{observations.size() == 1 ? test_title(first.test) : tr("Tests of items"),
                           {first.game->id()}};
    for (const Observation& observation : observations) {
        if (observations.size() > 1) {
            document.blocks.emplace_back(
                doc::Heading{observation.seen ? Phrase(observation.seen->text) : test_title(observation.test)});
        }
        add_finding(document, observation);
    }
    return document;
}

} // namespace farlook::item_tests
