#include "model/pages/built_in_tables.h"

#include "model/document/cells.h"
#include "model/dungeon/water_levels.h"
#include "model/item_tests/test_documents.h"
#include "model/pages/cells.h"
#include "model/pages/fact_sheets.h"
#include "model/pages/renderer.h"

namespace farlook::pages {
namespace {

template <class Fact, class Filter>
doc::Table table_of_sheets(const Knowledge& knowledge, const Game& game, const std::vector<Fact>& facts,
                           const Filter& is_wanted) {
    const FactSheets sheets(knowledge, game);
    doc::Table table;
    for (const doc::Fact& fact : sheets.of(Fact())) {
        table.columns.push_back({fact.key, fact.label});
    }
    for (const Fact& fact : facts) {
        if (is_wanted(fact)) {
            doc::Row& row = table.rows.emplace_back();
            row.sources = {fact.source};
            row.cells.reserve(table.columns.size() + 1);
            for (doc::Fact& entry : sheets.of(fact)) {
                row.cells.push_back(std::move(entry.cell));
            }
        }
    }
    return table;
}

doc::Table item_table(const Knowledge& knowledge, const Game& game, const BuiltInTable& table) {
    return table_of_sheets(knowledge, game, game.items(), [&](const ItemKind& item) {
        return table.item_class == ItemClass::None || item.item_class == table.item_class;
    });
}

doc::Table dragon_armor_table(const Knowledge& knowledge, const Game& game, const BuiltInTable& /*table*/) {
    return table_of_sheets(knowledge, game, game.items(), [](const ItemKind& item) { return item.is_dragon_armor(); });
}

doc::Table monster_table(const Knowledge& knowledge, const Game& game, const BuiltInTable& /*table*/) {
    return table_of_sheets(knowledge, game, game.monsters(), [](const Species& /*any*/) { return true; });
}

doc::Table artifact_table(const Knowledge& knowledge, const Game& game, const BuiltInTable& /*table*/) {
    return table_of_sheets(knowledge, game, game.artifacts(), [](const Artifact& /*any*/) { return true; });
}

std::vector<Source> first_citation(const Article& article, const Game& game) {
    std::size_t earliest = std::string::npos;
    std::vector<Source> first;
    for (const auto& [key, sources] : article.citations) {
        const std::size_t place = article.body.find("{cite " + key + '}');
        for (const Source& source : sources) {
            if (source.game == game.id() && place < earliest) {
                earliest = place;
                first = {source};
            }
        }
    }
    return first;
}

template <item_tests::Test test>
doc::Table table_of_signs(const Knowledge& /*knowledge*/, const Game& game, const BuiltInTable& /*table*/) {
    return item_tests::sign_table({&game, test});
}

doc::Table terrain_table(const Knowledge& knowledge, const Game& game, const BuiltInTable& /*table*/) {
    doc::Table table;
    table.columns = {{"name", tr("Name")}, {"symbol", tr("Symbol")},   {"color", tr("Color")},
                     {"kind", tr("Kind")}, {"summary", tr("Summary")}, {"questions", tr("Questions")}};
    Renderer renderer(knowledge, game);
    for (const char* kind : {"terrain", "trap"}) {
        for (const ArticleHeading& heading : knowledge.articles(game)) {
            if (heading.kind != kind) {
                continue;
            }
            const Article article = knowledge.article(game, heading.title).value();
            const std::optional<doc::Glyph>& glyph = article.glyph;
            table.rows.push_back({{doc::link_cell(article.title),
                                   glyph ? doc::Cell{std::string(1, glyph->symbol), {*glyph}} : doc::Cell{},
                                   text_cell(glyph ? glyph->color : ""), text_cell(article.kind),
                                   renderer.cell(article.summary), doc::Cell{article.questions}},
                                  first_citation(article, game)});
        }
    }
    return table;
}

} // namespace

const std::vector<BuiltInTable>& built_in_tables() {
    const char* const plain = "name,price,weight,material";
    const char* const worn = "name,price,weight,frequency,properties";
    const char* const used = "name,price,weight,frequency";
    static const std::vector<BuiltInTable> tables = {
        {"items", tr("Items"), "name,class,price,weight,material", item_table},
        {"monsters", tr("Monsters"),
         "name,symbol,level,difficulty,speed,ac,magic-resistance,weight,nutrition,experience", monster_table},
        {"artifacts", tr("Artifacts"), "name,base-item,alignment,price,wielded,carried,invoke", artifact_table},
        {"terrain", tr("Terrain"), "name,symbol,kind,summary", terrain_table},
        {"water-levels", tr("Water, lava and ice on the special levels"),
         "level,place,pool,moat,water,lava,ice,terrain,note",
         [](const Knowledge&, const Game& game, const BuiltInTable&) { return dungeon::water_levels(game); }},
        {"dragon-armor", tr("Dragon armor"), "name,base-ac,weight,price,properties", dragon_armor_table},
        {"weapons", tr("Weapons"), "name,small-damage,large-damage,to-hit,skill,price,weight,material", item_table,
         ItemClass::Weapon},
        {"armor", tr("Armor"), "name,slot,base-ac,magic-cancellation,price,weight,material,properties", item_table,
         ItemClass::Armor},
        {"rings", tr("Rings"), worn, item_table, ItemClass::Ring},
        {"amulets", tr("Amulets"), worn, item_table, ItemClass::Amulet},
        {"tools", tr("Tools"), "name,appearance,price,weight,material,frequency", item_table, ItemClass::Tool},
        {"food", tr("Food"), "name,nutrition,delay,price,weight,frequency", item_table, ItemClass::Food},
        {"potions", tr("Potions"), used, item_table, ItemClass::Potion},
        {"scrolls", tr("Scrolls"), used, item_table, ItemClass::Scroll},
        {"spellbooks", tr("Spellbooks"), "name,spell-level,spell-school,direction,price,frequency", item_table,
         ItemClass::Spellbook},
        {"wands", tr("Wands"), "name,direction,price,weight,frequency", item_table, ItemClass::Wand},
        {"gems", tr("Gems"), "name,appearance,price,weight,material", item_table, ItemClass::Gem},
        {"engrave-test", tr("Engraving with a wand, over writing in the dust"), "name,items",
         table_of_signs<item_tests::Test::Engrave>},
        {"sink-test", tr("Dropping a ring down a sink"), "name,items", table_of_signs<item_tests::Test::Sink>},
        {"altar-test", tr("Dropping an item on an altar"), "name,curse-status",
         table_of_signs<item_tests::Test::Altar>},
        {"coins", tr("Coins"), plain, item_table, ItemClass::Coin},
        {"rocks", tr("Boulders and statues"), plain, item_table, ItemClass::Rock},
        {"balls", tr("Iron balls"), plain, item_table, ItemClass::Ball},
        {"chains", tr("Iron chains"), plain, item_table, ItemClass::Chain},
        {"venoms", tr("Venoms"), plain, item_table, ItemClass::Venom},
    };
    return tables;
}

} // namespace farlook::pages
