#include "model/hero/open_items.h"

#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

/// The rest of what is carried does nothing by itself, and counts only by its class and weight.
bool may_act_when_carried(const ItemLine& line) {
    return line.wielded || line.worn || line.artifact != nullptr ||
           std::any_of(line.candidates.begin(), line.candidates.end(), [](const ItemKind* kind) {
               return kind->name == "luckstone" || kind->name == "loadstone" || kind->name == "bag of holding";
           });
}

std::vector<Item> alternatives_of(const ItemLine& line, bool status_is_open) {
    std::vector<Item> alternatives;
    for (const ItemKind* kind : line.candidates) {
        Item item = line.as(*kind);
        alternatives.push_back(item);
        for (const CurseStatus status : {CurseStatus::Blessed, CurseStatus::Cursed}) {
            item.curse_status = status;
            if (status_is_open) {
                alternatives.push_back(item);
            }
        }
    }
    return alternatives;
}

} // namespace

OpenItems::OpenItems(const Question& question) {
    for (const auto& [key, value] : question.given) {
        const Parameter* parameter = question.scenario->find_parameter(key);
        const Parameter::Type type = parameter != nullptr ? parameter->type : Parameter::Type::Text;
        Entry entry{key, type == Parameter::Type::Items ? split_item_list(value) : std::vector{value}};
        bool is_open = false;
        for (std::size_t place = 0;
             (type == Parameter::Type::Item || type == Parameter::Type::Items) && place < entry.parts.size(); ++place) {
            is_open = read_part(*question.game, entry, place) || is_open;
        }
        entries_.push_back(is_open ? std::move(entry) : Entry{key, {value}});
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

bool OpenItems::read_part(const Game& game, Entry& entry, std::size_t place) {
    const std::optional<ItemLine> line = try_item_line(game, entry.parts[place]);
    if (!line) {
        return false;
    }
    const bool only_carried = entry.key == "carrying" && !may_act_when_carried(*line);
    if (line->printed && !line->enchantment && !only_carried &&
        std::any_of(line->candidates.begin(), line->candidates.end(),
                    [](const ItemKind* kind) { return takes_enchantment(*kind); })) {
        unenchanted_.emplace_back(line->kind() != nullptr ? line->kind()->name : line->appearance);
    }
    const bool status_is_open = line->printed && !line->evident_curse_status();
    if (!status_is_open && line->kind() != nullptr) {
        return false;
    }
    if (only_carried) {
        const auto lighter = [](const ItemKind* left, const ItemKind* right) { return left->weight < right->weight; };
        entry.parts[place] =
            item_text(line->as(**std::max_element(line->candidates.begin(), line->candidates.end(), lighter)));
        has_stand_ins_ = true;
    } else {
        items_.push_back({entry.key, place, *line, alternatives_of(*line, status_is_open)});
    }
    return true;
}

Settings OpenItems::settings(const std::vector<std::size_t>& chosen) const {
    Settings settings;
    for (Entry entry : entries_) {
        for (std::size_t index = 0; index < items_.size(); ++index) {
            if (const OpenItem& open = items_[index]; open.key == entry.key && open.place < entry.parts.size()) {
                entry.parts[open.place] = item_text(open.alternatives[chosen[index]]);
            }
        }
        settings.emplace_back(entry.key, joined(entry.parts, ", "));
    }
    return settings;
}

} // namespace farlook
