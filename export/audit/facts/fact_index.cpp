#include "export/audit/facts/fact_index.h"

#include "export/audit/facts/headings.h"
#include "export/formats/layout.h"
#include "export/wiki/wiki_words.h"
#include "model/document/cells.h"
#include "model/text/strings.h"

namespace farlook {

AuditFacts remembered_facts(std::function<doc::Table(const std::string& game, const std::string& name)> fact_table) {
    const auto indexes = std::make_shared<std::map<std::pair<std::string, AuditSubject>, FactIndex>>();
    return [indexes, fact_table = std::move(fact_table)](const std::string& game,
                                                         AuditSubject subject) -> const FactIndex& {
        auto found = indexes->find({game, subject});
        if (found == indexes->end()) {
            constexpr std::array<const char*, 3> names{"items", "monsters", "artifacts"};
            doc::Table table = fact_table(game, names.at(static_cast<std::size_t>(subject)));
            found = indexes->try_emplace({game, subject}, subject, game, std::move(table)).first;
        }
        return found->second;
    };
}

Phrase unknown_subject_phrase(AuditSubject subject, std::string_view name, const std::string& game) {
    return (subject != AuditSubject::Monsters ? tr("Farlook knows no item named %1 in %2.")
                                              : tr("Farlook knows no monster named %1 in %2."))
        .arg(in_quotes(name))
        .arg(game);
}

const doc::Cell& FactRow::operator[](std::string_view key) const {
    return cell_at(*row, index->column_keyed(key).value_or(row->cells.size()));
}

const std::string& FactRow::name() const {
    return std::get<std::string>(row->cells.front().value);
}

FactIndex::FactIndex(AuditSubject subject, std::string game, doc::Table table)
    : subject_(subject), game_(std::move(game)), table_(std::move(table)), words_(table_.columns.size()) {
    for (const HeadingAliases& aliases : heading_aliases(subject)) {
        for (const std::string& heading : split(aliases.headings, ',')) {
            keys_.emplace(heading, aliases.key);
        }
    }
    for (std::size_t column = 0; column < table_.columns.size(); ++column) {
        const auto& [key, title] = table_.columns[column];
        columns_.emplace(key, column);
        if (key != "names" && key != "groups") {
            keys_.emplace(plain_heading(key), key);
            keys_.emplace(plain_heading(title.english()), key);
        }
    }
    for (const doc::Row& cells : table_.rows) {
        const FactRow row{this, &cells};
        by_name_[lower_case(row.name())].push_back(row);
        for (const std::string& name : words_in(row["names"].value)) {
            by_other_name_[lower_case(name)].push_back(row);
        }
        for (const std::string& group : words_in(row["groups"].value)) {
            by_group_[group].push_back(row);
        }
        for (std::size_t column = 0; column < table_.columns.size(); ++column) {
            const doc::Value& value = cell_at(cells, column).value;
            if (const auto* word = std::get_if<std::string>(&value)) {
                words_[column].insert(lower_case(*word));
            }
            for (const std::string& word : words_in(value)) {
                words_[column].insert(lower_case(word));
            }
        }
    }
}

std::vector<FactRow> FactIndex::rows_named(const std::vector<std::string>& spellings) const {
    for (const Rows* rows : {&by_name_, &by_other_name_}) {
        for (const std::string& spelling : spellings) {
            const std::string name = lower_case(spelling);
            const std::size_t form = name.ends_with(" (human)") ? 2 : (name.ends_with(" (animal)") ? 1 : 0);
            const auto found = rows->find(form == 0 ? name : name.substr(0, name.rfind(" (")));
            if (found != rows->end() && (form == 0 || found->second.size() == 2)) {
                return form == 0 ? found->second : std::vector{found->second[form - 1]};
            }
        }
    }
    return {};
}

const std::vector<FactRow>& FactIndex::rows_in_group(const std::string& group) const {
    return by_group_.at(group);
}

std::optional<std::size_t> FactIndex::column_keyed(std::string_view key) const {
    const auto found = columns_.find(key);
    return found == columns_.end() ? std::nullopt : std::optional(found->second);
}

std::string FactIndex::key_headed(std::string_view heading) const {
    const auto found = keys_.find(plain_heading(heading));
    return found == keys_.end() ? "" : found->second;
}

std::string FactIndex::title_of(std::string_view key) const {
    const auto column = column_keyed(key);
    return column ? table_.columns[*column].title.english() : "";
}

bool FactIndex::uses_word(std::string_view key, const std::string& word) const {
    const auto column = column_keyed(key);
    return column && words_[*column].contains(word);
}

} // namespace farlook
