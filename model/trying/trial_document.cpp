#include "model/trying/trial_document.h"

#include "model/answers/suppositions.h"
#include "model/document/cells.h"
#include "model/pages/cells.h"
#include "model/text/percent.h"

#include <algorithm>

namespace farlook::trying {
namespace {

Phrase stake_title(Stake stake) {
    switch (stake) {
    case Stake::Death:
        return tr("Death");
    case Stake::LifeSaved:
        return tr("Life saved");
    case Stake::LastingHarm:
        return tr("Lasting harm");
    case Stake::PassingTrouble:
        return tr("Passing trouble");
    default:
        return tr("Something good");
    }
}

Phrase act_phrase(Act act) {
    if (act == Act::PutOn) {
        return tr("If you put it on");
    }
    return act == Act::Drink ? tr("If you drink it") : tr("If you read it");
}

/// So many exact fractions would make the table too wide to read; exports keep them.
doc::Cell percent_cell(const Fraction& chance) {
    doc::Cell cell = doc::chance_cell(chance);
    cell.shown = {doc::Text{percent_phrase(chance), chance == 0 ? doc::Style::Muted : doc::Style::Plain}};
    return cell;
}

doc::Table prospects_table(const Trial& trial) {
    doc::Table table{trial.priced ? tr("What it may be at that price, and the chances if it is")
                                  : tr("What it may be, and the chances if it is"),
                     {{"name", tr("Item")},
                      {"chance", tr("Chance")},
                      {"cursed-chance", tr("Cursed")},
                      {"death", tr("Death")},
                      {"lasting-harm", tr("Lasting harm")},
                      {"passing-trouble", tr("Trouble")},
                      {"good", tr("Good")}}};
    for (const Prospect& prospect : trial.prospects) {
        doc::Row row{
            {doc::link_cell(prospect.kind->name), percent_cell(prospect.chance), percent_cell(prospect.cursed)}};
        for (const Stake stake : {Stake::Death, Stake::LastingHarm, Stake::PassingTrouble, Stake::Good}) {
            row.cells.push_back(prospect.stakes.unanswered > 0 ? doc::Cell() : percent_cell(prospect.stakes.of(stake)));
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

doc::Table consequences_table(std::vector<Consequence> consequences) {
    std::ranges::stable_sort(consequences, [](const Consequence& left, const Consequence& right) {
        return left.stake != right.stake ? left.stake < right.stake : left.chance > right.chance;
    });
    doc::Table table{tr("What may happen, whatever it is"),
                     {{"sort", tr("Sort")}, {"outcome", tr("Outcome")}, {"chance", tr("Chance")}}};
    for (const Consequence& one : consequences) {
        table.rows.push_back(
            {{doc::phrase_cell(stake_title(one.stake)), doc::phrase_cell(one.title), percent_cell(one.chance)}});
    }
    return table;
}

Phrase unanswered_sentence(const Trial& trial) {
    std::vector<Phrase> reasons;
    for (const Prospect& prospect : trial.prospects) {
        if (!prospect.refusal.empty()) {
            reasons.emplace_back(tr("%1 (%2)").arg(prospect.kind->name).arg(prospect.refusal));
        }
    }
    return tr("Each chance may be higher by up to %1, since Farlook cannot answer for: %2.")
        .arg(percent_phrase(trial.stakes.unanswered))
        .arg(Phrase::list(std::move(reasons), "; "));
}

} // namespace

std::vector<doc::Block> trial_verdict(const Trial& trial) {
    const Stakes& stakes = trial.stakes;
    const SmallPrint& print = trial.small_print;
    const auto percent = [&](Stake stake) { return percent_phrase(stakes.of(stake)); };
    std::vector<Phrase> sentences{tr("%1: death %2, lasting harm %3, passing trouble %4, something good %5.")
                                      .arg(act_phrase(trial.act))
                                      .arg(percent(Stake::Death))
                                      .arg(percent(Stake::LastingHarm))
                                      .arg(percent(Stake::PassingTrouble))
                                      .arg(percent(Stake::Good))};
    if (stakes.of(Stake::LifeSaved) > 0) {
        sentences.push_back(
            tr("Chance that it costs you your amulet of life saving: %1.").arg(percent(Stake::LifeSaved)));
    }
    if (stakes.unanswered > 0) {
        sentences.push_back(unanswered_sentence(trial));
    }
    if (print.deadly_hit_points > 0) {
        sentences.push_back(tr("That is if you have more than %1 hit points; otherwise death is likelier.")
                                .arg(print.deadly_hit_points));
    }
    if (print.own_body_at_risk) {
        sentences.push_back(tr("Harm may also reach your own body, and kill you."));
        sentences.push_back(
            tr("For the chance of death, give own-hp: the hit points that you had before you took this form."));
    }
    const bool deadly = stakes.of(Stake::Death) > 0 || stakes.unanswered > 0 || print.own_body_at_risk;
    std::vector<doc::Block> blocks{
        doc::paragraph(Phrase::list(std::move(sentences), " "), deadly ? doc::Style::Danger : doc::Style::Strong)};
    if (!print.suppositions.empty()) {
        blocks.emplace_back(doc::paragraph(supposition_line(print.suppositions)));
    }
    return blocks;
}

std::vector<doc::Block> trial_details(const Trial& trial) {
    doc::Document document{.blocks = {prospects_table(trial)}};
    if (!trial.stakes.consequences.empty()) {
        document.blocks.emplace_back(consequences_table(trial.stakes.consequences));
    }
    pages::add_section(document, tr("Assumptions"), doc::bullet_list(trial.small_print.assumptions));
    doc::Paragraph checked = doc::paragraph(
        trial.act == Act::PutOn
            ? tr("What comes of wearing each kind was read from the game's source, and not checked against play.")
            : tr("The rule for each kind agrees with counts from the real game."),
        doc::Style::Muted);
    pages::add_citations(checked.content, trial.small_print.sources);
    document.blocks.emplace_back(std::move(checked));
    return document.blocks;
}

doc::Document trial_document(const Trial& trial) {
    doc::Document document{tr("Should I try it? %1").arg(trial.line.text), {trial.game->id()}, trial_verdict(trial)};
    const std::vector<doc::Block> details = trial_details(trial);
    document.blocks.insert(document.blocks.end(), details.begin(), details.end());
    return document;
}

} // namespace farlook::trying
