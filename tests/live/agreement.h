#pragma once

#include <string>

namespace farlook::test {

/// Checks that an event's count in the live game fits Farlook's chance for 3.6.7. A certain answer must fit exactly.
void check_count(const std::string& scenario, const std::string& given, const std::string& event, long count,
                 long trials);

} // namespace farlook::test
