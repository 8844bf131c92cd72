#include "model/mechanics/harm/wear.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace farlook {
namespace {

std::optional<Erosion> natural_erosion(const Game& game, const ItemKind& kind) {
    for (const Erosion erosion : {Erosion::Burn, Erosion::Rust, Erosion::Crack, Erosion::Rot, Erosion::Corrode}) {
        if (is_prone_to(game, kind, erosion)) {
            return erosion;
        }
    }
    return std::nullopt;
}

} // namespace

const Item& Wear::now(const Possession& item) const {
    const auto found = changed.find(&item);
    return found != changed.end() ? found->second : item;
}

void Wear::change(const Possession& item, const Item& to) {
    if (to == static_cast<const Item&>(item)) {
        changed.erase(&item);
    } else {
        changed.insert_or_assign(&item, to);
    }
}

const Possession* Wear::worn(const Character& her, Slot slot) const {
    const Possession* piece = her.worn(slot);
    return destroyed.contains(piece) ? nullptr : piece;
}

const Possession* Wear::on_torso(const Character& her) const {
    for (const Slot slot : {Slot::Cloak, Slot::Suit, Slot::Shirt}) {
        if (const Possession* piece = worn(her, slot)) {
            return piece;
        }
    }
    return nullptr;
}

bool Wear::eroded() const {
    return std::any_of(changed.begin(), changed.end(), [](const auto& entry) {
        const auto& [before, after] = entry;
        return after.erosion > before->erosion || after.secondary_erosion > before->secondary_erosion;
    });
}

Eroded erode(Dice& dice, const Character& her, Wear& wear, const Possession& item, const Eroding& eroding) {
    Item after = wear.now(item);
    const Eroded result = erode(dice, her, after, eroding);
    if (result == Eroded::Destroyed) {
        wear.changed.erase(&item);
        wear.destroyed.insert(&item);
    } else {
        wear.change(item, after);
    }
    return result;
}

bool erode_armor(Dice& dice, const Character& her, Wear& wear, Erosion erosion) {
    using Hit = std::pair<Wear, bool>;
    // An empty slot is only rolled again, so it is left out.
    std::vector<Option<Slot>> places{{1, Slot::Suit, tr("your torso")}};
    for (const Slot slot : {Slot::Helmet, Slot::Shield, Slot::Gloves, Slot::Boots}) {
        if (const Possession* piece = wear.worn(her, slot)) {
            places.push_back({1, slot, piece->kind->name});
        }
    }
    const std::string_view source = erosion == Erosion::Burn ? "erosion/burning" : "erosion/armor";
    const Hit hit = dice.reroll({tr("What it does to your armor"), source}, [&]() -> std::optional<Hit> {
        const Slot slot = dice.pick(places, {tr("Where it strikes"), source});
        const bool torso = slot == Slot::Suit;
        const Possession* piece = torso ? wear.on_torso(her) : wear.worn(her, slot);
        Wear after = wear;
        const Eroded result = piece != nullptr ? erode(dice, her, after, *piece, {.kind = erosion}) : Eroded::Nothing;
        if (torso || ends_the_search(her.game(), wear.now(*piece), erosion, result)) {
            return Hit(after, torso);
        }
        return std::nullopt;
    });
    wear = hit.first;
    return hit.second;
}

const Possession* pick_armor(Dice& dice, const Character& her, const Wear& wear) {
    // Each piece in turn takes the place of the one picked so far, one time in four.
    std::vector<Option<const Possession*>> pieces;
    long total = 0;
    for (const Possession* piece : {wear.on_torso(her), wear.worn(her, Slot::Helmet), wear.worn(her, Slot::Gloves),
                                    wear.worn(her, Slot::Boots), wear.worn(her, Slot::Shield)}) {
        if (piece != nullptr) {
            for (auto& earlier : pieces) {
                earlier.weight *= 3;
            }
            pieces.push_back({std::max(total, 1L), piece, piece->kind->name});
            total = std::max(4 * total, 1L);
        }
    }
    return pieces.empty() ? nullptr : dice.pick(pieces, {tr("Which piece of armor"), "erosion/pick"});
}

bool disintegrate(Dice& dice, Wear& wear, const Possession& piece) {
    if (piece.artifact != nullptr && dice.chance(90, 100, {tr("The artifact resists"), "erosion/disintegrate"})) {
        return false;
    }
    dice.note({{}, "erosion/disintegrate"});
    wear.changed.erase(&piece);
    wear.destroyed.insert(&piece);
    return true;
}

bool decay_armor(Dice& dice, const Character& her, Wear& wear) {
    std::vector<Option<const Possession*>> pieces;
    for (const Possession& item : her.pack()) {
        if (item.worn && item.kind->item_class == ItemClass::Armor && !wear.destroyed.contains(&item)) {
            pieces.push_back({1, &item, item.kind->name});
        }
    }
    if (pieces.empty()) {
        return false;
    }
    const Why why{tr("What it does to your armor"), "erosion/decay"};
    const auto fell_apart = [&](const Wear& state) { return state.destroyed.size() > wear.destroyed.size(); };
    const auto strike = [&](Wear state) {
        const Possession& piece = *dice.pick(pieces, {tr("Which piece of armor"), why.source});
        if (const auto erosion = natural_erosion(her.game(), *piece.kind)) {
            erode(dice, her, state, piece, {.kind = *erosion, .grease_protects = false, .destroys = true});
        }
        return state;
    };
    const Wear after = dice.merge(why, [&] {
        return dice.repeat(wear, dice.uniform(1, 4, {tr("How often it strikes"), why.source}), why, fell_apart, strike);
    });
    return std::exchange(wear, after) != after;
}

} // namespace farlook
