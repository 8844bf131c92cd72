#include "model/reading/items/item_line.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook {
namespace {

constexpr std::size_t most_listed_items = 2000;

std::string erosion_words(int degree, const char* adjective) {
    static constexpr const char* adverbs[] = {"", "", "very ", "thoroughly "};
    return degree == 0 ? "" : adverbs[degree] + std::string(adjective);
}

/// All but the curse status and the enchantment.
std::string adjectives_of(const Item& item) {
    const Material material = item.kind->material;
    const bool iron = material == Material::Iron;
    const bool corrodes = iron || material == Material::Copper;
    std::string words = item.greased ? "greased " : "";
    words += item.poisoned ? "poisoned " : "";
    words += erosion_words(item.erosion, iron ? "rusty " : material == Material::Glass ? "cracked " : "burnt ");
    words += erosion_words(item.secondary_erosion, corrodes ? "corroded " : "rotted ");
    if (item.erodeproof) {
        words += iron ? "rustproof " : corrodes ? "corrodeproof " : item.kind->is_organic() ? "fireproof " : "fixed ";
    }
    if (item.partly_used) {
        words += item.kind->item_class == ItemClass::Food ? "partly eaten " : "partly used ";
    }
    words += item.diluted ? "diluted " : "";
    return words;
}

std::string noun_of(const Item& item) {
    if (item.artifact != nullptr) {
        return item.kind->name + " named " + item.artifact->name;
    }
    if (item.species == nullptr) {
        return item.kind->name;
    }
    return item.is("corpse") || item.is("egg") ? item.species->name + ' ' + item.kind->name
                                               : item.kind->name + " of " + item.species->name;
}

std::string text_of(const Item& item, std::optional<CurseStatus> status, const std::optional<int>& enchantment,
                    const std::string& noun) {
    std::string text = item.quantity == 1 ? "" : std::to_string(item.quantity) + ' ';
    text += status ? std::string(curse_status_name(*status)) + ' ' : "";
    text += item.scales != nullptr ? replaced(item.scales->name, " dragon scales", "-scaled ") : "";
    text += adjectives_of(item);
    text += enchantment ? (*enchantment < 0 ? "" : "+") + std::to_string(*enchantment) + ' ' : "";
    text += item.material.empty() ? "" : std::string(item.material) + ' ';
    text += noun;
    if (item.charges_known) {
        text += " (" + std::to_string(item.recharges) + ':' + std::to_string(item.charges) + ')';
    }
    text += item.lit ? " (lit)" : "";
    text += item.worn ? " (being worn)" : "";
    text += item.wielded ? " (wielded)" : "";
    return text;
}

} // namespace

CurseStatus parse_curse_status(std::string_view word) {
    for (const CurseStatus status : {CurseStatus::Cursed, CurseStatus::Uncursed, CurseStatus::Blessed}) {
        if (same_ignoring_case(word, curse_status_name(status))) {
            return status;
        }
    }
    throw BadInput(unknown_name(tr("curse status"), word, {"blessed", "uncursed", "cursed"}));
}

Item parse_item(const Game& game, std::string_view text) {
    const ItemLine line = read_item_line(game, text);
    if (const ItemKind* kind = line.kind()) {
        return line.as(*kind);
    }
    constexpr std::size_t most_named = 6;
    std::vector<std::string> names;
    for (const ItemKind* kind : line.candidates) {
        if (names.size() < most_named) {
            names.push_back(in_quotes(kind->name));
        }
    }
    const std::size_t others = line.candidates.size() - names.size();
    throw BadInput(tr("%1 may be %2%3; name one")
                       .arg(in_quotes(line.text))
                       .arg(joined(names, ", "))
                       .arg(others > 0 ? tr(" or %1 more").arg(std::to_string(others)) : Phrase()));
}

std::vector<std::string> split_item_list(std::string_view text) {
    std::vector<std::string> parts;
    int depth = 0;
    std::size_t start = 0;
    for (std::size_t index = 0; index <= text.size(); ++index) {
        if (index == text.size() || (text[index] == ',' && depth == 0)) {
            if (const std::string_view part = trimmed(text.substr(start, index - start)); !part.empty()) {
                parts.emplace_back(part);
            }
            start = index + 1;
        } else if (text[index] == '(' || text[index] == '{') {
            ++depth;
        } else if ((text[index] == ')' || text[index] == '}') && depth > 0) {
            --depth;
        }
        if (parts.size() > most_listed_items) {
            throw BadInput(tr("a list holds at most %1 items").arg(std::to_string(most_listed_items)));
        }
    }
    return parts;
}

std::string item_text(const Item& item) {
    std::optional<int> enchantment;
    if (item.enchantment != 0) {
        enchantment = item.enchantment;
    }
    return text_of(item, item.curse_status, enchantment, noun_of(item));
}

std::string line_text(const ItemLine& line) {
    const Item item = line.as(*line.candidates.front());
    std::string noun = noun_of(item);
    if (line.kind() == nullptr && !line.appearance.empty()) {
        noun = line.appearance + (line.called.empty() ? "" : " called something");
    } else if (line.kind() == nullptr) {
        return joined(split_item_list(line.text), " "); // A nickname for several kinds.
    }
    return text_of(item, line.curse_status, line.enchantment, noun);
}

} // namespace farlook
