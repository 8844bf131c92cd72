#include "data/importer/c/interpreter.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook::importer {

namespace {

constexpr long most_interpreted_steps = 20'000'000;
constexpr int deepest_interpreted_step = 400;

Integer arithmetic(std::string_view operation, Integer left, Integer right) {
    // Unsigned, so that overflow wraps.
    using Bits = std::uint64_t;
    static const std::map<std::string_view, Bits (*)(Integer, Integer)> operations = {
        {"+", [](Integer a, Integer b) { return Bits(a) + Bits(b); }},
        {"-", [](Integer a, Integer b) { return Bits(a) - Bits(b); }},
        {"*", [](Integer a, Integer b) { return Bits(a) * Bits(b); }},
        {"/", [](Integer a, Integer b) { return b == -1 ? -Bits(a) : Bits(a / b); }},
        {"%", [](Integer a, Integer b) { return b == -1 ? 0 : Bits(a % b); }},
        {"<<", [](Integer a, Integer b) { return Bits(a) << (b & 63); }},
        {">>", [](Integer a, Integer b) { return Bits(a >> (b & 63)); }},
        {"&", [](Integer a, Integer b) { return Bits(a & b); }},
        {"|", [](Integer a, Integer b) { return Bits(a | b); }},
        {"^", [](Integer a, Integer b) { return Bits(a ^ b); }},
        {"<", [](Integer a, Integer b) { return Bits(a < b); }},
        {">", [](Integer a, Integer b) { return Bits(a > b); }},
        {"<=", [](Integer a, Integer b) { return Bits(a <= b); }},
        {">=", [](Integer a, Integer b) { return Bits(a >= b); }},
    };
    const auto found = operations.find(operation);
    if (found == operations.end() || (right == 0 && (operation == "/" || operation == "%"))) {
        throw BadInput("cannot apply " + in_quotes(operation));
    }
    return static_cast<Integer>(found->second(left, right));
}

Integer plain_number(const Datum& value) {
    if (value.target || !value.text.empty()) {
        throw BadInput("cannot do arithmetic on a pointer");
    }
    return value.number;
}

Datum scalar_of(const Datum& datum) {
    if (!datum.parts.empty()) {
        throw BadInput("cannot copy an array or a struct");
    }
    return {.number = datum.number, .text = datum.text, .target = datum.target};
}

void store_scalar(Datum& place, const Datum& value) {
    place.number = value.number;
    place.text = value.text;
    place.target = value.target;
}

} // namespace

/// Counts one step against the budget, and its nesting against the stack.
class Interpreter::Step {
public:
    explicit Step(Interpreter& interpreter) : depth_(interpreter.depth_) {
        if (++interpreter.steps_ > most_interpreted_steps || depth_ > deepest_interpreted_step) {
            throw BadInput("the code runs for too long");
        }
        ++depth_;
    }
    Step(const Step&) = delete;
    Step& operator=(const Step&) = delete;
    ~Step() { --depth_; }

private:
    int& depth_;
};

Interpreter::Interpreter(Functions functions) : functions_(std::move(functions)) {
    provide("strcmp", [](const std::vector<Datum>& texts) { return texts.at(0).text.compare(texts.at(1).text); });
}

Datum Interpreter::call(const std::string& name, std::vector<Datum> arguments) {
    if (const auto builtin = builtins_.find(name); builtin != builtins_.end()) {
        return {.number = builtin->second(arguments)};
    }
    const auto function = functions_.find(name);
    if (function == functions_.end() || function->second.parameters.size() != arguments.size() ||
        std::find(calls_.begin(), calls_.end(), name) != calls_.end()) {
        throw BadInput("cannot call " + in_quotes(name));
    }
    for (std::size_t position = 0; position < arguments.size(); ++position) {
        store_scalar(frames_[name][function->second.parameters[position]], arguments[position]);
    }
    calls_.push_back(name);
    try {
        const Flow flow = run(function->second.body);
        calls_.pop_back();
        return flow == Flow::Return ? returned_ : Datum();
    } catch (...) {
        calls_.pop_back();
        throw;
    }
}

Interpreter::Flow Interpreter::run(const Syntax& statement) {
    using Kind = Syntax::Kind;
    const Step step(*this);
    const std::vector<Syntax>& parts = statement.parts;
    switch (statement.kind) {
    case Kind::Block:
        for (const Syntax& part : parts) {
            if (const Flow flow = run(part); flow != Flow::Next) {
                return flow;
            }
        }
        return Flow::Next;
    case Kind::Declaration: {
        Datum& variable = frames_[calls_.back()].try_emplace(statement.name, statement.value).first->second;
        store_scalar(variable, parts.empty() ? statement.value : evaluate(parts[0]));
        return Flow::Next;
    }
    case Kind::If:
        if (holds(parts.at(0))) {
            return run(parts.at(1));
        }
        return parts.size() > 2 ? run(parts[2]) : Flow::Next;
    case Kind::For:
        run(parts.at(0));
        return run_loop(parts.at(1), parts.at(3), &parts.at(2));
    case Kind::While:
        return run_loop(parts.at(0), parts.at(1), nullptr);
    case Kind::Switch:
        return run_switch(statement);
    case Kind::Case:
        return run(parts.at(1));
    case Kind::Default:
        return run(parts.at(0));
    case Kind::Break:
        return Flow::Break;
    case Kind::Continue:
        return Flow::Continue;
    case Kind::Return:
        returned_ = parts.empty() ? Datum() : evaluate(parts[0]);
        return Flow::Return;
    default:
        evaluate(statement);
        return Flow::Next;
    }
}

Interpreter::Flow Interpreter::run_loop(const Syntax& condition, const Syntax& body, const Syntax* advance) {
    while (holds(condition)) {
        const Flow flow = run(body);
        if (flow == Flow::Break || flow == Flow::Return) {
            return flow == Flow::Break ? Flow::Next : flow;
        }
        if (advance) {
            run(*advance);
        }
    }
    return Flow::Next;
}

Interpreter::Flow Interpreter::run_switch(const Syntax& statement) {
    const Integer chosen = plain_number(evaluate(statement.parts.at(0)));
    const std::vector<Syntax>& body = statement.parts.at(1).parts;
    const auto find_label = [&](Syntax::Kind wanted) {
        return std::find_if(body.begin(), body.end(), [&](const Syntax& first) {
            // A label holds the statement after it, which may be another label.
            for (const Syntax* label = &first;
                 label->kind == Syntax::Kind::Case || label->kind == Syntax::Kind::Default;
                 label = &label->parts.back()) {
                if (label->kind == wanted &&
                    (wanted == Syntax::Kind::Default || evaluate(label->parts.at(0)).number == chosen)) {
                    return true;
                }
            }
            return false;
        });
    };
    const auto matching = find_label(Syntax::Kind::Case);
    for (auto next = matching == body.end() ? find_label(Syntax::Kind::Default) : matching; next != body.end();
         ++next) {
        if (const Flow flow = run(*next); flow != Flow::Next) {
            return flow == Flow::Break ? Flow::Next : flow;
        }
    }
    return Flow::Next;
}

bool Interpreter::holds(const Syntax& condition) {
    const Datum value = evaluate(condition);
    return value.number != 0 || !value.text.empty() || value.target;
}

Datum Interpreter::evaluate(const Syntax& expression) {
    using Kind = Syntax::Kind;
    const Step step(*this);
    const std::vector<Syntax>& parts = expression.parts;
    switch (expression.kind) {
    case Kind::Value:
        return expression.value;
    case Kind::Call:
        return evaluate_call(expression);
    case Kind::Prefix:
    case Kind::Postfix:
        return evaluate_unary(expression);
    case Kind::Binary:
        return evaluate_binary(expression);
    case Kind::Choice:
        return evaluate(parts.at(holds(parts.at(0)) ? 1 : 2));
    case Kind::Assignment: {
        Datum value = evaluate(parts.at(1));
        Datum& place = locate(parts.at(0));
        if (!expression.name.empty()) {
            value.number = arithmetic(expression.name, plain_number(place), plain_number(value));
        }
        store_scalar(place, value);
        return value;
    }
    default:
        return scalar_of(locate(expression));
    }
}

Datum Interpreter::evaluate_unary(const Syntax& expression) {
    const std::string& operation = expression.name;
    const Syntax& operand = expression.parts.at(0);
    if (operation == "!") {
        return {.number = !holds(operand)};
    }
    if (operation == "&") {
        return {.target = &locate(operand)};
    }
    if (operation == "*") {
        return scalar_of(locate(expression));
    }
    if (operation == "++" || operation == "--") {
        Datum& place = locate(operand);
        const Integer before = plain_number(place);
        place.number = arithmetic(operation.substr(1), before, 1);
        return {.number = expression.kind == Syntax::Kind::Postfix ? before : place.number};
    }
    const Integer number = plain_number(evaluate(operand));
    return {.number = operation == "~" ? ~number : arithmetic(operation, 0, number)};
}

Datum Interpreter::evaluate_binary(const Syntax& expression) {
    const std::string& operation = expression.name;
    const std::vector<Syntax>& parts = expression.parts;
    if (operation == "&&") {
        return {.number = holds(parts.at(0)) && holds(parts.at(1))};
    }
    if (operation == "||") {
        return {.number = holds(parts.at(0)) || holds(parts.at(1))};
    }
    const Datum left = evaluate(parts.at(0));
    Datum right = evaluate(parts.at(1));
    if (operation == ",") {
        return right;
    }
    if (operation == "==" || operation == "!=") {
        const bool same = left.number == right.number && left.text == right.text && left.target == right.target;
        return {.number = same == (operation == "==")};
    }
    return {.number = arithmetic(operation, plain_number(left), plain_number(right))};
}

Datum Interpreter::evaluate_call(const Syntax& expression) {
    std::vector<Datum> arguments;
    for (std::size_t position = 1; position < expression.parts.size(); ++position) {
        arguments.push_back(evaluate(expression.parts[position]));
    }
    return call(expression.name, std::move(arguments));
}

Datum& Interpreter::locate(const Syntax& expression) {
    using Kind = Syntax::Kind;
    const Step step(*this);
    if (expression.kind == Kind::Variable) {
        for (Variables* variables : {&frames_[calls_.back()], &globals_}) {
            if (const auto found = variables->find(expression.name); found != variables->end()) {
                return found->second;
            }
        }
    } else if (expression.kind == Kind::Member) {
        Datum& owner = locate(expression.parts.at(0));
        for (Datum& part : (owner.target ? *owner.target : owner).parts) {
            if (part.field == expression.name) {
                return part;
            }
        }
    } else if (expression.kind == Kind::Element) {
        const auto position = static_cast<std::size_t>(plain_number(evaluate(expression.parts.at(1))));
        Datum& array = locate(expression.parts.at(0));
        if (position >= array.parts.size()) {
            throw BadInput("an index is outside its array");
        }
        return array.parts[position];
    } else if (expression.kind == Kind::Prefix && expression.name == "*") {
        if (Datum* target = evaluate(expression.parts.at(0)).target) {
            return *target;
        }
    } else if (expression.kind == Kind::Unknown) {
        throw BadInput(expression.name + "cannot run this code");
    }
    throw BadInput("cannot find the value of " + in_quotes(expression.name));
}

} // namespace farlook::importer
