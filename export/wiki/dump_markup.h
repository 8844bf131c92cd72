#pragma once

#include <ctime>
#include <string>

/// The parts of a MediaWiki XML dump, as its schema wants them.
namespace farlook {

struct DumpRevision {
    std::string title;
    long space = 0; ///< The number of its namespace.
    long id = 0;    ///< The schema demands one; an import makes its own.
    std::time_t time = 0;
    std::string comment;
};

std::string dump_opening(const std::string& language);
std::string dump_page(const DumpRevision& revision, std::string_view wikitext);
inline constexpr std::string_view dump_closing = "</mediawiki>\n";

} // namespace farlook
