#include "model/mechanics/generation/dragon_remains.h"

#include "model/mechanics/scrolls/dragons.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook::setting {
constexpr Setting<Words> kinds_without_scales{"kill-dragon/kinds-without-scales"};
constexpr Setting<Words> roles_with_own_odds{"kill-dragon/roles-with-own-odds"};
constexpr Setting<int> scales_one_in{"kill-dragon/scales-one-in"};
constexpr Setting<int> revived_scales_one_in{"kill-dragon/revived-scales-one-in"};
constexpr Setting<int> ancient_scales_one_in{"kill-dragon/ancient-scales-one-in"};
constexpr Setting<int> ancient_revived_scales_one_in{"kill-dragon/ancient-revived-scales-one-in"};
constexpr Setting<int> caveman_scales_one_in{"kill-dragon/caveman-scales-one-in"};
constexpr Setting<int> caveman_revived_scales_one_in{"kill-dragon/caveman-revived-scales-one-in"};
constexpr Setting<int> chromatic_scales_one_in{"kill-dragon/chromatic-scales-one-in"};
constexpr Setting<int> chromatic_revived_scales_one_in{"kill-dragon/chromatic-revived-scales-one-in"};
constexpr Setting<int> elder_scales_one_in{"kill-dragon/elder-scales-one-in"};
constexpr Setting<int> elder_revived_scales_one_in{"kill-dragon/elder-revived-scales-one-in"};
constexpr Setting<int> tiamat_scales_one_in{"kill-dragon/tiamat-scales-one-in"};
constexpr Setting<int> tiamat_revived_scales_one_in{"kill-dragon/tiamat-revived-scales-one-in"};
} // namespace farlook::setting

namespace farlook {
namespace {

/// The N of "one in N" for a fresh and for a revived dragon.
struct ScaleOdds {
    std::string_view whose;
    Setting<int> fresh;
    Setting<int> revived;
};

int own_scale_odds(const Game& game, std::string_view whose, bool revived) {
    static constexpr ScaleOdds table[] = {
        {"", setting::scales_one_in, setting::revived_scales_one_in},
        {"ancient", setting::ancient_scales_one_in, setting::ancient_revived_scales_one_in},
        {"caveman", setting::caveman_scales_one_in, setting::caveman_revived_scales_one_in},
        {"chromatic", setting::chromatic_scales_one_in, setting::chromatic_revived_scales_one_in},
        {"elder", setting::elder_scales_one_in, setting::elder_revived_scales_one_in},
        {"tiamat", setting::tiamat_scales_one_in, setting::tiamat_revived_scales_one_in},
    };
    for (const ScaleOdds& odds : table) {
        if (odds.whose == whose) {
            return game[revived ? odds.revived : odds.fresh];
        }
    }
    throw Unsupported(tr("%1 gives %2 odds of its own, which Farlook lacks").arg(game.name()).arg(in_quotes(whose)));
}

} // namespace

std::optional<int> scale_odds(const Character& her, const Species& dragon, bool revived) {
    const Game& game = her.game();
    const std::string first_word = lower_case(dragon.name.substr(0, dragon.name.find(' ')));
    if (game.lists(setting::kinds_without_scales, first_word)) {
        return 0;
    }
    if (game.lists(setting::kinds_with_own_odds, first_word)) {
        return own_scale_odds(game, first_word, revived);
    }
    if (!is_colored_dragon(dragon)) {
        throw BadInput("monster",
                       tr("this question does not apply to %1; try 'gray dragon'").arg(in_quotes(dragon.name)),
                       "monster");
    }
    if (has_shuffled_name(dragon) ? first_word == "baby" : scales_of(game, dragon) == nullptr) {
        return std::nullopt;
    }
    for (const std::string& role : game[setting::roles_with_own_odds]) {
        if (her.role_is(role)) {
            return own_scale_odds(game, role, revived);
        }
    }
    return own_scale_odds(game, "", revived);
}

bool dragon_leaves_corpse(Dice& dice, const Species& dragon) {
    if (dragon.size >= Size::Large) {
        dice.note({tr("A large monster always leaves a corpse"), "kill-dragon/corpse"});
        return true;
    }
    const int odds = 2 + (dragon.frequency < 2 ? 1 : 0) + (dragon.size == Size::Tiny ? 1 : 0);
    return dice.one_in(odds, {tr("It leaves a corpse"), "kill-dragon/corpse"});
}

} // namespace farlook
