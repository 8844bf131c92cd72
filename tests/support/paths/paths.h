#pragma once

#include <string>

namespace farlook::test {

/// A path in the checkout, such as "tests/observed/kelp.jsonl".
std::string source_path(const std::string& relative);

/// A path in the build tree, such as "bin/farlook".
std::string build_path(const std::string& relative);

} // namespace farlook::test
