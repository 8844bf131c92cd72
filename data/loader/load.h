#pragma once

#include <string>
#include <vector>

/// Checks the text in a folder laid out like data/, and writes it to a database. Each step gives its problems as
/// "FILE:LINE: message", and replaces its output, in one move, only if there are none.
namespace farlook::loader {

/// The schema and the imported facts. They seldom change and take longest, so they are a step of their own.
std::vector<std::string> load_facts(const std::string& folder, const std::string& output);

/// The database of the first step, with all that is written added to it. `catalogues` is a folder like i18n/.
std::vector<std::string> load_writings(const std::string& folder, const std::string& facts, const std::string& output,
                                       const std::string& catalogues = {});

} // namespace farlook::loader
