#include "app/commands/running/run.h"
#include "model/text/strings.h"

#include <algorithm>
#include <cstdlib>
#include <iostream>

// Standard C++ cannot tell a terminal from a pipe. Without these headers the output is plain and unwrapped.
#if __has_include(<sys/ioctl.h>) && __has_include(<unistd.h>)
#include <sys/ioctl.h>
#include <unistd.h>
#endif

namespace {

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

/// 0 if the output is no terminal.
int terminal_width() {
#ifdef TIOCGWINSZ
    if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0) {
        const long columns = farlook::parse_integer(environment("COLUMNS")).value_or(size.ws_col);
        return columns > 0 ? static_cast<int>(std::clamp(columns, 20L, 1000L)) : 80;
    }
#endif
    return 0;
}

} // namespace

int main(int argc, char* argv[]) {
    std::ios::sync_with_stdio(false);
    const int width = terminal_width();
    const bool color = width > 0 && environment("NO_COLOR").empty() && environment("TERM") != "dumb";
    const int status = farlook::commands::run({argv + std::min(argc, 1), argv + argc},
                                              {std::cin, std::cout, std::cerr, width, color, "/dev/stdin"});
    // Freeing the scenarios one by one, and unloading the libraries, would be a twentieth of a cold search.
    std::cout.flush();
    std::_Exit(status);
}
