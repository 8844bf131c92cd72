#include "tests/fuzz/targets/targets.h"

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>

namespace {

const farlook::fuzz::Target* chosen = nullptr;

} // namespace

/// libFuzzer leaves flags with two dashes alone: --target=NAME.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** words) {
    for (const farlook::fuzz::Target& target : farlook::fuzz::targets()) {
        if (std::count(*words, *words + *count, "--target=" + std::string(target.name)) > 0) {
            chosen = &target;
            return 0;
        }
    }
    std::fputs("Give --target=NAME, the name of a folder in tests/fuzz/inputs.\n", stderr);
    std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const auto games = farlook::fuzz::games();
    farlook::fuzz::accepts(*chosen, *games[size % games.size()], {reinterpret_cast<const char*>(bytes), size});
    return 0;
}
