// Measures how quickly the window repaints, and its memory with ten tabs. Prints rows of Markdown.

#include "tests/app/gui/driver/driver.h"

#include <QElapsedTimer>

#include <sys/resource.h>

#include <algorithm>
#include <cstdio>

namespace farlook::gui {
namespace {

/// From each key to the paint of its results.
void report_typing(const Driver& user, const char* work, const QString& field, const QStringList& texts) {
    std::vector<double> times;
    for (int round = 0; round < 5; ++round) {
        for (const QString& text : texts) {
            user.fill(field, {});
            for (const QChar key : text) {
                QElapsedTimer timer;
                timer.start();
                user.type(key);
                times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            }
        }
    }
    std::sort(times.begin(), times.end());
    std::printf("| %s | median %.1f ms, 99th percentile %.1f ms | one frame: 16.7 ms | %zu keys |\n", work,
                times[times.size() / 2], times[times.size() * 99 / 100], times.size());
}

void open_in_new_tab(const Driver& user, const Place& place) {
    user.session().open(place, true);
    Driver::settle();
}

void measure_window() {
    const Driver user(nullptr, true);
    std::puts("\n| In the window | Measured | Target | Sample |\n|---|---|---|---|");
    report_typing(user, "search keystroke", "search",
                  {"moat", "gray dragon scales", "safe to pray", "cockatrcie", "you feel"});
    user.fill("search", {});
    open_in_new_tab(user, place_of({"enchant-armor", {}, doc::Link::To::Question}));
    report_typing(user, "changed field", "item", {"+4 gray dragon scales", "blessed +5 elven cloak", "plate mail"});
    for (const char* page : {"moat", "cockatrice", "dragon scales", "Excalibur"}) {
        open_in_new_tab(user, place_of({page}));
    }
    for (const char* kind : {"calendar", "prices", "diff", "table"}) {
        open_in_new_tab(user, {{"view", kind}, {"name", "monsters"}});
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("| ten tabs | %ld MB at the peak | limit: 150 MB | |\n", usage.ru_maxrss / 1024);
    user.choose_item("scope", "All games");
    report_typing(user, "filtering every monster of every game", "filter-name", {"dragon", "orc", "elemental"});
    getrusage(RUSAGE_SELF, &usage);
    std::printf("| ten tabs, one with those monsters | %ld MB at the peak | limit: 150 MB | |\n",
                usage.ru_maxrss / 1024);

    open_in_new_tab(user, place_of({"fight", {}, doc::Link::To::Question}));
    report_typing(user, "changed monster in a fight", "monster", {"soldier ant", "owlbear", "troll", "winter wolf"});
}

} // namespace
} // namespace farlook::gui

int main() {
    try {
        farlook::gui::measure_window();
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
