#include "export/audit/tables/column_meaning.h"

#include "export/audit/facts/headings.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

/// Words which say that a heading may mean something else.
struct OtherMeaning {
    std::string_view keys;
    std::string_view in_titles;
    std::string_view in_headings; ///< Of other columns; these count in titles too.
};

constexpr std::string_view counts = "quantity,qty,count,amount,number,stack,total,enchantment,kit";

constexpr OtherMeaning other_meanings[]{
    {"price",
     "sell,sells,selling,sold,sale,resale,pay,pays,paid,offer,offers,buy,buying,surcharge,tourist,energy,power,"
     "pw,mana,cast,casting,write,writing,marker,ink,wish,fee,fees,usage,service,services,credit",
     "charisma,cha,spell,shopkeeper"},
    {"level,difficulty,spell-level",
     "where,live,lives,appear,appears,found,find,dungeon,recommended,skill,needed,required,grow,grows,growth,maximum,"
     "max,minimum,min,highest,your",
     "branch,depth,location,floor,place,dlvl,home,lair,role"},
    {"weight",
     "carry,carrying,carried,capacity,holding,inside,contents,loadout,load,statue,statues,figurine,tin,tins,"
     "egg,eggs,equipment,inventory",
     ""},
    {"ac,base-ac", "enchanted,enchanting,eroded,rusty,worn,wearing,wear,equipped,resulting,final,after,starting", ""},
    {"speed", "hasted,haste,slowed,fast,slow,riding,ridden,mounted,effective,burdened", ""},
    {"nutrition", "tin,tins,tinned,blessed,cursed,rotten,partly,per,hunger,cast,casting,egg,eggs", ""},
    {"frequency,share",
     "shop,shops,store,container,containers,gehennom,rogue,drop,drops,starting,start,chance,chances,"
     "success,polymorph,polypiling,alchemy,prize,overall",
     ""},
    {"damage,small-damage,large-damage", "bonus,thrown,against,extra,artifact,artifacts,skill,breaking,zap", ""},
    {"charges,most-charges,least-charges", "recharge,recharged,recharging,charging,wish,wished,wishing,starting", ""},
    {"experience,to-hit,delay,magic-resistance,magic-cancellation,ink", "your,needed,required,effective,resulting", ""},
};

const OtherMeaning* other_meaning_of(const std::string& key) {
    const auto* found = std::find_if(std::begin(other_meanings), std::end(other_meanings),
                                     [&](const OtherMeaning& meaning) { return is_among(key, meaning.keys); });
    return found == std::end(other_meanings) ? nullptr : found;
}

/// "Table of wands" gives a heading no other meaning, and neither does the name of a game or of the thing itself.
bool is_neutral_title(const PageAudit& audit, const std::string& title, const std::string& name) {
    const std::vector<std::string> words = split(plain_heading(games_named_in(title, audit.options().games).rest), ' ');
    return std::all_of(words.begin(), words.end(), [&](const std::string& word) {
        const std::string one = word.substr(0, word.size() - (word.ends_with('s') ? 1 : 0));
        return lower_case(name).find(one) != std::string::npos ||
               is_among(one, "a,the,of,and,by,all,some,table,list,type,kind,stat,statistic,summary,comparison,overview,"
                             "data,base,price,cost,weight,propertie,description,generation,item,object,monster,weapon,"
                             "armor,armour,ring,amulet,tool,food,comestible,potion,scroll,spellbook,wand,gem,artifact,"
                             "cloak,helm,helmet,boot,glove,shield,suit,dragon,scale,mail,variant,history,note");
    });
}

struct ColumnTally {
    long right = 0;              ///< In this game or a kindred one.
    std::set<std::size_t> wrong; ///< By offset, since rows may share a cell.
};

} // namespace

void weigh_meanings(const PageAudit& audit, std::vector<Check>& checks, const Surroundings& around,
                    const std::vector<std::string>& other_headings) {
    std::map<std::pair<std::string, std::string>, ColumnTally> tallies;
    for (const Check& check : checks) {
        ColumnTally& tally = tallies[{check.statement.key, check.statement.heading}];
        const bool says_something = !check.statement.seen.text.empty();
        tally.right += says_something && (check.judgement.verdict == Verdict::Agrees || !check.true_in.empty()) ? 1 : 0;
        if (check.is_wrong() && check.true_in.empty()) {
            tally.wrong.insert(check.statement.cell.content.begin);
        }
    }
    const std::string titles = plain_heading(joined(around.titles, " ") +
                                             (around.introduction.ends_with(':') ? ' ' + around.introduction : ""));
    const std::string headings = plain_heading(joined(other_headings, " "));
    const Phrase doubt = tr("The column may mean something else here.");
    for (Check& check : checks) {
        const OtherMeaning* meaning = check.is_wrong() ? other_meaning_of(check.statement.key) : nullptr;
        if (meaning == nullptr) {
            continue;
        }
        const ColumnTally& tally = tallies[{check.statement.key, check.statement.heading}];
        const long right = tally.right;
        const long wrong = std::ssize(tally.wrong);
        const bool is_base = plain_heading(check.statement.heading).starts_with("base ");
        const std::string both = joined({titles, headings}, " ");
        const bool is_suspect =
            !is_base && (has_word_among(titles, meaning->in_titles) || has_word_among(both, meaning->in_headings) ||
                         has_word_among(both, counts));
        const bool is_bare = (headings.empty() || is_among(headings, "notes,note,comments")) &&
                             std::all_of(around.titles.begin(), around.titles.end(), [&](const std::string& title) {
                                 return is_neutral_title(audit, title, check.row.name());
                             });
        if ((is_suspect && (right < 2 || right <= wrong)) || (right == 0 && wrong > 1 && !is_bare && !is_base)) {
            check.lower_to(Check::Sureness::Doubtful, doubt);
        } else if (check.true_in.empty() &&
                   (is_suspect || (right == 0 && (wrong > 1 || (!is_bare && !is_base))) || wrong > 2 * right + 1)) {
            check.lower_to(Check::Sureness::Likely, doubt);
        }
    }
}

} // namespace farlook
