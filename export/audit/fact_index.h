#pragma once

#include "export/wiki/visible_text.h"
#include "model/document/document.h"

#include <array>
#include <map>
#include <optional>
#include <set>

namespace farlook {

enum class AuditSubject { Items, Monsters, Artifacts };
inline constexpr std::array<AuditSubject, 3> audit_subjects{AuditSubject::Items, AuditSubject::Monsters,
                                                            AuditSubject::Artifacts};

/// Says that the game has no such item, or no such monster.
Phrase unknown_subject_phrase(AuditSubject subject, std::string_view name);

/// One game's items, monsters or artifacts, looked up as a wiki names them.
class FactIndex {
public:
    using Rows = std::vector<const doc::Row*>;

    FactIndex(AuditSubject subject, doc::Table table);
    FactIndex(const FactIndex&) = delete;
    FactIndex& operator=(const FactIndex&) = delete;

    AuditSubject subject() const { return subject_; }
    /// A were-creature has two rows.
    Rows rows_named(const std::string& name) const;
    /// Reads a link's short label, a plural, and a bare name such as "healing" where `item_class` is "potion".
    Rows rows_in_cell(const VisibleText& cell, const std::string& item_class) const;
    std::string name_of(const doc::Row& row) const;

    std::optional<std::size_t> column_keyed(std::string_view key) const;
    /// By Farlook's own key or title, or by what the wiki calls the column.
    std::optional<std::size_t> column_headed(std::string_view heading) const;
    const std::string& key_of(std::size_t column) const { return table_.columns[column].key; }
    std::string title_of(std::size_t column) const { return table_.columns[column].title.english(); }
    /// Whether some row has that text, in lower case, in the column.
    bool uses_word(std::size_t column, const std::string& word) const { return words_[column].contains(word); }

private:
    Rows rows_spelled(std::string name, const std::string& item_class) const;

    AuditSubject subject_;
    doc::Table table_;
    std::size_t name_column_ = 0;
    std::map<std::string, Rows, std::less<>> rows_;
    std::map<std::string, std::size_t, std::less<>> columns_;
    std::vector<std::set<std::string>> words_;
};

} // namespace farlook
