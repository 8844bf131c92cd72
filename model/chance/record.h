#pragma once

#include "model/text/phrase.h"

#include <string>
#include <vector>

namespace farlook {

struct Branch;

/// One line of an explanation. A roll ends its list of steps: what follows it is inside its branches.
struct Step {
    enum class Kind { Roll, Note, Message, Result };

    Kind kind = Kind::Note;
    Phrase label;
    std::string source;      ///< A citation key, or empty.
    std::vector<Step> inner; ///< The rolls that a merged or repeated roll is made of.
    std::vector<Branch> branches;

    bool operator==(const Step&) const = default;
};

struct Branch {
    Phrase label;
    Fraction chance; ///< Given that the roll is reached.
    std::vector<Step> steps;

    bool operator==(const Branch&) const = default;
};

struct Said {
    std::string event; ///< The event that the message goes with, or empty.
    std::string message;

    bool operator==(const Said&) const = default;
};

/// What a run leaves behind besides its result. It is kept out of the states, so that equal states merge.
struct Record {
    std::vector<Step> steps; ///< Only when asked for. In a seeded play it is a flat list, each roll with one branch.
    bool steps_cut_short = false;
    std::vector<std::string> sources;
    std::vector<Said> messages;
    std::vector<Phrase> assumptions;
    Fraction expected_tries; ///< Of a repeat without a limit.
    Fraction error_bound;    ///< No chance, and no sum of chances, is further than this from the truth.
};

} // namespace farlook
