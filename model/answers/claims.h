#pragma once

#include "model/question/answer.h"

#include <cstdint>
#include <optional>

namespace farlook {

/// Something that a verdict can say of an answer.
struct Claim {
    Phrase what;
    Fraction chance;
    std::uint64_t events = 0;
    std::string value; ///< "KEY=AMOUNT", for a claim about a value.
};

/// Its title says so if it leaves out a monster's healing, which another event of the answer counts.
Event event_as_listed(const Answer& answer, Event event);
/// The event is one of the scenario's own.
Claim event_claim(const Answer& answer, const Event& event);
/// With or without other events, so that the verdict agrees with the table.
Fraction chance_of_all(const Answer& answer, std::uint64_t events);

Claim likeliest_claim(const Answer& answer);
/// The gravest that can happen, if any is harmful.
std::optional<Claim> worst_event(const Answer& answer);
/// That, or else the worst value, or else getting nothing.
std::optional<Claim> worst_claim(const Answer& answer);

} // namespace farlook
