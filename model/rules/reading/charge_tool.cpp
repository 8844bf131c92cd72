#include "model/mechanics/generation/new_item.h"
#include "model/mechanics/scrolls/tool_charging.h"
#include "model/question/answer.h"
#include "model/question/unsettled.h"
#include "model/rules/items/enchanting.h"
#include "model/rules/verdicts.h"

namespace farlook::rules {
namespace {

bool hides_charges(const Item& tool) {
    return is_chargeable_tool(*tool.kind) && !takes_fuel(*tool.kind) && !tool.charges_known;
}

Item tool_to_charge(const Given& given) {
    Item tool = item_to_enchant(
        given, [](const ItemKind& kind) { return kind.item_class == ItemClass::Tool; },
        tr("%1 is not a tool; try 'magic marker (0:35)'"));
    if (!hides_charges(tool)) {
        return tool;
    }
    if (given.is("charges", "unknown")) {
        throw Unsettled("charges", tr("the tool does not show its charges; give 'charges=none' or 'charges=full'"),
                        {{"none", tr("it is empty")}, {"full", tr("it is as full as a new one can be")}});
    }
    tool.recharges = given.integer("recharges");
    tool.charges = given.is("charges", "none") ? 0 : most_new_tool_charges(given.her().game(), *tool.kind);
    return tool;
}

std::vector<Supposition> marker_suppositions(const Answer& answer, const Given& given) {
    const Item tool = given.item();
    if (!tool.is("magic marker") || tool.charges_known || given.typed("recharges") || answer.chance("gained") == 0) {
        return {};
    }
    return {{"recharges", tr("the marker has never been recharged")}};
}

class ChargeTool {
public:
    ChargeTool(const Game& game, const Given& given)
        : game_(&game), scroll_(given.curse_status("scroll")), times_(given.tries()) {
        able_to_charge(given);
        const Item tool = tool_to_charge(given);
        kind_ = tool.kind;
        const bool has_charges = is_chargeable_tool(*kind_) && !takes_fuel(*kind_);
        supposed_fresh_ = tool.is("magic marker") && !tool.charges_known && tool.recharges == 0;
        start_ = {takes_fuel(*kind_) ? given.integer("fuel")
                  : has_charges      ? tool.charges
                                     : 0,
                  tool.is("magic marker") && tool.recharges > 0, tool.curse_status};
        burning_ = tool.lit && takes_fuel(*kind_) ? fuel_set_aside(start_.charges) : 0;
        start_.charges -= burning_;
    }

    Outcome operator()(Dice& dice) const {
        if (takes_fuel(*kind_)) {
            dice.assume(tr("Turns of light left before the scroll: %1.").arg(start_.charges + burning_));
        }
        if (supposed_fresh_) {
            dice.assume(tr("Times that it has been recharged before: %1.").arg(0));
        }
        const ChargedTool end = dice.repeat(
            start_, times_, {tr("After all the scrolls"), "charge-tool/rule"}, [](const ChargedTool&) { return false; },
            [&](const ChargedTool& tool) { return farlook::charge_tool(dice, *game_, *kind_, tool, scroll_); });
        return Outcome()
            .happen("gained", end.charges > start_.charges)
            .happen("drained", end.charges < start_.charges)
            .set(takes_fuel(*kind_) ? "fuel" : "charges", end.charges + burning_)
            .set("curse-status", curse_status_name(end.curse_status));
    }

private:
    const Game* game_;
    CurseStatus scroll_;
    Tries times_;
    const ItemKind* kind_ = nullptr;
    ChargedTool start_;
    int burning_ = 0;
    bool supposed_fresh_ = false;
};

Phrase charged_tool_headline(const Answer& answer, const Given& given) {
    const Item tool = tool_to_charge(given);
    if (takes_fuel(*tool.kind) && !given.typed("fuel") && given.is("scroll", "cursed") && !tool.blessed()) {
        return tool.lit ? tr("It goes out, and loses up to 150 turns of light.") : tr("It loses all its fuel.");
    }
    if (tool.is("magic marker") && tool.recharges > 0 && answer.chance("drained") == 0) {
        return tr("It gains nothing: a magic marker takes one recharging and no more.");
    }
    if (answer.chance("gained") == 0 && answer.chance("drained") == 0) {
        return tr("It gains nothing.");
    }
    if (answer.chance("drained") == 1) {
        return event_sentence(answer, "drained");
    }
    const bool lamp = !answer.value("fuel").empty();
    const Distribution<Amount>& ends = answer.value(lamp ? "fuel" : "charges");
    const std::string least = amount_text(ends.begin()->first);
    if (ends.size() > 1) {
        return tr("Charges afterwards: %1 to %2.").arg(least).arg(amount_text(ends.rbegin()->first));
    }
    if (lamp && !given.typed("fuel") && (tool.lit || !given.is("scroll", "blessed"))) {
        return tr("Turns of light afterwards: at least %1.").arg(least);
    }
    return (lamp ? tr("Turns of light afterwards: %1.") : tr("Charges afterwards: %1.")).arg(least);
}

} // namespace

Scenario charge_tool() {
    return {
        .name = "charge-tool",
        .activity = Activity::Improving,
        .question = tr("What does a scroll of charging do to this tool?"),
        .keywords = {"recharge magic marker", "recharge tool", "refill lamp", "scroll of charging",
                     "recharge crystal ball"},
        .parameters = {parameter::item("item", tr("Tool"), is_chargeable_tool).required("magic marker (0:35)"),
                       parameter::scroll(),
                       parameter::integer("fuel", tr("Turns of light left in a lamp"), 0, 1500, 0).folded(),
                       parameter::times(most_scrolls), hidden_charges_parameter(), hidden_recharges_parameter()},
        .events = {rare_event("drained", tr("it loses charges or fuel"), Severity::Bad),
                   {"gained", tr("it gains charges or fuel"), Severity::Good}},
        .headline = charged_tool_headline,
        .otherwise = tr("it gains nothing"),
        .values = {{"charges", tr("charges"), Quantity::Worse::Lower},
                   {"fuel", tr("turns of light"), Quantity::Worse::Lower},
                   {"curse-status", tr("curse status")}},
        .assumptions = {tr("You do not use the tool between scrolls.")},
        .supposes = marker_suppositions,
        .rule = make_rule<ChargeTool>,
    };
}

} // namespace farlook::rules
