#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <sys/types.h>
#include <vector>

namespace farlook::commands {

/// A program run with arguments, without a shell. Its input stays open and is never written to.
class ChildProcess {
public:
    /// Throws BadInput if it cannot be started.
    explicit ChildProcess(std::vector<std::string> command);
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Some of its output and errors: empty if none came in that time, and nothing once it has ended.
    std::optional<std::string> read(std::chrono::milliseconds wait) const;

private:
    int input_ = -1;
    int output_ = -1;
    pid_t id_ = -1;
};

} // namespace farlook::commands
