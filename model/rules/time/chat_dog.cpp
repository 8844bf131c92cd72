#include "model/question/answer.h"
#include "model/question/scenario.h"
#include "model/rules/able.h"
#include "model/rules/time/game_time.h"
#include "model/rules/time/were_creature.h"

namespace farlook::rules {
namespace {

class ChatDog {
public:
    ChatDog(const Game& /*game*/, const Given& given)
        : time_(given),
          monster_(&given.monster()),
          human_shape_(monster_->has(Trait::Were) && given.is("shape", "human")),
          tame_(given.is("attitude", "tame")),
          hostile_(given.is("attitude", "hostile")),
          state_(given.text("state")),
          tameness_(given.integer("tameness")),
          hungry_in_(given.integer("hungry-in")) {
        check_able_to_chat(given.her());
    }

    Outcome operator()(Dice& dice) const {
        if (state_ == "asleep") {
            dice.note({tr("A sleeping monster does not answer"), "chat-dog/asleep"});
            return answer(dice, "none", " seems not to notice you.");
        }
        if (state_ == "eating" && tame_) {
            dice.note({tr("A pet that is eating does not answer"), "chat-dog/eating"});
            return answer(dice, "none", " is eating noisily.");
        }
        if (human_shape_) {
            return were_answer(dice);
        }
        if (monster_->sound == Sound::Squeak) {
            return answer(dice, "squeak", " squeaks.");
        }
        if (time_.full_moon(dice) && time_.night(dice)) {
            dice.note({tr("On a full-moon night it only howls"), "chat-dog/rule"});
            dice.say(monster_message(*monster_, " howls."), "howled");
            return Outcome().happen("howled").set("sound", "howl");
        }
        return everyday_answer(dice);
    }

private:
    Outcome answer(Dice& dice, std::string_view sound, std::string_view rest_of_message) const {
        dice.say(monster_message(*monster_, rest_of_message));
        return Outcome().set("sound", sound);
    }

    Outcome were_answer(Dice& dice) const {
        if (!time_.full_moon(dice) || !dice.chance(time_.night(dice) ? 12 : 1, 13, {tr("It howls"), "chat-dog/were"})) {
            dice.note({{}, "chat-dog/were"});
            return answer(dice, "whisper", " whispers inaudibly.  All you can make out is \"moon\".");
        }
        const std::string cry = monster_->name == "wererat" ? "shriek" : "howl";
        dice.say(monster_message(*monster_, " throws back his head and lets out a blood curdling " + cry + "!"),
                 "howled");
        return Outcome().happen("howled").set("sound", cry);
    }

    Outcome everyday_answer(Dice& dice) const {
        if (hostile_) {
            dice.note({tr("It is hostile"), "chat-dog/growl"});
            return answer(dice, "growl", " growls.");
        }
        if (tame_ && (state_ != "normal" || hungry_in_ < 0 || tameness_ < 5)) {
            dice.note({tr("It is in trouble, hungry, or has a tameness below 5"), "chat-dog/whine"});
            return answer(dice, "whine", " whines.");
        }
        if (tame_ && hungry_in_ > 1000) {
            dice.note({tr("It will not be hungry for over 1000 turns"), "chat-dog/yip"});
            return answer(dice, "yip", " yips.");
        }
        if (monster_->name == "dingo") {
            dice.note({tr("A dingo does not bark"), "chat-dog/bark"});
            return Outcome().set("sound", "none");
        }
        dice.note({{}, "chat-dog/bark"});
        return answer(dice, "bark", " barks.");
    }

    GameTime time_;
    const Species* monster_;
    bool human_shape_;
    bool tame_;
    bool hostile_;
    std::string state_;
    int tameness_;
    int hungry_in_;
};

bool barks_or_is_were(const Species& species) {
    return species.sound == Sound::Bark || species.has(Trait::Were);
}

Phrase sound_headline(const Answer& answer, const Given& /*given*/) {
    const std::pair<std::string_view, Phrase> sounds[] = {
        {"none", tr("it makes no sound")}, {"bark", tr("it barks")},     {"yip", tr("it yips")},
        {"whine", tr("it whines")},        {"growl", tr("it growls")},   {"howl", tr("it howls")},
        {"shriek", tr("it shrieks")},      {"squeak", tr("it squeaks")}, {"whisper", tr("it whispers")},
    };
    std::vector<Phrase> sentences;
    for (const auto& [sound, chance] : answer.value("sound")) {
        for (const auto& [key, clause] : sounds) {
            if (key == amount_text(sound)) {
                sentences.push_back(chance_sentence(clause, chance));
            }
        }
    }
    return Phrase::list(std::move(sentences), " ");
}

} // namespace

Scenario chat_dog() {
    return {
        .name = "chat-dog",
        .activity = Activity::Pets,
        .question = tr("What sound does a canine make when you chat to it?"),
        .keywords = {"chat", "talk to my pet", "dog whines", "dog howls", "is my dog hungry"},
        .parameters =
            {parameter::when(), parameter::monster("monster", tr("Monster"), barks_or_is_were).by_default("dog"),
             parameter::choice("attitude", tr("Attitude"), {"tame", "peaceful", "hostile"}),
             parameter::choice("state", tr("State"), {"normal", "confused", "fleeing", "trapped", "asleep", "eating"}),
             were_shape_parameter().folded(), parameter::integer("tameness", tr("Tameness"), 1, 20, 10).folded(),
             parameter::integer("hungry-in", tr("Turns until the pet is hungry"), -1'000'000, 1'000'000, 500)
                 .explained(tr("Negative if it is hungry already"))
                 .folded()},
        .events = {{"howled", tr("it howls")}},
        .headline = sound_headline,
        .otherwise = tr("it does not howl"),
        .values = {{"sound", tr("sound")}},
        .assumptions = {moon_fixed_at_start()},
        .supposes = ordinary_day_suppositions,
        .rule = make_rule<ChatDog>};
}

} // namespace farlook::rules
