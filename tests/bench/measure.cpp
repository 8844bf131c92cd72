#include "tests/bench/measure.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <stdexcept>

namespace farlook::bench {
namespace {

Cost run_once(std::vector<std::string> command, const std::string& input_file, int exit_status) {
    std::vector<char*> words(command.size() + 1);
    std::transform(command.begin(), command.end(), words.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input_file.c_str(), O_RDONLY, 0);
    // Not /dev/null, which grep notices and then stops at its first match.
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "output", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    int status = -1;
    rusage usage{};
    const double milliseconds = milliseconds_of([&] {
        if (pid_t child = 0; posix_spawnp(&child, words[0], &files, nullptr, words.data(), environ) == 0) {
            wait4(child, &status, 0, &usage);
        }
    });
    posix_spawn_file_actions_destroy(&files);
    if (!WIFEXITED(status) || WEXITSTATUS(status) != exit_status) {
        throw std::runtime_error(command.front() + " " + command.back() + " failed");
    }
    return {milliseconds, static_cast<double>(usage.ru_maxrss) / 1024};
}

} // namespace

double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values.at(values.size() / 2);
}

double milliseconds_of(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

Cost cost_of(const std::vector<std::string>& command, int runs, const std::string& input_file, int exit_status) {
    std::vector<double> times;
    double megabytes = 0;
    for (int run = 0; run < runs; ++run) {
        const Cost cost = run_once(command, input_file, exit_status);
        times.push_back(cost.milliseconds);
        megabytes = std::max(megabytes, cost.megabytes);
    }
    return {median(times), megabytes};
}

} // namespace farlook::bench
