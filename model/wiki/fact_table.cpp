#include "model/wiki/fact_table.h"

#include "model/pages/tables.h"
#include "model/wiki/facts_in_play.h"

namespace farlook::wiki {
namespace {

std::vector<std::string> groups_of(const ItemKind& item) {
    std::vector<std::string> groups;
    if (item.is_dragon_armor()) {
        groups = {item.name.ends_with("scales") ? "dragon scales" : "dragon scale mail", "dragon armor"};
    }
    if (item.item_class == ItemClass::Armor) {
        groups.push_back(item.slot.text());
    }
    groups.insert(groups.end(), {item.item_class.text(), "item"});
    return groups;
}

std::vector<std::string> groups_of(const Species& species) {
    if (species.name.ends_with(" dragon")) {
        return {species.name.starts_with("baby ") ? "baby dragon" : "adult dragon", species.class_name, "monster"};
    }
    return {species.class_name, "monster"};
}

std::vector<std::string> groups_of(const Artifact& artifact) {
    return {artifact.quest ? "quest artifact" : "ordinary artifact", "artifact"};
}

template <class Fact>
void add_facts_in_play(doc::Table& table, const Knowledge& knowledge, const Game& game,
                       const std::vector<Fact>& facts) {
    std::map<std::string, std::vector<std::string>> spellings;
    for (const PageName& name : knowledge.page_names(game)) {
        spellings[name.name].push_back(name.spelling);
    }
    for (std::size_t row = 0; row < facts.size(); ++row) {
        pages::FactSheet sheet = facts_in_play(game, facts[row]);
        sheet.push_back({"names", "names", {spellings[facts[row].name]}});
        sheet.push_back({"groups", "groups", {groups_of(facts[row])}});
        for (doc::Fact& fact : sheet) {
            if (row == 0) {
                table.columns.push_back({fact.key, fact.label});
            }
            table.rows.at(row).cells.push_back(std::move(fact.cell));
        }
    }
}

} // namespace

doc::Table fact_table(const Knowledge& knowledge, const Game& game, const std::string& name) {
    doc::Table table = pages::table(knowledge, {&game}, {name});
    if (name == "items") {
        add_facts_in_play(table, knowledge, game, game.items());
    } else if (name == "monsters") {
        add_facts_in_play(table, knowledge, game, game.monsters());
    } else {
        add_facts_in_play(table, knowledge, game, game.artifacts());
    }
    return table;
}

} // namespace farlook::wiki
