#include "export/audit/facts/names.h"

#include "export/audit/cells/cell_reading.h"
#include "export/audit/facts/headings.h"
#include "export/audit/page_context.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {
namespace {

std::string without_prefix(std::string text, std::string_view prefix) {
    text.erase(0, text.starts_with(prefix) ? prefix.size() : 0);
    return text;
}

std::string without_suffix(std::string text, std::string_view suffix) {
    text.erase(text.size() - (text.ends_with(suffix) ? suffix.size() : 0));
    return text;
}

/// "booze" or "GDSM" stands for the link's target. "elven dagger" in a link to "dagger" does not.
bool abbreviates(std::string_view label, const std::string& target) {
    const std::vector<std::string> words = split(lower_case(target), ' ');
    std::string initials;
    for (const std::string& word : words) {
        initials += word.front();
    }
    const std::vector<std::string> own = split(lower_case(label), ' ');
    return same_ignoring_case(label, initials) || std::all_of(own.begin(), own.end(), [&](const std::string& word) {
               return std::find(words.begin(), words.end(), word) != words.end();
           });
}

/// What comes in colours. A title that names none, or several, gives nothing.
std::vector<std::string> colored_nouns(const std::string& plain) {
    const auto has = [&](std::string_view words) { return plain.find(words) != std::string::npos; };
    if (has("dragon") && (has("scale") || has("armor") || has("armour"))) {
        if (has("scales") == has("mail")) {
            return {};
        }
        return {has("mail") ? "dragon scale mail" : "dragon scales"};
    }
    for (const std::string& word : split(plain, ' ')) {
        const std::string noun = word == "jellies" ? "jelly" : without_suffix(word, "s");
        if (is_among(noun, "dragon,mold,naga,unicorn,jelly,pudding,light") && !has("baby") && !has("hatchling")) {
            return {noun};
        }
    }
    return {};
}

WrittenName name_in_part(const VisibleText& cell, TextRange part, const NameHints& hints, std::size_t offset) {
    WrittenName name = name_in_words(std::string(part.in(cell.text)), hints, offset);
    std::vector<VisibleLink> links = cell.links;
    std::erase_if(links,
                  [&](const VisibleLink& link) { return link.label.begin < part.begin || link.label.end > part.end; });
    if (links.size() == 1 && links.front().is_piped && links.front().label.size() > 0) {
        const VisibleLink& link = links.front();
        const std::string target = link.target.substr(0, link.target.find('#'));
        if (abbreviates(link.label.in(cell.text), target)) {
            const std::string whole =
                std::string(name.text).replace(link.label.begin - part.begin, link.label.size(), target);
            const std::vector<std::string> first = name_in_words(whole, {}, offset).spellings;
            name.spellings.insert(name.spellings.begin(), first.begin(), first.end());
        }
    }
    return name;
}

} // namespace

NameHints name_hints(const std::string& heading, const Surroundings& around) {
    std::vector<std::string> titles = around.titles;
    titles.insert(titles.begin(), heading);
    titles.push_back(around.page_title);
    NameHints hints;
    bool met_dragons = false;
    for (const std::string& title : titles) {
        const std::string plain = plain_heading(title);
        if (hints.item_class.empty()) {
            hints.item_class = item_class_in(plain);
        }
        // Under "Dragon scale mail", a column headed "Dragon" still names the armor.
        const bool is_armor =
            plain.find("dragon scale") != std::string::npos || plain.find("dragon armo") != std::string::npos;
        if (hints.nouns.empty() ? !met_dragons : is_armor && hints.nouns.front() == "dragon") {
            hints.nouns = colored_nouns(plain);
        }
        met_dragons = met_dragons || is_armor;
    }
    return hints;
}

WrittenName name_in_words(const std::string& text, const NameHints& hints, std::size_t offset) {
    std::string name = replaced(lower_case(trimmed(text)), "grey", "gray");
    // A glyph in plain markup comes before the name as a word of one character. A digit is a count.
    name.erase(0, name.size() > 2 && name[1] == ' ' && (name[0] < '1' || name[0] > '9') ? 2 : 0);
    for (const std::string_view suffix : {"*", "†", " (monster)", " (item)", " (object)"}) {
        name = without_suffix(std::move(name), suffix);
    }
    const std::string bare = without_prefix(without_prefix(without_prefix(name, "the "), "pair of "), "set of ");
    WrittenName written{text, {}, offset};
    if (!hints.item_class.empty()) {
        written.spellings.push_back(hints.item_class + " of " + name);
    }
    if (is_color_word(name)) {
        for (const std::string& noun : hints.nouns) {
            written.spellings.push_back(joined({name, noun}, " "));
        }
    }
    written.spellings.insert(written.spellings.end(),
                             {name, bare, "the " + bare, without_suffix(bare, "s"), replaced(bare, "s of ", " of ")});
    return written;
}

WrittenName name_in_cell(const VisibleText& cell, const NameHints& hints, std::size_t offset) {
    WrittenName name = name_in_part(cell, {0, cell.text.size()}, hints, offset);
    name.citations = cell.citations;
    return name;
}

std::vector<WrittenName> names_in_cell(const VisibleText& cell, const NameHints& hints, std::size_t offset) {
    const std::vector<TextRange> members = list_members(cell);
    if (members.size() <= 1) {
        return {name_in_cell(cell, hints, offset)};
    }
    std::vector<WrittenName> names;
    names.reserve(members.size());
    for (const TextRange member : members) {
        names.push_back(name_in_part(cell, member, hints, offset));
    }
    return names;
}

} // namespace farlook
