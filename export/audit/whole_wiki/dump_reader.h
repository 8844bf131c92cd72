#pragma once

#include "export/audit/whole_wiki/wiki_page.h"

#include <memory>

namespace farlook {

/// Whether a file with that name, or that starts so, is meant as a dump.
bool is_wiki_dump(std::string_view path, std::string_view start);

/// Reads a MediaWiki XML dump as it comes, and holds one page at a time: its latest revision. A page whose XML is
/// damaged has a `problem`, and reading goes on at the next. Throws BadInput for a file that is no dump or has a
/// document type, where entities could be declared.
class DumpReader {
public:
    explicit DumpReader(PageVisitor visit);
    ~DumpReader();
    DumpReader(const DumpReader&) = delete;
    DumpReader& operator=(const DumpReader&) = delete;

    void read(std::string_view block);
    void finish();

private:
    class Parser;

    void parse(std::string_view piece, bool is_last);
    void give_up_page(const Phrase& problem);

    PageVisitor visit_;
    std::unique_ptr<Parser> parser_; ///< Null from an error to the next page.
    std::string held_back_;          ///< The end of the last block, if it may begin a page's tag.
};

} // namespace farlook
