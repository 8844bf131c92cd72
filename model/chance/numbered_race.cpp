#include "model/chance/numbered_race.h"

#include "model/chance/stopping_time.h"
#include "model/chance/timetable.h"

namespace farlook::chain {
namespace {

template <class Weight>
class Racing {
public:
    Racing(const Schedule& schedule, const Course& first, const Course& second, Budget& budget)
        : schedule_(schedule),
          budget_(budget),
          first_(first, budget),
          second_(second, budget),
          out_of_(first_.out_of * second_.out_of) {}

    Distribution<NumberedEnd> run(long turns) {
        Timetable<Weight> timetable(schedule_, {first_.most_steps_survived, second_.most_steps_survived}, budget_);
        Distribution<NumberedEnd> ends;
        for (turn_ = 1; turn_ <= turns; ++turn_) {
            timetable.run_turn(turn_ == turns, std::bind_front(&Racing::finish, this));
            if constexpr (std::is_same_v<Weight, mpz_class>) {
                out_of_ *= schedule_.turn_scale;
            }
            for (const auto& [end, weight] : ends_of_turn_) {
                ends.emplace(end, chance_of(weight, out_of_, budget_));
            }
            ends_of_turn_.clear();
        }
        return ends;
    }

private:
    /// Given the counts of steps the sides are independent, so their chances multiply.
    void finish(Finish how, State node, const StepCounts<Weight>& counts) {
        const auto& first = how == Finish::First ? first_.finishing : first_.going;
        const auto& second = how == Finish::Second ? second_.finishing : second_.going;
        const auto lift = weight_of<Weight>(1, schedule_.scale_on_arrival(node));
        for (std::size_t one = 0; one < first.front().size(); ++one) {
            std::vector<Weight> by_other(second.front().size());
            for (std::size_t row = 0; row < counts.size[1]; ++row) {
                Weight sum{};
                for (std::size_t column = 0; column < counts.size[0]; ++column) {
                    add_product(sum, counts.weights[row * counts.size[0] + column],
                                first[counts.least[0] + column][one]);
                }
                for (std::size_t other = 0; other < by_other.size(); ++other) {
                    add_product(by_other[other], sum, second[counts.least[1] + row][other]);
                }
                budget_.spend(cost_of_products(static_cast<long>(counts.size[0] + by_other.size()), sum, sum));
            }
            for (std::size_t other = 0; other < by_other.size(); ++other) {
                if (!is_zero(by_other[other])) {
                    add_product(ends_of_turn_[{how, turn_, one, other}], by_other[other], lift);
                }
            }
        }
    }

    const Schedule& schedule_;
    Budget& budget_;
    StoppingTime<Weight> first_;
    StoppingTime<Weight> second_;
    std::map<NumberedEnd, Weight> ends_of_turn_;
    mpz_class out_of_;
    long turn_ = 0;
};

/// Whether whole numbers would take no more than some milliseconds.
bool is_cheap(long turns, const Schedule& schedule, const Course& first, const Course& second) {
    constexpr double most_bits = 2048;
    constexpr double most_limb_products = 4e6;
    const auto real = [](long number) { return static_cast<double>(number); };
    const auto bits_of = [](const mpz_class& scale) {
        return static_cast<double>(mpz_sizeinbase(scale.get_mpz_t(), 2));
    };
    double bits = real(turns) * (bits_of(schedule.turn_scale) - 1);
    double products = real(turns) * real(schedule.move_count);
    for (const Schedule::Steps& steps : schedule.steps_a_turn) {
        products *= 1 + real(turns * (steps.most - steps.least)) / 2;
    }
    for (const Course* course : {&first, &second}) {
        bits += bits_of(course->graph.start_scale) + real(course->steps) * bits_of(course->graph.scale);
        products += real(course->graph.most_products);
    }
    return bits <= most_bits && products * (4 + bits / 64) <= most_limb_products;
}

} // namespace

Bounded<NumberedEnd> raced(long turns, const NumberedClock& clock, const NumberedSide& first,
                           const NumberedSide& second, Precision precision, Budget& budget) {
    const Schedule schedule(clock, turns);
    const Course one(first, turns * schedule.steps_a_turn[0].most);
    const Course other(second, turns * schedule.steps_a_turn[1].most);
    if (precision == Precision::Exact ||
        (precision == Precision::ExactIfCheap && is_cheap(turns, schedule, one, other))) {
        return {Racing<mpz_class>(schedule, one, other, budget).run(turns), 0};
    }
    return bounded_by_excess(Racing<Ceiling>(schedule, one, other, budget).run(turns));
}

} // namespace farlook::chain
