#include "model/mechanics/generation/monster_classes.h"

#include "model/mechanics/striking/monster_health.h"
#include "model/text/errors.h"

#include <algorithm>
#include <vector>

namespace farlook::setting {
constexpr Setting<bool> class_is_sorted{"monster-generation/class-goes-by-difficulty"};
constexpr Setting<bool> class_heeds_gehennom{"monster-generation/class-heeds-gehennom"};
constexpr Setting<bool> class_favours_strong{"monster-generation/class-favours-the-strong"};
} // namespace farlook::setting

namespace farlook {
namespace {

/// The game goes through a class and may stop before each species that is too strong, then draws among those passed.
class ClassDraw {
public:
    ClassDraw(const Game& game, const MonsterOrigin& origin, char symbol) : game_(game), origin_(origin) {
        for (const Species& species : ordinary_species(game)) {
            if (species.symbol == symbol) {
                members_.push_back(&species);
            }
        }
        if (game[setting::class_is_sorted]) {
            std::ranges::stable_sort(members_, {}, [](const Species* species) { return difficulty_of(*species); });
        }
        consider(0, {}, Fraction(1));
    }

    const Distribution<const Species*>& odds() const { return odds_; }

private:
    using Candidates = std::vector<const Species*>;

    void consider(std::size_t next, Candidates passed, Fraction chance) {
        for (; next < members_.size(); ++next) {
            const Species& species = *members_[next];
            if (!can_be_random(species, origin_)) {
                continue;
            }
            if (is_out_of_place(species)) {
                if (species.symbol == 'L') {
                    continue;
                }
                consider(next + 1, passed, chance * 8 / 9);
                chance /= 9;
            }
            if (!passed.empty() && may_stop_before(species, *members_[next - 1])) {
                chance /= 2;
                draw(passed, chance);
            }
            if (species.frequency > 0) {
                passed.push_back(&species);
            }
        }
        draw(passed, chance);
    }

    bool is_out_of_place(const Species& species) const {
        return game_[setting::class_heeds_gehennom] &&
               species.has(origin_.gehennom ? Generation::NotInGehennom : Generation::OnlyInGehennom);
    }

    bool may_stop_before(const Species& species, const Species& previous) const {
        const int step = difficulty_of(species) - difficulty_of(previous);
        return difficulty_of(species) > origin_.difficulty / 2 &&
               (game_[setting::class_favours_strong] ? step != 0 : step > 0);
    }

    bool outclasses_her(const Species& species) const {
        return new_monster_level(species, origin_.difficulty, origin_.experience_level) > 2 * origin_.experience_level;
    }

    int weight_of(const Species& species) const {
        return species.frequency + (game_[setting::class_favours_strong] || outclasses_her(species) ? 0 : 1);
    }

    void draw(const Candidates& candidates, const Fraction& chance) {
        int total = 0;
        for (const Species* species : candidates) {
            total += weight_of(*species);
        }
        if (total == 0) {
            odds_[nullptr] += chance;
        } else if (game_[setting::class_favours_strong]) {
            for (int roll = 1; roll <= total; ++roll) {
                odds_[count_down(roll)] += chance / total;
            }
        } else {
            for (const Species* species : candidates) {
                odds_[species] += chance * weight_of(*species) / total;
            }
        }
    }

    /// A species that outclasses her takes one more of the roll than its due, at the cost of the last ones.
    const Species* count_down(int roll) const {
        for (const Species* species : members_) {
            if (!can_be_random(*species, origin_)) {
                continue;
            }
            roll -= species->frequency;
            const Species& following = game_.monsters()[static_cast<std::size_t>(species->index) + 1];
            if (roll != 0 && outclasses_her(*species) && species->level != following.level) {
                --roll;
            }
            if (roll <= 0) {
                return species;
            }
        }
        return nullptr;
    }

    const Game& game_;
    const MonsterOrigin& origin_;
    Candidates members_;
    Distribution<const Species*> odds_;
};

} // namespace

std::span<const Species> ordinary_species(const Game& game) {
    return {game.monsters().data(), &game.monster("long worm tail")};
}

bool can_be_random(const Species& species, const MonsterOrigin& origin) {
    return !species.has(Generation::NotRandom) && !species.has(Generation::Unique) &&
           !origin.genocided.contains(species.name);
}

int difficulty_of(const Species& species) {
    if (!species.difficulty) {
        throw Unsupported(tr("Farlook does not know the difficulty of the %1").arg(species.name));
    }
    return *species.difficulty;
}

Distribution<const Species*> class_member_odds(const Game& game, const MonsterOrigin& origin, char symbol) {
    return ClassDraw(game, origin, symbol).odds();
}

} // namespace farlook
