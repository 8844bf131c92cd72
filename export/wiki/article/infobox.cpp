#include "export/wiki/article/infobox.h"

#include "export/formats/layout.h"
#include "export/wiki/escape.h"
#include "export/wiki/wiki_words.h"
#include "model/document/cells.h"
#include "model/text/strings.h"

#include <algorithm>
#include <array>

namespace farlook {
namespace {

struct BoxLine {
    std::string key;
    std::string label;
    std::string markup;
};

class BoxWords {
public:
    BoxWords(const doc::FactBox& box, const WikiInlines& inlines) : box_(box), inlines_(inlines) {}

    std::vector<BoxLine> lines() const {
        std::vector<BoxLine> lines;
        for (const std::vector<doc::Fact>* facts : {&box_.facts, &box_.wiki_facts}) {
            for (const doc::Fact& fact : *facts) {
                if (std::string markup = markup_of(fact);
                    !markup.empty() && is_shown(fact, facts == &box_.wiki_facts)) {
                    lines.push_back({fact.key, inlines_(fact.label), std::move(markup)});
                }
            }
        }
        if (box_.kind == "monster" && !box_.wiki_facts.empty()) {
            add_if_absent(lines, {"attacks", inlines_(tr("Attacks")), "None"});
            add_if_absent(lines, {"resistances", inlines_(tr("Resistances")), resistances()});
        }
        if (box_.kind == "monster") {
            constexpr std::array<std::string_view, 16> order{
                "difficulty", "level",       "experience",   "speed",   "ac",     "magic-resistance",
                "alignment",  "frequency",   "genocidable",  "attacks", "weight", "nutrition",
                "size",       "resistances", "corpse-gives", "traits"};
            std::ranges::stable_sort(lines, {},
                                     [&](const BoxLine& line) { return std::ranges::find(order, line.key); });
        }
        return lines;
    }

private:
    static void add_if_absent(std::vector<BoxLine>& lines, BoxLine line) {
        if (std::none_of(lines.begin(), lines.end(), [&](const BoxLine& other) { return other.key == line.key; })) {
            lines.push_back(std::move(line));
        }
    }

    /// A fact that the box lacks is unknown.
    const doc::Value& value(std::string_view key) const {
        for (const std::vector<doc::Fact>* facts : {&box_.wiki_facts, &box_.facts}) {
            const auto found =
                std::find_if(facts->begin(), facts->end(), [&](const doc::Fact& fact) { return fact.key == key; });
            if (found != facts->end()) {
                return found->cell.value;
            }
        }
        static const doc::Value unknown;
        return unknown;
    }

    /// Of a thing in the game, the wiki leaves out what only the game's code cares for.
    bool is_shown(const doc::Fact& fact, bool is_for_wiki) const {
        const auto is_any = [&](std::string_view keys) {
            return keys.find(' ' + fact.key + ' ') != std::string_view::npos;
        };
        if (is_for_wiki) {
            return is_any(" corpse-gives ink charges hands base-weight ");
        }
        if (box_.glyph && box_.kind != "monster" && is_any(" frequency ")) {
            return false;
        }
        const bool says_little = box_.kind == "potion" || box_.kind == "scroll" || box_.kind == "spellbook" ||
                                 std::holds_alternative<std::monostate>(fact.cell.value);
        return !box_.glyph || !(is_any(" kind class color flags conveys generation sound quest ") ||
                                (fact.key == "material" && says_little));
    }

    static std::string list_or_none(const std::vector<std::string>& members) {
        return members.empty() ? "None" : joined(members, ", ");
    }

    std::string resistances() const {
        const doc::Value& all = value("all-resistances");
        std::vector<std::string> words =
            words_in(std::holds_alternative<std::monostate>(all) ? value("resistances") : all);
        for (std::string& word : words) {
            word = wiki_word(WordList::Resistances, word);
        }
        return list_or_none(words);
    }

    std::string attributes() const {
        std::vector<std::string> traits = words_in(value("traits"));
        const std::string by_template = inlines_.name("markup", "attributes");
        if (by_template.empty() || inlines_.name("box.monster", "template").empty()) {
            return wiki_text(replaced(joined(traits, ", "), "-", " "));
        }
        const auto has = [&](const char* trait) { return std::count(traits.begin(), traits.end(), trait) > 0; };
        const std::vector<std::string> generation = words_in(value("generation"));
        traits.insert(traits.end(), generation.begin(), generation.end());
        if (has("carnivore") && has("herbivore")) {
            std::erase(traits, "herbivore");
            std::replace(traits.begin(), traits.end(), std::string("carnivore"), std::string("omnivore"));
        }
        const bool has_vowel = lower_case(box_.name).find_first_of("aeiou") == 0;
        const char* article = has("proper-name") ? "" : has("unique") ? "The " : has_vowel ? "An " : "A ";
        std::string markup = "{{" + by_template + '|' + article + wiki_text(box_.name);
        for (const std::string& trait : traits) {
            const std::string name = inlines_.name("attributes", trait);
            markup += name.empty() ? "" : '|' + name + "=1";
        }
        return markup + "}}";
    }

    std::string monster_markup(const doc::Fact& fact) const {
        std::vector<std::string> members;
        if (fact.key == "attacks") {
            for (const std::string& attack : words_in(fact.cell.value)) {
                members.push_back(WikiAttack(attack).markup());
            }
            return list_or_none(members);
        }
        if (fact.key == "corpse-gives" && !std::holds_alternative<std::monostate>(fact.cell.value)) {
            for (const auto& [gift, chance] : gifts_in(fact.cell)) {
                members.push_back(gift_markup(gift, chance));
            }
            return list_or_none(members);
        }
        if (const auto* frequency = std::get_if<long>(&value("frequency-in-play"));
            frequency != nullptr && fact.key == "frequency") {
            return frequency_markup(*frequency, words_in(value("generation")));
        }
        if (fact.key == "level" && !box_.wiki_facts.empty()) {
            return doc::plain_text(value("level-in-play"));
        }
        if (fact.key == "size" || fact.key == "genocidable") {
            return capitalized(plain_markup(fact.cell));
        }
        return fact.key == "resistances" ? resistances()
               : fact.key == "traits"    ? attributes()
                                         : plain_markup(fact.cell);
    }

    /// "1d12 (1-12)"
    std::string damage_markup(const doc::Cell& cell) const {
        long least = 0;
        long most = 0;
        const std::vector<doc::DiceRoll> rolls = doc::parse_dice(doc::plain_text(cell.value));
        for (const doc::DiceRoll& roll : rolls) {
            least += (roll.sides > 0 ? roll.count : 0) + roll.bonus;
            most += long{roll.count} * roll.sides + roll.bonus;
        }
        return plain_markup(cell) +
               (least == most ? "" : " (" + std::to_string(least) + '-' + std::to_string(most) + ')');
    }

    /// The box as a whole is cited, and its template sets the style.
    std::string plain_markup(doc::Cell cell) const {
        cell.sources.clear();
        for (doc::Inline& part : cell.shown) {
            if (auto* text = std::get_if<doc::Text>(&part); text != nullptr && text->style == doc::Style::Muted) {
                text->style = doc::Style::Plain;
            }
        }
        return inlines_(cell);
    }

    std::string markup_of(const doc::Fact& fact) const {
        if (!box_.glyph) {
            const std::string markup = inlines_(fact.cell);
            return markup.empty() ? "--" : markup;
        }
        if (box_.kind == "monster") {
            return monster_markup(fact);
        }
        return fact.key.ends_with("-damage") ? damage_markup(fact.cell) : plain_markup(fact.cell);
    }

    const doc::FactBox& box_;
    const WikiInlines& inlines_;
};

std::string source_link(const Source& source) {
    const std::string address = web_address(source);
    const std::string text =
        wiki_text(source.file.substr(source.file.rfind('/') + 1) + ", line " + std::to_string(source.line));
    return address.empty() ? text : '[' + address + ' ' + text + ']';
}

/// The boxes of potions, scrolls and the like put the class before the name themselves.
std::string short_name(const doc::FactBox& box) {
    const std::string prefix = box.kind + " of ";
    return box.name.starts_with(prefix) && box.kind != "amulet" ? box.name.substr(prefix.size()) : box.name;
}

} // namespace

std::string wiki_box(const doc::FactBox& box, const WikiInlines& inlines) {
    const std::string section = "box." + box.kind;
    const std::string box_template = inlines.name(section, "template");
    std::string parameters;
    const auto add_parameter = [&](std::string_view key, const std::string& markup) {
        const std::string parameter =
            box_template.empty() || key == "template" || markup.empty() ? "" : inlines.name(section, key);
        parameters += parameter.empty() ? "" : " |" + parameter + '=' + wiki_line(markup) + '\n';
        return !parameter.empty();
    };
    add_parameter("name", wiki_text(short_name(box)));
    if (box.glyph && !box.glyph->color.empty()) {
        add_parameter("color", box.glyph->color == "black" ? "black" : inlines.name("colors", box.glyph->color));
    }
    const std::string glyph = box.glyph ? inlines(doc::Inlines{*box.glyph}) : "";
    std::string rows;
    for (const auto& [key, label, markup] : BoxWords(box, inlines).lines()) {
        if (key != "name" && !add_parameter(key, markup)) {
            rows.append("|-\n! scope=\"row\" | ").append(label).append("\n| ").append(markup).append("\n");
        }
    }
    if (rows.empty() && box_template.empty() && box.glyph) {
        rows = "|-\n! scope=\"row\" | " + inlines(tr("Symbol")) + "\n| " + glyph + '\n';
    }
    const bool links_source = !box.sources.empty() && add_parameter("source", source_link(box.sources.front()));
    const bool lead_cites = inlines.document().subject && !inlines.document().is_excerpt;
    const std::string cited = links_source || lead_cites ? "" : inlines(citations(box.sources));
    std::string result = box_template.empty() ? "" : "{{" + box_template + '\n' + parameters + "}}\n";
    if (!rows.empty()) {
        const std::string own_class = inlines.name("markup", "box-class");
        const bool has_glyph = !box.sources.empty() && box.glyph;
        result +=
            "{| class=\"" + (own_class.empty() ? "wikitable" : own_class) + '"' +
            (inlines.document().subject ? " style=\"float:right; clear:right; margin-left:1em; max-width:22em\"" : "") +
            "\n|+ " + (has_glyph ? glyph + ' ' : "") + wiki_text(box.name) + cited + '\n' + rows + "|}\n";
    }
    return result;
}

} // namespace farlook
