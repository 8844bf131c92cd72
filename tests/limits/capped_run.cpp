#include "tests/limits/capped_run.h"

#include "tests/export/samples/scratch_folder.h"
#include "tests/support/catch.h"
#include "tests/support/paths/paths.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace farlook::test {
namespace {

constexpr rlim_t memory_cap = rlim_t{512} << 20;
constexpr rlim_t processor_seconds_cap = 120;

std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index) {
        pointers[index] = words[index].data();
    }
    return pointers;
}

bool cap(int resource, rlim_t most) {
    const rlimit limit{most, most};
    return setrlimit(resource, &limit) == 0;
}

} // namespace

CappedRun run_capped(const std::vector<std::string>& words, const Surroundings& surroundings) {
    const ScratchFolder folder;
    const std::string input =
        surroundings.input_path.empty() ? folder.write("input", surroundings.input) : surroundings.input_path;
    const std::string output = folder.write("output", "");
    const std::string errors = folder.write("errors", "");
    std::vector<std::string> command{build_path("bin/farlook")};
    command.insert(command.end(), words.begin(), words.end());
    std::vector<std::string> environment = surroundings.environment;

    const pid_t child = fork();
    if (child == 0) {
        dup2(open(input.c_str(), O_RDONLY), STDIN_FILENO);
        dup2(surroundings.output_descriptor.value_or(open(output.c_str(), O_WRONLY)), STDOUT_FILENO);
        dup2(open(errors.c_str(), O_WRONLY), STDERR_FILENO);
        std::signal(SIGPIPE, surroundings.ignores_closed_pipe ? SIG_IGN : SIG_DFL);
        // A write past the largest file then fails as it does on a full disk.
        std::signal(SIGXFSZ, SIG_IGN);
        if (cap(RLIMIT_AS, memory_cap) && cap(RLIMIT_CPU, processor_seconds_cap) && cap(RLIMIT_CORE, 0) &&
            (!surroundings.largest_file || cap(RLIMIT_FSIZE, *surroundings.largest_file))) {
            execve(command.front().c_str(), pointers_to(command).data(), pointers_to(environment).data());
        }
        _exit(127);
    }
    int status = 0;
    REQUIRE(child > 0);
    REQUIRE(waitpid(child, &status, 0) == child);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), folder.read("output"),
            folder.read("errors")};
}

void check_refusal(const CappedRun& run, const std::string& cause) {
    constexpr std::size_t longest_clear_line = 400;
    INFO("expected a refusal with: " << cause);
    CHECK(run.status == 2);
    CHECK(run.output.empty());
    CHECK(run.errors.find('\n') + 1 == run.errors.size());
    CHECK(run.errors.size() < longest_clear_line);
    CHECK_THAT(run.errors.substr(0, longest_clear_line), containing(cause));
}

std::string repeated(const std::string& text, std::size_t times) {
    std::string all;
    all.reserve(text.size() * times);
    for (std::size_t count = 0; count < times; ++count) {
        all += text;
    }
    return all;
}

} // namespace farlook::test
