#include "model/hero/hero_settings.h"

#include "model/reading/hero/hero_fields.h"
#include "model/rules/common/abilities.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

bool has_entry(const std::vector<std::string>& entries, std::string_view entry) {
    return std::find(entries.begin(), entries.end(), entry) != entries.end();
}

class HeroFiller {
public:
    HeroFiller(const Hero& hero, const Scenario& scenario, const Game& game)
        : hero_(hero), scenario_(scenario), game_(game) {}

    HeroSettings fill(const Settings& given) {
        for (const auto& [key, value] : given) {
            filled_.settings.emplace_back(key,
                                          value.size() == 1 && scenario_.parameter(key).type == Parameter::Type::Item
                                              ? slot_text(key, value[0])
                                              : value);
        }
        for (const Parameter& parameter : scenario_.parameters) {
            const auto gives = [&](std::string_view key) {
                return std::any_of(given.begin(), given.end(),
                                   [&](const auto& setting) { return setting.first == key; });
            };
            if (!gives(parameter.key) && !(parameter.key == "strength-percentile" && gives("strength"))) {
                fill_in(parameter);
            }
        }
        add_notes();
        return std::move(filled_);
    }

private:
    std::string slot_text(const std::string& key, char letter) {
        for (const HeroItem& item : hero_.inventory) {
            if (item.line.letter == letter) {
                subject_ = key == "item" ? &item : subject_;
                return hero_item_text(hero_, item.line);
            }
        }
        Given::refuse(key, "the hero has nothing in slot " + in_quotes(std::string{letter}));
    }

    void set(const std::string& key, const std::string& value) {
        if (!value.empty()) {
            filled_.settings.emplace_back(key, value);
        }
    }

    void set_or_report(const std::string& key, const std::string& value) {
        set(key, value);
        if (value.empty()) {
            filled_.unknown.push_back(key);
        }
    }

    void fill_in(const Parameter& parameter) {
        const std::string& key = parameter.key;
        const auto fields = hero_fields();
        if (key == "wearing" || key == "carrying") {
            fill_in_items(key);
        } else if (key == "wielding") {
            fill_in_weapon(parameter);
        } else if (key == "worn") {
            set(key, subject_ != nullptr && subject_->line.worn ? "yes" : "");
        } else if (key == "confused" || key == "blind") {
            set_or_report(key, !hero_.conditions ? "" : has_entry(*hero_.conditions, key) ? "yes" : "no");
        } else if (key == "punished") {
            set(key, hero_.conditions && has_entry(*hero_.conditions, key) ? "yes" : "");
        } else if (key == "intrinsics") {
            fill_in_intrinsics(parameter);
        } else if (key == "form") {
            set(key, hero_.form);
        } else if (key == "strength" || key == "strength-percentile") {
            const std::string shown = replaced(hero_field("strength").text(hero_), "**", "100");
            const std::size_t slash = shown.find('/');
            if (key == "strength") {
                set_or_report(key, shown.substr(0, slash));
            } else if (slash != std::string::npos) {
                set(key, shown.substr(slash + 1));
            }
        } else if (key != "name" && std::any_of(fields.begin(), fields.end(), [&](const HeroField& field) {
                       return field.key == key && !field.rarely_known;
                   })) {
            set_or_report(key, hero_field(key).text(hero_));
        } else if (key == "base-luck") {
            filled_.unknown.push_back(key);
        }
    }

    void fill_in_items(const std::string& key) {
        if (hero_.inventory.empty()) {
            filled_.unknown.push_back(key);
        }
        std::vector<std::string> texts;
        for (const HeroItem& item : hero_.inventory) {
            if (&item == subject_ || item.line.worn != (key == "wearing")) {
                continue;
            }
            texts.push_back(hero_item_text(hero_, item.line));
            if (!item.contents.empty() || item.line.contained > 0) {
                leaves_out_contents_ = true;
            }
        }
        set(key, joined(texts, ", "));
    }

    void fill_in_weapon(const Parameter& parameter) {
        const std::vector<std::string> taken = parameter.suggestions(game_);
        for (const HeroItem& item : hero_.inventory) {
            if (item.line.wielded && has_entry(taken, item.line.candidates.front()->name)) {
                set(parameter.key, hero_item_text(hero_, item.line));
                return;
            }
        }
    }

    void fill_in_intrinsics(const Parameter& parameter) {
        std::vector<std::string> held;
        for (const std::string& choice : parameter.choices) {
            if (hero_.intrinsics && has_entry(*hero_.intrinsics, choice)) {
                held.push_back(choice);
            } else if (scenario_.find_parameter("wearing") == nullptr && is_worn_property(choice)) {
                filled_.notes.push_back(
                    tr("Your equipment gives %1, which this question counts only as an intrinsic.").arg(choice));
            }
        }
        set(parameter.key, joined(held, ","));
        if (!hero_.intrinsics) {
            filled_.unknown.push_back(parameter.key);
        }
    }

    bool is_worn_property(const std::string& name) const {
        return std::any_of(hero_.inventory.begin(), hero_.inventory.end(), [&](const HeroItem& item) {
            return item.line.worn && item.line.kind() != nullptr &&
                   worn_properties(game_, *item.line.kind()).has_named(Term<Property>::named(name));
        });
    }

    void add_notes() {
        std::vector<Phrase> defaults;
        for (const std::string& key : filled_.unknown) {
            const std::string fallback = scenario_.parameter(key).fallback_in(game_);
            defaults.emplace_back(key + '=' + (fallback.empty() ? "none" : fallback));
        }
        if (!defaults.empty()) {
            filled_.notes.insert(
                filled_.notes.begin(),
                tr("Not known for your hero, and so left at the default: %1.").arg(Phrase::list(defaults)));
        }
        if (!hero_.form.empty() && scenario_.find_parameter("form") == nullptr) {
            filled_.notes.push_back(tr("This question does not take into account that you are polymorphed."));
        }
        std::vector<Phrase> ignored;
        for (const std::string& condition : hero_.conditions.value_or(std::vector<std::string>())) {
            if (scenario_.find_parameter(condition) == nullptr) {
                ignored.emplace_back(condition);
            }
        }
        if (!ignored.empty()) {
            filled_.notes.push_back(tr("This question is not told that you are: %1.").arg(Phrase::list(ignored)));
        }
        if (leaves_out_contents_) {
            filled_.notes.push_back(tr("What is inside your containers is not counted, nor is its weight."));
        }
        if (!hero_.unread.empty()) {
            filled_.notes.push_back(
                tr("Lines of your hero that were not read: %1.").arg(static_cast<long>(hero_.unread.size())));
        }
    }

    const Hero& hero_;
    const Scenario& scenario_;
    const Game& game_;
    HeroSettings filled_;
    const HeroItem* subject_ = nullptr; ///< The item that the question is about, which no list repeats.
    bool leaves_out_contents_ = false;
};

} // namespace

HeroSettings hero_settings(const Hero& hero, const Scenario& scenario, const Game& game, const Settings& given) {
    return HeroFiller(hero, scenario, game).fill(given);
}

std::string hero_item_text(const Hero& hero, const ItemLine& line) {
    ItemLine known = line;
    // A Priest always sees the curse status, and so is never told "uncursed".
    known.curse_status =
        hero.role == "priest" ? line.curse_status.value_or(CurseStatus::Uncursed) : line.evident_curse_status();
    const std::string text = line_text(known);
    // The slot letter marks an omitted curse status as unknown.
    const bool is_open = !known.curse_status || (!known.enchantment && takes_enchantment(*known.candidates.front()));
    return is_open && text.find(" - ") != 1 ? (line.letter != '\0' ? line.letter : '#') + (" - " + text) : text;
}

} // namespace farlook
