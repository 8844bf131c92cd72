#include "model/mechanics/generation/item_odds.h"
#include "model/question/answer.h"
#include "model/question/scenario.h"
#include "model/rules/finds/dungeon_place.h"
#include "model/rules/verdicts.h"

#include <algorithm>

namespace farlook::rules {
namespace {

ItemOrigin origin_of(const Game& game, const Given& given) {
    const DungeonPlace place = dungeon_place_of(game, given);
    ItemOrigin origin;
    if (place.key == "rogue") {
        origin.floor = ItemOrigin::Floor::Rogue;
    }
    if (place.region == DungeonPlace::Region::Gehennom) {
        origin.floor = ItemOrigin::Floor::Gehennom;
    }
    if (place.region != DungeonPlace::Region::Elsewhere) {
        origin.depth = place.depth;
    }
    if (!given.is("container", "none")) {
        origin.container = &game.item(given.text("container"));
    }
    return origin;
}

class RandomItem {
public:
    RandomItem(const Game& game, const Given& given) {
        const ItemOrigin origin = origin_of(game, given);
        in_container_ = origin.container != nullptr;
        for (const auto& [item_class, percent] : class_percentages(game, origin)) {
            const std::string name = Term<ItemClass>(item_class).text();
            if (!given.is("class", "any") && !given.is("class", name)) {
                continue;
            }
            classes_.push_back({percent, kinds_.size(), name});
            Distribution<std::string>& kinds = kinds_.emplace_back();
            for (const auto& [kind, chance] : kind_odds(game, origin, item_class)) {
                kinds[kind->name] = chance;
            }
        }
        if (classes_.empty()) {
            Given::refuse("class",
                          tr("no random item there is of the class %1; try class=any").arg(given.text("class")));
        }
    }

    Outcome operator()(Dice& dice) const {
        const std::size_t index =
            dice.pick(classes_, {tr("Its class"), in_container_ ? "random-item/container" : "random-item/rule"});
        const std::string name = classes_[index].label.english();
        const std::string item = dice.draw({tr("Its kind"), name == "gem" ? "random-item/gems" : "random-item/rule"},
                                           [&] { return kinds_[index]; });
        return Outcome().set("class", name).set("item", item);
    }

private:
    bool in_container_ = false;
    std::vector<Option<std::size_t>> classes_;
    std::vector<Distribution<std::string>> kinds_;
};

Phrase likeliest_item(const Answer& answer, const Given& /*given*/) {
    const auto& [item, chance] = likeliest_of(answer.value("item"));
    return tr("No item is likelier than %1: %2.").arg(amount_text(item)).arg(Phrase::odds(chance));
}

} // namespace

Scenario random_item() {
    return {
        .name = "random-item",
        .activity = Activity::Exploring,
        .question = tr("What is a random item here likely to be?"),
        .keywords = {"item generation", "item probability", "what is in a chest", "how rare is an item"},
        .parameters = {dungeon_place_parameter(), parameter::depth(),
                       parameter::choice(
                           "container", tr("Made inside"),
                           {"none", "large box", "chest", "ice box", "sack", "oilskin sack", "bag of holding"}),
                       parameter::choice("class", tr("Known to be"),
                                         {"any", "weapon", "armor", "food", "tool", "gem", "potion", "scroll",
                                          "spellbook", "wand", "ring", "amulet", "coin"})},
        .headline = likeliest_item,
        .values = {{"item", tr("item")}, {"class", tr("class")}},
        .assumptions = {tr("It is a random floor item of a new level, or the first item made for a container."),
                        tr("Shop stock, gems in the rock, what monsters carry and what a level's plan names are made "
                           "in other ways."),
                        tr("An artifact counts as its base kind.")},
        .supposes = place_suppositions,
        .rule = make_rule<RandomItem>,
    };
}

} // namespace farlook::rules
