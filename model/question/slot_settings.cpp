#include "model/question/slot_settings.h"

#include "model/question/given.h"
#include "model/question/possessions.h"
#include "model/question/scenario.h"
#include "model/question/unsettled.h"
#include "model/reading/items/item_line.h"
#include "model/text/strings.h"

#include <algorithm>
#include <array>

namespace farlook {
namespace {

struct SlotKey {
    std::string_view scenario;
    std::string_view key;
    std::string_view kind;
};

constexpr std::array<SlotKey, 7> keys_for_slots{{{"eat-corpse", "monster", "corpse"},
                                                 {"sacrifice", "monster", "corpse"},
                                                 {"enchant-armor", "scroll", "scroll of enchant armor"},
                                                 {"enchant-weapon", "scroll", "scroll of enchant weapon"},
                                                 {"charge-ring", "scroll", "scroll of charging"},
                                                 {"charge-tool", "scroll", "scroll of charging"},
                                                 {"charge-wand", "scroll", "scroll of charging"}}};

ItemLine line_for_key(const Question& question, const SlotKey& wanted, const std::string& letter) {
    for (const InventoryLine& entry : inventory_lines(question)) {
        if (entry.line.letter != letter.front()) {
            continue;
        }
        if (entry.line.kind() == nullptr || entry.line.kind()->name != wanted.kind ||
            (wanted.kind == "corpse" && entry.line.species == nullptr)) {
            Given::refuse(wanted.key,
                          tr("slot %1 is not known to hold a %2").arg(in_quotes(letter)).arg(std::string(wanted.kind)));
        }
        return entry.line;
    }
    Given::refuse(wanted.key, tr("the hero has nothing in slot %1").arg(in_quotes(letter)));
}

std::string status_of_carried_scroll(const ItemLine& scroll) {
    if (!scroll.curse_status) {
        throw Unsettled("scroll", tr("the scroll does not show its curse status; give it, as in 'scroll=uncursed'"),
                        {{"blessed", tr("the scroll is blessed")},
                         {"uncursed", tr("the scroll is uncursed")},
                         {"cursed", tr("the scroll is cursed")}});
    }
    return std::string(curse_status_name(*scroll.curse_status));
}

void spell_out_corpse(const Scenario& scenario, const ItemLine& corpse, Settings& settings) {
    const auto says = [&](std::string_view key) {
        return std::ranges::any_of(settings, [&](const auto& one) { return one.first == key && !one.second.empty(); });
    };
    const std::string& name = corpse.species->name;
    // One that she carries is not fresh, and its line does not show how old it is.
    if (!says("age") && name != "lizard" && name != "lichen") {
        Given::refuse("age", tr("say how many turns ago it died, as in 'age=30'"));
    }
    if (corpse.partly_used) {
        Given::refuse("monster", tr("Farlook does not know how much is left of a partly eaten corpse"));
    }
    set_setting(settings, "monster", name);
    if (corpse.curse_status && scenario.find_parameter("curse-status") != nullptr && !says("curse-status")) {
        set_setting(settings, "curse-status", std::string(curse_status_name(*corpse.curse_status)));
    }
}

} // namespace

Settings with_slots_spelled_out(const Question& question) {
    Settings settings = question.given;
    const auto wanted =
        std::ranges::find(keys_for_slots, std::string_view(question.scenario->name), &SlotKey::scenario);
    if (!question.hero || wanted == keys_for_slots.end()) {
        return settings;
    }
    for (const auto& [key, value] : question.given) {
        if (key != wanted->key || value.size() != 1 || !slot_reference(value)) {
            continue;
        }
        const ItemLine line = line_for_key(question, *wanted, value);
        if (key == "scroll") {
            set_setting(settings, key, status_of_carried_scroll(line));
        } else {
            spell_out_corpse(*question.scenario, line, settings);
        }
    }
    return settings;
}

} // namespace farlook
