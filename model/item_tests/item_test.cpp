#include "model/item_tests/item_test.h"

#include "model/mechanics/signs/altar_flash.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <set>

namespace farlook::item_tests {
namespace {

Character afflicted(const Character& her, std::initializer_list<Condition> conditions) {
    return her.with([&](CharacterSheet& sheet) {
        for (const Condition condition : conditions) {
            sheet.conditions.add(condition);
        }
    });
}

std::vector<Circumstances> engraving_circumstances(const Character& her, std::optional<OldWriting> old) {
    const OldWriting usual = old.value_or(OldWriting::Dust);
    std::vector<Circumstances> all{{her, usual}};
    if (!old) {
        for (const OldWriting other : {OldWriting::None, OldWriting::Engraved, OldWriting::Burned}) {
            all.push_back({her, other, {}, old_writing_phrase(other)});
        }
    }
    all.push_back({afflicted(her, {Condition::Blind}), usual, {}, tr("while blind")});
    all.push_back({afflicted(her, {Condition::Blind, Condition::Deaf}), usual, {}, tr("while blind and deaf")});
    all.push_back({her.with([](CharacterSheet& sheet) { sheet.own_luck = -4; }), usual, {}, tr("with bad Luck")});
    return all;
}

} // namespace

std::string test_name(Test test) {
    return test == Test::Engrave ? "engrave" : test == Test::Sink ? "sink" : "altar";
}

Test parse_test(std::string_view name) {
    std::vector<std::string> names;
    for (const Test test : all_tests) {
        if (same_ignoring_case(name, names.emplace_back(test_name(test)))) {
            return test;
        }
    }
    throw BadInput(unknown_name(tr("test"), name, names));
}

Phrase test_title(Test test) {
    return test == Test::Engrave ? tr("Engraving with a wand")
           : test == Test::Sink  ? tr("Dropping a ring down a sink")
                                 : tr("Dropping an item on an altar");
}

Phrase old_writing_phrase(OldWriting old) {
    return old == OldWriting::Dust       ? tr("over writing in the dust")
           : old == OldWriting::None     ? tr("where nothing was written")
           : old == OldWriting::Engraved ? tr("over engraved writing")
                                         : tr("over burned writing");
}

const Source* test_source(const Game& game, Test test) {
    return game.find_citation(test == Test::Engrave ? "engrave-wand/rule"
                              : test == Test::Sink  ? "sink-ring/rule"
                                                    : "altar-flash/rule");
}

std::vector<const ItemKind*> tested_kinds(const Game& game, Test test) {
    std::vector<const ItemKind*> kinds;
    for (const ItemKind& kind : game.items()) {
        if (test == Test::Engrave ? kind.item_class == ItemClass::Wand
            : test == Test::Sink  ? kind.item_class == ItemClass::Ring || kind.name == "meat ring"
                                  : kind.item_class != ItemClass::Coin) {
            kinds.push_back(&kind);
        }
    }
    return kinds;
}

std::vector<Circumstances> circumstances_of(Test test, const Character& her, std::optional<OldWriting> old) {
    if (test == Test::Engrave) {
        return engraving_circumstances(her, old);
    }
    std::vector<Circumstances> all{{her}};
    if (test == Test::Sink) {
        all.push_back({her, {}, {.holds_an_item = true}, tr("with another item on the sink")});
        all.push_back({her, {}, {.has_room_to_move = false}, tr("on a level with no free floor")});
    }
    all.push_back({afflicted(her, {Condition::Blind}), {}, {}, tr("while blind")});
    all.push_back({afflicted(her, {Condition::Hallucinating}), {}, {}, tr("while hallucinating")});
    return all;
}

Distribution<Signs> signs_shown(Test test, const Circumstances& circumstances, const Item& item) {
    if (test == Test::Altar) {
        return {{drop_on_altar(circumstances.her, item), 1}};
    }
    Budget budget;
    Dice dice(budget);
    return dice.explore([&] {
        return test == Test::Sink ? drop_down_sink(dice, circumstances.her, item, circumstances.sink)
                                  : engrave_with_wand(dice, circumstances.her, item, circumstances.old).signs;
    });
}

Signs possible_signs(const Game& game, Test test) {
    std::vector<Item> samples;
    for (const ItemKind* kind : tested_kinds(game, test)) {
        samples.push_back({.kind = kind, .charges = 1});
        samples.push_back({.kind = kind, .curse_status = CurseStatus::Cursed, .enchantment = -1, .charges = 1});
        if (test == Test::Altar) {
            // An altar heeds no kind, so one will do.
            samples.push_back({.kind = kind, .curse_status = CurseStatus::Blessed});
            for (const CurseStatus status : {CurseStatus::Cursed, CurseStatus::Uncursed, CurseStatus::Blessed}) {
                samples.push_back({.kind = kind, .quantity = 2, .curse_status = status});
            }
            break;
        }
    }
    samples.push_back({samples.front().kind}); // An empty wand.
    Signs found;
    std::set<Sign> seen;
    for (const Circumstances& circumstances : circumstances_of(test, Character(game, {}))) {
        for (const Item& item : samples) {
            for (const auto& [signs, chance] : signs_shown(test, circumstances, item)) {
                std::ranges::copy_if(signs, std::back_inserter(found),
                                     [&](const Sign& sign) { return seen.insert(sign).second; });
            }
        }
    }
    return found;
}

} // namespace farlook::item_tests
