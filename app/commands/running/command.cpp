#include "app/commands/running/command.h"

#include "app/commands/commands.h"

namespace farlook::commands {

const std::vector<Command>& all_commands() {
    static const std::vector<Command> commands{
        search_command(),
        show_command(),
        message_command(),
        table_command(),
        diff_command(),
        sql_command(),
        scenarios_command(),
        ask_command(),
        weapons_command(),
        threats_command(),
        try_command(),
        item_command(),
        hero_command(),
        trouble_command(),
        notebook_command(),
        read_command(),
        follow_command(),
        audit_command(),
        export_command(),
        price_command(),
        identify_command(),
        calendar_command(),
        map_command(),
        dungeon_command(),
        check_citations_command(),
        check_messages_command(),
    };
    return commands;
}

const std::vector<Flag>& common_flags() {
    static const std::vector<Flag> flags{
        {"--game", "ID[,ID...]", "the game or games, or all; by default 5.0.0"},
        {"--format", "FORMAT", "text, mediawiki, markdown, html, csv or json"},
        {"--dialect", "DIALECT", "of mediawiki: nethackwiki or plain"},
        {"--citations", "HOW", "each, table (once for a table) or none"},
        {"--templates", "FILE", "other names for the templates of nethackwiki"},
        {"--output", "FILE", "write to this file"},
        {"--language", "CODE", "en, de or ja"},
        {"--pack", "FOLDER", "add a game made by farlook-import", true},
        {"--help", "", "show help"},
        {"--version", "", "show the version"},
    };
    return flags;
}

} // namespace farlook::commands
