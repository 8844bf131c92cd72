#include "model/hero/water/outlook.h"

#include "model/character/gear.h"
#include "model/hero/water/belongings.h"
#include "model/mechanics/load.h"
#include "model/mechanics/water/struggle.h"
#include "model/question/pasted_sheet.h"
#include "model/question/possessions.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace farlook {
namespace {

/// How much wearing it helps beside water; 0 for not at all.
int help_of_wearing(const ItemKind& kind) {
    using enum Property;
    constexpr std::array ascending{Jumping,    FireResistance, TeleportControl, Teleportitis,    WaterWalking,
                                   LifeSaving, Flying,         Levitation,      MagicalBreathing};
    int help = kind.name == "gauntlets of power" ? 1 : 0;
    for (std::size_t index = 0; index < ascending.size(); ++index) {
        help = kind.confers(ascending.at(index)) ? static_cast<int>(index) + 1 : help;
    }
    return help;
}

/// A line that the screen cut short may be of something worn: at best if it helps, at worst if it only weighs.
Hero with_cut_lines_settled(Hero hero, Outlook outlook) {
    for (HeroItem& held : hero.inventory) {
        ItemLine& line = held.line;
        const Slot slot = line.candidates.front()->slot;
        if (!line.use_unknown || slot == Slot::None) {
            continue;
        }
        const auto fills_slot = [&](const HeroItem& other) {
            return other.line.worn && other.line.candidates.front()->slot == slot;
        };
        const auto suits = [&](const ItemKind* kind) {
            return (help_of_wearing(*kind) > 0) == (outlook == Outlook::Best);
        };
        line.worn =
            std::count_if(hero.inventory.begin(), hero.inventory.end(), fills_slot) < (slot == Slot::Ring ? 2 : 1) &&
            std::any_of(line.candidates.begin(), line.candidates.end(), suits);
    }
    return hero;
}

void guess_lines(const Game& game, const std::vector<InventoryLine>& lines, Outlook outlook,
                 std::vector<Guess>& guesses) {
    for (const InventoryLine& entry : lines) {
        std::optional<std::tuple<int, long, long, bool>> chosen;
        Guess guess{entry.place};
        const std::vector<CurseStatus> statuses = possible_curse_statuses(entry.line);
        for (const ItemKind* kind : entry.line.candidates) {
            Item item = entry.line.as(*kind);
            for (const CurseStatus status : statuses) {
                item.curse_status = status;
                // Something heavy inside tells the bags apart.
                const long weight = stack_weight(game, item, entry.contents.empty() ? 0 : 1000);
                const std::tuple trouble{item.worn ? -help_of_wearing(*kind) : 0, can_be_shed(item) ? 0 : weight,
                                         weight, item.cursed()};
                if (!chosen || (outlook == Outlook::Best ? trouble < *chosen : trouble > *chosen)) {
                    chosen = trouble;
                    guess = {entry.place, kind, status};
                }
            }
        }
        guesses.push_back(guess);
        guess_lines(game, entry.contents, outlook, guesses);
    }
}

} // namespace

Character character_at(const Game& game, const Hero& hero, Outlook outlook) {
    const bool best = outlook == Outlook::Best;
    Question question{.game = &game, .hero = std::make_shared<const Hero>(with_cut_lines_settled(hero, outlook))};
    guess_lines(game, inventory_lines(question), outlook, question.guesses);
    CharacterSheet extreme{.role = best ? &game.role("wizard") : nullptr, .level = best ? 30 : 1};
    extreme.attributes.fill(best ? 25 : 3);
    extreme.attributes.at(static_cast<std::size_t>(Attribute::Strength)) = best ? Strength::most_steps : 3;
    extreme.hit_points = extreme.maximum_hit_points = best ? 9999 : 1;
    extreme.energy = extreme.maximum_energy = best ? 9999 : 0;
    CharacterSheet sheet = pasted_sheet(question, std::move(extreme));
    if (!hero.luck) {
        constexpr int most = most_own_luck + luck_item_bonus;
        const Bounds luck = hero.luck_bounds.value_or(Bounds{-most, most});
        show_luck(sheet, std::clamp(best ? luck.high : luck.low, -most, most));
    }
    // A level that is only supposed brings no intrinsics.
    sheet.innate_role = sheet.innate_role && (hero.experience_level || !best);
    if (!best && !hero.conditions && std::any_of(hero.inventory.begin(), hero.inventory.end(), has_unlisted_contents)) {
        sheet.encumbrance = Encumbrance::Overloaded;
    }
    return {game, std::move(sheet)};
}

std::optional<int> nutrition_at(const Character& her, Outlook outlook) {
    if (outlook == Outlook::Worst || (her.hunger() != Hunger::Hungry && her.hunger() != Hunger::Weak)) {
        return std::nullopt;
    }
    return her.hunger() == Hunger::Hungry ? 150 : 50;
}

} // namespace farlook
