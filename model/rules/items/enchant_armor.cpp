#include "model/mechanics/hands.h"
#include "model/mechanics/scrolls/dragons.h"
#include "model/mechanics/scrolls/lost_gloves.h"
#include "model/mechanics/scrolls/melding.h"
#include "model/mechanics/scrolls/worn_armor_run.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"
#include "model/rules/items/enchanting.h"
#include "model/rules/verdicts.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook::setting {
constexpr Setting<bool> object_properties_matter{"enchant-armor/object-properties-matter"};
} // namespace farlook::setting

namespace farlook::rules {
namespace {

bool is_piece_of_armor(const ItemKind& kind) {
    return kind.enchants_as_armor();
}

bool is_suit_of_armor(const ItemKind& kind) {
    return kind.slot == Slot::Suit;
}

/// Whether a curse keeps that piece on her, its own or that of what covers it.
bool is_stuck_on(const Character& her, const Possession& piece) {
    const auto cursed = [&](Slot slot) { return her.worn(slot) != nullptr && her.worn(slot)->cursed(); };
    const Slot slot = piece.kind->slot;
    return piece.cursed() || (slot == Slot::Gloves && weapon_is_welded(her)) ||
           ((slot == Slot::Suit || slot == Slot::Shirt) && (cursed(Slot::Cloak) || cursed(Slot::Suit)));
}

Character dressed_for_enchanting(const Given& given, const Possession& piece) {
    const Character& her = able_to_act(given);
    check_able_to_wear(her, piece);
    const bool alone = given.flag("alone");
    return dressed_in(her.with([&](CharacterSheet& sheet) {
        for (Possession& item : sheet.pack) {
            item.worn = item.worn && (!alone || item.kind->item_class != ItemClass::Armor || is_stuck_on(her, item));
        }
    }),
                      piece);
}

std::optional<Item> suit_under_scales(const Given& given) {
    const Possession* worn = given.her().worn(Slot::Suit);
    if (!given.has("suit") && worn == nullptr) {
        return std::nullopt;
    }
    const Item suit = given.has("suit") ? given.item("suit") : *worn;
    if (!is_suit_of_armor(*suit.kind)) {
        Given::refuse("suit", tr("%1 is not a suit of body armor; try 'plate mail'").arg(in_quotes(suit.kind->name)));
    }
    return suit;
}

class EnchantArmor {
public:
    EnchantArmor(const Game& game, const Given& given)
        : steps_(ArmorSteps::of(game)),
          piece_(item_to_enchant(given, is_piece_of_armor, tr("%1 is not armor; try '+3 gray dragon scales'"))),
          her_(std::make_shared<Character>(dressed_for_enchanting(given, piece_))),
          reading_(steps_.reading_for(*her_, given.curse_status("scroll"), piece_)),
          run_(*her_, piece_.kind->slot, reading_.scroll),
          times_(given.tries()) {
        if (is_dragon_scales(*piece_.kind) && game[setting::enchanted_scales] == "meld") {
            melding_.emplace(given.her(), steps_, reading_, Enchanted::from(piece_), suit_under_scales(given),
                             !given.flag("unidentified"), given.integer("times"));
        } else if (given.has("suit")) {
            Given::refuse("suit", tr("it matters only under dragon scales, in games where they meld; leave it out"));
        } else if (run_.has_other_pieces() && game.find_citation("erosion/pick") == nullptr) {
            throw Unsupported(
                tr("Farlook does not know which piece the scroll picks in %1; try alone=yes").arg(game.name()));
        }
        settle_enchantment(given, reading_.safe_limit);
    }

    Outcome operator()(Dice& dice) const {
        if (her_->game()[setting::object_properties_matter]) {
            dice.assume(piece_.material.empty() ? tr("The armor is of its usual material, and has no object property.")
                                                : tr("The armor has no object property."));
        }
        if (melding_ && melding_->applies()) {
            const Melded end = (*melding_)(dice);
            return enchanted_outcome(end.armor)
                .happen("melded", end.onto_suit)
                .happen("became-dragon", end.became_dragon);
        }
        Fate fate(*her_);
        if (melding_ || !run_.has_other_pieces()) {
            dice.assume(tr("It is the only armor that you wear; otherwise the scroll may pick another piece."));
            const Enchanted end =
                steps_.read_many(dice, reading_, Enchanted::from(piece_), times_, her_->is_confused());
            if (end.gone() && piece_.kind->slot == Slot::Gloves) {
                lose_gloves(dice, *her_, fate);
            }
            return outcome_of(end).record(fate);
        }
        dice.assume(tr("Each scroll picks one of the pieces that you wear, and never one under a cloak or suit."));
        const WornArmorRun::State end = run_(dice, times_);
        if (run_.lost_gloves(end)) {
            lose_gloves(dice, *her_, fate);
        }
        return outcome_of(end.pieces.front()).happen("other-evaporated", run_.lost_another(end)).record(fate);
    }

private:
    Outcome outcome_of(const Enchanted& end) const {
        return enchanted_outcome(end).happen(her_->is_confused() ? "became-shield" : "became-mail", end.changed_kind);
    }

    ArmorSteps steps_;
    Possession piece_;
    std::shared_ptr<const Character> her_; ///< The run points into her pack.
    ArmorReading reading_;
    WornArmorRun run_;
    Tries times_;
    std::optional<Melding> melding_;
};

std::vector<Phrase> other_pieces(const Answer& /*answer*/, const Given& given) {
    const Slot asked = given.item().kind->slot;
    const auto competes = [&](const Possession& item) {
        const Slot slot = item.kind->slot;
        const bool is_covered = (slot == Slot::Suit && asked == Slot::Cloak) ||
                                (slot == Slot::Shirt && (asked == Slot::Cloak || asked == Slot::Suit));
        return item.worn && item.kind->item_class == ItemClass::Armor && slot != asked && !is_covered;
    };
    if (given.flag("alone") || !given.her().game().info().official ||
        std::ranges::none_of(given.her().pack(), competes)) {
        return {};
    }
    return {tr("The scroll picks among all that you wear; to take the rest off first, give alone=yes.")};
}

Phrase armor_headline(const Answer& answer, const Given& given) {
    const Slot slot = given.item().kind->slot;
    if (slot == Slot::Suit || slot == Slot::Shirt) {
        const Character her = dressed_for_enchanting(given, given.item());
        const Possession* cover =
            her.worn(Slot::Cloak) != nullptr || slot == Slot::Suit ? her.worn(Slot::Cloak) : her.worn(Slot::Suit);
        if (cover != nullptr && her.game().info().official && answer.chance("evaporated") == 0) {
            return tr("The scroll cannot pick it while your %1 covers it, and goes to another piece.")
                .arg(cover->kind->name);
        }
    }
    return risk_headline(answer, "evaporated", "enchantment");
}

} // namespace

Scenario enchant_armor() {
    return {
        .name = "enchant-armor",
        .activity = Activity::Improving,
        .question = tr("What happens to my armor if I read enchant armor?"),
        .keywords = {"safe to enchant", "overenchant", "evaporate", "make dragon scale mail", "erodeproof",
                     "rustproof armor", "meld dragon scales", "dragon scale shield"},
        .parameters =
            {parameter::item("item", tr("Armor"), is_piece_of_armor).required("+3 gray dragon scales"),
             parameter::scroll(), parameter::hero("confused"),
             parameter::flag("alone", tr("Take other armor off first")).explained(tr("All but what a curse keeps on")),
             parameter::wearing().folded(), parameter::role().folded(), parameter::race().folded(),
             parameter::item("suit", tr("Suit under the scales"), is_suit_of_armor)
                 .explained(tr("For variants in which scales are a cloak that melds onto a suit"))
                 .folded(),
             parameter::flag("unidentified", tr("The scroll is unidentified")).folded(),
             parameter::times(most_scrolls)},
        .events = {{"evaporated", tr("the armor evaporates"), Severity::Bad},
                   rare_event("other-evaporated", tr("another piece evaporates"), Severity::Bad),
                   {"became-mail", tr("the scales become scale mail"), Severity::Good},
                   {.key = "became-shield",
                    .title = tr("the scales become a shield"),
                    .severity = Severity::Good,
                    .only_in_variants = true},
                   {.key = "melded",
                    .title = tr("the scales meld onto the suit"),
                    .severity = Severity::Good,
                    .only_in_variants = true},
                   {.key = "became-dragon", .title = tr("you turn into a dragon"), .only_in_variants = true},
                   {"erodeproofed", tr("the armor ends up erodeproof"), Severity::Good},
                   rare_death()},
        .headline = armor_headline,
        .closing = other_pieces,
        .otherwise = tr("the armor survives"),
        .values = enchanted_values(),
        .supposes = enchantment_suppositions,
        .rule = make_rule<EnchantArmor>,
    };
}

} // namespace farlook::rules
