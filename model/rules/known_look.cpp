#include "model/rules/known_look.h"

#include "model/reading/hero/hero.h"

namespace farlook::rules {

std::string known_look(const Given& given) {
    std::string look = given.line().appearance;
    if (const auto& hero = given.question().hero; look.empty() && hero) {
        const ItemKind* own = given.item().kind;
        for (const auto& [kind, appearance] : hero->discoveries) {
            look = kind == own ? appearance : look;
        }
    }
    return look;
}

} // namespace farlook::rules
