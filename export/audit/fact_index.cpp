#include "export/audit/fact_index.h"

#include "export/audit/headings.h"
#include "export/formats/layout.h"
#include "model/document/cells.h"
#include "model/text/strings.h"

#include <algorithm>
#include <array>

namespace farlook {
namespace {

std::string without_prefix(std::string text, std::string_view prefix) {
    return text.erase(0, text.starts_with(prefix) ? prefix.size() : 0);
}

std::string without_suffix(std::string text, std::string_view suffix) {
    return text.erase(text.size() - (text.ends_with(suffix) ? suffix.size() : 0));
}

/// "booze" or "GDSM" stands for the link's target. "elven dagger" in a link to "dagger" does not.
bool abbreviates(std::string_view label, const std::string& target) {
    const std::vector<std::string> words = split(lower_case(target), ' ');
    std::string initials;
    for (const std::string& word : words) {
        initials += word.front();
    }
    const std::vector<std::string> own = split(lower_case(label), ' ');
    return same_ignoring_case(label, initials) || std::all_of(own.begin(), own.end(), [&](const std::string& word) {
               return std::find(words.begin(), words.end(), word) != words.end();
           });
}

} // namespace

Phrase unknown_subject_phrase(AuditSubject subject, std::string_view name) {
    return (subject != AuditSubject::Monsters ? tr("This game has no item named %1.")
                                              : tr("This game has no monster named %1."))
        .arg(in_quotes(name));
}

FactIndex::FactIndex(AuditSubject subject, doc::Table table)
    : subject_(subject),
      table_(std::move(table)),
      name_column_(column_keyed("name").value_or(0)),
      words_(table_.columns.size()) {
    for (std::size_t column = 0; column < table_.columns.size(); ++column) {
        columns_.emplace(plain_heading(key_of(column)), column);
        columns_.emplace(plain_heading(title_of(column)), column);
    }
    for (const HeadingAliases& aliases :
         subject != AuditSubject::Monsters ? item_heading_aliases() : monster_heading_aliases()) {
        if (const auto column = column_keyed(aliases.key)) {
            for (const std::string& heading : split(aliases.headings, ',')) {
                columns_.emplace(heading, *column);
            }
        }
    }
    for (const doc::Row& row : table_.rows) {
        rows_[lower_case(name_of(row))].push_back(&row);
        for (std::size_t column = 0; column < table_.columns.size(); ++column) {
            const doc::Value& value = cell_at(row, column).value;
            if (const auto* word = std::get_if<std::string>(&value)) {
                words_[column].insert(lower_case(*word));
            } else if (const auto* list = std::get_if<std::vector<std::string>>(&value)) {
                for (const std::string& each : *list) {
                    words_[column].insert(lower_case(each));
                }
            }
        }
    }
}

std::string FactIndex::name_of(const doc::Row& row) const {
    return doc::plain_text(cell_at(row, name_column_).value);
}

FactIndex::Rows FactIndex::rows_named(const std::string& name) const {
    const auto found = rows_.find(lower_case(name));
    return found == rows_.end() ? Rows() : found->second;
}

FactIndex::Rows FactIndex::rows_spelled(std::string name, const std::string& item_class) const {
    name = lower_case(trimmed(name));
    // A glyph in plain markup comes before the name as a word of one character.
    name.erase(0, name.size() > 2 && name[1] == ' ' ? 2 : 0);
    for (const std::string_view suffix : {"*", "†", " (monster)", " (item)", " (object)"}) {
        name = without_suffix(name, suffix);
    }
    const std::size_t form = name.ends_with(" (human)") ? 2 : (name.ends_with(" (animal)") ? 1 : 0);
    if (form != 0) {
        const Rows both = rows_named(name.substr(0, name.rfind(" (")));
        return both.size() == 2 ? Rows{both[form - 1]} : Rows();
    }
    const std::string bare = without_prefix(without_prefix(without_prefix(name, "the "), "pair of "), "set of ");
    const std::array spellings{item_class + " of " + name,
                               name,
                               bare,
                               "the " + bare,
                               without_suffix(bare, "s"),
                               replaced(bare, "s of ", " of "),
                               replaced(bare, "grey", "gray")};
    for (const std::string& spelling : spellings) {
        if (const auto found = rows_.find(spelling); found != rows_.end()) {
            return found->second;
        }
    }
    return {};
}

FactIndex::Rows FactIndex::rows_in_cell(const VisibleText& cell, const std::string& item_class) const {
    if (cell.links.size() == 1 && cell.links.front().is_piped) {
        const VisibleLink& link = cell.links.front();
        const std::string target = link.target.substr(0, link.target.find('#'));
        if (link.label.size() > 0 && abbreviates(link.label.in(cell.text), target)) {
            Rows rows = rows_spelled(std::string(cell.text).replace(link.label.begin, link.label.size(), target), {});
            if (!rows.empty()) {
                return rows;
            }
        }
    }
    return rows_spelled(cell.text, item_class);
}

std::optional<std::size_t> FactIndex::column_keyed(std::string_view key) const {
    for (std::size_t column = 0; column < table_.columns.size(); ++column) {
        if (table_.columns[column].key == key) {
            return column;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> FactIndex::column_headed(std::string_view heading) const {
    const auto found = columns_.find(plain_heading(heading));
    return found == columns_.end() ? std::nullopt : std::optional(found->second);
}

} // namespace farlook
