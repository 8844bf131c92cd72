#include "model/mechanics/potions/unicorn_horn.h"
#include "model/mechanics/harm/bodies.h"
#include "model/mechanics/harm/health.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<int> horn_least_turns{"apply-unicorn-horn/least-turns-of-a-curse"};
constexpr Setting<int> horn_most_turns{"apply-unicorn-horn/most-turns-of-a-curse"};
} // namespace farlook::setting

namespace farlook {
namespace {

Ailments fix_one_ailment(Dice& dice, Ailments ailments) {
    std::vector<Option<int>> options{{ailments.troubles, -1, tr("a trouble")}};
    for (const Ailments::Loss& loss : ailments.losses) {
        options.push_back({loss.listed, static_cast<int>(options.size()) - 1, tr("a point of an attribute")});
    }
    std::erase_if(options, [](const Option<int>& option) { return option.weight == 0; });
    const int index = dice.pick(options, {tr("What is fixed"), "apply-unicorn-horn/rule"});
    if (index < 0) {
        --ailments.troubles;
    } else {
        Ailments::Loss& loss = ailments.losses.at(static_cast<std::size_t>(index));
        loss = {loss.points - 1, loss.listed - 1};
        std::ranges::sort(ailments.losses);
    }
    return ailments;
}

int roll_turns_of_curse(Dice& dice, const Character& her, Condition trouble) {
    const Why why{tr("Turns that it lasts"), "apply-unicorn-horn/cursed"};
    if (trouble == Condition::Ill) {
        return dice.uniform(20, 19 + her.constitution(), {tr("Turns that you have to live"), why.source});
    }
    return trouble == Condition::Nauseated
               ? 14
               : dice.uniform(her.game()[setting::horn_least_turns], her.game()[setting::horn_most_turns], why);
}

} // namespace

int Ailments::points() const {
    int sum = 0;
    for (const Loss& loss : losses) {
        sum += loss.points;
    }
    return sum;
}

void Ailments::list_anew() {
    for (Loss& loss : losses) {
        loss.listed = std::min(loss.points, 3);
    }
    std::ranges::sort(losses);
}

bool Ailments::none_listed() const {
    return troubles == 0 && std::ranges::all_of(losses, [](const Loss& loss) { return loss.listed == 0; });
}

Ailments apply_horn(Dice& dice, const Item& horn, const Ailments& before) {
    const Why why{tr("How many things this use fixes"), "apply-unicorn-horn/amount"};
    const int count =
        dice.merge(why, [&] { return dice.uniform(0, dice.total(2, horn.blessed() ? 4 : 2, why) - 1, why); });
    if (count == 0) {
        return before;
    }
    Ailments after = dice.repeat(
        before, count, {tr("After this use")}, [](const Ailments& left) { return left.none_listed(); },
        [&](const Ailments& left) { return fix_one_ailment(dice, left); });
    after.list_anew();
    return after;
}

HornCurse apply_cursed_horn(Dice& dice, const Character& her) {
    const Game& game = her.game();
    const Why why{tr("What the cursed horn does"), "apply-unicorn-horn/cursed"};
    const long saps = game[setting::horn_restores_attributes] ? 2 : 0;
    std::vector<Option<HornCurse>> options{
        {2, {"sick", Condition::Ill}, tr("sickness")},
        {2, {"blinded", Condition::Blind}, tr("blindness")},
        {2, {"confused", Condition::Confused}, tr("confusion")},
        {2, {"stunned", Condition::Stunned}, tr("stun")},
        {2, {"hallucinating", Condition::Hallucinating}, tr("hallucination")},
        {saps, {{}, Condition::None}, tr("a point of an attribute")},
        {2 - saps, {"nauseated", Condition::Nauseated}, tr("nausea")},
        {game[setting::horn_knows_deafness] ? 1 : 0, {"deafened", Condition::Deaf}, tr("deafness")}};
    HornCurse curse = dice.pick(options, why);
    if (curse.trouble == Condition::None) {
        Health health(her);
        const int index = dice.uniform(0, 5, {tr("The attribute that suffers"), why.source});
        change_attribute(her, health, all_attributes.at(static_cast<std::size_t>(index)), -1);
        return {.attribute_change = *std::ranges::min_element(health.changes)};
    }
    if ((curse.trouble == Condition::Ill && her.has(Property::SicknessResistance)) ||
        (curse.trouble == Condition::Blind && !loses_sight(dice, her))) {
        return {};
    }
    if (curse.trouble == Condition::Hallucinating && her.has(Property::HallucinationResistance)) {
        dice.assume(tr("The hallucination shows only while you are without what resists it."));
        return {};
    }
    curse.turns = roll_turns_of_curse(dice, her, curse.trouble);
    return curse;
}

} // namespace farlook
