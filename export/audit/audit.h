#pragma once

#include "export/writer.h"

namespace farlook {

class FactIndex;

enum class AuditSubject { Items, Monsters, Artifacts };

struct AuditGame {
    std::string id;
    std::string name;
    std::vector<std::string> aliases;
    bool official = false;
    std::string ancestor;
};

using AuditFacts = std::function<const FactIndex&(const std::string& game, AuditSubject subject)>;

/// Asks once for each game's "items", "monsters" or "artifacts", and keeps them for page after page. For one thread.
AuditFacts remembered_facts(std::function<doc::Table(const std::string& game, const std::string& name)> fact_table);

/// What a page is held against. The front ends fill this in, so that the audit itself opens no file.
struct AuditOptions {
    std::string game;
    /// The user named the game. Only then do pages and tables that are marked as another release's change over to it.
    bool game_is_chosen = true;
    /// Every game that a page may speak of.
    std::vector<AuditGame> games;
    AuditFacts facts;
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
    doc::Value found;
    doc::Value expected; ///< Nothing for a row that should not be there.
    std::vector<Source> sources;
    std::vector<std::string> true_in; ///< The other games that have the value found.
    std::string game;                 ///< That it was checked against.
    bool fixable = false;             ///< Whether the fixed page puts it right.
    Phrase note;                      ///< What is left for the editor, and why.
};

struct AuditSkip {
    int line = 0;
    Phrase why;
};

/// A row that a table of a whole class lacks.
struct MissingRow {
    int line = 0; ///< Of the table.
    std::string name;
    std::string game;
    std::vector<Source> sources;
};

/// Whole lines of the page, before and after the fix.
struct PageChange {
    int line = 0;
    std::size_t offset = 0; ///< In the page as UTF-8.
    std::string before;
    std::string after;
};

struct AuditResult {
    std::string game;        ///< That the page as a whole was checked against.
    std::string tagged_game; ///< That its version tag names, if that is another.
    long checked = 0;        ///< Cells that were compared, right or wrong.
    std::vector<AuditFinding> findings;
    std::vector<AuditSkip> skipped;
    std::vector<MissingRow> missing;
    std::vector<PageChange> changes;
};

/// The title may name a box, a class of items or a variant. Throws BadInput, with the line, for markup that is never
/// closed or is past a limit.
AuditResult audit_page(std::string_view bytes, const AuditOptions& options, const std::string& title = {});

/// The page with some of its audit's changes, which are in the audit's order, and in its own encoding.
std::string changed_page(std::string_view bytes, const std::vector<PageChange>& changes);

/// The same as UTF-8, without a byte order mark.
std::string changed_text(std::string_view bytes, const std::vector<PageChange>& changes);

} // namespace farlook
