#pragma once

#include "model/game/clock.h"
#include "model/game/game.h"

namespace farlook {

/// Whether the game follows the moon and Friday the 13th from turn to turn, not only at a start or restore.
bool calendar_is_live(const Game& game);

struct Holiday {
    std::string name;
    std::string greeting; ///< Empty if the game gives none.
    std::string citation;
};

/// The days that a game treats specially. Its setting "holidays/kept" has an entry for each:
///
///     CITATION | NAME | RECKONING MONTH DAY LENGTH | GREETING
///
/// The reckoning is `civil`, `thursday` (the first one from that civil date), `easter` (DAY days after it), `islamic`
/// (tabular) or `hebrew` (months from Tishrei, with Adar I always the sixth; days begin at 18:00).
class Holidays {
public:
    /// Throws Unsupported for a line that it cannot read.
    explicit Holidays(const Game& game);

    std::vector<Holiday> at(const Moment& moment) const;
    bool holds(std::string_view name, const Moment& moment) const;

private:
    struct Entry {
        Holiday holiday;
        std::string reckoning;
        int month = 0;
        int day = 0;
        int length = 0;
    };

    bool covers(const Entry& entry, const Moment& moment) const;
    bool covers_hebrew(const Entry& entry, const Moment& moment) const;

    std::vector<Entry> entries_;
    std::vector<long> hebrew_new_years_; ///< Day numbers, from the game's own table.
};

} // namespace farlook
