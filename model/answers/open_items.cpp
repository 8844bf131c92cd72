#include "model/answers/open_items.h"

#include <algorithm>

namespace farlook {
namespace {

bool may_be_in_use(const ItemLine& line) {
    const ItemKind& kind = *line.candidates.front();
    return line.use_unknown && (kind.slot != Slot::None || kind.item_class == ItemClass::Weapon);
}

/// The rest of what is carried does nothing by itself, and counts only by its class and weight.
bool may_act_when_carried(const ItemLine& line) {
    return may_be_in_use(line) || line.wielded || line.offhand || line.worn || line.artifact != nullptr ||
           std::any_of(line.candidates.begin(), line.candidates.end(), [](const ItemKind* kind) {
               return kind->name == "luckstone" || kind->name == "loadstone" || kind->name == "bag of holding";
           });
}

std::vector<Guess> alternatives_of(const ItemLine& line, const ItemPlace& place, bool status_is_open) {
    std::vector<Guess> alternatives;
    for (const ItemKind* kind : line.candidates) {
        alternatives.push_back({place, kind, line.curse_status.value_or(CurseStatus::Uncursed)});
        if (status_is_open) {
            alternatives.push_back({place, kind, CurseStatus::Blessed});
            alternatives.push_back({place, kind, CurseStatus::Cursed});
        }
    }
    for (std::size_t index = 0, count = alternatives.size(); may_be_in_use(line) && index < count; ++index) {
        Guess used = alternatives[index];
        used.in_use = true;
        alternatives.push_back(std::move(used));
    }
    return alternatives;
}

} // namespace

OpenItems::OpenItems(Question question) : question_(std::move(question)) {
    for (const auto& [key, value] : question_.given) {
        const Parameter& parameter = question_.scenario->parameter(key);
        if (parameter.splits_cases &&
            (parameter.type == Parameter::Type::Item || parameter.type == Parameter::Type::Items)) {
            add_typed(parameter, value);
        }
    }
    for (const InventoryLine& entry : inventory_lines(question_)) {
        const auto named = named_slots_.find(entry.line.letter);
        add_inventory(entry, named != named_slots_.end() ? named->second : Use::Carried);
    }
    if (has_stand_ins_) {
        assumptions_.push_back(tr("Other carried items that are not fully known count as uncursed, and as the heaviest "
                                  "kind that they may be."));
    }
    if (!unenchanted_.empty()) {
        assumptions_.push_back(
            tr("The enchantment is not known, and is taken to be +0, for: %1.").arg(Phrase::list(unenchanted_)));
    }
}

void OpenItems::add_typed(const Parameter& parameter, const std::string& value) {
    const Use use = parameter.key == "carrying"               ? Use::Carried
                    : parameter.type == Parameter::Type::Item ? Use::Subject
                                                              : Use::Equipment;
    std::size_t index = 0;
    for (const std::string& entry : item_entries(parameter, value)) {
        const ItemPlace place{parameter.key, index++};
        if (const auto slot = question_.hero ? slot_reference(entry) : std::nullopt) {
            named_slots_[slot->letter] = use;
            if (slot->enchantment) {
                enchanted_slots_ += slot->letter;
            }
        } else if (const std::optional<ItemLine> line = try_item_line(*question_.game, entry)) {
            add(*line, place, use, line->printed && !line->evident_curse_status());
        }
    }
}

void OpenItems::add_inventory(const InventoryLine& entry, Use use) {
    add(entry.line, entry.place, use,
        !entry.line.curse_status && entry.line.candidates.front()->item_class != ItemClass::Coin);
    for (const InventoryLine& inside : entry.contents) {
        if (use != Use::Carried) {
            add_inventory(inside, Use::Equipment);
        } else {
            has_stand_ins_ = has_stand_ins_ || inside.line.kind() == nullptr;
        }
    }
}

void OpenItems::add(const ItemLine& line, const ItemPlace& place, Use use, bool status_is_open) {
    const bool only_carried = use == Use::Carried && !may_act_when_carried(line);
    const bool has_own_key = use == Use::Subject && question_.scenario->find_parameter("enchantment") != nullptr;
    if ((line.printed || place.key.empty()) && !line.enchantment && !only_carried && !has_own_key &&
        enchanted_slots_.find(line.letter) == std::string::npos &&
        std::any_of(line.candidates.begin(), line.candidates.end(),
                    [](const ItemKind* kind) { return takes_enchantment(*kind); })) {
        unenchanted_.emplace_back(open_item_name(line));
    }
    if (!status_is_open && line.kind() != nullptr && !may_be_in_use(line)) {
        return;
    }
    if (only_carried) {
        has_stand_ins_ = true;
    } else {
        items_.push_back({line, use == Use::Subject, alternatives_of(line, place, status_is_open)});
    }
}

Question OpenItems::guessed(const std::vector<std::size_t>& chosen) const {
    Question question = question_;
    for (std::size_t index = 0; index < items_.size(); ++index) {
        question.guesses.push_back(items_[index].alternatives[chosen[index]]);
    }
    return question;
}

std::string open_item_name(const ItemLine& line) {
    return line.kind() != nullptr ? line.kind()->name : line.appearance.empty() ? line.text : line.appearance;
}

} // namespace farlook
