#include "data/importer/levels/des_tokens.h"

#include "data/facts/fact_file.h"
#include "data/facts/fields.h"
#include "model/text/strings.h"

namespace farlook::importer {
namespace {

using TokenKind = DesToken::Kind;

constexpr std::string_view des_digits = "0123456789";
constexpr std::string_view des_word_letters = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-";

/// Removes the first token from the line.
DesToken take_des_token(std::string_view& rest, const std::string& file, int line) {
    const auto take = [&](TokenKind kind, std::size_t length, std::size_t quotes = 0) {
        length = std::min(length, rest.size());
        DesToken token{kind, std::string(rest.substr(quotes, length - 2 * quotes)), line};
        rest.remove_prefix(length);
        return token;
    };
    const char first = rest.front();
    if (first == '"' || first == '\'') {
        const std::size_t end = rest.find(first, first == '"' ? 1 : 2);
        if (end == std::string_view::npos) {
            fail_in_fact_file(file, static_cast<std::size_t>(line), "a quotation does not end");
        }
        DesToken token = take(first == '"' ? TokenKind::Text : TokenKind::Symbol, end + 1, 1);
        token.text = token.text == "\\\\" ? "\\" : token.text;
        return token;
    }
    if (rest.find_first_of(des_digits) == (first == '-' ? 1 : 0)) {
        return take(TokenKind::Number, rest.find_first_not_of("0123456789d", 1));
    }
    if (first == '$' || (first != '-' && des_word_letters.find(first) != std::string_view::npos)) {
        return take(TokenKind::Word, rest.find_first_not_of(des_word_letters, 1));
    }
    return take(TokenKind::Sign, rest.starts_with("==") ? 2 : 1);
}

} // namespace

std::vector<DesToken> des_tokens(const std::string& file, std::string_view text) {
    std::vector<DesToken> tokens;
    int line = 0;
    while (!text.empty()) {
        ++line;
        std::string_view rest = trimmed(fields::take_part(text, '\n'));
        if (rest == "MAP") {
            const std::size_t end = text.find("ENDMAP");
            if (end == std::string_view::npos) {
                fail_in_fact_file(file, static_cast<std::size_t>(line), "the map does not end");
            }
            const std::string& rows =
                tokens.emplace_back(DesToken{TokenKind::Map, std::string(text.substr(0, end)), line}).text;
            line += static_cast<int>(std::count(rows.begin(), rows.end(), '\n'));
            text.remove_prefix(end + std::string_view("ENDMAP").size());
            rest = {};
        }
        for (; !rest.empty() && rest.front() != '#'; rest = trimmed(rest)) {
            tokens.push_back(take_des_token(rest, file, line));
        }
        const bool goes_on =
            tokens.empty() || tokens.back().kind == TokenKind::EndOfLine ||
            (tokens.back().kind == TokenKind::Sign && (tokens.back().text == "," || tokens.back().text == "&"));
        if (!goes_on) {
            tokens.push_back({TokenKind::EndOfLine, "\n", line});
        }
    }
    tokens.push_back({TokenKind::EndOfFile, "", line});
    return tokens;
}

} // namespace farlook::importer
