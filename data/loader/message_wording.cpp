#include "data/loader/message_wording.h"

#include "model/text/strings.h"

#include <algorithm>

namespace farlook::loader {
namespace {

constexpr std::size_t most_wordings = 2000;
/// Stand for blanks while a wording is split into words. They are letters, so a word that touches a blank holds one.
constexpr char any_blank_mark = '\xfe';
constexpr char free_text_mark = '\xff';

markup::Pattern checked_pattern(const std::string& text, const Entry& entry, const ShownBlanks& blanks) {
    markup::Faults faults;
    markup::Pattern pattern = markup::parse_pattern(text, faults);
    for (const markup::Fault& fault : faults) {
        entry.complain(fault.message);
    }
    for (const std::string& blank : markup::blanks_in(pattern)) {
        if (!blanks.contains(blank)) {
            std::vector<std::string> names;
            names.reserve(blanks.size());
            for (const auto& [name, shown] : blanks) {
                names.push_back(name);
            }
            entry.complain(unknown_name_message("blank", blank, names));
        }
    }
    return pattern;
}

bool has_bar_outside_braces(std::string_view text) {
    int depth = 0;
    return std::ranges::any_of(text, [&depth](char letter) {
        depth += (letter == '{' ? 1 : 0) - (letter == '}' ? 1 : 0);
        return letter == '|' && depth == 0;
    });
}

bool has_printf_blank(std::string_view text) {
    for (std::size_t mark = text.find('%'); mark != std::string_view::npos; mark = text.find('%', mark + 1)) {
        if (mark + 1 < text.size() && markup::is_word_letter(text[mark + 1])) {
            return true;
        }
    }
    return false;
}

bool has_loose_free_text(std::string_view wording) {
    for (std::size_t mark = wording.find(free_text_mark); mark != std::string_view::npos;
         mark = wording.find(free_text_mark, mark + 1)) {
        const std::string_view before = trimmed(wording.substr(0, mark));
        if (before.empty() || std::string_view("\"':").find(before.back()) == std::string_view::npos) {
            return true;
        }
    }
    return false;
}

} // namespace

ShownBlanks load_message_blanks(WritingDesk& desk, const std::string& folder) {
    const Entry file = read_entries(folder + "/message-blanks.toml", desk.problems());
    file.allow_only({"words", "names"});
    ShownBlanks blanks;
    for (const std::string& name : markup::built_in_blanks()) {
        blanks[name] = "...";
    }
    for (const std::string section : {"words", "names"}) {
        for (const Entry& list : file[section].members()) {
            const std::string first = list.text().substr(0, list.text().find('|'));
            if (!blanks.emplace(list.key, section == "words" ? first : "...").second) {
                list.complain("there is already a blank " + in_quotes(list.key));
            } else if (section == "words" && first.find('{') != std::string::npos) {
                list.complain("the first of these words is shown for all, so it may hold no blank or choice");
            }
        }
    }
    for (const std::string section : {"words", "names"}) {
        for (const Entry& list : file[section].members()) {
            // A line may break after a bar.
            const std::string members = replaced(list.text(), "\n", "");
            const std::string pattern = has_bar_outside_braces(members) ? '{' + members + '}' : members;
            checked_pattern(pattern, list, blanks);
            desk.run("INSERT OR IGNORE INTO message_blanks VALUES (?, ?)", list.key, pattern);
        }
    }
    return blanks;
}

MessageWording check_wording(const Entry& text, const ShownBlanks& blanks) {
    if (has_printf_blank(text.text())) {
        text.complain("a blank needs a type, such as {monster} or {this|that}; see docs/messages.md");
    }
    const markup::Pattern pattern = checked_pattern(text.text(), text, blanks);
    const auto show = [&blanks](const std::string& blank) { return blanks.contains(blank) ? blanks.at(blank) : ""; };
    MessageWording wording{std::string(trimmed(markup::wordings(pattern, show, 1).front()))};
    if (text.text().starts_with('{')) {
        wording.shown = capitalized(wording.shown);
    }

    const auto mark = [](const std::string& blank) {
        return std::string(1, blank == "text" ? free_text_mark : any_blank_mark);
    };
    const std::vector<std::string> all = markup::wordings(pattern, mark, most_wordings + 1);
    if (all.size() > most_wordings) {
        text.complain("the choices give over " + std::to_string(most_wordings) + " wordings; make a blank of one");
    }
    for (const std::string& marked : all) {
        if (has_loose_free_text(marked)) {
            text.complain("{text} takes anything, so it may only follow a quote or a colon");
        }
        std::vector<std::string> words = markup::message_words(marked);
        std::erase_if(words, [](const std::string& word) {
            return word.find(any_blank_mark) != std::string::npos || word.find(free_text_mark) != std::string::npos;
        });
        if (words.empty()) {
            text.complain("a message needs words of its own, whichever choices are taken");
            break;
        }
        // The longest word is as a rule the rarest.
        std::pair<bool, std::size_t> best;
        std::string key;
        for (const std::string& word : words) {
            const std::pair worth(markup::is_telling_word(word), word.size());
            if (worth.first) {
                wording.words.try_emplace(word, false);
            }
            if (worth > best) {
                best = worth;
                key = word;
            }
        }
        wording.words[key] = true;
    }
    return wording;
}

} // namespace farlook::loader
