#include "model/document/cells.h"
#include "model/pages/cells.h"
#include "model/pages/changes.h"
#include "model/pages/fact_sheets.h"
#include "model/text/strings.h"

#include <algorithm>
#include <set>

namespace farlook::pages {
namespace {

struct Compared {
    std::string name;
    std::vector<std::string> aliases;
    FactSheet sheet;
    Source source;
    const Compared* counterpart = nullptr;
};

using ComparedTable = std::vector<Compared>;

template <class Fact>
ComparedTable compared_table(const FactSheets& sheets, const std::vector<Fact>& facts) {
    ComparedTable table;
    for (const Fact& fact : facts) {
        table.push_back({fact.name, {}, sheets.of(fact), fact.source});
        if constexpr (std::is_same_v<Fact, Species>) {
            table.back().aliases = fact.aliases;
        }
    }
    return table;
}

bool is_one_of(const std::string& key, std::initializer_list<std::string_view> keys) {
    return std::find(keys.begin(), keys.end(), key) != keys.end();
}

bool same_value(const doc::Cell& left, const doc::Cell& right) {
    const std::vector<std::string> one = members_of(left.value);
    const std::vector<std::string> other = members_of(right.value);
    return std::is_permutation(one.begin(), one.end(), other.begin(), other.end());
}

bool has_same_figures(const Compared& left, const Compared& right) {
    for (std::size_t index = 0; index < left.sheet.size(); ++index) {
        if (!is_one_of(left.sheet[index].key, {"name", "frequency", "difficulty", "flags", "traits"}) &&
            !same_value(left.sheet[index].cell, right.sheet[index].cell)) {
            return false;
        }
    }
    return true;
}

/// The name of the nearest entry before or after it that both games have under one name.
std::string kept_neighbor(const ComparedTable& table, const Compared& entry, long step) {
    for (long index = &entry - table.data(); index >= 0 && index < std::ssize(table); index += step) {
        const Compared& other = table[static_cast<std::size_t>(index)];
        if (other.counterpart && same_ignoring_case(other.counterpart->name, other.name)) {
            return lower_case(other.name);
        }
    }
    return {};
}

void pair_by_name(ComparedTable& before, ComparedTable& after) {
    std::multimap<std::string, Compared*> unpaired;
    for (Compared& entry : after) {
        unpaired.emplace(lower_case(entry.name), &entry);
    }
    for (Compared& entry : before) {
        const auto same = unpaired.lower_bound(lower_case(entry.name));
        if (same != unpaired.end() && same_ignoring_case(same->first, entry.name)) {
            entry.counterpart = same->second;
            same->second->counterpart = &entry;
            unpaired.erase(same);
        }
    }
}

/// How many of the two entries' kept neighbors are the same: 0, 1 or 2.
int shared_neighbors(const ComparedTable& before, const Compared& old, const ComparedTable& after,
                     const Compared& entry) {
    return (kept_neighbor(before, old, -1) == kept_neighbor(after, entry, -1) ? 1 : 0) +
           (kept_neighbor(before, old, 1) == kept_neighbor(after, entry, 1) ? 1 : 0);
}

/// Several may become one, as a male and a female do. Where two have the alias, the one in the same place wins.
void pair_by_alias(ComparedTable& before, ComparedTable& after) {
    std::vector<Compared*> added;
    for (Compared& entry : after) {
        if (!entry.counterpart) {
            added.push_back(&entry);
        }
    }
    for (const int wanted_neighbors : {2, 1, 0}) {
        for (Compared& old : before) {
            const bool is_free = !old.counterpart;
            for (Compared* entry : added) {
                if (is_free &&
                    (std::count(old.aliases.begin(), old.aliases.end(), entry->name) > 0 ||
                     std::count(entry->aliases.begin(), entry->aliases.end(), old.name) > 0) &&
                    shared_neighbors(before, old, after, *entry) >= wanted_neighbors) {
                    old.counterpart = old.counterpart ? old.counterpart : entry;
                    entry->counterpart = &old;
                }
            }
        }
    }
}

/// Two are one under different names if they have the same place and figures, and no others do.
void pair_by_place(ComparedTable& before, ComparedTable& after) {
    std::vector<std::pair<Compared*, Compared*>> pairs;
    for (Compared& old : before) {
        for (auto entry = after.begin(); !old.counterpart && entry != after.end(); ++entry) {
            if (!entry->counterpart && has_same_figures(old, *entry) &&
                shared_neighbors(before, old, after, *entry) == 2) {
                pairs.emplace_back(&old, &*entry);
            }
        }
    }
    for (const auto& pair : pairs) {
        const auto rivals = [&](const auto& other) { return other.first == pair.first || other.second == pair.second; };
        if (std::count_if(pairs.begin(), pairs.end(), rivals) == 1) {
            pair.first->counterpart = pair.second;
            pair.second->counterpart = pair.first;
        }
    }
}

/// Readers of a long list see only the members that the other lacks.
doc::Cell differing_part(const doc::Fact& fact, const doc::Cell& other) {
    doc::Cell cell = fact.cell;
    if (is_one_of(fact.key, {"traits", "flags", "generation"})) {
        std::vector<std::string> own = members_of(cell.value);
        const std::size_t count = own.size();
        for (const std::string& member : members_of(other.value)) {
            std::erase(own, member);
        }
        if (own.size() < count) {
            own.emplace_back("...");
        }
        cell.shown = {doc::Text{joined(own, ", ")}};
    }
    return cell;
}

void add_changed_facts(Changes& changes, const Compared& old, const std::set<std::string>& left_out) {
    const Compared& entry = *old.counterpart;
    for (std::size_t index = 1; index < old.sheet.size(); ++index) {
        const doc::Fact& was = old.sheet[index];
        const doc::Fact& is = entry.sheet[index];
        const bool is_unknown = is_one_of(was.key, {"difficulty", "gift-value"}) &&
                                (members_of(was.cell.value).empty() || members_of(is.cell.value).empty());
        if (!is_unknown && !left_out.contains(was.key) && !same_value(was.cell, is.cell)) {
            changes.push_back({Change::How::Changed,
                               doc::link_cell(entry.name),
                               {was.key, {doc::Text{was.label}}},
                               differing_part(was, is.cell),
                               differing_part(is, was.cell),
                               {old.source, entry.source}});
        }
    }
}

Changes changes_between(ComparedTable before, ComparedTable after, const std::set<std::string>& left_out) {
    pair_by_name(before, after);
    pair_by_alias(before, after);
    pair_by_place(before, after);
    Changes changes;
    for (const Compared& entry : after) {
        if (!entry.counterpart) {
            changes.push_back({Change::How::Added, doc::link_cell(entry.name), {}, {}, {}, {entry.source}});
        }
    }
    for (const Compared& old : before) {
        if (!old.counterpart) {
            changes.push_back({Change::How::Removed, {old.name}, {}, {}, {}, {old.source}});
            continue;
        }
        if (const Compared& entry = *old.counterpart; old.name != entry.name) {
            changes.push_back({Change::How::Renamed,
                               doc::link_cell(entry.name),
                               {std::string("name"), {doc::Text{tr("Name")}}},
                               {old.name},
                               {entry.name},
                               {old.source, entry.source}});
        }
        add_changed_facts(changes, old, left_out);
    }
    std::stable_sort(changes.begin(), changes.end(),
                     [](const Change& left, const Change& right) { return left.how < right.how; });
    return changes;
}

/// Where only one game's extra dice are known, the dice of the two tables are what can be compared.
ComparedTable compared_items(const FactSheets& sheets, const Game& game, bool with_extra_dice) {
    ComparedTable table = compared_table(sheets, game.items());
    for (std::size_t index = 0; index < table.size() && !with_extra_dice; ++index) {
        const ItemKind& item = game.items()[index];
        for (doc::Fact& fact : table[index].sheet) {
            if (fact.key == "small-damage") {
                fact = {fact.key, tr("Base die (small)"), dice_cell(item.small_damage)};
            } else if (fact.key == "large-damage") {
                fact = {fact.key, tr("Base die (large)"), dice_cell(item.large_damage)};
            }
        }
    }
    return table;
}

} // namespace

Changes item_changes(const Knowledge& knowledge, const Game& from, const Game& to) {
    const FactSheets before(knowledge, from);
    const FactSheets after(knowledge, to);
    const bool extra_dice = before.amendments().knows_extra_damage() && after.amendments().knows_extra_damage();
    Changes changes =
        changes_between(compared_items(before, from, extra_dice), compared_items(after, to, extra_dice), {});
    // A game without rules is a pack, which does not know what its code adds to dragon armor, so that is no change.
    if (from.rulebook().support.empty() || to.rulebook().support.empty()) {
        std::erase_if(changes, [&](const Change& change) {
            const ItemKind* item = to.find_item(doc::plain_text(change.name.value));
            return item != nullptr && item->is_dragon_armor() && doc::plain_text(change.key.value) == "properties";
        });
    }
    return changes;
}

Changes monster_changes(const Knowledge& knowledge, const Game& from, const Game& to) {
    // The traits already show these, and experience follows from the rest.
    return changes_between(compared_table({knowledge, from}, from.monsters()),
                           compared_table({knowledge, to}, to.monsters()),
                           {"flies", "swims", "breathless", "limbless", "genocidable", "experience"});
}

Changes artifact_changes(const Knowledge& knowledge, const Game& from, const Game& to) {
    return changes_between(compared_table({knowledge, from}, from.artifacts()),
                           compared_table({knowledge, to}, to.artifacts()), {"symbol"});
}

} // namespace farlook::pages
