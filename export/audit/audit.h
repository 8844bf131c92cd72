#pragma once

#include "export/writer.h"

namespace farlook {

/// What a page is held against. The front ends fill this in, so that the audit itself opens no file.
struct AuditOptions {
    std::string game;
    /// The user named the game. Only then do tables that Farlook made for another game change over to this one.
    bool game_is_chosen = true;
    /// The games in which a wrong figure may once have been right.
    std::vector<std::string> other_games;
    /// A game's "items", "monsters" or "artifacts" table, with every column.
    std::function<doc::Table(const std::string& game, const std::string& name)> fact_table;
    /// Runs a commented table's arguments, less those that choose its format, dialect and language. Must not read or
    /// write a file. Throws BadInput or NotFound.
    std::function<doc::Document(const std::vector<std::string>& arguments)> run_command;
    /// Throws BadInput for an unknown code. When unset, only English tables are made again.
    std::function<Language(const std::string& code)> find_language;
    std::shared_ptr<const WikiTemplates> templates;
};

struct AuditFinding {
    int line = 0;
    std::string name;   ///< Of the item or monster, or the row's first cell.
    std::string column; ///< The column's key.
    doc::Value found;   ///< Nothing for a missing row or column.
    doc::Value expected;
    std::vector<Source> sources;
    std::vector<std::string> true_in; ///< The other games that have the value found.
    bool fixed = false;               ///< Whether the fixed page puts it right.
};

struct AuditSkip {
    int line = 0;
    Phrase why;
};

/// Whole lines of the page, before and after the fix, joined by '\n'.
struct PageChange {
    int line = 0;
    std::string before;
    std::string after;
};

struct AuditResult {
    std::string game;
    long checked = 0; ///< Cells that were compared, right or wrong.
    std::vector<AuditFinding> findings;
    std::vector<AuditSkip> skipped;
    std::string fixed_page; ///< In the page's own encoding.
    std::string fixed_text; ///< The same in UTF-8, without a byte order mark.
    std::vector<PageChange> changes;
};

/// Throws BadInput, with the line, for markup that is never closed or is past a limit.
AuditResult audit_page(std::string_view bytes, const AuditOptions& options);

doc::Document audit_document(const AuditResult& result);
std::string audit_json(const AuditResult& result);

} // namespace farlook
