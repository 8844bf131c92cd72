#pragma once

#include <string>
#include <string_view>

namespace farlook {

/// Lets through text, and the escape sequences that place or erase it. libvterm 0.1 crashes or hangs on some others,
/// which no game sends but a damaged recording may: control strings, long lists of arguments, a repeat of nothing.
class SequenceFilter {
public:
    /// A sequence may be split between calls.
    std::string filtered(std::string_view bytes);

private:
    void take(char byte, std::string& kept);
    bool is_wanted() const;

    std::string sequence_; ///< So far, from its escape on.
    bool in_string_ = false;
    char last_ = '\0'; ///< The last byte that was let through, unless that ended a sequence.
};

} // namespace farlook
