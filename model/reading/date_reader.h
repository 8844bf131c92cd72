#pragma once

#include "model/game/clock.h"

#include <string_view>

namespace farlook {

/// A date as people type it: "2026-12-24", "24 Dec 2026", "12/24/2026", "tomorrow". Throws BadInput for anything else,
/// and for a date that can be read in two ways.
Date parse_date(std::string_view text, const Date& today);

struct TypedMoment {
    enum class Form { Complete, DateOnly, Now };

    Moment moment; ///< Noon if only a date was typed.
    Form form = Form::Complete;
};

/// Such a date with an optional time ("T23:00", "11 pm", "noon"), or "now", which like "today" reads this machine's
/// clock.
TypedMoment parse_moment(std::string_view text);

} // namespace farlook
