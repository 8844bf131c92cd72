#pragma once

#include "model/text/phrase.h"

namespace farlook {

/// What the player is doing when she asks. Lists of questions are grouped in this order.
enum class Activity : unsigned char {
    Fighting,
    Praying,
    Eating,
    UsingItems,
    Improving,
    Getting,
    Exploring,
    Features,
    Water,
    Pets,
    Descending,
    Time,
};

Phrase activity_title(Activity activity);

} // namespace farlook
