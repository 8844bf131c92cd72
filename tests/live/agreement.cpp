#include "tests/live/agreement.h"

#include "tests/support/catch.h"
#include "tests/support/knowledge/asking.h"
#include "tests/support/statistics/binomial.h"

namespace farlook::test {

void check_count(const std::string& scenario, const std::string& given, const std::string& event, long count,
                 long trials) {
    // A right answer fails on either side less often than this, so all the random checks together fail by chance in
    // fewer than one run in a million.
    constexpr int most_random_checks = 40;
    constexpr double least_tail = 1e-6 / (2 * most_random_checks);
    static int random_checks = 0;

    const Fraction expected = answer(scenario, "3.6.7", given).chance(event);
    if (expected != 0 && expected != 1) {
        REQUIRE(++random_checks <= most_random_checks);
    }
    INFO(scenario << ' ' << given << ": " << event << " came " << count << " times in " << trials << "; Farlook says "
                  << fraction_text(expected));
    CHECK(binomial_tail(count, trials, expected) > least_tail);
}

} // namespace farlook::test
