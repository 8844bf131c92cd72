#include "tests/export/samples/scratch_folder.h"
#include "tests/limits/capped_run.h"
#include "tests/support/catch.h"
#include "tests/support/paths/paths.h"

#include <fcntl.h>
#include <pty.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <sstream>

namespace farlook::test {
namespace {

const std::vector<std::string> usual_question{"ask", "enchant-armor", "item=+4 gray dragon scales"};

/// The answer is short enough to wait in the terminal's buffer.
std::string answer_on_terminal(const std::vector<std::string>& environment) {
    int screen = 0;
    int line = 0;
    winsize size{.ws_row = 24, .ws_col = 60};
    REQUIRE(openpty(&screen, &line, nullptr, nullptr, &size) == 0);
    CHECK(run_capped(usual_question, {.environment = environment, .output_descriptor = line}).status == 0);
    close(line);
    std::string shown;
    std::array<char, 4096> block{};
    for (ssize_t count = 0; (count = read(screen, block.data(), block.size())) > 0;) {
        shown.append(block.data(), static_cast<std::size_t>(count));
    }
    close(screen);
    std::erase(shown, '\r');
    REQUIRE_THAT(shown, containing("3/4"));
    return shown;
}

std::size_t widest_line(const std::string& text) {
    std::size_t widest = 0;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        std::erase_if(line, [](char byte) { return (byte & 0xC0) == 0x80; });
        widest = std::max(widest, line.size());
    }
    return widest;
}

TEST_CASE("colour and wrapping appear only on a terminal, and NO_COLOR is obeyed") {
    CHECK_THAT(answer_on_terminal({"TERM=xterm"}), containing("\x1b["));
    CHECK_THAT(answer_on_terminal({"TERM=xterm", "NO_COLOR="}), containing("\x1b["));
    CHECK_THAT(answer_on_terminal({"TERM=dumb"}), !containing("\x1b"));
    const std::string plain = answer_on_terminal({"TERM=xterm", "NO_COLOR=1"});
    CHECK_THAT(plain, !containing("\x1b"));
    CHECK(widest_line(plain) <= 60);

    const std::string piped = run_capped(usual_question, {.environment = {"TERM=xterm", "COLUMNS=60"}}).output;
    CHECK_THAT(piped, !containing("\x1b"));
    CHECK(widest_line(piped) > 60);
}

TEST_CASE("a closed pipe ends the program") {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    close(ends[0]);
    const CappedRun silent = run_capped(usual_question, {.output_descriptor = ends[1]});
    CHECK(silent.status == 128 + SIGPIPE);
    CHECK(silent.errors.empty());
    const Surroundings ignoring{
        .input = R"({"scenario": "kelp"})", .output_descriptor = ends[1], .ignores_closed_pipe = true};
    check_refusal(run_capped(usual_question, ignoring), "pipe closed");
    check_refusal(run_capped({"ask", "--batch"}, ignoring), "pipe closed");
    close(ends[1]);
}

TEST_CASE("input that cannot be read is not taken for empty") {
    const ScratchFolder folder;
    check_refusal(run_capped({"ask", "--batch"}, {.input_path = folder.path()}), "cannot read");
    check_refusal(run_capped({"audit", "-"}, {.input_path = folder.path()}), "cannot read");
}

TEST_CASE("a full disk is reported, and spoils no file") {
    const int full = open("/dev/full", O_WRONLY);
    REQUIRE(full >= 0);
    check_refusal(run_capped(usual_question, {.output_descriptor = full}), "disk may be full");
    check_refusal(run_capped({"ask", "--batch"}, {.input = "{}", .output_descriptor = full}), "disk may be full");
    close(full);
    check_refusal(run_capped({"table", "items", "--output", "/dev/full"}), "no space left");
    check_refusal(run_capped({"hero", "-", "--save", "/dev/full"}, {"a - a dagger"}), "no space left");

    const ScratchFolder folder;
    const std::string file = folder.write("items.txt", "as it was");
    check_refusal(run_capped({"table", "items", "--output", file}, {.largest_file = 1000}), "cannot write");
    const CappedRun bulk = run_capped({"export", folder.path(), "--format", "lua"}, {.largest_file = 1000});
    CHECK(bulk.status == 2);
    CHECK_THAT(bulk.errors, containing("cannot write"));
    CHECK(folder.read("items.txt") == "as it was");
    CHECK(folder.names() == std::vector<std::string>{"items.txt"});
}

TEST_CASE("the answer does not depend on the home folder or the locale") {
    const ScratchFolder home;
    REQUIRE(chmod(home.path().c_str(), 0500) == 0);
    for (const auto& words : {usual_question, {"show", "moat"}, {"item", "dagger named Zoë"}}) {
        const CappedRun usual = run_capped(words, {.environment = {"LC_ALL=C.UTF-8"}});
        REQUIRE(usual.status == 0);
        for (const std::string& setting : std::vector<std::string>{
                 "HOME=" + home.path(), "HOME=" + home.path("missing"), "LC_ALL=C", "LC_ALL=xx_XX.nothing"}) {
            INFO(setting);
            const CappedRun run = run_capped(words, {.environment = {setting}});
            CHECK(run.output == usual.output);
            CHECK(run.errors.empty());
        }
    }
    // Root can write there all the same.
    CHECK(home.names().empty());
}

TEST_CASE("a missing or damaged knowledge base is named in one line") {
    const ScratchFolder folder;
    const std::string whole = file_content(build_path("share/farlook/farlook.db"));
    const auto show_from = [&](const std::string& content) {
        return run_capped({"show", "moat"}, {.environment = {"FARLOOK_DATA=" + folder.write("farlook.db", content)}});
    };
    check_refusal(run_capped({"show", "moat"}, {.environment = {"FARLOOK_DATA=" + folder.path()}}), "knowledge base");
    CHECK(folder.names().empty());
    check_refusal(show_from(""), "knowledge base");
    check_refusal(show_from(repeated("no database ", 1000)), "knowledge base");
    check_refusal(show_from(whole.substr(0, whole.size() / 2)), "knowledge base");
    CHECK(show_from(whole).output == run_capped({"show", "moat"}).output);

    // SQLite itself would see nothing wrong with this.
    std::string changed = whole;
    for (std::size_t place = 0; (place = changed.find("boulder", place)) != std::string::npos;) {
        changed[place + 1] = 'u';
    }
    check_refusal(show_from(changed), "knowledge base");
}

} // namespace
} // namespace farlook::test
