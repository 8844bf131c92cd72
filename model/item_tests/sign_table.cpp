#include "model/document/cells.h"
#include "model/item_tests/test_documents.h"

namespace farlook::item_tests {
namespace {

doc::Cell kinds_cell(const Finding& finding) {
    std::vector<std::string> names;
    doc::Inlines shown;
    for (const Candidate& candidate : finding.candidates) {
        if (!shown.empty()) {
            shown.emplace_back(doc::Text{", "});
        }
        names.push_back(candidate.kind->name);
        shown.emplace_back(doc::Link{candidate.kind->name, candidate.kind->bare_name});
        if (finding.candidates.size() > 1 && !finding.not_random) {
            shown.emplace_back(doc::Text{" "});
            shown.emplace_back(doc::Chance{candidate.chance});
        }
    }
    return {std::move(names), std::move(shown)};
}

doc::Cell statuses_cell(const Finding& finding) {
    std::vector<std::string> names;
    for (const auto& [status, chance] : finding.curse_status) {
        names.emplace_back(curse_status_name(status));
    }
    return {std::move(names)};
}

doc::Cell sign_cell(const Sign& sign, const Finding& finding) {
    const Phrase text = sign.key.empty() ? tr("Nothing.") : sign_text(sign);
    doc::Cell cell = doc::phrase_cell(text);
    if (!finding.difference.empty()) {
        cell.shown = {doc::Text{Phrase::list({text, tr("(%1)").arg(finding.difference)}, " ")}};
    }
    return cell;
}

} // namespace

doc::Table sign_table(const Observation& observation) {
    const Game& game = *observation.game;
    doc::Table table{.caption = test_title(observation.test), .columns = {{"name", tr("What you notice")}}};
    if (observation.test == Test::Altar) {
        table.columns.push_back({"curse-status", tr("Curse status")});
    }
    if (tells_of_kind(observation)) {
        table.columns.push_back({"items", tr("It may be")});
    }
    if (test_source(game, observation.test) == nullptr) {
        return table;
    }
    Signs signs = possible_signs(game, observation.test);
    signs.emplace_back();
    std::set<std::string_view> listed{"explodes", "worn-out"}; // Any wand may do these.
    std::erase_if(signs, [&](const Sign& sign) { return !listed.insert(sign.key).second; });
    std::vector<SignKeys> results;
    for (const Sign& sign : signs) {
        results.push_back(sign.key.empty() ? SignKeys() : SignKeys{std::string(sign.key)});
    }
    const std::vector<Finding> findings = identify_each(observation, results);
    for (std::size_t index = 0; index < signs.size(); ++index) {
        const Finding& finding = findings[index];
        if (finding.candidates.empty() || finding.contradicts_her) {
            continue;
        }
        doc::Row row{{sign_cell(signs[index], finding)}, {*test_source(game, observation.test)}};
        if (observation.test == Test::Altar) {
            row.cells.push_back(statuses_cell(finding));
        }
        if (tells_of_kind(observation)) {
            row.cells.push_back(kinds_cell(finding));
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

} // namespace farlook::item_tests
