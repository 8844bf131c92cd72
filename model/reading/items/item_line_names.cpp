#include "model/reading/items/item_line_parts.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::setting {
constexpr Setting<bool> koto_is_an_appearance{"item-lines/koto-is-an-appearance"};
} // namespace farlook::setting

namespace farlook::item_line_parts {
namespace {

template <class Fits>
bool collect_kinds(const Game& game, ItemLine& line, const Fits& fits) {
    for (const ItemKind& kind : game.items()) {
        if (fits(kind)) {
            line.candidates.push_back(&kind);
        }
    }
    return !line.candidates.empty();
}

bool add_kind(const Game& game, std::string_view name, ItemLine& line) {
    const ItemKind* kind = game.find_item(name);
    if (kind != nullptr) {
        line.candidates.push_back(kind);
    }
    return kind != nullptr;
}

bool read_holy_water(const Game& game, std::string_view name, ItemLine& line) {
    take_prefix(name, "potion of ");
    if (name != "holy water" && name != "unholy water") {
        return false;
    }
    const CurseStatus status = name == "holy water" ? CurseStatus::Blessed : CurseStatus::Cursed;
    if (line.curse_status.value_or(status) != status) {
        throw BadInput(tr("%1 is always %2").arg(std::string(name)).arg(std::string(curse_status_name(status))));
    }
    line.curse_status = status;
    return add_kind(game, "potion of water", line);
}

bool read_true_name(const Game& game, std::string_view name, ItemLine& line) {
    if (read_holy_water(game, name, line) ||
        collect_kinds(game, line, [&](const ItemKind& kind) { return loosely_same(kind.name, name); })) {
        return true;
    }
    if (const Artifact* artifact = game.find_artifact(name)) {
        line.artifact = artifact;
        return add_kind(game, artifact->base_item, line);
    }
    return take_suffix(name, " stone") && collect_kinds(game, line, [&](const ItemKind& kind) {
               return kind.item_class == ItemClass::Gem && same_ignoring_case(kind.name, name);
           });
}

/// "tin of pickled newt meat" has words around the monster's name.
const Species* tinned_species(const Game& game, std::string_view contents) {
    take_suffix(contents, " meat");
    for (const char* style : {"soup made from ", "french fried ", "deep fried ", "stir fried ", "pickled ", "boiled ",
                              "smoked ", "dried ", "szechuan ", "broiled ", "sauteed ", "candied ", "pureed "}) {
        take_prefix(contents, style);
    }
    return game.find_monster(contents);
}

bool read_monster_item(const Game& game, std::string_view name, ItemLine& line) {
    const auto found = [&](const char* kind, const Species* species) {
        line.species = species;
        return species != nullptr && add_kind(game, kind, line);
    };
    if (take_prefix(name, "tin of ")) {
        return name == "spinach" ? add_kind(game, "tin", line) : found("tin", tinned_species(game, name));
    }
    for (const std::string kind : {"corpse", "egg", "statue", "figurine"}) {
        if (take_suffix(name, ' ' + kind) || take_prefix(name, kind + " of ")) {
            for (const char* article : {"a ", "an ", "the "}) {
                take_prefix(name, article);
            }
            return found(kind.c_str(), game.find_monster(name));
        }
    }
    return false;
}

/// A shuffled appearance may belong to any item of its group.
bool read_appearance(const Game& game, std::string_view name, ItemLine& line) {
    std::string group;
    for (const ItemKind& kind : game.items()) {
        bool matches = loosely_same(kind.unidentified_name, name);
        std::string appearance = matches ? kind.unidentified_name : "";
        for (auto spare = kind.spare_appearances.begin(); !matches && spare != kind.spare_appearances.end(); ++spare) {
            appearance = replaced(kind.unidentified_name, kind.appearance, *spare);
            matches = loosely_same(appearance, name);
        }
        if (matches) {
            line.appearance = appearance;
            group = kind.is_shuffled() ? kind.shuffle_group : group;
        }
    }
    return !line.appearance.empty() && collect_kinds(game, line, [&](const ItemKind& kind) {
        return kind.is_shuffled() ? kind.shuffle_group == group : kind.unidentified_name == line.appearance;
    });
}

/// What a blind hero sees, and what stands before "called": only the class or the slot.
bool is_called_by_general_word(const ItemKind& kind, std::string_view word) {
    static constexpr std::pair<std::string_view, Slot> slots[] = {
        {"helmet", Slot::Helmet}, {"helm", Slot::Helmet},      {"hat", Slot::Helmet},  {"cloak", Slot::Cloak},
        {"gloves", Slot::Gloves}, {"gauntlets", Slot::Gloves}, {"boots", Slot::Boots}, {"shoes", Slot::Boots},
        {"shield", Slot::Shield}, {"mail", Slot::Suit},        {"suit", Slot::Suit},   {"armor", Slot::Suit},
    };
    if (kind.item_class == ItemClass::Armor) {
        return std::any_of(std::begin(slots), std::end(slots),
                           [&](const auto& entry) { return entry.first == word && kind.slot == entry.second; });
    }
    if (kind.item_class == ItemClass::Gem) {
        return word == (kind.material == Material::Mineral ? "stone" : "gem");
    }
    const bool has_class_word = word == "potion" || word == "scroll" || word == "wand" || word == "ring" ||
                                word == "amulet" || word == "spellbook";
    return (has_class_word && kind.item_class.text() == word) ||
           (word == "book" && kind.item_class == ItemClass::Spellbook);
}

bool read_general_word(const Game& game, std::string_view word, ItemLine& line) {
    const bool found = collect_kinds(game, line, [&](const ItemKind& kind) {
        return is_called_by_general_word(kind, word) && (line.called.empty() || !kind.unidentified_name.empty());
    });
    line.appearance = found ? word : "";
    return found;
}

bool read_nickname(const Game& game, std::string_view name, ItemLine& line) {
    for (const std::string& full_name : names_for_nickname(name)) {
        ItemLine meaning = line;
        meaning.candidates.clear();
        if (read_true_name(game, full_name, meaning)) {
            meaning.candidates.insert(meaning.candidates.end(), line.candidates.begin(), line.candidates.end());
            line = std::move(meaning);
        }
    }
    // Where a Samurai has a word for the magic harp, both harps look like a koto.
    if (name == "koto" && lines_have(game, setting::koto_is_an_appearance) && add_kind(game, "magic harp", line)) {
        line.appearance = name;
    }
    std::sort(line.candidates.begin(), line.candidates.end());
    return !line.candidates.empty();
}

bool read_bare_name(const Game& game, std::string_view name, ItemLine& line) {
    return !line.printed &&
           collect_kinds(game, line, [&](const ItemKind& kind) { return loosely_same(kind.bare_name, name); });
}

} // namespace

bool read_name(const Game& game, std::string_view text, ItemLine& line) {
    if (text.empty()) {
        return false;
    }
    if (line.called.empty() && add_kind(game, text, line)) {
        return true;
    }
    // A variant's name may hold a word that is respelled, so the text as it stands is tried too.
    std::vector<std::string> forms = singular_forms(lower_case(text));
    const std::string standard = respelled(text);
    if (standard != forms.front()) {
        const std::vector<std::string> more = singular_forms(standard);
        forms.insert(forms.end(), more.begin(), more.end());
    }
    const auto any_form = [&](const auto& read) {
        return std::any_of(forms.begin(), forms.end(), [&](const std::string& form) {
            line.plural = form != forms.front() && form != standard;
            return !loosely_same(form, "") && read(game, form, line);
        });
    };
    // A "helmet called" something is any helmet, not the plain one.
    return (!line.called.empty() && any_form(read_general_word)) || any_form(read_true_name) ||
           any_form(read_appearance) || any_form(read_monster_item) || any_form(read_general_word) ||
           any_form(read_nickname) || any_form(read_bare_name);
}

} // namespace farlook::item_line_parts
