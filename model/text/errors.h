#pragma once

#include "model/text/phrase.h"

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace farlook {

/// Something to tell the user. what() is the English, for JSON and scripts; a person is shown the phrase.
class Refusal : public std::runtime_error {
public:
    explicit Refusal(Phrase message);

    const Phrase& phrase() const { return phrase_; }

private:
    Phrase phrase_;
};

/// The user's input cannot be answered. The message is one line: the cause, and the nearest valid choice.
class BadInput : public Refusal {
public:
    explicit BadInput(const Phrase& message, std::string field = {});
    /// "LEAD: REASON", as in "luck: it is given twice".
    BadInput(const Phrase& lead, const Phrase& reason, std::string field);

    /// The message without its lead, for a place that says what it is about.
    const Phrase& reason() const { return reason_; }

    /// The key of the parameter at fault, so that a form can show the message beside it. May be empty.
    const std::string& field() const { return field_; }

private:
    Phrase reason_;
    std::string field_;
};

/// Farlook does not know this for the chosen game.
class Unsupported : public BadInput {
public:
    using BadInput::BadInput;
};

/// The exact answer would take more work than is allowed.
class OverBudget : public BadInput {
public:
    using BadInput::BadInput;
};

/// A look-up was well formed and found nothing.
class NotFound : public Refusal {
public:
    using Refusal::Refusal;
};

/// The caller withdrew the question.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("cancelled") {}
};

/// A Refusal's phrase, or the English of any other error.
Phrase phrase_of(const std::exception& error);

/// "unknown game 'x'; did you mean '3.6.7'?"
Phrase unknown_name(const Phrase& what, std::string_view text, const std::vector<std::string>& choices);

} // namespace farlook
