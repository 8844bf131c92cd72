#pragma once

#include "export/bulk/bulk_export.h"
#include "export/bulk/export_folder.h"

#include <optional>

namespace farlook {

/// What each bulk format works with.
class BulkJob {
public:
    BulkJob(const BulkContents& contents, const ExportOptions& options, const BulkProgress& progress);

    const BulkContents& contents() const { return contents_; }
    const ExportOptions& options() const { return options_; }

    /// Reports progress first, and throws Cancelled if that is the answer.
    doc::Document make(std::size_t page) const;
    /// Makes and writes the pages on every processor, and hands them to `take` in order, on the calling thread.
    void write_pages(const std::function<std::string(const doc::Document&)>& write,
                     const std::function<void(std::size_t page, const std::string& text)>& take) const;
    void report(std::size_t done) const;
    /// The number of the page that a link leads to, if it is exported.
    std::optional<std::size_t> page_of(const doc::Link& link) const;
    /// Links to every page, by group.
    doc::Document index() const;

private:
    const BulkContents& contents_;
    const ExportOptions& options_;
    const BulkProgress& progress_;
    std::map<std::pair<doc::Link::To, std::string>, std::size_t> pages_;
};

/// Small letters, digits and hyphens: safe as a file name on any system, and in an address.
std::string file_stem(std::string_view name);

/// Each returns the name of its main file.
std::string add_html_site(const BulkJob& job, ExportFolder& folder);
std::string add_wiki_dump(const BulkJob& job, ExportFolder& folder);
std::string add_lua_modules(const BulkJob& job, ExportFolder& folder);

/// A module for `mw.loadData` that holds the table's values.
std::string lua_module(const doc::Table& table, const doc::Document& document);

} // namespace farlook
