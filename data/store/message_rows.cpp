#include "data/store/message_rows.h"

#include "data/store/written_rows.h"

#include <algorithm>
#include <functional>
#include <set>

namespace farlook::store {
namespace {

/// For each message, how many of the words it has.
using WordCounts = std::map<long, long>;

void count_messages(sqlite::Statement& rows, WordCounts& counts) {
    while (rows.next()) {
        ++counts[rows.number(0)];
    }
}

std::vector<MessageText> counted_messages(const sqlite::Connection& database, const Game& game,
                                          const WordCounts& counts, std::size_t most) {
    std::vector<std::pair<long, long>> order(counts.begin(), counts.end());
    std::ranges::stable_sort(order, std::greater(), &std::pair<long, long>::second);
    auto row = database.prepare("SELECT text, pattern FROM messages WHERE id = ?1 AND "
                                "EXISTS (SELECT 1 FROM message_sources WHERE message = ?1 AND game = ?2)");
    std::vector<MessageText> texts;
    for (auto counted = order.begin(); counted != order.end() && texts.size() < most; ++counted) {
        if (row.with(counted->first, game.id()).next()) {
            texts.push_back({counted->first, row.text(0), row.text(1)});
        }
    }
    return texts;
}

} // namespace

std::vector<MessageText> select_messages_keyed_by(const sqlite::Connection& database, const Game& game,
                                                  const std::vector<std::string>& words) {
    auto keyed = database.prepare("SELECT message FROM message_words WHERE word = ? AND is_key = 1");
    WordCounts counts;
    for (const std::string& word : std::set(words.begin(), words.end())) {
        count_messages(keyed.with(word), counts);
    }
    return counted_messages(database, game, counts, counts.size());
}

std::vector<MessageText> select_messages_with(const sqlite::Connection& database, const Game& game,
                                              const std::vector<std::string>& words, std::optional<std::size_t> most) {
    auto between = database.prepare("SELECT DISTINCT message FROM message_words WHERE word BETWEEN ? AND ?");
    WordCounts counts;
    for (const std::string& word : std::set(words.begin(), words.end())) {
        // The beginning of a word matches too much if it is short.
        const bool may_go_on = word == words.back() && word.size() >= 3;
        count_messages(between.with(word, may_go_on ? word + '~' : word), counts);
    }
    return counted_messages(database, game, counts, most.value_or(counts.size()));
}

std::vector<long> select_messages_about(const sqlite::Connection& database, const Game& game, std::string_view title) {
    std::vector<long> ids;
    auto row = database.select("SELECT DISTINCT message FROM message_subjects CROSS JOIN message_sources "
                               "USING (message) WHERE subject = ? AND game = ? ORDER BY message",
                               title, game.id());
    while (row.next()) {
        ids.push_back(row.number(0));
    }
    return ids;
}

std::vector<GameMessage> select_messages(const sqlite::Connection& database, const Game& game,
                                         const std::vector<long>& ids) {
    auto row = database.prepare("SELECT text, pattern, meaning, rank FROM messages WHERE id = ?");
    auto subjects = database.prepare("SELECT subject FROM message_subjects WHERE message = ?");
    auto questions = database.prepare("SELECT scenario FROM message_questions WHERE message = ?");
    auto sources = database.prepare("SELECT file, line, function FROM message_sources WHERE message = ? AND game = ? "
                                    "ORDER BY position");
    std::vector<GameMessage> messages;
    for (const long id : ids) {
        if (row.with(id).next()) {
            messages.push_back({{id, row.text(0), row.text(1)},
                                row.text(2),
                                texts_of(subjects.with(id)),
                                texts_of(questions.with(id)),
                                sources_of(sources.with(id, game.id()), game),
                                row.number(3)});
        }
    }
    return messages;
}

} // namespace farlook::store
