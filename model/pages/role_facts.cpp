#include "model/pages/role_facts.h"

#include "model/pages/cells.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <map>
#include <set>

namespace farlook::pages {
namespace {

doc::Inlines words(const std::string& text) {
    return {doc::Text{text}};
}

/// "lawful, neutral or chaotic"
doc::Inlines any_one_of(std::vector<std::string> choices) {
    if (choices.size() < 2) {
        return words(joined(choices, ""));
    }
    const std::string last = choices.back();
    choices.pop_back();
    return words(joined(choices, ", ") + " or " + last);
}

doc::Inlines intrinsics_by_level(const Role& role) {
    std::map<int, std::vector<std::string>> gained;
    for (const InnateProperty& intrinsic : role.intrinsics) {
        gained[intrinsic.level].push_back(intrinsic.property.text());
    }
    doc::Inlines content;
    for (const auto& [level, names] : gained) {
        const doc::Inlines links = page_links(names);
        content.insert(content.end(), links.begin(), links.end());
        content.emplace_back(doc::Text{(level == 1 ? " from the start" : " from level " + std::to_string(level)) +
                                       (level == gained.rbegin()->first ? "" : "; ")});
    }
    return content;
}

doc::Inlines skills_limited_to(const Role& role, SkillLevel level) {
    static const std::set<std::string_view> schools{"attack",   "healing", "divination", "enchantment",
                                                    "clerical", "escape",  "matter"};
    std::vector<std::string> skills;
    for (const SkillLimit& limit : role.skill_limits) {
        if (limit.level == level) {
            skills.push_back(limit.skill + (schools.contains(limit.skill) ? " spells" : ""));
        }
    }
    return words(joined(skills, ", "));
}

} // namespace

doc::Inlines role_fact(const Role& role, std::string_view key) {
    const std::map<std::string_view, doc::Inlines> facts{
        {"races", any_one_of(role.races)},
        {"alignments", any_one_of(role.alignments.texts())},
        {"spell-attribute", words(capitalized(role.spell_attribute))},
        {"special-spell", {doc::Link{"spellbook of " + role.special_spell, role.special_spell}}},
        {"quest-leader", page_links({role.quest_leader})},
        {"quest-nemesis", page_links({role.quest_nemesis})},
        {"quest-artifact", page_links({role.quest_artifact})},
        {"intrinsics", intrinsics_by_level(role)},
        {"basic-skills", skills_limited_to(role, SkillLevel::Basic)},
        {"skilled-skills", skills_limited_to(role, SkillLevel::Skilled)},
        {"expert-skills", skills_limited_to(role, SkillLevel::Expert)},
        {"master-skills", skills_limited_to(role, SkillLevel::Master)},
        {"grand-master-skills", skills_limited_to(role, SkillLevel::GrandMaster)}};
    if (const auto found = facts.find(key); found != facts.end()) {
        return found->second;
    }
    std::vector<std::string> keys;
    keys.reserve(facts.size());
    for (const auto& fact : facts) {
        keys.emplace_back(fact.first);
    }
    throw BadInput(unknown_name(tr("column"), key, keys));
}

} // namespace farlook::pages
