#include "export/audit/facts/headings.h"

#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

constexpr HeadingAliases item_headings[]{
    {"price", "cost,base cost,base price,base value,zm,$"},
    {"weight", "wt,wgt,base weight"},
    {"material", "mat,matl,base material"},
    {"base-ac", "ac,armor class,armour class,ac bonus,base armor class"},
    {"magic-cancellation", "mc,mc level,cancellation"},
    {"nutrition", "nutr,nut,nutritional value"},
    {"delay", "turns to read,turns to eat,turns to wear"},
    {"spell-level", "level,lvl,lev"},
    {"spell-school", "school"},
    {"skill", "weapon skill"},
    {"direction", "type,wand type,zap type,dir"},
    {"small-damage", "sdam,smalldmg,small damage,damage small,damage s,damage vs small,small,vs small,dmg small"},
    {"large-damage", "ldam,largedmg,large damage,damage large,damage l,damage vs large,large,vs large,dmg large"},
    {"damage", "damage s l,damage small large,dmg s l,damage vs small large,damage,dmg"},
    {"to-hit", "tohit,hit,+hit,to hit bonus"},
    {"hands", "size"},
    {"frequency", "prob,probability,prob ‰,probability ‰,freq,abundance"},
    {"share", "relative probability,rel prob,relative prob,relative frequency"},
    {"ink", "ink cost,ink to write,max ink,maximum ink"},
    {"most-charges", "max charges,maxcharges,maximum charges"},
    {"least-charges", "min charges,mincharges,minimum charges"},
    {"charges", "initial charges,starting charges"},
    {"properties", "extrinsics,confers,provides,properties conferred"},
    {"first-property", "extrinsic,property,property conferred,primary extrinsic,primary property,resistance"},
    {"more-properties", "secondary extrinsic,secondary property,second extrinsic,second property,additional extrinsic,"
                        "additional property,secondary extrinsics,secondary"},
    {"symbol", "glyph,sym"},
    {"color", "colour"},
};

constexpr HeadingAliases monster_headings[]{
    {"level", "base level,lvl,lev,hd"},
    {"difficulty", "diff,dif,difficulty level"},
    {"speed", "spd,base speed,movement rate"},
    {"ac", "armor class,armour class,base ac"},
    {"magic-resistance", "mr,base mr,magic res"},
    {"alignment", "align,aln"},
    {"frequency", "freq"},
    {"weight", "wt,wgt,corpse weight"},
    {"nutrition", "nutr,nut,nutritional value,corpse nutrition"},
    {"experience", "exp,xp,base experience"},
    {"attacks", "attack"},
    {"resistances", "resists"},
    {"corpse-gives", "conveys,conveyed,intrinsics conveyed"},
    {"traits", "attributes"},
    {"symbol", "glyph,sym"},
    {"color", "colour"},
};

constexpr HeadingAliases artifact_headings[]{
    {"base-item", "base,baseitem,base type,base object,base weapon,item,object,object type,type"},
    {"alignment", "align,aln,affiliation"},
    {"price", "cost,value,base cost,base price,base value"},
    {"base-weight", "wt,wgt"},
    {"wielded", "when wielded,when worn,worn"},
    {"symbol", "glyph,sym"},
};

} // namespace

bool is_among(std::string_view word, std::string_view choices) {
    for (std::size_t at = choices.find(word); !word.empty() && at != std::string_view::npos;
         at = choices.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || choices[at - 1] == ',') && (end == choices.size() || choices[end] == ',')) {
            return word.find(',') == std::string_view::npos;
        }
    }
    return false;
}

bool has_word_among(std::string_view plain, std::string_view choices) {
    const std::vector<std::string> words = split(plain, ' ');
    return std::any_of(words.begin(), words.end(), [&](const std::string& word) { return is_among(word, choices); });
}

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
    return is_among(plain, "name,item,object,monster,species,creature,item name,monster name");
}

bool is_game_heading(std::string_view plain) {
    return is_among(plain, "game,version,variant,release");
}

bool is_ornament_heading(std::string_view plain) {
    return is_among(plain, "tile,image,icon,source,sources,reference,references,ref,refline,reffile");
}

bool is_color_word(std::string_view word) {
    return is_among(word,
                    "black,blue,brown,deep,gold,golden,gray,green,ochre,orange,red,shimmering,silver,white,yellow");
}

std::string item_class_in(std::string_view plain) {
    std::string found;
    for (std::string word : split(plain, ' ')) {
        if (word.ends_with('s')) {
            word.pop_back();
        }
        if (is_among(word, "potion,scroll,spellbook,spell,wand,ring,amulet,cloak")) {
            word = word == "spell" ? "spellbook" : word;
            if (!found.empty() && found != word) {
                return {};
            }
            found = word;
        }
    }
    return found;
}

Phrase unknown_heading_phrase(std::string_view heading) {
    return tr("Farlook does not know what %1 holds.").arg(in_quotes(heading));
}

std::span<const HeadingAliases> heading_aliases(AuditSubject subject) {
    if (subject == AuditSubject::Items) {
        return item_headings;
    }
    if (subject == AuditSubject::Monsters) {
        return monster_headings;
    }
    return artifact_headings;
}

} // namespace farlook
