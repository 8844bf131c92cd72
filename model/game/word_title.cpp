#include "model/game/word_title.h"

#include <map>

namespace farlook {
namespace {

// clang-format off
std::vector<Phrase> property_titles() {
    return {
        tr("fire resistance"), tr("cold resistance"), tr("sleep resistance"), tr("disintegration resistance"),
        tr("shock resistance"), tr("poison resistance"), tr("acid resistance"), tr("stoning resistance"),
        tr("drain resistance"), tr("sickness resistance"), tr("magic resistance"), tr("hallucination resistance"),
        tr("blinding resistance"), tr("stunning"), tr("confusion"), tr("blindness"), tr("sickness"),
        tr("strangulation"), tr("hallucination"), tr("fumbling"), tr("restful sleep"), tr("hunger"),
        tr("see invisible"), tr("telepathy"), tr("warning"), tr("warning of monsters"), tr("automatic searching"),
        tr("searching"), tr("clairvoyance"), tr("infravision"), tr("monster detection"), tr("adornment"),
        tr("invisibility"), tr("displacement"), tr("stealth"), tr("aggravate monster"), tr("conflict"), tr("jumping"),
        tr("teleportitis"), tr("teleport control"), tr("levitation"), tr("flying"), tr("water walking"), tr("swimming"),
        tr("magical breathing"), tr("phasing"), tr("slow digestion"), tr("half spell damage"),
        tr("half physical damage"), tr("regeneration"), tr("energy regeneration"), tr("protection"),
        tr("protection from shape changers"), tr("polymorphitis"), tr("polymorph control"), tr("unchanging"),
        tr("speed"), tr("very fast speed"), tr("reflection"), tr("free action"), tr("sustain ability"),
        tr("life saving"), tr("luck"), tr("astral vision"),
    };
}

std::vector<Phrase> element_titles() {
    return {
        tr("fire"), tr("cold"), tr("sleep"), tr("disintegration"), tr("shock"), tr("poison"), tr("acid"), tr("stoning"),
        tr("magic missiles"), tr("level drain"),
    };
}

std::vector<Phrase> state_titles() {
    return {
        tr("blind"), tr("confused"), tr("deaf"), tr("stunned"), tr("hallucinating"), tr("levitating"), tr("riding"),
        tr("sliming"), tr("strangled"), tr("food poisoned"), tr("ill"), tr("nauseated"), tr("lycanthropy"),
        tr("punished"), tr("glowing hands"), tr("grabbed"), tr("held"), tr("holding"), tr("on ice"), tr("in lava"),
        tr("paralyzed"), tr("asleep"), tr("unconscious"), tr("slippery fingers"), tr("submerged"), tr("tethered"),
        tr("trapped"), tr("wounded legs"), tr("bare-handed"), tr("busy"), tr("satiated"), tr("not hungry"),
        tr("hungry"), tr("weak"), tr("fainting"), tr("unencumbered"), tr("burdened"), tr("stressed"), tr("strained"),
        tr("overtaxed"), tr("overloaded"), tr("female"), tr("male"), tr("lawful"), tr("neutral"), tr("chaotic"),
        tr("unaligned"), tr("restricted"), tr("unskilled"), tr("basic"), tr("skilled"), tr("expert"), tr("master"),
        tr("grand master"), tr("strength"), tr("dexterity"), tr("constitution"), tr("intelligence"), tr("wisdom"),
        tr("charisma"),
    };
}

std::vector<Phrase> thing_titles() {
    return {
        tr("blessed"), tr("uncursed"), tr("cursed"), tr("weapon"), tr("armor"), tr("ring"), tr("amulet"), tr("tool"),
        tr("food"), tr("potion"), tr("scroll"), tr("spellbook"), tr("wand"), tr("coin"), tr("gem"), tr("floor"),
        tr("pool"), tr("moat"), tr("water"), tr("lava"), tr("fountain"), tr("none"), tr("yes"), tr("no"),
    };
}
// clang-format on

} // namespace

Phrase word_title(std::string_view word) {
    static const auto titles = [] {
        std::map<std::string, Phrase, std::less<>> all;
        for (const auto& group : {property_titles(), element_titles(), state_titles(), thing_titles()}) {
            for (const Phrase& title : group) {
                all.emplace(title.english(), title);
            }
        }
        return all;
    }();
    const auto found = titles.find(word);
    return found == titles.end() ? Phrase(std::string(word)) : found->second;
}

Phrase word_titles(const std::vector<std::string>& words) {
    std::vector<Phrase> titles;
    titles.reserve(words.size());
    for (const std::string& word : words) {
        titles.push_back(word_title(word));
    }
    return Phrase::list(std::move(titles));
}

} // namespace farlook
