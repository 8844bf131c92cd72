#include "model/document/cells.h"
#include "model/prices/advice.h"
#include "model/prices/price_documents.h"

#include <algorithm>

namespace farlook::prices {
namespace {

Phrase quote_phrase(const Quote& quote, bool name_shop) {
    const bool buying = quote.trade == Trade::Buy;
    std::vector<Phrase> parts{(buying ? tr("Asked %1") : tr("Offered %1")).arg(quote.amount)};
    if (quote.count != 1) {
        parts.push_back(tr("a stack of %1").arg(quote.count));
    }
    if (buying) {
        parts.push_back(tr("Charisma %1").arg(quote.customer.charisma));
    }
    if (quote.customer.easy_mark) {
        parts.push_back(tr("tourist rates"));
    }
    if (buying && quote.customer.shopkeeper_angry) {
        parts.push_back(tr("an angry shopkeeper"));
    }
    if (name_shop) {
        parts.push_back(tr("shop %1").arg(quote.shop));
    }
    return Phrase::list(std::move(parts));
}

doc::Cell fitting_enchantments_cell(const Candidate& candidate, bool stated) {
    std::vector<std::string> values;
    std::vector<Phrase> shown;
    for (const int enchantment : candidate.enchantments) {
        values.push_back((enchantment < 0 ? "" : "+") + std::to_string(enchantment));
        shown.push_back(enchantment == 0 && !stated ? tr("+0 or less") : Phrase(values.back()));
    }
    return values.empty() ? doc::Cell() : doc::Cell{values, {doc::Text{Phrase::list(std::move(shown))}}};
}

doc::Cell candidate_warning_cell(const Candidate& candidate) {
    std::vector<Phrase> warnings;
    if (candidate.dangerous) {
        warnings.push_back(tr("dangerous to try"));
    }
    if (candidate.usually_cursed) {
        warnings.push_back(tr("usually cursed"));
    }
    const Phrase text = Phrase::list(std::move(warnings));
    return {text.english(), {doc::Text{text, doc::Style::Danger}}};
}

doc::Table candidates_table(const PriceQuestion& question, const std::vector<Candidate>& candidates) {
    const bool enchanted = std::any_of(candidates.begin(), candidates.end(),
                                       [](const Candidate& candidate) { return !candidate.enchantments.empty(); });
    doc::Table table{.columns = {{"name", tr("Item")},
                                 {"base-price", tr("Base price")},
                                 {"chance", tr("Chance")},
                                 {"cursed-chance", tr("Chance that it is cursed")},
                                 {"warning", tr("Warning")}}};
    if (enchanted) {
        table.columns.push_back({"enchantments", tr("Enchantment")});
    }
    for (const Candidate& candidate : candidates) {
        const ItemKind& kind = *candidate.kind;
        doc::Row row{{doc::link_cell(kind.name), doc::number_cell(kind.price), doc::chance_cell(candidate.chance),
                      candidate.cursed_chance ? doc::chance_cell(*candidate.cursed_chance) : doc::Cell(),
                      candidate_warning_cell(candidate)},
                     {kind.source}};
        if (enchanted) {
            row.cells.push_back(fitting_enchantments_cell(candidate, question.seen && question.seen->enchantment));
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

doc::Paragraph weighing_paragraph(const PriceQuestion& question, bool not_random) {
    doc::Paragraph note = doc::paragraph(
        not_random ? tr("The game makes no such item at random, so the kinds that fit count as equally likely.")
                   : tr("The chances are for an item made at random outside Gehennom, and unchanged since."),
        doc::Style::Muted);
    for (const char* key : {"shop-price/rule", "shop-price/offer", "prices/generation"}) {
        if (const Source* source = question.game->find_citation(key)) {
            note.content.emplace_back(doc::Citation{*source});
        }
    }
    return note;
}

} // namespace

doc::Document identification_document(const PriceQuestion& question, const Identification& found) {
    doc::Document document{tr("Price identification"), {question.game->id()}};
    const bool several_shops = std::any_of(question.quotes.begin(), question.quotes.end(), [&](const Quote& quote) {
        return quote.shop != question.quotes.front().shop;
    });
    std::vector<Phrase> quotes;
    quotes.reserve(question.quotes.size());
    for (const Quote& quote : question.quotes) {
        quotes.push_back(quote_phrase(quote, several_shops));
    }
    document.blocks.emplace_back(doc::bullet_list(quotes));
    if (found.candidates.empty()) {
        document.blocks.emplace_back(doc::paragraph(tr("Nothing fits that price."), doc::Style::Strong));
        document.blocks.emplace_back(doc::bullet_list(things_to_check(question)));
    } else {
        document.blocks.emplace_back(candidates_table(question, found.candidates));
        document.blocks.emplace_back(weighing_paragraph(question, found.not_random));
    }
    return document;
}

} // namespace farlook::prices
