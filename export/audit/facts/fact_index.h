#pragma once

#include "export/audit/audit.h"

#include <array>
#include <map>
#include <set>
#include <unordered_map>

namespace farlook {

inline constexpr std::array<AuditSubject, 3> audit_subjects{AuditSubject::Items, AuditSubject::Monsters,
                                                            AuditSubject::Artifacts};

/// Says that the game has no such item, or no such monster.
Phrase unknown_subject_phrase(AuditSubject subject, std::string_view name, const std::string& game);

/// One item, monster or artifact of one game.
struct FactRow {
    const FactIndex* index = nullptr;
    const doc::Row* row = nullptr;

    /// An empty cell for an unknown key.
    const doc::Cell& operator[](std::string_view key) const;
    const std::string& name() const;
};

/// One game's items, monsters or artifacts, looked up as a wiki names them.
class FactIndex {
public:
    FactIndex(AuditSubject subject, std::string game, doc::Table table);
    FactIndex(const FactIndex&) = delete;
    FactIndex& operator=(const FactIndex&) = delete;

    AuditSubject subject() const { return subject_; }
    const std::string& game() const { return game_; }

    /// For the first of the spellings that is a name, or failing that an old, gendered or short name. A were-creature
    /// has two rows, unless the spelling ends in " (animal)" or " (human)".
    std::vector<FactRow> rows_named(const std::vector<std::string>& spellings) const;
    /// One that some row is in, such as "wand" or "dragon armor".
    const std::vector<FactRow>& rows_in_group(const std::string& group) const;

    std::optional<std::size_t> column_keyed(std::string_view key) const;
    /// By Farlook's own key or title, or by what the wiki calls the column. Empty if it is unknown.
    std::string key_headed(std::string_view heading) const;
    std::string title_of(std::string_view key) const;
    /// Whether some row has that text, in lower case, in the column.
    bool uses_word(std::string_view key, const std::string& word) const;

private:
    using Rows = std::unordered_map<std::string, std::vector<FactRow>>;

    AuditSubject subject_;
    std::string game_;
    doc::Table table_;
    Rows by_name_;
    Rows by_other_name_;
    Rows by_group_;
    std::unordered_map<std::string_view, std::size_t> columns_;
    std::unordered_map<std::string, std::string> keys_;
    std::vector<std::set<std::string>> words_;
};

} // namespace farlook
