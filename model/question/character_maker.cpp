#include "model/question/character_maker.h"

#include "model/character/gear.h"
#include "model/question/hero_keys.h"
#include "model/question/pasted_sheet.h"
#include "model/question/scenario.h"
#include "model/reading/hero/hero.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

/// Writes one layer of keys on a sheet: either the defaults of those not typed, or those typed.
class KeyLayer {
public:
    enum class Keys { Defaults, Typed };

    KeyLayer(const Given& given, Keys keys, CharacterSheet& sheet) : given_(given), keys_(keys), sheet_(sheet) {}

    void write() {
        write_identity();
        write_conditions();
        write_pool("hp", "max-hp", sheet_.hit_points, sheet_.maximum_hit_points);
        write_own_body();
        write_pool("energy", "max-energy", sheet_.energy, sheet_.maximum_energy);
        for (const auto& [key, member] : {std::pair{"xl", &CharacterSheet::level},
                                          {"lost-levels", &CharacterSheet::lost_levels},
                                          {"protection", &CharacterSheet::protection},
                                          {"alignment-record", &CharacterSheet::alignment_record},
                                          {"depth", &CharacterSheet::depth},
                                          {"gold", &CharacterSheet::gold}}) {
            sheet_.*member = number(key).value_or(sheet_.*member);
        }
        sheet_.turn = has("turn") ? number("turn") : sheet_.turn;
        if (has("god-angry")) {
            sheet_.god_anger = given_.flag("god-angry") ? std::max(sheet_.god_anger, 1) : 0;
        }
        sheet_.god_anger = number("god-anger").value_or(sheet_.god_anger);
        if (keys_ == Keys::Typed) {
            write_gear();
        }
        write_figures();
    }

private:
    bool has(std::string_view key) const {
        return keys_ == Keys::Typed ? given_.typed(key) && is_hero_key(key)
                                    : !given_.typed(key) && given_.takes(key) && is_hero_key(key) && given_.has(key);
    }

    std::optional<int> number(std::string_view key) const {
        return has(key) ? std::optional(given_.integer(key)) : std::nullopt;
    }

    template <class Word, class Member>
    void write_word(std::string_view key, Member& member) {
        if (has(key)) {
            member = static_cast<Word>(Term<Word>::named(given_.text(key)));
        }
    }

    void write_identity() {
        const Game& game = *given_.question().game;
        const bool is_real = keys_ == Keys::Typed && given_.question().hero != nullptr;
        if (has("role")) {
            sheet_.role = &game.role(given_.text("role"));
            sheet_.innate_role = is_real;
        }
        if (has("race")) {
            sheet_.race = &game.race(given_.text("race"));
            sheet_.innate_race = is_real;
        }
        write_word<Gender>("gender", sheet_.gender);
        write_word<Alignment>("alignment", sheet_.alignment);
        sheet_.form = has("form") ? given_.optional_monster("form") : sheet_.form;
        if (has("intrinsics")) {
            sheet_.intrinsics = {};
            for (const std::string& name : given_.list("intrinsics")) {
                sheet_.intrinsics.add(Term<Property>::named(name));
            }
            sheet_.innate_role = is_real && (sheet_.innate_role || !given_.question().hero->role.empty());
            sheet_.innate_race = is_real && (sheet_.innate_race || !given_.question().hero->race.empty());
        }
    }

    void set_condition(Condition condition, bool has_it) {
        Terms<Condition> kept;
        for (const auto& entry : spellings(Condition::None)) {
            if (entry.word == condition ? has_it : sheet_.conditions.has(entry.word)) {
                kept.add(entry.word);
            }
        }
        sheet_.conditions = kept;
    }

    void write_conditions() {
        if (has("conditions")) {
            sheet_.conditions = {};
            for (const std::string& word : given_.list("conditions")) {
                sheet_.conditions.add(Term<Condition>::named(word));
            }
        }
        if (has("troubles")) {
            for (const auto& [word, condition] : trouble_words()) {
                set_condition(condition, given_.lists("troubles", word));
            }
        }
        for (const Condition condition : flagged_conditions) {
            if (has(spelling(condition)) && keys_ == Keys::Typed) {
                set_condition(condition, given_.flag(spelling(condition)));
            }
        }
        write_word<Hunger>("hunger", sheet_.hunger);
    }

    /// If only one of the two is given, the other equals it, unless the hero has told it.
    void write_pool(std::string_view key, std::string_view maximum_key, int& current, int& maximum) {
        const std::optional<int> now = number(key);
        const std::optional<int> most = number(maximum_key);
        const Hero* hero = given_.question().hero.get();
        const bool told =
            keys_ == Keys::Typed && hero != nullptr && hero_states(*hero, key == "hp" ? Part::HitPoints : Part::Energy);
        if (now && most && *now > *most && keys_ == Keys::Typed) {
            Given::refuse(key, tr("%1 is more than %2, %3")
                                   .arg(std::to_string(*now))
                                   .arg(std::string(maximum_key))
                                   .arg(std::to_string(*most)));
        }
        if (now || most) {
            current = now ? *now : told ? std::min(current, *most) : *most;
            maximum = std::max(current, most ? *most : told ? maximum : current);
        }
    }

    void write_own_body() {
        sheet_.own_hit_points = has("own-hp") ? number("own-hp") : sheet_.own_hit_points;
        sheet_.own_maximum_hit_points = has("own-max-hp") ? number("own-max-hp") : sheet_.own_maximum_hit_points;
        if (sheet_.own_maximum_hit_points && sheet_.own_hit_points > sheet_.own_maximum_hit_points) {
            Given::refuse("own-hp", tr("%1 is more than %2, %3")
                                        .arg(std::to_string(sheet_.own_hit_points.value_or(0)))
                                        .arg(std::string("own-max-hp"))
                                        .arg(std::to_string(*sheet_.own_maximum_hit_points)));
        }
    }

    /// Takes the key's items from her pack where they are given by letter, and adds the others to it.
    template <class Use>
    void take_up(std::string_view key, const Use& use) {
        for (Possession item : given_.possessions(key)) {
            use(item);
            const auto same = std::find_if(sheet_.pack.begin(), sheet_.pack.end(), [&](const Possession& other) {
                const bool listed_twice = key == "carrying" && item.worn && static_cast<const Item&>(other) == item;
                return listed_twice || (item.letter != '\0' && other.letter == item.letter && given_.question().hero);
            });
            if (same != sheet_.pack.end()) {
                *same = std::move(item);
            } else {
                sheet_.pack.push_back(std::move(item));
            }
        }
    }

    /// A list takes the place of what she wears or carries; a weapon that she puts away stays in her pack.
    void write_gear() {
        const char* weapon_key = has("weapon") ? "weapon" : "wielding";
        const bool rearmed = has(weapon_key) || has("offhand");
        if (!has("wearing") && !has("carrying") && !rearmed) {
            return;
        }
        std::erase_if(sheet_.pack, [&](const Possession& item) {
            return has(item.worn ? "wearing" : "carrying") && !item.wielded && !item.offhand;
        });
        for (Possession& item : sheet_.pack) {
            item.wielded = item.wielded && !has(weapon_key);
            item.offhand = item.offhand && !rearmed;
        }
        if (has("wearing")) {
            take_up("wearing", [](Possession& item) { item.worn = item.kind->slot != Slot::None; });
        }
        if (has(weapon_key)) {
            take_up(weapon_key, [](Possession& item) { item.wielded = true, item.offhand = false; });
        }
        if (has("offhand")) {
            take_up("offhand", [](Possession& item) { item.offhand = true, item.wielded = false; });
        }
        if (has("carrying")) {
            take_up("carrying", [](Possession&) {});
        }
        const int coins = take_out_gold(sheet_);
        sheet_.gold = coins > 0 && !has("gold") ? coins : sheet_.gold;
        gear_changed_ = true;
    }

    void write_attribute(Attribute attribute) {
        const std::string_view key = attribute_name(attribute);
        const auto index = static_cast<std::size_t>(attribute);
        const Hero* hero = given_.question().hero.get();
        const bool has_percentile =
            attribute == Attribute::Strength && has("strength-percentile") && given_.integer("strength-percentile") > 0;
        // A figure on the status line already counts gear that the paste does not list.
        const bool counted_already = gear_changed_ && (hero == nullptr || hero->inventory.empty());
        if (!has(key) && !has_percentile && !counted_already) {
            return;
        }
        int figure = sheet_.attributes.at(index);
        if (has(key)) {
            figure = attribute == Attribute::Strength ? Strength::named(given_.text(key)).value().steps()
                                                      : given_.integer(key);
        }
        if (has_percentile) {
            if (figure < 18 || figure > Strength::shown(18, 100).steps()) {
                Given::refuse("strength-percentile", tr("it needs strength=18"));
            }
            figure = Strength::shown(18, given_.integer("strength-percentile")).steps();
        }
        sheet_.attributes.at(index) = figure;
        if (given_.question().scenario->parameter(key).counts_gear) {
            show_attribute(sheet_, attribute, figure);
        }
    }

    void write_figures() {
        for (const Attribute attribute : all_attributes) {
            write_attribute(attribute);
        }
        if (has("lost-attributes")) {
            sheet_.lost_attributes = {};
        }
        for (const std::string& name :
             has("lost-attributes") ? given_.list("lost-attributes") : std::vector<std::string>()) {
            const auto* found = std::find_if(all_attributes.begin(), all_attributes.end(), [&](Attribute one) {
                return same_ignoring_case(attribute_name(one), name);
            });
            if (found == all_attributes.end()) {
                Given::refuse("lost-attributes", tr("%1 is no attribute, as 'strength' is").arg(in_quotes(name)));
            }
            ++sheet_.lost_attributes.at(static_cast<std::size_t>(*found));
        }
        const Hero* hero = given_.question().hero.get();
        const bool counted_already = gear_changed_ && hero != nullptr && hero->inventory.empty();
        if (const auto figure = has("armor-class") ? number("armor-class")
                                : counted_already  ? hero->armor_class
                                                   : std::nullopt) {
            show_armor_class(sheet_, *figure);
        }
        if (keys_ == Keys::Typed && has("base-luck")) {
            show_luck(sheet_, given_.integer("base-luck") + luck_from_items(sheet_.pack));
        }
        if (keys_ == Keys::Typed && has("luck")) {
            show_luck(sheet_, given_.integer("luck"));
        }
        if (gear_changed_ && hero != nullptr && !counted_already) {
            sheet_.encumbrance.reset();
        }
        write_word<Encumbrance>("encumbrance", sheet_.encumbrance);
    }

    const Given& given_;
    Keys keys_;
    CharacterSheet& sheet_;
    bool gear_changed_ = false;
};

} // namespace

Character make_character(const Given& given) {
    CharacterSheet sheet;
    KeyLayer(given, KeyLayer::Keys::Defaults, sheet).write();
    if (given.question().hero) {
        sheet = pasted_sheet(given.question(), std::move(sheet));
    }
    KeyLayer(given, KeyLayer::Keys::Typed, sheet).write();
    return {*given.question().game, std::move(sheet)};
}

} // namespace farlook
