#include "model/prices/quote.h"
#include "model/trying/trial.h"

#include <set>

namespace farlook::trying {
namespace {

std::optional<Act> act_for_kind(const ItemKind& kind) {
    switch (kind.item_class) {
    case ItemClass::Potion:
        return Act::Drink;
    case ItemClass::Scroll:
    case ItemClass::Spellbook:
        return Act::Read;
    case ItemClass::Ring:
    case ItemClass::Amulet:
    case ItemClass::Armor:
        return Act::PutOn;
    default:
        return std::nullopt;
    }
}

std::vector<std::string> looks_to_try(const Game& game) {
    std::set<std::string> looks;
    for (const ItemKind& kind : game.items()) {
        if (kind.is_shuffled() && act_for_kind(kind)) {
            looks.insert(kind.unidentified_name);
        }
    }
    return {looks.begin(), looks.end()};
}

Scenario make_trial_form() {
    using namespace parameter;
    Parameter unknown = item("item", tr("Item")).required("ruby potion").left_open();
    unknown.names = looks_to_try;
    return {
        .name = "try",
        .activity = Activity::UsingItems,
        .question = tr("Should I try this unknown one?"),
        .parameters = {
            std::move(unknown).explained(tr("As your game shows it, with its curse status if you know that")),
            integer("price", tr("Price of one"), 0, prices::highest_amount, 0).explained(tr("0 if you do not know it")),
            choice("trade", tr("That price is to"), {"buy", "sell"}), attribute("charisma"),
            text("known", tr("Kinds that it is not")).explained(tr("As in: healing, sleeping")), hero("hp"),
            experience_level(), wearing(), hero("wielding").folded(), carrying().folded(),
            intrinsics({"poison resistance", "sleep resistance", "fire resistance", "teleport control"}).folded(),
            hero("confused").folded(), hero("max-hp").folded(), attribute("constitution").folded(),
            attribute("intelligence").folded(), role().folded(), race().folded(), alignment().folded(),
            depth().folded()}};
}

} // namespace

std::optional<Act> act_for(const ItemLine& line) {
    return act_for_kind(*line.candidates.front());
}

const Scenario& trial_form() {
    static const Scenario form = make_trial_form();
    return form;
}

} // namespace farlook::trying
