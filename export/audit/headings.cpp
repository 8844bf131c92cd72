#include "export/audit/headings.h"

#include "model/text/strings.h"

#include <algorithm>
#include <array>

namespace farlook {
namespace {

bool is_listed_heading(std::string_view word, std::string_view choices) {
    return !word.empty() && choices.find(',' + std::string(word) + ',') != std::string_view::npos;
}

} // namespace

std::string plain_heading(std::string_view heading) {
    std::string plain = lower_case(heading);
    for (const std::string_view unit : {"(zm)", "(zorkmids)", "($)", "(gold)", "(aum)", "(au)", "(turns)", "(%)"}) {
        plain = replaced(plain, unit, " ");
    }
    std::replace_if(
        plain.begin(), plain.end(),
        [](char character) { return std::string_view(".,:;?*-_()/").find(character) != std::string_view::npos; }, ' ');
    return simplified(plain);
}

bool is_name_heading(std::string_view plain) {
    return is_listed_heading(plain, ",name,item,object,monster,species,creature,item name,monster name,");
}

bool is_game_heading(std::string_view plain) {
    return is_listed_heading(plain, ",game,version,variant,");
}

bool is_ornament_heading(std::string_view plain) {
    return is_listed_heading(plain, ",tile,image,icon,source,sources,reference,references,ref,refline,");
}

std::string item_class_in(std::string_view plain) {
    std::string found;
    for (std::string word : split(plain, ' ')) {
        if (word.ends_with('s')) {
            word.pop_back();
        }
        if (is_listed_heading(word, ",potion,scroll,spellbook,wand,ring,amulet,cloak,")) {
            if (!found.empty() && found != word) {
                return {};
            }
            found = word;
        }
    }
    return found;
}

std::span<const HeadingAliases> item_heading_aliases() {
    static constexpr std::array<HeadingAliases, 13> aliases{{
        {"price", "cost,base cost,base price,zm,$"},
        {"weight", "wt,wgt"},
        {"material", "mat,base material"},
        {"base-ac", "ac,armor class,armour class,ac bonus,base armor class"},
        {"magic-cancellation", "mc,mc level,cancellation"},
        {"nutrition", "nutr,nut,nutritional value"},
        {"spell-level", "level,lvl,lev"},
        {"spell-school", "school"},
        {"small-damage", "sdam,damage small,damage s,damage vs small,small,vs small"},
        {"large-damage", "ldam,damage large,damage l,damage vs large,large,vs large"},
        {"to-hit", "tohit,hit,+hit,to hit bonus"},
        {"symbol", "glyph,sym"},
        {"color", "colour"},
    }};
    return aliases;
}

std::span<const HeadingAliases> monster_heading_aliases() {
    static constexpr std::array<HeadingAliases, 12> aliases{{
        {"level", "base level,lvl,lev,hd"},
        {"difficulty", "diff,dif,difficulty level"},
        {"speed", "spd,base speed,movement rate"},
        {"ac", "armor class,armour class,base ac"},
        {"magic-resistance", "mr,base mr,magic res"},
        {"alignment", "align,aln"},
        {"weight", "wt,wgt,corpse weight"},
        {"nutrition", "nutr,nut,nutritional value,corpse nutrition"},
        {"experience", "exp,xp,base experience"},
        {"resistances", "resists"},
        {"symbol", "glyph,sym"},
        {"color", "colour"},
    }};
    return aliases;
}

} // namespace farlook
