#include "model/answers/cases.h"
#include "model/question/hero_keys.h"
#include "model/rules/catalogue.h"
#include "model/text/errors.h"
#include "tests/model/properties/question_maker.h"
#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"

namespace farlook::test {
namespace {

std::optional<Answer> answer_if_any(const Question& question) {
    try {
        Budget budget(Budget::usual / 10);
        return ask(question, {.shared_budget = &budget});
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

/// Random questions of every scenario that say nothing of the hero, each in some official release.
void for_random_questions(const std::function<void(const Question&)>& check) {
    QuestionMaker maker;
    const std::array releases{"3.4.3", "3.6.7", "5.0.0"};
    std::size_t count = 0;
    for (const Scenario& scenario : all_scenarios()) {
        for (long round = 0; round < environment_number("FARLOOK_QUESTIONS", 3); ++round) {
            Question asked = maker.make(scenario, game(releases.at(count++ % releases.size())), round == 0 ? 0 : 25);
            std::erase_if(asked.given,
                          [&](const auto& setting) { return setting.first == "times" || is_hero_key(setting.first); });
            std::string text;
            for (const auto& [key, value] : asked.given) {
                text += ' ' + key + '=' + value;
            }
            INFO(scenario.name << ' ' << asked.game->id() << text);
            check(asked);
        }
    }
}

Question with_keys(Question asked, const std::string& keys) {
    for (const std::string& setting : split(keys, ';')) {
        const auto [key, value] = parse_setting(setting);
        set_setting(asked.given, key, value);
    }
    return asked;
}

void check_same(const Question& one, const Question& other) {
    const std::optional<Answer> first = answer_if_any(one);
    const std::optional<Answer> second = answer_if_any(other);
    CHECK(first.has_value() == second.has_value());
    CHECK((!first || !second || same_odds(*first, *second)));
}

} // namespace

TEST_CASE("a property gives the same answer whether it is intrinsic or worn") {
    for_random_questions([](const Question& asked) {
        for (const char* property : {"poison resistance", "fire resistance", "free action"}) {
            INFO(property);
            // She has the ring either way, since it may be lost or harmed.
            const std::string both = std::string("wearing=ring of ") + property + "; intrinsics=" + property;
            const std::optional<Answer> worn =
                answer_if_any(with_keys(asked, std::string("wearing=ring of ") + property));
            // Where an intrinsic is given or taken, the game itself tells the two apart.
            if (worn && asked.scenario->name != "gremlin-theft" && asked.scenario->activity != Activity::Eating) {
                check_same(worn->question, with_keys(asked, both));
            }
        }
    });
}

TEST_CASE("a pasted hero and the same hero typed as keys agree") {
    // A Tourist of level 1 has no innate property, which typed keys would not give her.
    const std::string paste = "a - an uncursed +1 ring mail (being worn)\n"
                              "b - an uncursed +2 long sword (weapon in hand)\n"
                              "c - an uncursed luckstone\n"
                              "Ada the Rambler St:15 Dx:14 Co:17 In:9 Wi:11 Ch:8 Neutral\n"
                              "Dlvl:7 $:310 HP:28(34) Pw:11(21) AC:6 Xp:1/0 T:2031 Hungry\n";
    const std::string keys =
        "role=tourist; alignment=neutral; strength=15; dexterity=14; constitution=17; intelligence=9;"
        "wisdom=11; charisma=8; depth=7; gold=310; hp=28; max-hp=34; energy=11; max-energy=21; xl=1;"
        "turn=2031; hunger=hungry; encumbrance=unencumbered; wearing=+1 ring mail;"
        "wielding=+2 long sword; carrying=luckstone";
    for_random_questions([&](const Question& asked) {
        Question pasted = asked;
        pasted.hero = question(asked.scenario->name, asked.game->id(), "", paste).hero;
        // A pasted hero is in her own form, whatever the scenario's default.
        if (const std::string& form = asked.scenario->parameter("form").fallback; !form.empty()) {
            pasted = pasted.with("form", form);
        }
        check_same(pasted, with_keys(asked, keys));
    });
}

TEST_CASE("an unrelated item changes nothing") {
    for_random_questions([](const Question& asked) {
        check_same(with_keys(asked, "carrying=worthless piece of red glass"),
                   with_keys(asked, "carrying=worthless piece of blue glass"));
        const std::optional<Answer> bare = answer_if_any(asked);
        // Where the rule never looks at her pack, it cannot matter that there is one.
        if (bare && asked.scenario->find_parameter("carrying") == nullptr) {
            check_same(asked, with_keys(asked, "carrying=worthless piece of red glass"));
        }
    });
}

} // namespace farlook::test
