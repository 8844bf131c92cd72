#include "app/commands/source_tree/unbuilt_lines.h"

#include "app/commands/source_tree/c_code.h"

#include <algorithm>
#include <sstream>
#include <vector>

namespace farlook::commands {
namespace {

enum class Branch { Never, Maybe, Always };

OptionNames defined_names(std::string_view code) {
    constexpr std::string_view opening = "#define ";
    OptionNames names;
    for (std::size_t place = 0; (place = code.find(opening, place)) != std::string_view::npos;) {
        place += opening.size();
        const std::string_view rest = code.substr(place);
        names.emplace(rest.begin(), std::ranges::find_if_not(rest, is_identifier_letter));
    }
    return names;
}

Branch first_branch(const std::string& directive, const std::string& condition, const OptionNames& left_off) {
    if (directive == "if") {
        return condition == "0" ? Branch::Never : Branch::Maybe;
    }
    if (!left_off.contains(condition)) {
        return Branch::Maybe;
    }
    return directive == "ifdef" ? Branch::Never : Branch::Always;
}

} // namespace

OptionNames options_left_off(std::string_view header) {
    OptionNames names = defined_names(header);
    for (const std::string& name : defined_names(without_comments(header))) {
        names.erase(name);
    }
    return names;
}

std::set<long> unbuilt_lines(std::string_view source, const OptionNames& left_off) {
    std::istringstream code(without_comments(source));
    std::vector<Branch> branches;
    std::set<long> unbuilt;
    long number = 0;
    for (std::string line; std::getline(code, line);) {
        ++number;
        std::string directive;
        std::string condition;
        if (line.starts_with('#')) {
            std::istringstream(line.substr(1)) >> directive >> condition;
        }
        if (directive.starts_with("if")) {
            branches.push_back(first_branch(directive, condition, left_off));
        } else if (directive == "endif" && !branches.empty()) {
            branches.pop_back();
        } else if (directive.starts_with("el") && !branches.empty()) {
            branches.back() = branches.back() == Branch::Always ? Branch::Never : Branch::Maybe;
        }
        if (std::ranges::count(branches, Branch::Never) > 0) {
            unbuilt.insert(number);
        }
    }
    return unbuilt;
}

} // namespace farlook::commands
