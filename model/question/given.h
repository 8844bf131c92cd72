#pragma once

#include "model/chance/dice.h"
#include "model/character/character.h"
#include "model/character/monster.h"
#include "model/question/parameter.h"
#include "model/question/question.h"

#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace farlook {

struct InventoryLine;
struct ItemLine;

/// A question's parameters, checked against its scenario and with defaults filled in. Every BadInput from here names
/// its field.
class Given {
public:
    explicit Given(Question question);

    const Question& question() const { return question_; }

    /// The hero, with the typed keys laid over her. A rule learns of her from this alone, never from those keys.
    const Character& her() const;
    /// Whether the paste or a key says this of her, so that it is no supposition.
    bool states(Part part) const;
    Consulted consulted() const { return her_ ? her_->consulted() : Consulted(); }
    /// From `monster`, and whichever keys of `parameter::foe` the scenario has.
    Monster foe() const;

    /// Whether the scenario declares that parameter.
    bool takes(std::string_view key) const;
    /// Whether the key was given. A form gives only what differs from the default, or from the hero.
    bool typed(std::string_view key) const { return typed_.contains(key); }
    /// Whether it has a value, by default or not. An empty list and "none" are no value.
    bool has(std::string_view key) const { return !text(key).empty(); }
    /// Whether it differs from its default.
    bool changed(std::string_view key) const;

    /// In its standard spelling, for a choice or name.
    const std::string& text(std::string_view key) const;
    bool is(std::string_view key, std::string_view value) const { return text(key) == value; }
    bool flag(std::string_view key) const { return is(key, "yes"); }
    int integer(std::string_view key) const;
    Tries tries(std::string_view key = "times") const;
    std::vector<std::string> list(std::string_view key) const;
    bool lists(std::string_view key, std::string_view entry) const;
    CurseStatus curse_status(std::string_view key) const;

    /// One that is given by its letter comes with its contents, and is in her pack too; a typed one is not.
    Possession item(std::string_view key = "item") const;
    /// The key's item or items. A letter gives the item as the hero has it, whatever other keys say.
    std::vector<Possession> possessions(std::string_view key) const;
    /// What is known of the item, for a parameter that is `left_open`.
    ItemLine line(std::string_view key = "item") const;

    const Species& monster(std::string_view key = "monster") const;
    /// Null if it has no value.
    const Species* optional_monster(std::string_view key) const;

    /// Throws BadInput: "KEY: reason". Give the cause and the nearest valid choice.
    [[noreturn]] static void refuse(std::string_view key, const Phrase& reason);
    /// Throws BadInput: "you cannot do this now: reason", as in "you are levitating".
    [[noreturn]] static void cannot(const Phrase& reason);

private:
    /// Refuses a letter that the hero does not have.
    const InventoryLine& line_in_slot(std::string_view key, char letter) const;

    Question question_;
    std::map<std::string, std::string, std::less<>> values_;
    std::set<std::string, std::less<>> typed_;
    mutable std::optional<Character> her_;
    mutable std::shared_ptr<const std::vector<InventoryLine>> inventory_;
};

} // namespace farlook
