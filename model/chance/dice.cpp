#include "model/chance/dice.h"

#include "model/chance/engine.h"
#include "model/chance/walk.h"
#include "model/text/percent.h"

#include <algorithm>
#include <stdexcept>

namespace farlook {

Dice::Dice(Budget& budget, bool explain) : engine_(std::make_unique<Engine>(budget, std::nullopt, explain)) {}

Dice::Dice(Budget& budget, std::uint64_t seed, bool explain)
    : engine_(std::make_unique<Engine>(budget, seed, explain)) {}

Dice::~Dice() = default;

void Dice::Fork::add(Fraction weight, Phrase label) {
    if (weight < 0) {
        throw std::logic_error("a roll has a negative weight");
    }
    Branch& branch = branches.emplace_back();
    branch.label = std::move(label);
    branch.chance = std::move(weight);
}

void Dice::Fork::normalize() {
    Fraction sum;
    for (const Branch& branch : branches) {
        sum += branch.chance;
    }
    if (sum == 0) {
        throw std::logic_error("a roll has no possible result");
    }
    for (Branch& branch : branches) {
        branch.chance /= sum;
    }
}

bool Dice::chance(long hits, long out_of, const Why& why) {
    if (out_of <= 0) {
        throw std::logic_error("a die has no sides");
    }
    const auto make = [&](Fork& fork) { fork.add_yes_and_no(fraction(std::clamp(hits, 0L, out_of), out_of)); };
    return engine_->choose(why, std::cref(make), {{Engine::Plain::Test, hits, out_of}}).index == 0;
}

bool Dice::chance(const Fraction& probability, const Why& why) {
    const auto make = [&](Fork& fork) { fork.add_yes_and_no(probability); };
    return choose(why, std::cref(make)).index == 0;
}

void Dice::Fork::add_yes_and_no(const Fraction& yes) {
    branches.reserve(2);
    add(yes, tr("yes"));
    add(1 - yes, tr("no"));
}

bool Dice::at_least_once(long tries, long hits, long out_of, const Why& why) {
    const auto make = [&](Fork& fork) {
        const long rolls = std::max(tries, 0L);
        const Fraction miss = 1 - fraction(std::clamp(hits, 0L, out_of), out_of);
        // Paid before the power is taken, which could fill the memory.
        budget().spend(miss.is_whole() ? 0 : std::min(rolls, Budget::usual) * 16);
        fork.add_yes_and_no(1 - power(miss, static_cast<unsigned long>(rolls)));
    };
    return choose(why, std::cref(make)).index == 0;
}

int Dice::uniform(int low, int high, const Why& why) {
    if (high < low) {
        throw std::logic_error("a die has no sides");
    }
    const auto make = [&](Fork& fork) {
        const long faces = long{high} - low + 1;
        budget().spend(faces * 5);
        const Fraction each = fraction(1, faces);
        fork.branches.reserve(static_cast<std::size_t>(faces));
        for (int face = low; face <= high; ++face) {
            fork.add(each, explaining() ? describe_value(face) : Phrase());
        }
    };
    return low + static_cast<int>(engine_->choose(why, std::cref(make), {{Engine::Plain::Uniform, low, high}}).index);
}

int Dice::total(int count, int sides, const Why& why) {
    const auto make = [&](Fork& fork) {
        budget().spend(std::max(0L, long{count} * sides) * (std::max(count, 0) + 20));
        const Distribution<int> totals = dice_total(count, sides);
        fork.branches.reserve(totals.size());
        for (const auto& [sum, probability] : totals) {
            fork.add(probability, explaining() ? describe_value(sum) : Phrase());
        }
    };
    const int least = count > 0 && sides > 0 ? count : 0;
    return least +
           static_cast<int>(engine_->choose(why, std::cref(make), {{Engine::Plain::Total, count, sides}}).index);
}

Dice::Chosen Dice::choose(const Why& why, const std::function<void(Fork&)>& make) {
    return engine_->choose(why, make);
}

Distribution<chain::State> Dice::solve(Tries tries, const chain::Transitions& transitions, Counted counted) {
    if (tries && may_round()) {
        Bounded<chain::State> ends = chain::roughly_after(*tries, transitions, budget());
        admit_error(ends.error);
        return std::move(ends.chances);
    }
    if (tries) {
        return chain::after(*tries, transitions, budget());
    }
    chain::Ending ending = chain::ending(transitions, budget());
    if (counted == Counted::Yes) {
        engine_->record.expected_tries += engine_->reach() * ending.expected_tries;
    }
    return std::move(ending.states);
}

void Dice::count_try(bool counted) {
    budget().spend(10);
    if (counted) {
        engine_->record.expected_tries += 1;
    }
}

void Dice::each_branch(const std::function<void()>& run) {
    engine_->each_branch(run);
}

void Dice::accumulate(Fraction& sum) {
    engine_->accumulate(sum);
}

void Dice::note(const Why& why) {
    engine_->write(Step::Kind::Note, why);
}

void Dice::say(std::string_view message, std::string_view event) {
    if (!engine_->on_new_ground()) {
        return;
    }
    auto& messages = engine_->record.messages;
    const auto same = [&](const Said& said) { return said.message == message && said.event == event; };
    if (std::none_of(messages.begin(), messages.end(), same)) {
        messages.push_back({std::string(event), std::string(message)});
    }
    if (explaining()) {
        engine_->write(Step::Kind::Message, {std::string(message)});
    }
}

void Dice::assume(const Phrase& assumption) {
    auto& assumptions = engine_->record.assumptions;
    if (engine_->on_new_ground() &&
        std::find(assumptions.begin(), assumptions.end(), assumption) == assumptions.end()) {
        assumptions.push_back(assumption);
    }
}

void Dice::conclude(Phrase result) {
    engine_->write(Step::Kind::Result, {std::move(result)});
}

void Dice::begin_merge() {
    engine_->begin_merge();
}

bool Dice::may_round() const {
    return engine_->may_round();
}

void Dice::admit_error(const Fraction& bound) {
    engine_->admit_error(bound);
}

bool Dice::playing() const {
    return engine_->playing();
}

bool Dice::explaining() const {
    return engine_->explaining();
}

Budget& Dice::budget() {
    return engine_->budget;
}

Record Dice::take_record() {
    Record record = std::move(engine_->record);
    // Rounding alone never comes near a millionth.
    if (record.error_bound > fraction(1, 1'000'000)) {
        Fraction plain_bound = fraction(1, 1000);
        while (plain_bound < record.error_bound && plain_bound < 1) {
            plain_bound += fraction(1, 1000);
        }
        record.error_bound = plain_bound;
        record.assumptions.push_back(
            tr("Not all that can happen is followed, so each chance may be off by as much as %1.")
                .arg(percent_phrase(plain_bound)));
    } else if (record.error_bound > 0) {
        Fraction plain_bound = fraction(1, 1'000'000'000);
        while (plain_bound < record.error_bound) {
            plain_bound *= 10;
        }
        record.error_bound = plain_bound;
        record.assumptions.push_back(
            tr("The exact fractions are too long to work out, so each chance is rounded, by at most %1.")
                .arg(fraction_text(plain_bound)));
    }
    return record;
}

} // namespace farlook
