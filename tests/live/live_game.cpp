#include "tests/live/live_game.h"

#include "model/text/strings.h"

#include <array>
#include <iostream>
#include <stdexcept>

namespace farlook::test {
namespace {

// To learn that a command is over, the spell list is asked for after it. That takes no game time, and every pause
// swallows the key harmlessly, after which it is typed again.
constexpr const char* probe_key = "+";
constexpr std::string_view probe_answer = "You don't know any spells right now.";

struct Pause {
    std::string_view prompt;
    const char* reply;
};

constexpr std::array<Pause, 5> pauses{{
    {"--More--", " "},
    {"(end)", " "},
    {"Die? [yn]", "n"},
    {"Call a", "\b\n"},
    {"(1 of 2)", "\x1b"},
}};

// The faketime program would refuse to start if a killed run had left its semaphore behind; its library does not.
constexpr const char* faketime_library = "LD_PRELOAD=/usr/$LIB/faketime/libfaketime.so.1";

constexpr const char* game_options = "NETHACKOPTIONS=role:valkyrie,race:human,gender:female,align:neutral,pettype:none,"
                                     "!legacy,!news,!autopickup,!bones,!mail,!timed_delay,!null,!sparkle,!checkpoint,"
                                     "runmode:teleport,number_pad:0,disclose:-i -a -v -g -c -o";

} // namespace

LiveGame::LiveGame(const Playground& playground, const std::string& when)
    : terminal_({playground.folder() + "/nethack", "-d", playground.folder(), "-D"},
                {game_options, faketime_library, "FAKETIME=" + replaced(when, "T", " ") + ":00", "TZ=UTC", "TERM=xterm",
                 "HOME=" + playground.folder()},
                playground.folder()) {
    // Keys typed before the game has set up the terminal could be lost.
    greeting_ = read_past_pauses("welcome to NetHack!", "");
    greeting_.text += act("").text;
    act("\x16oracle\n");
    // Leaves behind any monster that followed.
    reset_level();
}

LiveGame::~LiveGame() {
    // Quitting lets faketime tidy up. After a failure the game may be deaf to it, and is killed instead.
    if (std::uncaught_exceptions() != 0) {
        return;
    }
    try {
        terminal_.type("#quit\nyq");
        terminal_.finish();
    } catch (const std::runtime_error& error) {
        std::cerr << "The game did not quit: " << error.what() << '\n';
    }
}

Transcript LiveGame::read_past_pauses(std::string_view goal, const std::string& probe) {
    std::vector<std::string_view> markers{goal};
    for (const Pause& pause : pauses) {
        markers.push_back(pause.prompt);
    }
    Transcript transcript;
    constexpr int most_pauses = 1000;
    for (int count = 0; count < most_pauses; ++count) {
        const Terminal::Output output = terminal_.read_until(markers);
        transcript.text += output.text;
        if (output.marker == 0) {
            return transcript;
        }
        terminal_.type(pauses.at(output.marker - 1).reply + probe);
    }
    throw std::runtime_error("the game never said '" + std::string(goal) + "'");
}

Transcript LiveGame::act(const std::string& keys) {
    terminal_.type(keys + probe_key);
    return read_past_pauses(probe_answer, probe_key);
}

Transcript LiveGame::act(const std::string& keys, std::string_view question, const std::string& reply) {
    terminal_.type(keys);
    const Transcript before = read_past_pauses(question, "");
    return {before.text + act(reply).text};
}

char LiveGame::wish(const std::string& item) {
    const std::string text = act('\x17' + item + '\n').text;
    const std::size_t dash = text.find(" - ");
    if (dash == std::string::npos || dash == 0) {
        throw std::runtime_error("the wish for " + item + " failed: " + text);
    }
    return text[dash - 1];
}

void LiveGame::stave_off_hunger() {
    act({'P', wish("uncursed ring of slow digestion"), 'r'});
}

} // namespace farlook::test
