#pragma once

#include <functional>
#include <string>
#include <vector>

namespace farlook::bench {

struct Cost {
    double milliseconds = 0;
    double megabytes = 0; ///< Peak resident memory; 0 for work inside this process.
};

double median(std::vector<double> values);
double milliseconds_of(const std::function<void()>& work);

/// The median of several runs of a program, each a new process. Throws unless it exits with that status.
Cost cost_of(const std::vector<std::string>& command, int runs, const std::string& input_file = "/dev/null",
             int exit_status = 0);

} // namespace farlook::bench
