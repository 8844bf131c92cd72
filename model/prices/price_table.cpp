#include "model/document/cells.h"
#include "model/prices/kinds.h"
#include "model/prices/price_documents.h"

#include <map>

namespace farlook::prices {
namespace {

struct PricedEntry {
    Item item;
    std::string label;
};

std::map<long, std::vector<PricedEntry>> entries_by_worth(const Game& game, ItemClass item_class) {
    std::map<long, std::vector<PricedEntry>> entries;
    for (const ItemKind& kind : game.items()) {
        if (kind.item_class != item_class || !is_identified_by_price(kind)) {
            continue;
        }
        const Item plain{&kind};
        const Item blessed{.kind = &kind, .curse_status = CurseStatus::Blessed};
        entries[Shop::worth(plain)].push_back({plain, kind.bare_name});
        if (Shop::worth(blessed) != Shop::worth(plain)) {
            entries[Shop::worth(blessed)].push_back({blessed, "holy or unholy " + kind.bare_name});
        }
    }
    return entries;
}

doc::Row price_row(const Game& game, long worth, const std::vector<PricedEntry>& entries, const Customer& customer) {
    const Shop shop(game);
    const Item& item = entries.front().item;
    doc::Row row{{doc::number_cell(worth)}};
    for (const Trade trade : {Trade::Buy, Trade::Sell}) {
        for (const bool worse_deal : {false, Shop::may_get_worse_deal(*item.kind, trade)}) {
            doc::Cell& cell = row.cells.emplace_back(doc::number_cell(shop.price(item, trade, customer, worse_deal)));
            if (const Source* source =
                    game.find_citation(trade == Trade::Buy ? "shop-price/rule" : "shop-price/offer")) {
                cell.sources.push_back(*source);
            }
        }
    }
    std::vector<std::string> names;
    doc::Inlines links;
    for (const PricedEntry& entry : entries) {
        if (!links.empty()) {
            links.emplace_back(doc::Text{", "});
        }
        links.emplace_back(doc::Link{entry.item.kind->name, entry.label});
        names.push_back(entry.label);
        row.sources.push_back(entry.item.kind->source);
    }
    row.cells.push_back({std::move(names), std::move(links)});
    return row;
}

} // namespace

doc::Table price_table(const Game& game, ItemClass item_class, const Customer& customer) {
    require_prices(game);
    const std::string class_name(spelling(item_class));
    doc::Table table{
        .caption =
            tr("Prices of unidentified items of the class %1, at Charisma %2").arg(class_name).arg(customer.charisma),
        .columns = {{"base-price", tr("Base price")},
                    {"buy", tr("Buy")},
                    {"buy-surcharged", tr("Buy, surcharged")},
                    {"sell", tr("Sell")},
                    {"sell-low", tr("Sell, low offer")},
                    {"items", tr("Items")}},
        .command = {"price", "--class", class_name, "--charisma", std::to_string(customer.charisma), "--game",
                    game.id()}};
    if (customer.easy_mark) {
        table.caption = Phrase::list({table.caption, tr("tourist rates")});
        table.command.emplace_back("--tourist");
    }
    if (customer.shopkeeper_angry) {
        table.caption = Phrase::list({table.caption, tr("an angry shopkeeper")});
        table.command.emplace_back("--angry");
    }
    for (const auto& [worth, entries] : entries_by_worth(game, item_class)) {
        table.rows.push_back(price_row(game, worth, entries, customer));
    }
    return table;
}

doc::Document price_tables_document(const Game& game, ItemClass item_class, const Customer& customer) {
    doc::Document document{tr("Price tables"), {game.id()}};
    for (const ItemClass each : item_class == ItemClass::None ? priced_classes() : std::vector{item_class}) {
        document.blocks.emplace_back(price_table(game, each, customer));
    }
    document.blocks.emplace_back(doc::paragraph(
        tr("Each point of positive enchantment adds 10 to the base price of armor and weapons."), doc::Style::Muted));
    return document;
}

} // namespace farlook::prices
