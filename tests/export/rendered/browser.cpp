#include "tests/export/rendered/browser.h"

#include "tests/export/rendered/programs.h"
#include "tests/export/samples/scratch_folder.h"

#include <unistd.h>

namespace farlook::test {

WebPage opened_in_browser(const std::string& path) {
    const ScratchFolder profile;
    std::vector<std::string> words{"chromium",
                                   "--headless",
                                   "--disable-gpu",
                                   "--disable-quic",
                                   "--no-first-run",
                                   "--disable-background-networking",
                                   "--disable-component-update",
                                   "--disable-sync",
                                   "--user-data-dir=" + profile.path(),
                                   "--dump-dom",
                                   "file://" + path};
    // Chromium refuses to start as root with its sandbox on.
    if (geteuid() == 0) {
        words.emplace_back("--no-sandbox");
    }
    return WebPage(program_output(words));
}

} // namespace farlook::test
