#include "data/importer/import_command.h"
#include "model/text/strings.h"

#include <CLI/CLI.hpp>

#include <cstdio>

namespace {

void print_line(const std::string& line) {
    std::fprintf(stderr, "farlook-import: %s\n", farlook::simplified(line).c_str());
}

int run(int count, char** arguments) {
    farlook::ImportRequest request;
    CLI::App app("Reads a game's source code, without building it, and writes its facts as a pack for farlook --pack.",
                 "farlook-import");
    app.set_version_flag("--version", "farlook-import " FARLOOK_VERSION);
    const auto option = [&app](const char* name, std::string& value, const char* type, const char* help) {
        return app.add_option(name, value, help)->type_name(type);
    };
    option("SOURCE-TREE", request.source_tree, "", "The top folder of the game's source code")->required();
    option("--id", request.id, "ID", "What --game will call it, such as grunthack")->required();
    option("--output", request.output, "FOLDER", "Where to write the pack")->required();
    option("--name", request.name, "TEXT", "The game's name as it is shown");
    option("--ancestor", request.ancestor, "ID", "The game that it descends from");
    option("--repository", request.repository, "OWNER/NAME", "Its GitHub repository, for links in citations");
    option("--commit", request.commit, "HASH", "The commit that the source code is from");
    try {
        app.parse(count, arguments);
    } catch (const CLI::Success& help_or_version) {
        return app.exit(help_or_version);
    } catch (const CLI::ParseError& error) {
        print_line(std::string(error.what()) + "; usage: farlook-import SOURCE-TREE --id ID --output FOLDER");
        return 2;
    }
    farlook::run_import(request, print_line);
    return 0;
}

} // namespace

int main(int count, char** arguments) {
    try {
        return run(count, arguments);
    } catch (const std::exception& error) {
        print_line(error.what());
        return 2;
    }
}
