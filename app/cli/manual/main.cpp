// Writes the manual page and the shell completion from the commands' own definitions, at build time.

#include "app/commands/running/command.h"
#include "data/store/open_knowledge.h"
#include "export/save_file.h"
#include "export/writer.h"
#include "model/game/languages.h"
#include "model/pages/tables.h"
#include "model/rules/catalogue.h"
#include "model/text/strings.h"

#include <iostream>

namespace farlook::commands {
namespace {

std::string roff(const std::string& text) {
    return "\\&" + replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
}

std::string flag_entries(const std::vector<Flag>& flags) {
    std::string entries;
    for (const Flag& flag : flags) {
        entries += ".TP\n\\fB" + roff(flag.name) + "\\fR \\fI" + roff(flag.value) + "\\fR\n" + roff(flag.help) + '\n';
    }
    return entries;
}

std::string manual_page() {
    std::string page = ".TH FARLOOK 1\n.SH NAME\nfarlook \\- a NetHack spoiler reference that computes its answers\n"
                       ".SH SYNOPSIS\n.B farlook\n.I COMMAND\n[ARGUMENTS] [FLAGS]\n.br\n.B farlook\\-gui\n[NAME]\n"
                       ".SH OPTIONS\n" +
                       flag_entries(common_flags()) + ".SH COMMANDS\n";
    for (const Command& command : all_commands()) {
        page += ".SS " + roff(command.name + ' ' + command.operands) + '\n' + roff(capitalized(command.summary)) +
                ".\n" + flag_entries(command.flags) + ".PP\n.EX\n";
        for (const std::string& example : command.examples) {
            page += "farlook " + roff(example) + '\n';
        }
        page += ".EE\n";
    }
    return page + ".SH EXIT STATUS\n0 done; 1 nothing found, or a check failed; 2 bad input.\n"
                  ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nTurns colour off.\n"
                  ".TP\n.B FARLOOK_DATA\nThe knowledge base, or its folder.\n";
}

template <class Range, class Word>
std::string words_of(const Range& range, const Word& word) {
    std::string words;
    for (const auto& entry : range) {
        words += (words.empty() ? "" : " ") + word(entry);
    }
    return words;
}

std::string completion_case(const std::string& pattern, const std::string& words) {
    return "        " + pattern + ") words='" + words + "' ;;\n";
}

std::string bash_completion(const Knowledge& knowledge) {
    const auto name = [](const auto& entry) { return entry.name; };
    const std::string games = words_of(knowledge.games(), [](const Game* game) { return game->id(); });
    std::string cases = completion_case("*:--game:*|diff:*:[!-]*|diff:*:", games + " all");
    cases += completion_case("*:--format:*", joined(format_names(), " "));
    cases += completion_case("*:--dialect:*", joined(dialect_names(), " "));
    cases += completion_case("*:--language:*", joined(language_codes(knowledge), " "));
    cases += completion_case("*:--output:*|*:--pack:*|*:--hero:*", "");
    for (const Command& command : all_commands()) {
        cases += completion_case(command.name + ":*:-*",
                                 words_of(command.flags, name) + ' ' + words_of(common_flags(), name));
    }
    cases += completion_case("ask:ask:*|scenarios:scenarios:*",
                             words_of(all_scenarios(), [](const Scenario& scenario) { return scenario.name; }));
    cases += completion_case("table:table:*", words_of(pages::table_names(knowledge), name));
    std::string keys;
    for (const Scenario& scenario : all_scenarios()) {
        keys += completion_case("ask:" + scenario.name, words_of(scenario.parameters, [](const Parameter& parameter) {
                                    return parameter.key + '=';
                                }));
    }
    return "_farlook() {\n    local current=${COMP_WORDS[COMP_CWORD]} words=\n"
           "    case ${COMP_WORDS[1]}:${COMP_WORDS[2]-} in\n" +
           keys + "    esac\n    case ${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD - 1]}:$current in\n" + cases +
           "    esac\n    [ \"$COMP_CWORD\" -gt 1 ] || words='" + words_of(all_commands(), name) +
           " --help --version'\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
           "    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace\n}\ncomplete -o default -F _farlook farlook\n";
}

} // namespace
} // namespace farlook::commands

int main(int argc, char* argv[]) {
    if (argc != 4) {
        std::cerr << "usage: farlook-manual DATABASE MANUAL-PAGE COMPLETION\n";
        return 2;
    }
    try {
        farlook::save_file(argv[2], farlook::commands::manual_page());
        farlook::save_file(argv[3], farlook::commands::bash_completion(*farlook::open_knowledge(argv[1])));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "farlook-manual: " << error.what() << '\n';
        return 1;
    }
}
