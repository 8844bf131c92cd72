#include "app/commands/following/child_process.h"

#include "model/text/errors.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>

namespace farlook::commands {

ChildProcess::ChildProcess(std::vector<std::string> command) {
    std::array<int, 2> input{-1, -1};
    std::array<int, 2> output{-1, -1};
    int error = pipe2(input.data(), O_CLOEXEC) == 0 && pipe2(output.data(), O_CLOEXEC) == 0 ? 0 : errno;
    if (error == 0) {
        std::vector<char*> arguments;
        arguments.reserve(command.size() + 1);
        for (std::string& word : command) {
            arguments.push_back(word.data());
        }
        arguments.push_back(nullptr);
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, input[0], STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&actions, output[1], STDOUT_FILENO);
        posix_spawn_file_actions_adddup2(&actions, output[1], STDERR_FILENO);
        error = posix_spawnp(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
        posix_spawn_file_actions_destroy(&actions);
    }
    close(input[0]);
    close(output[1]);
    input_ = input[1];
    output_ = output[0];
    if (error != 0) {
        close(input_);
        close(output_);
        throw BadInput(tr("cannot run %1: %2").arg(command.front()).arg(std::generic_category().message(error)));
    }
}

ChildProcess::~ChildProcess() {
    close(input_);
    close(output_);
    kill(id_, SIGKILL);
    waitpid(id_, nullptr, 0);
}

std::optional<std::string> ChildProcess::read(std::chrono::milliseconds wait) const {
    pollfd waiting{output_, POLLIN, 0};
    if (::poll(&waiting, 1, static_cast<int>(wait.count())) <= 0) {
        return "";
    }
    std::array<char, 65'536> block{};
    const ssize_t size = ::read(output_, block.data(), block.size());
    return size > 0 ? std::optional(std::string(block.data(), static_cast<std::size_t>(size))) : std::nullopt;
}

} // namespace farlook::commands
