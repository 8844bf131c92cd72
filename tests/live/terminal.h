#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>
#include <vector>

namespace farlook::test {

/// A program on a pseudo-terminal of its own. Whatever goes wrong throws, with the program's last output.
class Terminal {
public:
    /// The program gets only the given environment, and is found by its full path.
    Terminal(std::vector<std::string> command, std::vector<std::string> environment, const std::string& folder);
    /// Kills the program if it is still running.
    ~Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;

    void type(std::string_view keys) const;

    struct Output {
        std::size_t marker; ///< Which of the markers came first.
        std::string text;   ///< Up to its end.
    };
    Output read_until(const std::vector<std::string_view>& markers);

    /// Waits for the program to end, and throws unless it succeeded.
    void finish();

private:
    /// False once the program has closed the terminal.
    bool read_more();
    [[noreturn]] void fail(const std::string& reason) const;

    int descriptor_ = -1;
    pid_t child_ = -1;
    std::string unread_;
};

} // namespace farlook::test
