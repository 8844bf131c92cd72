#include "model/mechanics/wands/wand_engraving.h"

#include "model/mechanics/fixtures/floor.h"
#include "model/mechanics/harm/bodies.h"
#include "model/mechanics/scrolls/wand_blast.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <optional>

namespace farlook::setting {
constexpr Setting<bool> engraving_can_backfire{"engrave-wand/cursed-wands-explode"};
constexpr Setting<bool> spent_wands_cannot_write{"engrave-wand/spent-wands-cannot-write"};
constexpr Setting<bool> empty_search_is_reported{"engrave-wand/empty-search-is-reported"};
constexpr Setting<bool> denied_wish_identifies{"engrave-wand/denied-wish-identifies"};
constexpr Setting<bool> unseen_light_identifies{"engrave-wand/unseen-light-identifies"};
} // namespace farlook::setting

namespace farlook {
namespace {

/// What a charge does before she writes, and what it leaves to be seen once she has.
class Stylus {
public:
    Stylus(const Character& her, const ItemKind& wand, OldWriting old, WandEngraving& result)
        : her_(her), wand_(wand), old_(old), result_(result), sees_(!her.is_blind()), writes_(reaches_floor(her)) {}

    void discharge(Dice& dice) {
        act_without_aim(dice);
        stir_dust();
        disturb_old_writing();
        cut_floor();
    }

    void write() {
        const bool blocked = !cuts_ && (old_ == OldWriting::Engraved || old_ == OldWriting::Burned);
        if (writes_ && !blocked && afterwards_) {
            result_.signs.push_back(*afterwards_);
            result_.blinded = is("lightning") && sees_ && !resists_flash(her_);
        }
    }

private:
    bool is(std::string_view name) const { return wand_.bare_name == name; }

    void reveal(const Sign& sign) {
        result_.signs.push_back(sign);
        result_.identified = true;
    }

    void act_without_aim(Dice& dice) {
        const Game& game = her_.game();
        if (is("light") && sees_) {
            reveal({"light", "A lit field {surrounds} you!", true});
        } else if (is("light")) {
            result_.identified = game[setting::unseen_light_identifies];
        } else if (is("enlightenment")) {
            reveal({"enlightenment", "You feel self-knowledgeable...", true});
        } else if (is("secret door detection") && game[setting::empty_search_is_reported]) {
            reveal({"finds-nothing", "You don't find anything.", true});
        } else if (is("create monster")) {
            const bool crowd = dice.one_in(23, {tr("It makes several monsters"), "engrave-wand/undirected"});
            result_.monsters = crowd ? dice.uniform(2, 8, {tr("Monsters made"), "engrave-wand/undirected"}) : 1;
            if (sees_ || her_.has(Property::Telepathy)) {
                reveal({"monster", "", true});
            }
        } else if (is("wishing")) {
            if (dice.chance(-her_.luck(), 5, {tr("Bad Luck denies the wish"), "engrave-wand/undirected"})) {
                result_.signs.push_back({"no-wish", "Unfortunately, nothing happens.", true});
                result_.identified = game[setting::denied_wish_identifies];
            } else {
                reveal({"wish", "For what do you wish?", true});
            }
        }
    }

    void stir_dust() {
        writes_ = writes_ || is("magic missile");
        if (is("striking")) {
            afterwards_ = {"fights", "The wand unsuccessfully fights your attempt to write!"};
        } else if (!sees_) {
            return;
        } else if (is("slow monster")) {
            afterwards_ = {"bugs-slow", "The bugs on the {floor} slow down!"};
        } else if (is("speed monster")) {
            afterwards_ = {"bugs-fast", "The bugs on the {floor} speed up!"};
        } else if (is("sleep") || is("death")) {
            afterwards_ = {"bugs-stop", "The bugs on the {floor} stop moving!"};
        } else if (is("magic missile")) {
            afterwards_ = {"bullet-holes", "The {floor} is riddled by bullet holes!"};
        } else if (is("cold")) {
            afterwards_ = {"ice-cubes", "A few ice cubes drop from the wand."};
        }
    }

    void disturb_old_writing() {
        const bool erases = is("cancellation") || is("make invisible") || is("teleportation") ||
                            (is("cold") && old_ == OldWriting::Burned);
        if (old_ == OldWriting::None || !(erases || is("polymorph"))) {
            return;
        }
        old_ = OldWriting::None;
        if (sees_) {
            result_.signs.push_back(erases ? Sign{"vanishes", "The engraving on the {floor} vanishes!"}
                                           : Sign{"changes", "The engraving now reads: {something else}."});
        }
    }

    void cut_floor() {
        const bool hears = !her_.is(Condition::Deaf);
        if (is("digging")) {
            cut({"digging", "This {wand} is a wand of digging!"}, sees_   ? "Gravel flies up from the floor."
                                                                  : hears ? "You hear drilling!"
                                                                          : "You feel tremors.");
        } else if (is("fire")) {
            cut({"fire", "This {wand} is a wand of fire!"},
                sees_ ? "Flames fly from the wand." : "You feel the wand heat up.");
        } else if (is("lightning")) {
            cut({"lightning", "This {wand} is a wand of lightning!"}, sees_   ? "Lightning arcs from the wand."
                                                                      : hears ? "You hear crackling!"
                                                                              : "Your hair stands up!");
        }
    }

    void cut(const Sign& naming, std::string_view afterwards) {
        reveal(naming);
        afterwards_ = {naming.key, afterwards, !sees_};
        cuts_ = writes_ = true;
    }

    const Character& her_;
    const ItemKind& wand_;
    OldWriting old_;
    WandEngraving& result_;
    bool sees_;
    bool writes_;
    bool cuts_ = false;
    std::optional<Sign> afterwards_;
};

} // namespace

const std::vector<std::string>& old_writing_names() {
    static const std::vector<std::string> names{"dust", "none", "engraved", "burned"};
    return names;
}

OldWriting parse_old_writing(std::string_view name) {
    const std::vector<std::string>& names = old_writing_names();
    const auto found = std::ranges::find(names, lower_case(name));
    if (found == names.end()) {
        throw BadInput(unknown_name(tr("kind of writing"), name, names));
    }
    return static_cast<OldWriting>(found - names.begin());
}

bool writes_when_spent(const Character& her) {
    return !her.game()[setting::spent_wands_cannot_write] && reaches_floor(her);
}

WandEngraving engrave_with_wand(Dice& dice, const Character& her, const Item& wand, OldWriting old) {
    WandEngraving result{.charge = draw_charge(dice, wand)};
    if (result.charge == Charge::None) {
        if (her.game()[setting::spent_wands_cannot_write] && reaches_floor(her)) {
            result.crumbled = wand.charges < 0;
            if (!result.crumbled) {
                result.signs = {{"worn-out", "The wand is too worn out to engrave."}};
            }
        }
        return result;
    }
    if (her.game()[setting::engraving_can_backfire] && backfires(dice, wand)) {
        result.signs = {{"explodes", "{Your wand} suddenly explodes!", true}};
        result.exploded = true;
        return result;
    }
    Stylus stylus(her, *wand.kind, old, result);
    stylus.discharge(dice);
    result.crumbled = result.charge == Charge::Wrested;
    if (!result.crumbled) {
        stylus.write();
    }
    return result;
}

void suffer_engraving(Dice& dice, const Character& her, Fate& fate, const Item& wand, const WandEngraving& engraving) {
    if (engraving.exploded) {
        // As if what is left had been overcharged by two.
        explode_overcharged_wand(dice, her, fate, *wand.kind, wand.charges + 1);
    } else if (engraving.charge != Charge::None && wand.is("wand of light")) {
        suffer_light(dice, her, fate);
    }
}

} // namespace farlook
