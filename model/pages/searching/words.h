#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Words in plain spelling, as search compares them.
namespace farlook::pages {

/// Whether it only holds a question together: "how", "do", "I", "the".
bool is_stop_word(std::string_view word);
std::vector<std::string_view> without_stop_words(std::string_view plain_text);

/// Whether they differ only in their endings, as "engrave" and "engraving" do.
bool have_same_stem(std::string_view one, std::string_view other);

/// The edits between the words if they are few enough to be typing slips.
std::optional<std::size_t> slips_between(std::string_view typed, std::string_view word);

} // namespace farlook::pages
