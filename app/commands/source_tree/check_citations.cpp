#include "app/commands/commands.h"
#include "app/commands/running/invocation.h"
#include "app/commands/source_tree/function_lines.h"
#include "model/document/cells.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <filesystem>
#include <fstream>

namespace farlook::commands {
namespace {

doc::Table cited_places(const Knowledge& knowledge, const Game& game) {
    const std::string of_game = " WHERE game = '" + replaced(game.id(), "'", "''") + "'";
    std::vector<std::string> selects;
    for (const std::string table :
         {"rule_citations", "article_citations", "description_sources", "message_sources", "written_row_sources"}) {
        selects.push_back("SELECT file, line, function FROM " + table + of_game);
    }
    for (const std::string table : {"items", "monsters", "artifacts", "roles", "races"}) {
        selects.push_back("SELECT file, line, NULL FROM " + table + of_game);
    }
    return knowledge.sql(joined(selects, " UNION ") + " ORDER BY 1, 2");
}

std::vector<std::string> lines_of_file(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    std::vector<std::string> lines;
    for (std::string line; std::getline(file, line);) {
        lines.push_back(std::move(line));
    }
    return lines;
}

Phrase citation_fault(const std::vector<std::string>& lines, long line, const std::string& function) {
    if (lines.empty()) {
        return tr("the file is missing");
    }
    const auto number = static_cast<std::size_t>(line);
    if (line < 1 || number > lines.size()) {
        return tr("the file has no such line");
    }
    return function.empty() || lies_in_function(lines, number, function) ? Phrase()
                                                                         : tr("the line is outside the function");
}

Reply run_check_citations(Invocation& call) {
    const std::filesystem::path tree = call.text();
    if (std::error_code ignored; !std::filesystem::is_directory(tree, ignored)) {
        throw BadInput(in_quotes(call.text()) + " is not a folder; give the top of the game's source tree");
    }
    const doc::Table places = cited_places(call.knowledge(), call.game());
    doc::Table faults{
        .columns = {{"file", tr("File")}, {"line", tr("Line")}, {"function", tr("Function")}, {"fault", tr("Fault")}}};
    std::string open_file;
    std::vector<std::string> lines;
    for (doc::Row place : places.rows) {
        if (const std::string file = doc::plain_text(place.cells[0]); file != open_file) {
            open_file = file;
            call.protect((tree / file).string());
            lines = lines_of_file(tree / file);
        }
        const Phrase fault =
            citation_fault(lines, std::get<long>(place.cells[1].value), doc::plain_text(place.cells[2]));
        if (!fault.empty()) {
            place.cells.push_back(doc::phrase_cell(fault));
            faults.rows.push_back(std::move(place));
        }
    }
    const bool clean = faults.rows.empty();
    const Phrase summary = tr("Citations checked: %1. Wrong: %2.")
                               .arg(static_cast<long>(places.rows.size()))
                               .arg(static_cast<long>(faults.rows.size()));
    doc::Document report{{}, {call.game().id()}, {doc::paragraph(summary)}};
    if (!clean || call.format_is("json") || call.format_is("csv")) {
        report.blocks.emplace_back(std::move(faults));
    }
    return {std::move(report), {}, clean ? Status::Done : Status::NothingFound};
}

} // namespace

Command check_citations_command() {
    return {.name = "check-citations",
            .operands = "SOURCE-TREE",
            .summary = "check that each cited line lies in the cited function",
            .examples = {"check-citations NetHack-3.6.7 --game 3.6.7"},
            .run = run_check_citations};
}

} // namespace farlook::commands
