#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace farlook {

/// The user's input cannot be answered. The message is one line: the cause, and the nearest valid choice.
class BadInput : public std::runtime_error {
public:
    explicit BadInput(const std::string& message, std::string field = {})
        : std::runtime_error(message), field_(std::move(field)) {}

    /// The key of the parameter at fault, so that a form can show the message beside it. May be empty.
    const std::string& field() const { return field_; }

private:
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
class NotFound : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The caller withdrew the question.
class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("cancelled") {}
};

} // namespace farlook
