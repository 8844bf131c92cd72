#pragma once

#include "data/importer/c/syntax.h"

#include <functional>

namespace farlook::importer {

/// Runs the small pure functions with which a game derives facts from its tables. It reaches nothing but the data
/// given to it, and throws BadInput at anything that it does not know and when its budget of steps is spent.
class Interpreter {
public:
    using Builtin = std::function<Integer(const std::vector<Datum>& arguments)>;

    explicit Interpreter(Functions functions);

    void define(const std::string& name, Datum value) { globals_[name] = std::move(value); }
    /// Takes the place of the game's function of that name.
    void provide(const std::string& name, Builtin builtin) { builtins_[name] = std::move(builtin); }

    Datum call(const std::string& name, std::vector<Datum> arguments);

private:
    enum class Flow : char { Next, Break, Continue, Return };
    using Variables = std::map<std::string, Datum, std::less<>>;
    class Step;

    Flow run(const Syntax& statement);
    Flow run_loop(const Syntax& condition, const Syntax& body, const Syntax* advance);
    Flow run_switch(const Syntax& statement);

    Datum evaluate(const Syntax& expression);
    Datum evaluate_unary(const Syntax& expression);
    Datum evaluate_binary(const Syntax& expression);
    Datum evaluate_call(const Syntax& expression);
    Datum& locate(const Syntax& expression);
    bool holds(const Syntax& condition);

    Functions functions_;
    std::map<std::string, Builtin> builtins_;
    Variables globals_;
    /// One set of variables for each function, kept so that no pointer ever dangles. Recursion is refused.
    std::map<std::string, Variables> frames_;
    std::vector<std::string> calls_;
    Datum returned_;
    long steps_ = 0;
    int depth_ = 0;
};

} // namespace farlook::importer
