#pragma once

#include "export/writer.h"

#include <ctime>

namespace farlook {

enum class BulkFormat { Html, MediaWikiXml, Lua };

/// Throws BadInput that names the nearest choice.
BulkFormat parse_bulk_format(std::string_view name);
/// As `--format` takes them, in the order of the enumeration.
std::vector<std::string> bulk_format_names();

struct BulkPage {
    std::string name;                         ///< What links call it.
    doc::Link::To kind = doc::Link::To::Page; ///< Lua modules are made of the tables only.
    Phrase group;                             ///< Its heading in the index.
    std::function<doc::Document()> make;      ///< May be called on any thread.
    std::vector<std::string> aliases;         ///< Other names that links may use.
};

/// Everything about one game, or about several side by side.
struct BulkContents {
    std::string title; ///< "NetHack 5.0.0"
    std::string id;    ///< "5.0.0"
    std::vector<BulkPage> pages;
    /// When the knowledge base was built. Dated so, a dump is repeatable, and supersedes only older revisions.
    std::time_t built = 0;
};

/// Told how many pages are done. Returns false to cancel.
using BulkProgress = std::function<bool(std::size_t done, std::size_t total)>;

struct BulkResult {
    std::size_t files = 0;
    std::string main_file; ///< The path to open or import first.
};

/// Writes all of the files into the folder, or none. Throws Cancelled, or BadInput if the folder cannot be written or
/// a file there is in the way. Only the options' dialect, language and templates count.
BulkResult export_everything(const std::string& folder, BulkFormat format, const BulkContents& contents,
                             const ExportOptions& options, const BulkProgress& progress = {});

} // namespace farlook
