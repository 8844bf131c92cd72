#include "tests/export/rendered/programs.h"

#include "model/text/strings.h"
#include "tests/export/samples/scratch_folder.h"

#include <cstdlib>
#include <stdexcept>

namespace farlook::test {

std::string program_output(const std::vector<std::string>& words, const std::string& input) {
    const ScratchFolder folder;
    const auto quoted = [](const std::string& word) { return " '" + replaced(word, "'", "'\\''") + '\''; };
    std::string command = "timeout 300";
    for (const std::string& word : words) {
        command += quoted(word);
    }
    command += " <" + quoted(folder.write("input", input)) + " >" + quoted(folder.path("output")) + " 2>" +
               quoted(folder.path("errors"));
    if (std::system(command.c_str()) != 0) {
        throw std::runtime_error(command + " failed:\n" + folder.read("errors") + folder.read("output"));
    }
    return folder.read("output");
}

} // namespace farlook::test
