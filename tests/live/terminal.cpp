#include "tests/live/terminal.h"

#include "model/text/strings.h"

#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <stdexcept>
#include <utility>

namespace farlook::test {
namespace {

/// Only a program that is stuck stays silent this long, however busy the machine.
constexpr int longest_silence_milliseconds = 60'000;
constexpr std::size_t most_unread_bytes = 4'000'000;

std::vector<char*> null_ended_list(std::vector<std::string>& strings) {
    std::vector<char*> list;
    list.reserve(strings.size() + 1);
    for (std::string& text : strings) {
        list.push_back(text.data());
    }
    list.push_back(nullptr);
    return list;
}

} // namespace

Terminal::Terminal(std::vector<std::string> command, std::vector<std::string> environment, const std::string& folder) {
    const std::vector<char*> arguments = null_ended_list(command);
    const std::vector<char*> variables = null_ended_list(environment);
    // Wide, so that no message is wrapped.
    const winsize size{.ws_row = 60, .ws_col = 250};
    child_ = forkpty(&descriptor_, nullptr, nullptr, &size);
    if (child_ < 0) {
        fail("cannot open a pseudo-terminal");
    }
    if (child_ == 0) {
        if (chdir(folder.c_str()) == 0) {
            execve(arguments.front(), arguments.data(), variables.data());
        }
        _exit(127);
    }
}

Terminal::~Terminal() {
    if (child_ > 0) {
        kill(child_, SIGKILL);
        waitpid(child_, nullptr, 0);
    }
    close(descriptor_);
}

void Terminal::type(std::string_view keys) const {
    if (write(descriptor_, keys.data(), keys.size()) != std::ssize(keys)) {
        fail("cannot type");
    }
}

Terminal::Output Terminal::read_until(const std::vector<std::string_view>& markers) {
    for (;;) {
        std::size_t first = 0;
        std::size_t place = std::string::npos;
        for (std::size_t index = 0; index < markers.size(); ++index) {
            if (const std::size_t found = unread_.find(markers[index]); found < place) {
                first = index;
                place = found;
            }
        }
        if (place != std::string::npos) {
            Output output{first, unread_.substr(0, place + markers[first].size())};
            unread_.erase(0, output.text.size());
            return output;
        }
        if (!read_more()) {
            fail("the program ended before it said '" + std::string(markers.front()) + "'");
        }
    }
}

void Terminal::finish() {
    while (read_more()) {
    }
    int status = 0;
    if (waitpid(std::exchange(child_, -1), &status, 0) < 0 || status != 0) {
        fail("the program failed with status " + std::to_string(status));
    }
}

bool Terminal::read_more() {
    pollfd watched{descriptor_, POLLIN, 0};
    int ready = 0;
    do {
        ready = poll(&watched, 1, longest_silence_milliseconds);
    } while (ready < 0 && errno == EINTR);
    if (ready <= 0 || unread_.size() > most_unread_bytes) {
        fail("the program is stuck");
    }
    std::array<char, 8192> block{};
    const ssize_t count = read(descriptor_, block.data(), block.size());
    if (count > 0) {
        unread_.append(block.data(), static_cast<std::size_t>(count));
    }
    return count > 0;
}

void Terminal::fail(const std::string& reason) const {
    constexpr std::size_t shown = 1500;
    const std::string last = unread_.substr(unread_.size() > shown ? unread_.size() - shown : 0);
    throw std::runtime_error(reason + "; its last output: " + replaced(last, "\x1b", "^"));
}

} // namespace farlook::test
