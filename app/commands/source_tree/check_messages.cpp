#include "app/commands/commands.h"
#include "app/commands/running/invocation.h"
#include "app/commands/source_tree/c_code.h"
#include "app/commands/source_tree/printing_calls.h"
#include "app/commands/source_tree/unbuilt_lines.h"
#include "model/document/cells.h"
#include "model/pages/matching/message_finder.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>
#include <filesystem>
#include <iterator>

namespace farlook::commands {
namespace {

constexpr std::size_t largest_source_file = 10'000'000;

/// In the order of the report.
enum class Gap { Claimed, Miscited, Missing };

struct GapRow {
    Gap gap = Gap::Missing;
    std::string file;
    PrintingCall call;
    std::string entry;
};

bool cites_call(long line, const PrintingCall& call) {
    return line >= call.line && line <= call.last_line;
}

/// False only if the call has telling words of its own, and the entry has none of them, nor one of its strings whole.
bool may_print(const PrintingCall& call, const std::string& pattern) {
    const std::string wording = replaced(lower_case(pattern), "'", "");
    std::vector<std::string> strings = call.formats;
    for (const std::string& argument : call.arguments) {
        std::ranges::copy(string_literals(argument), std::back_inserter(strings));
    }
    if (std::ranges::any_of(strings, [&](const std::string& text) { return trimmed(text) == pattern; })) {
        return true;
    }
    bool has_own_words = false;
    for (const std::string& format : call.formats) {
        for (const std::string& word : markup::message_words(replaced(format, "%s", " "))) {
            if (word.size() > 3 && markup::is_telling_word(word)) {
                has_own_words = true;
                if (wording.find(word.substr(0, 4)) != std::string::npos) {
                    return true;
                }
            }
        }
    }
    return !has_own_words;
}

class GapFinder {
public:
    GapFinder(const Knowledge& knowledge, const Game& game) : finder_(knowledge, game) {
        const doc::Table places = knowledge.sql("SELECT file, line, pattern FROM message_sources JOIN messages "
                                                "ON id = message WHERE game = '" +
                                                replaced(game.id(), "'", "''") + "'");
        for (const doc::Row& row : places.rows) {
            cited_[doc::plain_text(row.cells[0])].emplace(std::get<long>(row.cells[1].value),
                                                          doc::plain_text(row.cells[2]));
        }
    }

    void check_file(const std::string& file, const std::vector<PrintingCall>& calls, const std::set<long>& unbuilt) {
        const std::multimap<long, std::string>& cited = cited_[file];
        for (const PrintingCall& call : calls) {
            const auto first = cited.lower_bound(call.line);
            const auto last = cited.upper_bound(call.last_line);
            for (auto entry = first; entry != last; ++entry) {
                if (unbuilt.contains(call.line) || !may_print(call, entry->second)) {
                    rows.push_back({Gap::Miscited, file, call, entry->second});
                }
            }
            if (first == last && !unbuilt.contains(call.line)) {
                check_uncited(file, call, calls);
            }
        }
    }

    std::vector<GapRow> rows;

private:
    void check_uncited(const std::string& file, const PrintingCall& call, const std::vector<PrintingCall>& calls) {
        // An entry may cite the line that chooses the words, in place of the one that prints them.
        const auto is_its_own = [&](const Source& source) {
            return source.file == file && source.function == call.function &&
                   std::ranges::none_of(calls,
                                        [&](const PrintingCall& other) { return cites_call(source.line, other); });
        };
        GapRow row{Gap::Missing, file, call};
        for (const std::string& text : likely_texts(call)) {
            const std::vector<pages::Passage> passages = finder_.read_whole_messages(text.substr(0, 1000));
            if (passages.size() != 1 || passages[0].match != pages::Passage::Match::Exact) {
                continue;
            }
            for (const GameMessage& cause : passages[0].causes) {
                if (std::ranges::any_of(cause.sources, is_its_own)) {
                    return;
                }
            }
            row.gap = Gap::Claimed;
            row.entry = passages[0].causes.front().pattern;
        }
        rows.push_back(std::move(row));
    }

    pages::MessageFinder finder_;
    std::map<std::string, std::multimap<long, std::string>> cited_;
};

/// Those that are named after the tree, or else all of its src/.
std::vector<std::string> source_files(const std::vector<std::string>& operands) {
    const std::filesystem::path folder = std::filesystem::path(operands.front()) / "src";
    std::error_code error;
    const std::filesystem::directory_iterator entries(folder, error);
    if (error) {
        throw BadInput(in_quotes(operands.front()) + " has no folder src; give the top of the game's source tree");
    }
    std::vector<std::string> files(operands.begin() + 1, operands.end());
    for (const auto& entry : entries) {
        if (operands.size() == 1 && entry.path().extension() == ".c") {
            files.push_back("src/" + entry.path().filename().string());
        }
    }
    std::ranges::sort(files);
    return files;
}

Reply run_check_messages(Invocation& call) {
    const std::vector<std::string> files = source_files(call.operands());
    GapFinder finder(call.knowledge(), call.game());
    const std::string configuration = call.operands().front() + "/include/config.h";
    std::error_code error;
    const OptionNames left_off = std::filesystem::exists(configuration, error)
                                     ? options_left_off(call.read(configuration, largest_source_file))
                                     : OptionNames();
    long count = 0;
    for (const std::string& file : files) {
        const std::string source = call.read(call.operands().front() + '/' + file, largest_source_file);
        const std::vector<PrintingCall> calls = printing_calls(source);
        const std::set<long> unbuilt = unbuilt_lines(source, left_off);
        count += std::ranges::count_if(calls, [&](const PrintingCall& one) { return !unbuilt.contains(one.line); });
        finder.check_file(file, calls, unbuilt);
    }
    std::ranges::stable_sort(finder.rows, {}, &GapRow::gap);
    doc::Table table{.columns = {{"fault", tr("Fault")},
                                 {"file", tr("File")},
                                 {"line", tr("Line")},
                                 {"function", tr("Function")},
                                 {"call", tr("Call")},
                                 {"entry", tr("Message")}}};
    for (const auto& [gap, file, place, entry] : finder.rows) {
        const std::string fault = gap == Gap::Claimed ? "claimed" : (gap == Gap::Miscited ? "miscited" : "missing");
        table.rows.push_back({{{fault}, {file}, {place.line}, {place.function}, {place.code}, {entry}}});
    }
    const auto gaps = [&finder](Gap gap) { return std::ranges::count(finder.rows, gap, &GapRow::gap); };
    const Phrase summary = tr("Printing calls: %1. Without an entry: %2, of which another entry claims %3.")
                               .arg(count)
                               .arg(gaps(Gap::Claimed) + gaps(Gap::Missing))
                               .arg(gaps(Gap::Claimed));
    return {{{}, {call.game().id()}, {doc::paragraph(summary), std::move(table)}},
            {},
            finder.rows.empty() ? Status::Done : Status::NothingFound};
}

} // namespace

Command check_messages_command() {
    return {.name = "check-messages",
            .operands = "SOURCE-TREE [FILE...]",
            .summary = "list the printing calls that have no entry, first those that another entry claims",
            .examples = {"check-messages NetHack-3.6.7 --game 3.6.7", "check-messages NetHack-5.0.0 src/sounds.c"},
            .run = run_check_messages};
}

} // namespace farlook::commands
